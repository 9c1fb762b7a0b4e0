#pragma once

#include "ui/art/BoardGeometry.h"
#include "ui/art/BoardViewState.h"
#include "ui/art/PieceSet.h"

namespace sightline {

/// Draws a BoardViewState in layers, for the window, thumbnails and exported diagrams alike.
class BoardPainter {
public:
    BoardPainter(QPainter& painter, const BoardViewState& state, qreal squareSize)
        : painter_(painter), state_(state), geometry_{squareSize, state.bottom} {}

    /// Squares that lie outside `exposed` may be left out.
    void paintBelowPieces(const QRectF& exposed) const;
    void paintPieces(PieceSet& pieces) const;
    void paintAbovePieces(PieceSet& pieces) const;
    void paintAll(PieceSet& pieces) const;

private:
    void paintSquare(Square square) const;
    void paintCoordinates(Bitboard squares) const;
    void paintThreatsBelow(const ThreatPicture& threats) const;
    void paintProbesBelow(const ProbePicture& probes) const;
    void paintEndAbove(const EndPicture& end) const;
    void paintBadges() const;
    void paintImagined(const Placement& imagined, PieceSet& pieces) const;
    void paintPromotion(const PromotionChoice& choice, PieceSet& pieces) const;

    QPainter& painter_;
    const BoardViewState& state_;
    BoardGeometry geometry_;
};

} // namespace sightline
