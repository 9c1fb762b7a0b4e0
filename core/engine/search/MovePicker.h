#pragma once

#include "chess/rules/MoveList.h"
#include "engine/search/History.h"

namespace sightline::engine {

inline bool isQuiet(const Position& position, Move move) {
    return !position.captured(move) && !(move.isPromotion() && move.promotion() == PieceType::Queen);
}

/// Hands out the legal moves, likeliest first: the table's move, sound captures, quiet moves by history, then
/// losing captures. Each group is ranked only when reached, as most nodes end early.
class MovePicker {
public:
    enum class Scope : std::uint8_t { AllMoves, SoundCaptures };

    struct Hints {
        Move tableMove;
        Move killer;
        RecentSequels recent;
    };

    MovePicker(const Position& position, Scope scope, History& history, const Hints& hints);

    bool hasMoves() const { return !captures_.empty() || !quiets_.empty(); }
    void skipQuiets() { skipQuiets_ = true; }

    /// The null move when there are no more.
    Move next();

private:
    enum class Stage : std::uint8_t { TableMove, RankCaptures, Captures, Quiets, LosingCaptures };

    void rankCaptures();
    void rankQuiets();
    Move takeBest(MoveList& moves);

    const Position& position_;
    Scope scope_;
    History& history_;
    Hints hints_;
    Stage stage_ = Stage::TableMove;
    bool skipQuiets_ = false;
    std::size_t taken_ = 0;
    MoveList captures_, quiets_, losingCaptures_;
    std::array<int, sizeof(MoveList) / sizeof(Move)> ranks_;
};

} // namespace sightline::engine
