#pragma once

#include "teach/coach/MoveJudge.h"
#include "teach/coach/WhatIf.h"

#include <map>

namespace sightline {

/// A proof on an imagined board. The user steps through it, and may object anywhere with a move of their own,
/// whose answer is a proof in its turn.
class Argument : public QObject {
    Q_OBJECT

public:
    using Ruling = WhatIfAnswer::Ruling;
    struct Objection {
        Move move;
        Ruling ruling = Ruling::Unknown;
        /// Empty while the coach is thinking.
        std::string answer;
    };

    /// It starts on the board after the move, or before it if the explanation tells of another. Without steps
    /// there is only the move itself.
    Argument(EngineCatalog& engines, const MoveReview& verdict);

    Position position() const { return positionAfter(shown_); }
    /// The step that led there; null at the start.
    const ProofStep* step() const { return shown_ == 0 ? nullptr : &branch().steps[shown_ - 1]; }
    /// The steps on the board and all that there are, both counted from the latest objection.
    std::size_t stepsShown() const { return shown_ - branch().start; }
    std::size_t stepCount() const { return branch().steps.size() - branch().start; }

    bool canGoOn() const { return shown_ < branch().steps.size(); }
    void goOn();
    bool canGoBack() const { return shown_ > 0; }
    /// Going back over an objection returns to the proof that it left.
    void goBack();

    /// Goes to where a move is best tried: before the latest objection, or where the loser could defend, or
    /// else before the move explained.
    void invite();
    /// Whether the user has been asked for a move, and has not made it yet.
    bool isInviting() const { return inviting_; }
    /// Whether a move here would be a defence against the proof, and not another choice for the first move.
    bool asksForDefence() const { return shown_ > 0 && position().sideToMove() == loser_; }
    /// Whether the step that led here has taken something already.
    bool followsCapture() const { return shown_ > 0 && positionAfter(shown_ - 1).captured(step()->move); }
    /// The move is legal on the board. answered() or failed() follows, unless the user goes back first.
    void object(Move move);
    bool isThinking() const { return judge_.isBusy(); }
    /// The latest one on the way to the board; null on the proof itself.
    const Objection* objection() const { return branch().objection ? &*branch().objection : nullptr; }
    /// The position in which that was made.
    Position objectedAt() const { return positionAfter(branch().start); }
    /// Those that have been answered in this position, in order.
    std::vector<Objection> triedAt(const Position& position) const;

signals:
    void changed();
    void answered();
    void failed(const QString& problem);

private:
    struct Branch {
        /// From the position before the move explained.
        std::vector<ProofStep> steps;
        /// How many of them came before the objection.
        std::size_t start = 0;
        std::optional<Objection> objection;
    };

    const Branch& branch() const { return branches_.back(); }
    Position positionAfter(std::size_t steps) const;
    void show(std::size_t steps);
    void withdrawObjection();
    void takeAnswer(const Expected<WhatIfAnswer, QString>& answer);

    MoveJudge judge_;
    Evidence evidence_;
    /// Against whom something is proved, if anything is.
    std::optional<Color> loser_;
    std::vector<Branch> branches_;
    std::size_t shown_ = 0;
    bool inviting_ = false;
    std::map<PositionKey, std::vector<Objection>> tried_;
};

} // namespace sightline
