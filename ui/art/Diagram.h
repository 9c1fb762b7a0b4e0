#pragma once

#include "chess/pgn/GameRecord.h"
#include "data/storage/Progress.h"
#include "ui/art/BoardViewState.h"
#include "ui/art/PieceSet.h"

#include <QImage>

namespace sightline {

/// A board with a line of plain text under it. Any thread may draw one.
struct Diagram {
    BoardViewState board;
    QString caption;

    /// The position after a move, with its arrows and circles, the players and the move.
    static Diagram of(const GameRecord& record, NodeId node, Color bottom);

    QImage image(int squareSize, PieceSet& pieces) const;
    QByteArray png() const;
    QByteArray svg() const;
};

/// An animation of the moves from the start to `last`. Empty if it was cancelled or could not be encoded.
QByteArray gifOf(const GameRecord& record, NodeId last, Color bottom, Progress& progress);

} // namespace sightline
