#pragma once

#include "chess/pgn/Mark.h"
#include "chess/sight/Sight.h"
#include "chess/sight/ThreatMap.h"

#include <QColor>
#include <QString>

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

/// An attacked piece, on the threat map.
struct Contest {
    Square square;
    int attackers = 0;
    int defenders = 0;
};

struct ThreatPicture {
    /// The squares that the waiting side covers in the other half of the board.
    Bitboard shadow;
    Color waiting = Color::Black;
    Bitboard hanging;
    std::vector<Contest> contests;
    std::vector<Pin> pins;
};

/// Why it is mate or stalemate.
struct EndPicture {
    /// Where the king would be attacked.
    Bitboard covered;
    /// The king's own men that stand in its way, or cannot move.
    Bitboard blocked;
    Bitboard pinned;
    /// From each enemy piece to the squares that it covers.
    std::vector<Mark> lines;
};

/// A small disc in a square's corner, with a sign of one or two characters such as "??".
struct SquareBadge {
    Square square;
    QString sign;
    QColor colour;
};

/// All that a picture of the board shows. Whoever draws it needs no rules, and it need have no kings.
struct BoardViewState {
    Placement pieces;
    Color bottom = Color::White;
    Bitboard lastMove;
    std::optional<Square> checkedKing;
    std::optional<Square> selected;
    Sight sight;
    /// The two squares of a move that waits for its turn.
    Bitboard premove;
    std::optional<PromotionChoice> promotion;
    /// Arrows and circles that people draw.
    std::vector<Mark> marks;
    /// Finer ones, with which the program explains.
    std::vector<Mark> explanation;
    std::vector<SquareBadge> badges;
    /// In an exercise: the squares to reach, and those that have been found.
    Bitboard stars;
    Bitboard found;
    std::optional<ProbePicture> probes;
    std::optional<ThreatPicture> threats;
    std::optional<EndPicture> end;

    static BoardViewState of(const Position& position, Move lastMove) {
        BoardViewState state{position.placement()};
        if (!lastMove.isNull())
            state.lastMove = Bitboard(lastMove.from()) | lastMove.destination();
        if (position.inCheck())
            state.checkedKing = position.king(position.sideToMove());
        return state;
    }
};

/// Every square, pieces aside, that may look different in the two pictures.
Bitboard squaresToRepaint(const BoardViewState& before, const BoardViewState& after);

} // namespace sightline
