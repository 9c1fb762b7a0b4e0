#pragma once

#include "chess/pgn/Mark.h"
#include "chess/sight/Help.h"
#include "teach/training/Line.h"

#include <QString>

#include <functional>

namespace sightline {

/// What an exercise sets before the learner.
struct Task {
    enum class Input : std::uint8_t { Moves, Clicks };

    /// Stable: progress is stored under it.
    QString id;
    QString title;
    /// What to do, in a sentence or two.
    QString words;
    Situation start;
    /// Moves that lead from `start` to the question. The learner sees the last of them being played.
    std::vector<Move> opening;
    /// The side at the bottom of the board.
    Color side = Color::White;
    /// The most that the board may show of a piece's sight.
    Help help = Help::LegalMoves;
    /// Drawn until the first move.
    std::vector<Mark> marks;
    Input input = Input::Moves;
    /// Whether the move sheet stands beside the board.
    bool showsMoves = false;
    /// False for a game, which has no one answer to show.
    bool hasAnswer = true;
    /// The rule or idea that it teaches, which stands above the words.
    QString idea;
};

/// What an exercise makes of a move.
struct Judgement {
    enum class Kind : std::uint8_t {
        Right,    ///< it stands, and the exercise goes on
        Solved,   ///< it stands, and ends the exercise well
        Lost,     ///< it stands, and ends the exercise badly
        Wrong,    ///< a miss: it is refuted and taken back
        Harmless, ///< taken back, but no miss: a safe move where there is a better, or the engine has failed
    };

    Kind kind = Kind::Wrong;
    QString text;
    /// Drawn with the text, until the learner moves again.
    std::vector<Mark> marks;
    /// Played one by one after the move: the opponent's answer, or the refutation of a wrong move.
    std::vector<Move> replies;
    /// Stands in the move's place: the master's move, where the learner has found another as good.
    std::optional<Move> instead;
    /// What there is to learn from it, which stands beside the board and may be long.
    QString note;
    /// For a solved exercise: the marks are for the board after so many moves, to which the page then
    /// returns.
    std::optional<std::size_t> shownAt;
};

struct Clue {
    QString text;
    std::vector<Mark> marks;
};

/// Help for one moment of an exercise.
struct Guidance {
    /// From the gentlest to the plainest.
    std::vector<Clue> hints;
    /// A move that judge() accepts.
    std::optional<Move> answer;
    /// The same where clicks are asked for.
    std::optional<Square> square;
};

/// How an attempt went.
struct Score {
    /// What it took to find one move.
    struct Turn {
        /// The size of the line when it was asked for.
        std::size_t at = 0;
        int misses = 0;
        int hints = 0;
        bool revealed = false;
        bool passed = false;
    };

    QString id;
    bool solved = false;
    int misses = 0;
    int hints = 0;
    /// Whether an answer was shown.
    bool revealed = false;
    /// From 1 to 3 once solved.
    int stars = 0;
    /// In the order of the line. Taking a move back forgets none.
    std::vector<Turn> turns;

    bool isClean() const { return solved && misses == 0 && hints == 0 && !revealed; }
};

/// A task, and what judges the answers to it. The line tells it all that has happened, so a move can be taken
/// back without its knowing.
class Exercise {
public:
    /// To be called once, on the caller's thread: at once, or when an engine has answered. A call that comes
    /// too late is ignored.
    template <class Value>
    using Answer = std::function<void(Value)>;

    explicit Exercise(Task task) : task_(std::move(task)) {}
    virtual ~Exercise() = default;
    Exercise(const Exercise&) = delete;
    Exercise& operator=(const Exercise&) = delete;

    const Task& task() const { return task_; }
    /// What to do at the end of this line, which begins with the task's opening.
    virtual QString words(const Line& /*line*/, const Score& /*soFar*/) const { return task_.words; }

    /// The move is legal at the end of the line, and not yet part of it.
    virtual void judge(const Line& line, Move move, Answer<Judgement> answer) = 0;
    virtual void guide(const Line& line, Answer<Guidance> answer) = 0;
    /// For a task that asks for clicks.
    virtual Judgement judgeClick(const Line& /*line*/, Square /*square*/) const { return {}; }

    /// For a solved exercise: three if clean, one if an answer was shown or it took several tries.
    virtual int stars(const Line& line, const Score& score) const;

private:
    Task task_;
};

/// The usual hints for a known answer: the idea if there is one, then the piece, then the move.
Guidance guidanceFor(Move answer, const QString& idea = {});

} // namespace sightline
