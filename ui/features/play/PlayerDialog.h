#pragma once

#include "data/players/Player.h"

#include <QDialog>

class QButtonGroup;
class QLabel;
class QLineEdit;

namespace sightline {

class HelpChooser;
class Players;

/// A player's name, picture and help. Accepting it makes or changes the player.
class PlayerDialog : public QDialog {
    Q_OBJECT

public:
    /// Without `player`, it is for a new one.
    PlayerDialog(Players& players, std::optional<PlayerId> player, QWidget* parent);

    /// Stays open, and says why, while the name will not do.
    void accept() override;
    /// Once it is accepted.
    PlayerId player() const { return *player_; }

private:
    QLayout* buildPictures(Picture chosen);

    Players& players_;
    std::optional<PlayerId> player_;
    QLineEdit* name_;
    QButtonGroup* pictures_;
    HelpChooser* help_;
    QLabel* problem_;
};

} // namespace sightline
