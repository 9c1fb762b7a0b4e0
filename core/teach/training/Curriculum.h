#pragma once

#include "teach/training/Scene.h"

#include <QString>

namespace sightline {

/// One exercise of the course, as its data file gives it. The texts are in English.
struct Lesson {
    enum class Goal : std::uint8_t {
        Click,   ///< click the `targets`
        Collect, ///< collect the stars, in `par` moves at best
        Safe,    ///< one move that loses nothing
        // One move on a board without kings
        Attack,
        Gain,
        // Chess
        Check,
        Escape,
        Stalemate,
        Mate, ///< in `mateIn` moves, by any way
        Line, ///< play the `line`
    };

    /// "course/rook/3"
    QString id;
    Goal goal = Goal::Line;
    std::string title;
    std::string idea;
    std::string task;
    /// The task after the first move.
    std::string laterTask;
    std::string hint;
    std::string conclusion;
    /// What to look for, after a move or a click that is harmless but not the answer; and the squares to
    /// circle.
    std::string miss;
    Bitboard focus;
    /// What the guide shows first.
    std::vector<Scene> scenes;
    Situation start;
    std::vector<Move> opening;
    std::vector<Mark> marks;

    Bitboard targets;
    int par = 0;
    /// Black's pieces are to be taken too.
    bool takesAll = false;
    /// Black takes whatever it can.
    bool guarded = false;
    int mateIn = 0;
    /// The learner's moves and the replies in turn. Only the last may have several choices.
    std::vector<std::vector<Move>> line;

    /// The start with the opening played.
    Situation question() const;
};

struct Stage {
    QString id;
    std::string chapter;
    std::string title;
    /// Its picture on the map; none for the board itself.
    Piece icon;
    /// The key of the kind of mistake that it helps with, if any.
    std::string motif;
    /// The name of what finishing it earns.
    std::string treasure;
    std::vector<Lesson> lessons;
};

/// From resources/course, in the order of the files' names, read on first use.
const std::vector<Stage>& stages();
/// In order, and in English.
std::vector<std::string> chapters();
/// Null if there is none.
const Lesson* findLesson(const QString& id);
const Stage* stageForMotif(std::string_view motifKey);

} // namespace sightline
