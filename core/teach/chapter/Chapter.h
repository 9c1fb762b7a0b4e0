#pragma once

#include "chess/pgn/GameRecord.h"
#include "chess/pgn/Mark.h"

namespace sightline {

/// What an author says of a position in which the solver is to move, kept as a command in its comment.
enum class Cue : std::uint8_t {
    Hint,
    /// The reply to a wrong move that has none of its own.
    Otherwise,
};
std::string cueIn(std::string_view comment, Cue cue);
std::string withCue(std::string_view comment, Cue cue, std::string_view words);

/// "?" or "??".
bool isMarkedWrong(const Annotation& annotation);
/// "!" or "!!".
bool isMarkedRight(const Annotation& annotation);

/// A game or an EPD record, read as a task. Puzzles, worksheets, homework and the repertoire's drill all read
/// it here. docs/developers/studies.md states the rules.
class Chapter {
public:
    explicit Chapter(const GameRecord& record);

    /// These two may be empty.
    const std::string& name() const { return name_; }
    const std::string& question() const { return question_; }
    /// Those that go with the question.
    std::vector<Mark> marks() const { return marksAt(asked_); }

    /// The opponent's move that sets the task, and the position before it. Without one, the move is null and
    /// that is position().
    Move leadIn() const { return leadIn_; }
    const Position& before() const { return before_; }
    const Position& position() const { return tree_[asked_].position; }
    Color solver() const { return position().sideToMove(); }

    /// A game's own, with the same ids; for an EPD record, its operations as moves.
    const GameTree& tree() const { return tree_; }
    /// The node of position().
    NodeId asked() const { return asked_; }

    enum class Role : std::uint8_t {
        Answer,
        WrongTry,
        /// A variation of which the author does not say whether it solves.
        Unjudged,
    };
    /// For a move of the solver's.
    Role roleOf(NodeId move) const;
    /// The author's first choice in a position where the solver is to move.
    std::optional<NodeId> answerAt(NodeId position) const;
    std::optional<NodeId> replyTo(NodeId move) const;
    /// This move of the solver's and the replies and answers that follow it. It may end in a reply.
    std::vector<NodeId> lineFrom(NodeId move) const;
    /// What is asked for, with the replies between. It is empty, or ends in a move of the solver's.
    std::vector<Move> solution() const;
    bool hasAnswer() const { return answerAt(asked_).has_value(); }

    /// The author's words on a move.
    std::string noteOn(NodeId move) const;
    std::vector<Mark> marksAt(NodeId node) const;
    std::string cueAt(NodeId position, Cue cue) const;
    /// Whether it holds more than the moves of its solution.
    bool isAnnotated() const;

private:
    void readOperations(const GameRecord& record);
    bool matesAsFast(NodeId move, NodeId answer) const;

    GameTree tree_;
    bool isGamebook_;
    /// Then each variation is another best move.
    bool isEpd_ = false;
    std::string name_;
    std::string question_;
    NodeId asked_ = NodeId::Root;
    Position before_;
    Move leadIn_;
};

} // namespace sightline
