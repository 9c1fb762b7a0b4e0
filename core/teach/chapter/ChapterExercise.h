#pragma once

#include "teach/chapter/Chapter.h"
#include "teach/training/Exercise.h"

#include <memory>

namespace sightline {

/// A chapter on the exercise page, in its author's words.
class ChapterExercise : public Exercise {
public:
    /// The chapter has an answer. `coach`, if given, sets the same solution, and judges the moves of which
    /// the author says nothing.
    ChapterExercise(Chapter chapter, const QString& id, std::unique_ptr<Exercise> coach = {});

    QString words(const Line& line, const Score& soFar) const override;
    void judge(const Line& line, Move move, Answer<Judgement> answer) override;
    void guide(const Line& line, Answer<Guidance> answer) override;
    /// None once an answer has been shown.
    int stars(const Line& line, const Score& score) const override;

private:
    struct Place {
        NodeId node;
        /// Only there does the coach know the way.
        bool isOnSolution;
    };
    /// None once the coach has accepted a move that is not the author's.
    std::optional<Place> placeOf(const Line& line) const;
    Judgement accept(NodeId move) const;
    Judgement refuse(NodeId position, std::optional<NodeId> move) const;

    Chapter chapter_;
    std::unique_ptr<Exercise> coach_;
};

} // namespace sightline
