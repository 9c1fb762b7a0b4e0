#pragma once

#include "ui/shell/MatchPage.h"

class QHBoxLayout;
class QLabel;

namespace sightline {

class MoveSheet;
class PlayerCard;

/// The main page: the board, the players and the moves.
class GamePage : public MatchPage {
    Q_OBJECT

public:
    GamePage(const Settings& settings, PieceSet& art, QWidget* parent);

    MoveSheet& sheet() const { return *sheet_; }

    enum class Place : std::uint8_t { Top, UnderSheet, SharingWithSheet, Controls, BesideMoveField };
    /// Panels that are not always wanted show and hide themselves.
    void addPanel(QWidget* panel, Place place);

private:
    void showSides();
    void showHeading();

    QLabel* title_;
    QLabel* subtitle_;
    PlayerCard* farPlayer_;
    PlayerCard* nearPlayer_;
    MoveSheet* sheet_;
    QHBoxLayout* controls_;
    QHBoxLayout* bottomRow_;
};

} // namespace sightline
