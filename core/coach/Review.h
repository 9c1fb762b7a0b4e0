#pragma once

#include "coach/Chances.h"
#include "coach/Explanation.h"
#include "record/GameTree.h"

namespace sightline {

/// What the coach says of one move.
struct MoveReview {
    /// Counts from 0.
    int ply = 0;
    Position before = Position::initial();
    Move move;
    /// After the move; none after checkmate.
    std::optional<EngineScore> scoreForWhite;
    Chances chancesForWhite = 50;
    Chances loss = 0;
    Grade grade = Grade::Sound;
    /// Only for a move that is not sound.
    std::vector<Move> betterLine;
    Explanation explanation;

    Color mover() const { return before.sideToMove(); }
    /// "12... Nf6??"
    std::string label() const;
};

/// One line of play, and an engine's opinions of its positions as far as they are known.
class Review {
public:
    Review() : Review(GameTree(), NodeId::Root) {}
    /// The line that leads to `end`. Moves before `firstPly` are history, and are not judged.
    Review(const GameTree& tree, NodeId end, int firstPly = 0);

    int firstPly() const { return firstPly_; }
    int plies() const { return static_cast<int>(steps_.size()) - 1; }
    const Position& position(int ply) const { return step(ply).position; }
    Move move(int ply) const { return step(ply).move; }
    /// Whether the rules settle this position, so that no engine is asked.
    bool isOver(int ply) const { return step(ply).opinion && step(ply).opinion->line.empty(); }
    void setOpinion(int ply, Opinion opinion);

    /// The loss by the two opinions alone, before hindsight.
    Chances apparentLoss(int ply) const;
    /// The moves whose two positions are known, in order.
    std::vector<MoveReview> verdicts() const;

private:
    struct Step {
        Position position;
        /// Played from here.
        Move move;
        std::optional<Opinion> opinion;
        Intent intent = Intent::Unknown;
    };

    const Step& step(int ply) const { return steps_[static_cast<std::size_t>(ply)]; }

    std::vector<Step> steps_;
    int firstPly_;
};

std::optional<double> accuracyOf(const std::vector<MoveReview>& verdicts, Color side);
/// The three marked moves that lost most, in the order of play.
std::vector<MoveReview> decidingMoments(std::vector<MoveReview> verdicts);

} // namespace sightline
