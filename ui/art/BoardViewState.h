#pragma once

#include "record/Mark.h"
#include "sight/Sight.h"
#include "sight/ThreatMap.h"

#include <vector>

namespace sightline {

/// The four pieces that a pawn may become, offered in a column from its promotion square.
struct PromotionChoice {
    Square from;
    Square to;
    Color side = Color::White;

    Square squareOf(std::size_t choice) const {
        return {to.file(), rankFrom(!side, static_cast<int>(choice))};
    }
};

/// How far the probes have come.
struct ProbePicture {
    /// The board that they walk. Where it differs from the real one, it is drawn faintly.
    Placement imagined;
    Square origin;
    Bitboard clear;
    Bitboard hostile;
    /// The end of each trail.
    Bitboard heads;
};

/// All that a picture of the board shows. Whoever draws it needs no rules.
struct BoardViewState {
    Placement pieces;
    Color bottom = Color::White;
    Bitboard lastMove;
    std::optional<Square> checkedKing;
    std::optional<Square> selected;
    Sight sight;
    std::optional<PromotionChoice> promotion;
    /// Arrows and circles that people draw.
    std::vector<Mark> marks;
    /// Finer ones, with which the program explains.
    std::vector<Mark> explanation;
    std::optional<ProbePicture> probes;
    // The threat map
    ByColor<BySquare<std::uint8_t>> control;
    Bitboard hanging;
    std::vector<Pin> pins;

    static BoardViewState of(const Position& position, Move lastMove) {
        BoardViewState state{position.placement()};
        if (!lastMove.isNull())
            state.lastMove = Bitboard(lastMove.from()) | lastMove.destination();
        if (position.inCheck())
            state.checkedKing = position.king(position.sideToMove());
        return state;
    }
};

} // namespace sightline
