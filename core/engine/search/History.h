#pragma once

#include "chess/rules/Position.h"
#include "engine/search/Score.h"

#include <algorithm>
#include <cstdlib>

namespace sightline::engine {

/// A running average of rewards and penalties, which never leaves ±limit.
class Merit {
public:
    static constexpr int limit = 16384;

    int value() const { return value_; }
    void reward(int bonus) {
        value_ = static_cast<std::int16_t>(value_ + bonus - value_ * std::abs(bonus) / limit);
    }

private:
    std::int16_t value_ = 0;
};

template <class Value>
class ByArrival {
public:
    Value& at(const Position& position, Move move) {
        return values_[position.sideToMove()][position.at(move.from()).type()][move.to()];
    }

private:
    ByColor<ByPieceType<BySquare<Value>>> values_;
};

/// How each move has fared after one particular earlier move.
using Sequels = ByArrival<Merit>;
/// The sequels of the last move and of the one before it.
using RecentSequels = std::array<Sequels*, 2>;

/// What one thread has learnt about which moves are good, and about where the evaluation errs.
class History {
public:
    Sequels& sequelsOf(const Position& position, Move move) {
        return move.isNull() ? afterPass_ : sequels_.at(position, move);
    }
    Sequels& sequelsOfPass() { return afterPass_; }

    int ofQuiet(const Position& position, Move move, const RecentSequels& recent) {
        return quiet(position, move).value() + recent[0]->at(position, move).value() +
               recent[1]->at(position, move).value();
    }
    void rewardQuiet(const Position& position, Move move, const RecentSequels& recent, int bonus) {
        quiet(position, move).reward(bonus);
        for (Sequels* sequels : recent)
            sequels->at(position, move).reward(bonus);
    }

    Merit& ofCapture(const Position& position, Move move) {
        return captures_.at(position, move)[position.captured(move).type()];
    }

    /// How far searches have ended from the evaluation, with these pawns and with each side's pieces.
    Score correction(const Position& position) {
        int sum = 0;
        for (const Merit* error : errors(position))
            sum += error->value();
        return sum / 320;
    }
    void noteError(const Position& position, Score error, int depth) {
        for (Merit* merit : errors(position))
            merit->reward(std::clamp(error * depth * 2, -Merit::limit / 4, Merit::limit / 4));
    }

private:
    static constexpr int errorBits = 14;

    Merit& quiet(const Position& position, Move move) {
        return quiets_[position.sideToMove()][move.from()][move.to()];
    }

    std::array<Merit*, 3> errors(const Position& position) {
        const auto slot = [](Bitboard a, Bitboard b) {
            const std::uint64_t mixed = a.bits() * 0x9E3779B97F4A7C15ULL + b.bits() * 0xBF58476D1CE4E5B9ULL;
            return (mixed ^ mixed >> 32) * 0x94D049BB133111EBULL >> (64 - errorBits);
        };
        const Bitboard pawns = position.pieces(PieceType::Pawn);
        const Bitboard white = position.pieces(Color::White);
        const Bitboard black = position.pieces(Color::Black);
        auto& tables = errors_[position.sideToMove()];
        return {&tables[0][slot(white & pawns, black & pawns)],
                &tables[1][slot(white - pawns, white & position.straightSliders())],
                &tables[2][slot(black - pawns, black & position.straightSliders())]};
    }

    ByColor<BySquare<BySquare<Merit>>> quiets_;
    ByArrival<ByPieceType<Merit>> captures_;
    ByArrival<Sequels> sequels_;
    Sequels afterPass_;
    ByColor<std::array<std::array<Merit, 1 << errorBits>, 3>> errors_;
};

} // namespace sightline::engine
