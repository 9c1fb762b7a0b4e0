#pragma once

#include "chess/rules/Piece.h"
#include "data/players/Player.h"
#include "ui/shell/Feature.h"

#include <vector>

namespace sightline {

class Document;

/// Switching, adding, changing and removing players. It also keeps three things the same: a player's help,
/// their help in the game in front, and the preference for that colour, which is what the board goes by.
class PlayerActions : public Feature {
    Q_OBJECT

public:
    explicit PlayerActions(Workspace& shared);

    /// For the foot of the rail.
    QWidget* makeSwitcher();

private:
    void fillMenu();
    void askAbout(std::optional<PlayerId> player);
    void remove(const Player& player);

    void watchFrontGame();
    void showHelpOfFrontGame();
    void showHelp(const ByColor<std::optional<Help>>& help);
    void keepChosenHelp();
    void updateOpenGames();
    void updateSeat(Document& document, Color side);

    QMetaObject::Connection frontWatch_;
    // As last seen, so that each change is passed on once.
    ByColor<std::optional<Help>> frontHelp_;
    ByColor<Help> preferredHelp_;
    std::vector<Player> known_;
};

} // namespace sightline
