#include "teach/coach/Explanation.h"

#include "chess/notation/Names.h"
#include "chess/notation/Phrase.h"
#include "chess/rules/MoveGen.h"
#include "chess/rules/Status.h"
#include "teach/coach/Account.h"
#include "teach/coach/Asides.h"
#include "teach/coach/Habits.h"
#include "teach/coach/Narrator.h"
#include "teach/coach/Patterns.h"
#include "teach/coach/SlowCauses.h"

#include <algorithm>
#include <cassert>

namespace sightline {
namespace {

/// A longer mate is better explained by what is won on the way.
constexpr int longestPlainMate = 5;
/// In centipawns. The side that is ahead may still have reasons for a sacrifice.
constexpr int routWon = 800;
constexpr int routLost = -400;

bool matesWithin(EngineScore score, int moves) {
    return score.isMate() && score.value > 0 && score.value <= moves;
}

PlayedLine lineAfter(const Evidence& evidence, std::vector<Move> replies) {
    replies.insert(replies.begin(), evidence.played);
    return PlayedLine::untilQuiet(evidence.before, std::move(replies));
}

bool matesByChecks(const Position& position, int moves) {
    return std::ranges::any_of(legalMoves(position), [&](Move move) {
        const Position checked = position.after(move);
        return checked.inCheck() && std::ranges::all_of(legalMoves(checked), [&](Move answer) {
                   return moves > 1 && matesByChecks(checked.after(answer), moves - 1);
               });
    });
}

/// In a rout an engine's scores hardly move, and it may not trouble to take a queen. So the board is asked.
bool dropsPieceInRout(const Evidence& evidence) {
    const Position& before = evidence.before;
    const int score = evidence.best.score.worth();
    const Points given = givenAwayBy(before, evidence.played);
    if ((score < routWon && score > routLost) || given < leastPiece)
        return false;
    // A check may only put off a loss that was coming anyway.
    const bool avoidable = std::ranges::any_of(legalMoves(before), [&](Move other) {
        return !before.after(other).inCheck() && given - givenAwayBy(before, other) >= leastPiece;
    });
    const PlayedLine taken = lineAfter(evidence, {});
    const Color them = !before.sideToMove();
    const Position& end = taken.position(taken.size());
    const bool simplifies =
        taken.captures(0) && end.pieces(them).count() == end.pieces(them, PieceType::Pawn).count() + 1;
    return taken.outcomeFor(them) >= leastPiece && !simplifies && avoidable &&
           !matesByChecks(taken.position(2), 3);
}

class Explainer {
public:
    explicit Explainer(const Evidence& evidence)
        : evidence_(evidence), mover_(evidence.before.sideToMove()),
          missed_(PlayedLine::untilQuiet(evidence.before, evidence.best.line)),
          allowed_(lineAfter(evidence, evidence.reply.line)) {}

    Explanation explain() const {
        if (auto told = stalemate())
            return *told;
        const auto loss = allowedLoss();
        const auto mate = tellMate(allowed_, 1, evidence_.reply.score, mover_);
        const bool named = isNamed(loss);
        // Where a piece is simply taken and a mate follows from that, the piece is the lesson.
        const bool dropsPiece = named && loss->explanation.motif == Motif::Hanging && loss->gain > leastPiece;
        if (mate && (!named || matesWithin(evidence_.reply.score, dropsPiece ? 2 : longestPlainMate)))
            return withOverlooked(evidence_, *mate);
        if (auto told = mateAfterNaturalAnswer(); told && !(loss && loss->classic))
            return withOverlooked(evidence_, *told);

        const auto miss = missedWin();
        const bool missNamed = isNamed(miss);
        // A pawn that is simply dropped matters less than a piece that could have been won.
        const bool trifling =
            named && loss->gain < leastPiece && (isPlainCapture(loss->explanation.motif) || !loss->classic);
        // So does a hunt of several moves, beside a piece that was there for the taking.
        const bool slower = named && loss->explanation.motif == Motif::Trap && missNamed &&
                            miss->explanation.motif == Motif::Hanging;
        // What is given on the way to a mate is no loss.
        const bool matesLater = missNamed && matesWithin(-evidence_.reply.score, 2);
        if (named && !matesLater && !((trifling || slower) && missNamed && miss->gain > leastPiece)) {
            const Explanation told = withOverlooked(evidence_, loss->explanation);
            // Where the loss is the smaller part of the story, the better move tells the rest.
            const bool missedMore = missNamed && miss->gain >= loss->gain + leastPiece;
            return missedMore || !accountsForFall(loss->gain) ? withRemedy(evidence_, told) : told;
        }
        const auto habit = badHabit(evidence_, allowed_, missed_);
        const bool losesRace = habit && (habit->motif == Motif::Promotion || habit->motif == Motif::PawnRace);
        if (missNamed && !(losesRace && miss->explanation.motif != Motif::Mate))
            return asMissed(miss->explanation);
        if (habit)
            return withRemedy(evidence_, *habit);
        return withRemedy(evidence_, unnamedCause(loss, miss));
    }

    /// How much more material the move played loses than the best one.
    Points materialCost() const {
        const auto net = [this](const PlayedLine& line) {
            return line.gainFor(mover_) - line.gainFor(!mover_);
        };
        return std::max(net(missed_) - net(allowed_),
                        missed_.outcomeFor(mover_) - allowed_.outcomeFor(mover_));
    }

private:
    std::optional<Explanation> stalemate() const {
        if (statusOf(allowed_.position(allowed_.size()), 1) != Status::Stalemate || allowed_.size() > 8)
            return std::nullopt;
        const Color stuck = allowed_.position(allowed_.size()).sideToMove();
        const std::vector<Mark> marks{ringOn(allowed_.position(1).king(stuck), Ink::Red)};
        if (allowed_.size() == 1)
            return Explanation{
                Motif::Stalemate,
                phrase("This is stalemate, a draw: %1 has no legal move and is not in check.", nameOf(stuck)),
                marks};
        const std::string text = phrase("Now the game can end in stalemate, which is a draw.");
        return Explanation{Motif::Stalemate, Narrator(allowed_, 1, mover_).withMoves(text, allowed_.size()),
                           marks, allowed_.moves(1, allowed_.size())};
    }

    /// The engine gives material away because it sees the mate that a person would walk into.
    std::optional<Explanation> mateAfterNaturalAnswer() const {
        for (const Opinion& opinion : evidence_.alternatives) {
            const PlayedLine line = lineAfter(evidence_, opinion.line);
            auto told = tellMate(line, 1, opinion.score, mover_);
            if (!told || line.size() < 4 || line.move(2).to() != line.move(1).to())
                continue;
            const Narrator narrator(line, 1, mover_);
            const std::string text =
                phrase("%1 can go to %2. If you take it, you are checkmated.",
                       narrator.piece(line.move(1).from(), 1), line.move(1).destination().name());
            told->motif = Motif::MateThreat;
            told->text = narrator.withMoves(capitalised(text), line.size());
            return told;
        }
        return std::nullopt;
    }

    std::optional<Account> allowedBy(const PlayedLine& line, Defence defence = Defence::Best) const {
        if (line.size() < 2)
            return std::nullopt;
        const auto lastCapture = captureSquareOf(evidence_.before, evidence_.played);
        const bool retaken = lastCapture && line.fallOf(*lastCapture, 1, 4);
        // What the move took back was the mover's due, and makes up for no loss.
        const bool wasDue = lastCapture && lastCapture == evidence_.lastCapture && !retaken;
        auto account =
            tellHarvest(line, wasDue ? 1 : 0, 1, lastCapture, {mover_, defence, isDecisive(), stake()});
        if ((account && account->classic) || !lastCapture)
            return account;
        // The move took something, and a tactic wins it back.
        const auto regained = tellHarvest(line, 1, 1, lastCapture, {mover_, defence, isDecisive(), stake()});
        const bool better = regained && (regained->classic || (isNamed(regained) && !isNamed(account)));
        return better && !(retaken && isPlainCapture(regained->explanation.motif)) ? regained : account;
    }

    /// The engine's line comes first. If its defence hides the point, other defences may show it, or a
    /// capture that the engine has no time for.
    std::optional<Account> allowedLoss() const {
        const bool mated = evidence_.reply.score.isMate() && evidence_.reply.score.value > 0;
        const bool costs = mated || materialCost() > 0;
        auto account = allowedBy(allowed_);
        // Where the best move loses as much, only a tactic that it stops is to blame.
        const bool stopped = allowed_.size() > 1 && missed_.size() > 1 && allowed_.move(1) != missed_.move(1);
        if (!costs &&
            !(account && account->classic && !isPlainCapture(account->explanation.motif) && stopped))
            account.reset();
        for (const Opinion& opinion : evidence_.alternatives) {
            if (account && account->classic)
                break;
            if (!isSensible(opinion))
                continue;
            const auto other = allowedBy(lineAfter(evidence_, opinion.line), Defence::Natural);
            // A defence that just drops a piece proves nothing.
            if (other && other->classic && accountsForFall(other->gain) && other->gain <= 2 * stake() &&
                !isPlainCapture(other->explanation.motif) && (costs || stopped))
                account = other;
        }
        if (account && account->explanation.motif == Motif::Miscount &&
            account->explanation.line.size() == 1) {
            showWhyNotToTakeBack(*account);
            if (account->gain == 1 && canWellTakeBack())
                account.reset();
        }
        const bool loose = !isNamed(account) &&
                           givenAwayBy(evidence_.before, evidence_.played) >= leastPiece &&
                           (mated || materialCost() >= leastPiece);
        const bool takenAtOnce =
            account && isPlainCapture(account->explanation.motif) && allowed_.captures(1);
        if (loose || (!takenAtOnce && (fall() < 100 || !isNamed(account)) && dropsPieceInRout(evidence_)))
            if (const auto obvious = allowedBy(lineAfter(evidence_, {})); isNamed(obvious))
                account = obvious;
        if (account && isPlainCapture(account->explanation.motif) && isSacrifice(account->gain)) {
            account->explanation.motif = Motif::None;
            account->explanation.text =
                Narrator(allowed_, 1, mover_)
                    .withMoves(phrase("You get something for this sacrifice, but not enough."), 4);
        }
        return account;
    }

    /// An engine may decline a pawn for a reason too small to matter.
    bool canWellTakeBack() const {
        return std::ranges::any_of(evidence_.alternatives, [this](const Opinion& other) {
            return other.line.size() > 1 && other.line[1].to() == other.line[0].to() &&
                   boundedWorthOf(other.score) - boundedWorthOf(evidence_.reply.score) <= 60;
        });
    }

    /// The engine does not take back, and a person would.
    void showWhyNotToTakeBack(Account& account) const {
        for (const Opinion& opinion : evidence_.alternatives) {
            const PlayedLine line = lineAfter(evidence_, opinion.line);
            if (line.size() < 4 || line.move(2).to() != line.move(1).to())
                continue;
            const auto sequel = tellHarvest(line, 3, 3, line.move(2).to(), {mover_, Defence::Natural, true});
            if (!isNamed(sequel) || sequel->explanation.line.size() > 3)
                continue;
            const Narrator narrator(line, 1, mover_);
            const int until = 3 + static_cast<int>(sequel->explanation.line.size());
            const std::string text = phrase(
                "%1 can take %2. If you take back, you walk into %3.", narrator.piece(line.move(1).from(), 1),
                narrator.piece(line.move(1).captureSquare(), 1), nameOf(sequel->explanation.motif));
            if (!isPlainCapture(sequel->explanation.motif)) {
                account.explanation.text = narrator.withMoves(capitalised(text), until);
                account.explanation.line = line.moves(1, until);
            }
            return;
        }
    }

    int fall() const { return fallOf(evidence_); }
    bool isDecisive() const { return fall() >= 250; }
    /// Near the bounds the fall says too little.
    Points stake() const {
        return std::abs(boundedWorthOf(evidence_.reply.score)) < decidedScore ? fall() / 100 + 2 : mateWorth;
    }
    /// A pawn does not explain a collapse.
    bool accountsForFall(Points points) const { return fall() <= 400 * points; }

    /// Whether another defence tells why the move is bad, and not just why that defence is.
    bool isSensible(const Opinion& defence) const {
        const bool takes = defence.line.size() > 1 && defence.line[1].to() == defence.line[0].to();
        const int worse = boundedWorthOf(defence.score) - boundedWorthOf(evidence_.reply.score);
        return fall() >= 180 && (worse <= 150 || (isDecisive() && (takes || worse <= 300)));
    }

    /// If the engine sees much in return for a piece, it was given and not left hanging.
    bool isSacrifice(Points given) const {
        constexpr int leastFallPerPoint = 40;
        const EngineScore best = evidence_.best.score;
        const EngineScore reply = evidence_.reply.score;
        const bool open = !best.isMate() && !reply.isMate() && std::abs(best.value) < 300;
        const bool fallsLittle =
            open && given >= leastPiece &&
            best.value + reply.value < leastFallPerPoint * std::min(given, pointsOf(PieceType::Rook));
        return evidence_.intent == Intent::Sacrifice || fallsLittle;
    }

    std::optional<Account> missedWin() const {
        std::optional<Account> account;
        if (const auto mate = tellMate(missed_, 0, evidence_.best.score, mover_))
            account = {*mate, pointsOf(PieceType::Queen)};
        else if (materialCost() > 0)
            account =
                tellHarvest(missed_, 0, 0, evidence_.lastCapture, {.listener = mover_, .stake = stake()});
        if (!account)
            return std::nullopt;
        if (!accountsForFall(account->gain))
            return std::nullopt;
        // The move played took that very piece.
        if (account->explanation.motif != Motif::Mate && allowed_.captures(0) &&
            missed_.fallOf(evidence_.played.captureSquare(), 0,
                           static_cast<int>(account->explanation.line.size())) &&
            (isPlainCapture(account->explanation.motif) ||
             account->gain <= gainOf(evidence_.before, evidence_.played)))
            return std::nullopt;
        return account;
    }

    /// Material that no tactic wins, or else something slower.
    Explanation unnamedCause(const std::optional<Account>& loss, const std::optional<Account>& miss) const {
        const bool loses = loss && (!miss || loss->gain >= miss->gain);
        if (const auto attack = loses ? tellOpeningAttack(*loss, allowed_, 1, mover_) : std::nullopt)
            return *attack;
        if (const auto attack = miss ? tellOpeningAttack(*miss, missed_, 0, mover_) : std::nullopt)
            return asMissed(*attack);
        if (loses && isSacrifice(loss->gain) && allowed_.captures(1))
            return loss->explanation;
        if (const auto slow = slowCause(evidence_, allowed_, missed_))
            return *slow;
        // What goes far down the line, and is more than the score says, is given for something.
        constexpr std::size_t mostPliesToSee = 5;
        // A pawn that goes for no reason that we can name is mostly won back.
        if (loses && loss->explanation.line.size() <= mostPliesToSee && loss->gain <= stake() &&
            (loss->gain > 1 || allowed_.captures(1)))
            return loss->explanation;
        return betterMove();
    }

    /// With no cause to name, what the better move would have done is the most that can be learnt.
    Explanation betterMove() const {
        if (allowed_.size() == 1)
            return {Motif::None, phrase("This ends the game in a draw.")};
        return {Motif::None,
                outlookAfter(evidence_) + ' ' + remedyFor(evidence_),
                {arrowOf(missed_.move(0), Ink::Green)},
                missed_.moves(0, 3),
                true};
    }

    const Evidence& evidence_;
    Color mover_;
    PlayedLine missed_, allowed_;
};

} // namespace

Explanation explainMistake(const Evidence& evidence) {
    assert(!evidence.best.line.empty());
    return Explainer(evidence).explain();
}

bool isSlip(const Evidence& evidence) {
    constexpr int leastFall = 100;
    const EngineScore best = evidence.best.score;
    const EngineScore reply = evidence.reply.score;
    const Position after = evidence.before.after(evidence.played);
    if (evidence.best.line.empty() || isCheckmate(after))
        return false;
    if (statusOf(after, 1) == Status::Stalemate)
        return best.worth() >= leastFall;
    if (matesWithin(reply, 3))
        return !matesWithin(-best, reply.value);
    if (matesWithin(best, 1) || (matesWithin(best, 2) && !matesWithin(-reply, 2)))
        return true;

    const Points given = givenAwayBy(evidence.before, evidence.played);
    const bool matesAnyway = matesWithin(-reply, longestPlainMate);
    if (given < leastPiece || matesAnyway || matesWithin(-best, 3) || evidence.intent == Intent::Sacrifice)
        return false;
    if (reply.isMate() && reply.value > 0)
        return best.worth() > (-reply).worth() && dropsPieceInRout(evidence);
    const bool falls =
        best.isMate() ? best.worth() > (-reply).worth() : best.worth() + reply.worth() >= leastFall;
    const Explainer explainer(evidence);
    if (!dropsPieceInRout(evidence) && (!falls || explainer.materialCost() < leastPiece))
        return false;
    const Explanation told = explainer.explain();
    return told.motif != Motif::None && !told.missed;
}

std::optional<Move> temptingAnswer(const Evidence& evidence) {
    if (evidence.reply.line.size() < 2)
        return std::nullopt;
    const Position offered = evidence.before.after(evidence.played).after(evidence.reply.line.front());
    const Square square = evidence.reply.line.front().destination();
    const auto capture = bestCapture(offered, square);
    if (!capture || capture->gain <= 0 || evidence.reply.line[1].to() == square)
        return std::nullopt;
    return capture->move;
}

std::optional<Explanation> explainWin(const Position& position, const Opinion& opinion,
                                      std::optional<Square> lastCapture) {
    const PlayedLine line = PlayedLine::untilQuiet(position, opinion.line);
    if (auto mate = tellMate(line, 0, opinion.score, position.sideToMove()))
        return mate;
    const auto account = tellHarvest(line, 0, 0, lastCapture, {position.sideToMove()});
    if (!isNamed(account))
        return std::nullopt;
    return account->explanation;
}

} // namespace sightline
