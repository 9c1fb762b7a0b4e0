#include "ui/kit/Settings.h"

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

struct SettingsWriter {
    QSettings& file;

    void operator()(const char* key, const QVariant& value) const { file.setValue(key, value); }
    template <class Choice>
    void operator()(const char* key, Choice choice, const QStringList& names) const {
        file.setValue(key, names[static_cast<qsizetype>(choice)]);
    }
};

} // namespace

Settings::Settings(const QString& path) {
    if (path.isEmpty())
        return;
    file_ = std::make_unique<QSettings>(path, QSettings::IniFormat);
    const SettingsReader reader{*file_};
    visitPreferences(reader, preferences_);
}

Settings::~Settings() = default;

void Settings::apply(const Preferences& preferences) {
    if (preferences == preferences_)
        return;
    preferences_ = preferences;
    if (file_) {
        file_->setValue("version", formatVersion);
        const SettingsWriter writer{*file_};
        visitPreferences(writer, preferences_);
    }
    emit changed();
}

} // namespace sightline
