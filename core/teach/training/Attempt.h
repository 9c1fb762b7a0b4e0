#pragma once

#include "teach/training/Exercise.h"

#include <QObject>
#include <QTimer>

#include <chrono>
#include <deque>
#include <memory>

namespace sightline {

/// Plays one exercise: times the replies, counts misses and hints, and ends in a score.
class Attempt : public QObject {
    Q_OBJECT

public:
    enum class Phase : std::uint8_t {
        Asking,
        Judging,  ///< the move is on the board, and the exercise has not answered yet
        Replying, ///< the opening, a reply or a refutation is being played
        Refuted,  ///< a wrong move is on the board, until retry()
        Over,
    };
    struct Options {
        /// Before each reply. At zero they are played at once.
        std::chrono::milliseconds pause{550};
        /// The first miss ends it.
        bool strict = false;
    };

    /// It does nothing until start().
    Attempt(std::shared_ptr<Exercise> exercise, Options options, QObject* parent = nullptr);

    /// From the beginning. Misses and hints stay counted unless the attempt was over.
    void start();

    const Task& task() const { return exercise_->task(); }
    const Line& line() const { return line_; }
    Phase phase() const { return phase_; }
    bool isOver() const { return phase_ == Phase::Over; }
    const Score& score() const { return score_; }
    QString words() const;
    /// The last one, until the learner moves again.
    const std::optional<Judgement>& judgement() const { return judgement_; }
    /// Whether the move that was last accepted came from reveal().
    bool wasAnswered() const;
    /// What there is to learn from the last move.
    QString note() const;
    const std::optional<Clue>& shownHint() const { return hint_; }
    /// What is to be drawn now.
    std::vector<Mark> marks() const;

    /// The move is legal at the end of the line. These do nothing unless the phase is Asking.
    void play(Move move);
    void click(Square square);

    bool canHelp() const;
    enum class HintStyle : std::uint8_t {
        Staged,
        AlwaysDrawn, ///< a stage that draws nothing is given together with the next, for those who cannot
                     ///< read
    };
    /// Each call goes one stage further.
    void hint(HintStyle style = HintStyle::Staged);
    /// Plays the answer for the learner.
    void reveal();

    /// Whether a wrong move is on the board, which retry() takes back.
    bool isRefuting() const;
    void retry();
    /// Undo goes back to before the learner's last move.
    bool canUndo() const { return !asked_.empty() && !options_.strict; }
    void undo();
    bool canRedo() const { return !undone_.empty() && phase_ == Phase::Asking; }
    void redo();

signals:
    void changed();
    void judged(const sightline::Judgement& judgement);
    /// The phase has become Over.
    void finished();

private:
    /// Wraps a reaction so that it is dropped if the attempt has moved on, or is gone.
    template <class Value>
    Exercise::Answer<Value> unlessStale(std::function<void(Value)> react);
    Score::Turn& turnAt(std::size_t at);
    void showNextHint(const std::vector<Clue>& hints);
    void submit(Move move);
    void conclude(Judgement judgement);
    void playReplies(const std::vector<Move>& moves, Phase then);
    void playNextReply();
    void settle();
    void goBackTo(std::size_t size);

    std::shared_ptr<Exercise> exercise_;
    Options options_;
    Line line_;
    Phase phase_ = Phase::Asking;
    Phase afterReplies_ = Phase::Asking;
    Score score_;
    std::optional<Judgement> judgement_;
    std::optional<Clue> hint_;
    std::size_t hintStage_ = 0;
    /// The size of the line before each of the learner's moves in it.
    std::vector<std::size_t> asked_;
    std::vector<Move> undone_;
    std::deque<Move> replies_;
    int question_ = 0;
    QTimer timer_;
};

} // namespace sightline
