#pragma once

#include "chess/pgn/GameTree.h"
#include "teach/coach/Badge.h"
#include "teach/coach/Chances.h"
#include "teach/coach/Explanation.h"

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
    /// Of a mistake, or of praise.
    Explanation explanation;
    /// Only for a sound move.
    Praise praise = Praise::None;
    Evidence evidence;
    /// Whether the game went on to show that the move was as good as the best.
    bool vindicated = false;

    Color mover() const { return before.sideToMove(); }
    bool isBest() const { return evidence.best.line.empty() || evidence.best.line.front() == move; }
    bool isMarked() const { return grade != Grade::Sound || praise != Praise::None; }
    /// "12... Nf6??"
    std::string label() const;
    /// "Blunder", "Best move"; empty unless it is marked.
    std::string heading() const;
    /// The label, with the heading after it.
    std::string title() const;
    std::optional<Nag> glyph() const;
    std::optional<Badge> badge() const;
    /// For someone who is still looking for the best move: what is wrong with this one, or that it is safe.
    /// It never names or draws a better move.
    Explanation withoutAnswer() const;
    /// The same verdict without a proof that would give the better move away.
    MoveReview keepingAnswerBack() const;
    /// What the move is for, and then what is wrong with it, if anything is.
    Explanation inFull() const;
};

/// One line of play, and an engine's opinions of its positions as far as they are known.
class Review {
public:
    Review() : Review(GameTree(), NodeId::Root) {}
    /// The line that leads to `end`. Moves before `firstPly` are history, and are not judged.
    Review(const GameTree& tree, NodeId end, int firstPly = 0);
    /// The main line, for one side's mistakes and accuracy. Where the game has [%eval], an engine is needed
    /// only for the moves that those make suspect.
    static Review ofSide(const GameTree& tree, Color side);

    int firstPly() const { return firstPly_; }
    int plies() const { return static_cast<int>(steps_.size()) - 1; }
    const Position& position(int ply) const { return step(ply).position; }
    Move move(int ply) const { return step(ply).move; }
    /// Where the move before this ply captured, if it did.
    std::optional<Square> lastCapture(int ply) const;
    /// Whether the move played here is of interest.
    bool covers(int ply) const { return !side_ || side_ == position(ply).sideToMove(); }
    /// False where the rules or the game's own evaluations settle this position.
    bool needsOpinion(int ply) const;

    const std::optional<Opinion>& opinion(int ply) const { return step(ply).opinion; }
    void setOpinion(int ply, Opinion opinion) { step(ply).opinion = std::move(opinion); }
    /// Puts a deeper opinion in the place of the first, which stays as a finding of the moves on either side.
    void revise(int ply, Opinion opinion);
    bool isSecondLook(int ply, const Query& query) const;
    void addFinding(int ply, Finding finding) { step(ply).findings.push_back(std::move(finding)); }
    /// See Evidence::isVouched.
    void setTrust(bool vouches) { isVouched_ = vouches; }
    /// How much better the move played here is than any other.
    void setLead(int ply, Chances lead) { step(ply).lead = lead; }
    /// Gives the last book move the name of its opening.
    void nameOpening(std::string name) { opening_ = std::move(name); }

    /// The loss by the two opinions alone, before hindsight. It is negative where the move seems to gain.
    Chances apparentLoss(int ply) const;
    /// The loss by the game's own evaluations, if it has both.
    std::optional<Chances> givenLoss(int ply) const;

    /// Looks for slips and explains the mistakes, wherever the evidence is new. This takes time.
    void explain();
    /// The moves whose two positions are known, in order, as far as explain() has seen them, and with no
    /// praise. This is quick.
    std::vector<MoveReview> graded() const;
    /// The same, all explained and praised.
    std::vector<MoveReview> verdicts() const;

private:
    struct Step {
        Position position;
        /// Played from here.
        Move move;
        std::optional<Opinion> opinion;
        /// From the game's [%eval], for the side to move.
        std::optional<EngineScore> given;
        std::vector<Finding> findings;
        std::optional<Chances> lead;
        Intent intent = Intent::Unknown;
        /// What explain() last made of it.
        std::optional<MoveReview> explained;
    };

    const Step& step(int ply) const { return steps_.at(static_cast<std::size_t>(ply)); }
    Step& step(int ply) { return steps_.at(static_cast<std::size_t>(ply)); }
    bool isSuspect(int ply) const;
    MoveReview scored(int ply, EngineScore after) const;
    MoveReview judge(int ply, const Opinion& best, const Opinion& reply, EngineScore inHindsight) const;
    std::optional<MoveReview> judgeByGivenScores(int ply) const;
    void addPraise(std::vector<MoveReview>& verdicts) const;

    std::vector<Step> steps_;
    bool isVouched_ = true;
    int firstPly_;
    /// So many moves lead to the last position that has a name.
    int bookPlies_ = 0;
    std::string opening_;
    std::optional<Color> side_;
};

std::optional<double> accuracyOf(const std::vector<MoveReview>& verdicts, Color side);
/// The three marked moves that lost most, in the order of play.
std::vector<MoveReview> decidingMoments(std::vector<MoveReview> verdicts);

} // namespace sightline
