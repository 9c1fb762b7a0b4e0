#pragma once

#include "play/match/NewGame.h"
#include "ui/kit/Surface.h"

class QComboBox;
class QLineEdit;

namespace sightline {

class HelpChooser;
class Players;
class Portrait;

/// Who takes one side of a new game: a player, someone who is to become one, or a guest; and their help.
class SeatPicker : public Surface {
    Q_OBJECT

public:
    SeatPicker(Players& players, QWidget* parent);

    /// None for a guest.
    void choose(std::optional<PlayerId> player);
    void setGuest(const QString& name, Help help);

    /// None for a guest, and for a new player before seatIn().
    std::optional<PlayerId> player() const;
    bool isGuest() const;
    QString typedName() const;
    Help help() const;
    /// What to call them so far; empty if there is no name.
    QString name() const;

    /// Why the typed name will not do.
    std::optional<NameError> problem() const;
    /// Makes or names the player, and keeps their help. There is no problem().
    void seatIn(NewGame& game, Color side);

signals:
    void changed();

private:
    /// The entries that follow the players.
    enum class Other : std::uint8_t { Guest, NewPlayer };

    int indexOf(Other other) const;
    bool isNewPlayer() const;
    bool asksForName() const;
    void showChosen();

    Players& players_;
    Portrait* portrait_;
    QComboBox* who_;
    QLineEdit* name_;
    HelpChooser* help_;
    QString guestName_;
    Help guestHelp_ = Help::Full;
};

} // namespace sightline
