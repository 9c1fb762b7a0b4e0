#pragma once

#include "chess/pgn/Sheet.h"
#include "chess/sight/Help.h"
#include "ui/art/Theme.h"

#include <QObject>

#include <memory>

namespace sightline {

struct PreferenceFile;
template <class T>
class Stored;

enum class Pace : std::uint8_t { Slow, Steady, Fast };

/// What New Game remembers.
struct NewGameChoices {
    enum class Opponent : std::uint8_t { Friend, Machine, Remote };
    enum class Colour : std::uint8_t { White, Black, Random };

    Opponent opponent = Opponent::Machine;
    Colour colour = Colour::White;
    int level = 1;
    /// Empty for the built-in one.
    QString engine;
    /// As parseTimeControls reads them; empty for none.
    QString clocks;
    /// The ids of the two who last played each other; 0 for a guest.
    quint32 firstPlayer = 0, secondPlayer = 0;
    QString guestName;
    Help guestHelp = Help::Full;
    bool turnsBoard = false;

    bool operator==(const NewGameChoices&) const = default;
};

enum class Scheme : std::uint8_t { System, Light, Dark, HighContrast };

/// What Appearance applies.
struct Looks {
    Scheme scheme = Scheme::System;
    theme::Board board = theme::Board::Walnut;
    /// Empty for the classic set; or the name of another of ours, or a folder's path.
    QString pieces;
    bool colourBlind = false;
    bool largeText = false;
    /// Such as "de". Empty for the system's.
    QString language;

    bool operator==(const Looks&) const = default;
};

struct Preferences {
    Looks looks;
    bool sounds = true;
    bool voice = false;
    /// The window shows only what a beginner needs.
    bool simple = false;
    bool alwaysQueen = false;
    NewGameChoices newGame;
    /// From release 1.0.0, which had one user. It is what the first player starts with.
    QString playerName;
    ByColor<Help> help;
    bool threatMap = false;
    /// Stops a blunder: after it against the machine, and before it between people.
    bool liveCoach = false;
    Pace probePace = Pace::Steady;
    SheetFormat sheet;
    Pace autoplayPace = Pace::Steady;
    bool reducedMotion = false;
    QString lastFolder;
    QByteArray windowGeometry;
    QStringList openPanels;

    bool operator==(const Preferences&) const = default;
};

/// The preferences: those of the computer, and those of the player at it. A change applies at once and is
/// kept.
class Settings : public QObject {
    Q_OBJECT

public:
    /// The computer's are kept in this folder, or only in memory if it is empty.
    explicit Settings(const QString& folder = {});
    ~Settings() override;

    /// Takes this player's own preferences in place of the last one's.
    void setPlayerFolder(const QString& folder);

    const Preferences* operator->() const { return &preferences_; }
    const Preferences& operator*() const { return preferences_; }

    template <class Edit>
    void change(Edit edit) {
        Preferences edited = preferences_;
        edit(edited);
        apply(edited);
    }

signals:
    void changed();

private:
    void apply(const Preferences& preferences);

    Preferences preferences_;
    /// What a player has until they choose otherwise.
    Preferences inherited_;
    std::unique_ptr<Stored<PreferenceFile>> shared_, personal_;
};

} // namespace sightline
