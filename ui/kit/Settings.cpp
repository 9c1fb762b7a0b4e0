#include "ui/kit/Settings.h"

#include "data/storage/IniStore.h"
#include "data/storage/WriteQueue.h"

#include <QSettings>

namespace sightline {
namespace {

constexpr int formatVersion = 1;

/// Every stored preference, once, for reading and writing. Choices are stored by name, in enum order.
template <class Visitor, class Values>
void visitPreferences(Visitor& visit, Values& preferences) {
    const QStringList helps{"full", "king-safety", "legal-moves", "off"};
    const QStringList paces{"slow", "steady", "fast"};
    visit("newGame/opponent", preferences.newGame.opponent, {"friend", "machine", "remote"});
    visit("newGame/colour", preferences.newGame.colour, {"white", "black", "random"});
    visit("newGame/level", preferences.newGame.level);
    visit("newGame/engine", preferences.newGame.engine);
    visit("newGame/clocks", preferences.newGame.clocks);
    visit("newGame/firstPlayer", preferences.newGame.firstPlayer);
    visit("newGame/secondPlayer", preferences.newGame.secondPlayer);
    visit("newGame/guestName", preferences.newGame.guestName);
    visit("newGame/guestHelp", preferences.newGame.guestHelp, helps);
    visit("newGame/turnsBoard", preferences.newGame.turnsBoard);
    visit("network/name", preferences.playerName);
    visit("sight/whiteHelp", preferences.help[Color::White], helps);
    visit("sight/blackHelp", preferences.help[Color::Black], helps);
    visit("sight/confirmLosses", preferences.confirmLosses);
    visit("sight/threatMap", preferences.threatMap);
    visit("sight/probePace", preferences.probePace, paces);
    visit("coach/live", preferences.liveCoach);
    visit("sheet/style", preferences.sheet.style, {"columns", "rows", "words"});
    visit("sheet/notation", preferences.sheet.notation, {"san", "figurines", "long", "old"});
    visit("autoplay/pace", preferences.autoplayPace, paces);
    visit("view/scheme", preferences.looks.scheme, {"system", "light", "dark", "high-contrast"});
    visit("view/board", preferences.looks.board, {"walnut", "slate", "sand", "plum"});
    visit("view/pieces", preferences.looks.pieces);
    visit("view/colourBlind", preferences.looks.colourBlind);
    visit("view/largeText", preferences.looks.largeText);
    visit("view/language", preferences.looks.language);
    visit("view/sounds", preferences.sounds);
    visit("view/reducedMotion", preferences.reducedMotion);
    visit("files/lastFolder", preferences.lastFolder);
    visit("files/recent", preferences.recentFiles);
    visit("window/panels", preferences.openPanels);
    visit("window/geometry", preferences.windowGeometry);
}

struct SettingsReader {
    const QSettings& file;

    template <class Value>
    void operator()(const char* key, Value& value) const {
        value = file.value(key, value).template value<Value>();
    }
    template <class Choice>
    void operator()(const char* key, Choice& choice, const QStringList& names) const {
        if (const qsizetype index = names.indexOf(file.value(key).toString()); index >= 0)
            choice = static_cast<Choice>(index);
    }
};

struct SettingsCollector {
    QVariantMap values;

    void operator()(const char* key, const QVariant& value) { values[key] = value; }
    template <class Choice>
    void operator()(const char* key, Choice choice, const QStringList& names) {
        values[key] = names[static_cast<qsizetype>(choice)];
    }
};

QVariantMap storedFormOf(const Preferences& preferences) {
    SettingsCollector collector;
    visitPreferences(collector, preferences);
    return collector.values;
}

/// What another window has opened meanwhile comes after this one's latest.
QStringList mergedRecentFiles(const QStringList& before, const QStringList& after, QStringList stored) {
    stored.removeIf([&before](const QString& path) { return before.contains(path); });
    QStringList merged = after.mid(0, 1) + stored + after.mid(1);
    merged.removeDuplicates();
    return merged.mid(0, mostRecentFiles);
}

/// Only what this window has changed, so that another's changes stay.
void storeChanges(QSettings& file, const QVariantMap& before, const QVariantMap& after) {
    if (!file.contains("version"))
        file.setValue("version", formatVersion);
    for (const auto& [key, value] : after.asKeyValueRange()) {
        if (value == before[key])
            continue;
        if (key == "files/recent")
            file.setValue(key, mergedRecentFiles(before[key].toStringList(), value.toStringList(),
                                                 file.value(key).toStringList()));
        else
            file.setValue(key, value);
    }
}

} // namespace

Settings::Settings(QString path) : path_(std::move(path)) {
    if (path_.isEmpty())
        return;
    const QSettings file(path_, QSettings::IniFormat);
    const SettingsReader reader{file};
    visitPreferences(reader, preferences_);
    stored_ = preferences_;
    writer_ = std::make_unique<WriteQueue>();
}

Settings::~Settings() = default;

void Settings::apply(const Preferences& preferences) {
    if (preferences == preferences_)
        return;
    preferences_ = preferences;
    if (writer_)
        store();
    emit changed();
}

void Settings::store() {
    const Preferences before = stored_;
    stored_ = preferences_;
    writer_->run(
        [path = path_, old = storedFormOf(before), now = storedFormOf(stored_)] {
            return updateIniFile(path, [&](QSettings& file) { storeChanges(file, old, now); });
        },
        this,
        [this, before](const std::optional<FileError>& error) {
            const bool begins = error && !failing_;
            failing_ = error.has_value();
            if (error)
                stored_ = before; // so that the next change brings this one along
            if (begins)
                emit failed(tr("Your preferences could not be stored: %1.").arg(error->message));
        });
}

} // namespace sightline
