#include "ui/kit/Settings.h"

#include "data/storage/Stored.h"
#include "ui/kit/PreferenceFile.h"

#include <QFileInfo>
#include <QJsonObject>
#include <QSettings>

namespace sightline {

namespace {

// Every stored preference, once, for reading and writing. Choices are stored by name, in enum order.

template <class Visitor, class Values>
void visitPersonal(Visitor& visit, Values& preferences) {
    visit("newGame/opponent", preferences.newGame.opponent, {"friend", "machine", "remote"});
    visit("newGame/colour", preferences.newGame.colour, {"white", "black", "random"});
    visit("newGame/level", preferences.newGame.level);
    visit("newGame/engine", preferences.newGame.engine);
    visit("newGame/clocks", preferences.newGame.clocks);
    visit("coach/live", preferences.liveCoach);
    visit("sight/threatMap", preferences.threatMap);
    visit("moves/alwaysQueen", preferences.alwaysQueen);
    visit("sheet/style", preferences.sheet.style, {"columns", "rows", "words"});
    visit("sheet/notation", preferences.sheet.notation, {"san", "figurines", "long", "old"});
    visit("view/largeText", preferences.looks.largeText);
    visit("view/voice", preferences.voice);
    visit("window/simple", preferences.simple);
}

template <class Visitor, class Values>
void visitShared(Visitor& visit, Values& preferences) {
    const QStringList helps{"full", "king-safety", "legal-moves", "off"};
    const QStringList paces{"slow", "steady", "fast"};
    visit("newGame/firstPlayer", preferences.newGame.firstPlayer);
    visit("newGame/secondPlayer", preferences.newGame.secondPlayer);
    visit("newGame/guestName", preferences.newGame.guestName);
    visit("newGame/guestHelp", preferences.newGame.guestHelp, helps);
    visit("newGame/turnsBoard", preferences.newGame.turnsBoard);
    visit("network/name", preferences.playerName);
    visit("sight/whiteHelp", preferences.help[Color::White], helps);
    visit("sight/blackHelp", preferences.help[Color::Black], helps);
    visit("sight/probePace", preferences.probePace, paces);
    visit("autoplay/pace", preferences.autoplayPace, paces);
    visit("view/scheme", preferences.looks.scheme, {"system", "light", "dark", "high-contrast"});
    visit("view/board", preferences.looks.board, {"walnut", "slate", "sand", "plum"});
    visit("view/pieces", preferences.looks.pieces);
    visit("view/colourBlind", preferences.looks.colourBlind);
    visit("view/language", preferences.looks.language);
    visit("view/sounds", preferences.sounds);
    visit("view/reducedMotion", preferences.reducedMotion);
    visit("files/lastFolder", preferences.lastFolder);
    visit("window/panels", preferences.openPanels);
    visit("window/geometry", preferences.windowGeometry);
}

struct SettingsReader {
    const QJsonObject& values;

    template <class Value>
    void operator()(const char* key, Value& value) const {
        if (values.contains(key))
            value = values[key].toVariant().template value<Value>();
    }
    void operator()(const char* key, QByteArray& bytes) const {
        bytes = QByteArray::fromBase64(values[key].toString().toLatin1());
    }
    template <class Choice>
    void operator()(const char* key, Choice& choice, const QStringList& names) const {
        if (const qsizetype index = names.indexOf(values[key].toString()); index >= 0)
            choice = static_cast<Choice>(index);
    }
};

QJsonValue storedFormOf(const QVariant& value) {
    if (value.typeId() == QMetaType::QByteArray)
        return QString::fromLatin1(value.toByteArray().toBase64());
    return QJsonValue::fromVariant(value);
}

struct SettingsCollector {
    QJsonObject values;

    void operator()(const char* key, const QVariant& value) { values[key] = storedFormOf(value); }
    template <class Choice>
    void operator()(const char* key, Choice choice, const QStringList& names) {
        values[key] = names[static_cast<qsizetype>(choice)];
    }
};

QJsonObject personalIn(const Preferences& preferences) {
    SettingsCollector collector;
    visitPersonal(collector, preferences);
    return collector.values;
}

QJsonObject sharedIn(const Preferences& preferences) {
    SettingsCollector collector;
    visitShared(collector, preferences);
    return collector.values;
}

/// Releases up to 1.1.0 kept the same keys in settings.ini, and the same for all players.
PreferenceFile formerPreferences(const QString& folder) {
    PreferenceFile former;
    if (QFileInfo::exists(folder + u'/' + PreferenceFile::fileName))
        return former;
    const QSettings file(folder + "/settings.ini", QSettings::IniFormat);
    for (const QString& key : file.allKeys())
        former.values[key] = storedFormOf(file.value(key));
    if (file.value("sight/confirmLosses").toBool()) // a second option that stopped a blunder
        former.values["coach/live"] = true;
    return former;
}

/// Only what this window has changed, so that another's changes stay.
void storeChanges(Stored<PreferenceFile>& store, const QJsonObject& before, const QJsonObject& after) {
    if (before == after)
        return;
    store.change([before, after](PreferenceFile& file) {
        for (const QString& key : after.keys())
            if (after[key] != before[key])
                file.values[key] = after[key];
    });
}

} // namespace

Settings::Settings(const QString& folder) {
    if (folder.isEmpty())
        return;
    shared_ =
        std::make_unique<Stored<PreferenceFile>>(folder, PreferenceFile::fileName, formerPreferences(folder));
    const SettingsReader reader{(*shared_)->values};
    visitShared(reader, preferences_);
    visitPersonal(reader, preferences_);
    inherited_ = preferences_;
}

Settings::~Settings() = default;

void Settings::setPlayerFolder(const QString& folder) {
    personal_ = std::make_unique<Stored<PreferenceFile>>(folder, "preferences.json");
    const Preferences before = preferences_;
    for (const QJsonObject& values : {personalIn(inherited_), (*personal_)->values}) {
        const SettingsReader reader{values};
        visitPersonal(reader, preferences_);
    }
    if (preferences_ != before)
        emit changed();
}

void Settings::apply(const Preferences& preferences) {
    if (preferences == preferences_)
        return;
    const Preferences before = std::exchange(preferences_, preferences);
    if (shared_)
        storeChanges(*shared_, sharedIn(before), sharedIn(preferences));
    if (personal_)
        storeChanges(*personal_, personalIn(before), personalIn(preferences));
    emit changed();
}

} // namespace sightline
