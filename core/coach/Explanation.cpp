#include "coach/Explanation.h"

#include "coach/Tactics.h"
#include "notation/Names.h"
#include "notation/Phrase.h"
#include "rules/Status.h"

namespace sightline {
namespace {

using Harvest = PlayedLine::Harvest;

class Explainer {
public:
    Explainer(const Position& before, Move played, const Opinion& best, const Opinion& reply, Intent intent)
        : intent_(intent), mover_(before.sideToMove()), best_(best.score), reply_(reply.score),
          missed_(before, best.line), allowed_(before, prefixed(played, reply.line)) {}

    Explanation explain() const {
        for (const auto attempt :
             {&Explainer::stalemate, &Explainer::allowedMate, &Explainer::missedMate, &Explainer::material})
            if (const auto explanation = (this->*attempt)())
                return *explanation;
        return lineAlone();
    }

private:
    static std::vector<Move> prefixed(Move first, std::vector<Move> rest) {
        rest.insert(rest.begin(), first);
        return rest;
    }

    static Mark arrow(Move move, Ink ink) { return {move.from(), move.destination(), ink}; }
    static bool mates(EngineScore score) { return score.isMate() && score.value > 0; }
    static Points gainIn(const std::optional<Harvest>& harvest) { return harvest ? harvest->gain : 0; }

    std::optional<Explanation> stalemate() const {
        const Position& after = allowed_.position(1);
        if (statusOf(after, 1) != Status::Stalemate)
            return std::nullopt;
        const Square king = after.king(!mover_);
        return Explanation{
            Motif::Stalemate,
            phrase("This is stalemate, a draw: %1 has no legal move and is not in check.", nameOf(!mover_)),
            {{king, king, Ink::Red}}};
    }

    std::optional<Explanation> allowedMate() const {
        if (!mates(reply_) || !allowed_.endsInMate() || allowed_.size() % 2 != 0)
            return std::nullopt;
        const Square king = allowed_.position(1).king(mover_);
        const std::string line = allowed_.text(1, allowed_.size());
        return Explanation{Motif::Mate,
                           allowed_.size() == 2 ? phrase("This allows checkmate at once with %1.", line)
                                                : phrase("This allows a forced checkmate: %1.", line),
                           {arrow(allowed_.move(1), Ink::Red), {king, king, Ink::Red}}};
    }

    std::optional<Explanation> missedMate() const {
        if (!mates(best_) || !missed_.endsInMate() || missed_.size() % 2 == 0)
            return std::nullopt;
        const std::string line = missed_.text(0, missed_.size());
        return Explanation{Motif::Mate,
                           missed_.size() == 1 ? phrase("This misses checkmate at once with %1.", line)
                                               : phrase("This misses a forced checkmate: %1.", line),
                           {arrow(missed_.move(0), Ink::Green)}};
    }

    /// Material counts only as far as the two lines differ by it.
    std::optional<Explanation> material() const {
        const auto lost = allowed_.harvestOf(!mover_);
        const auto passedUp = missed_.harvestOf(mover_);
        const Points loss = gainIn(lost) - gainIn(missed_.harvestOf(!mover_));
        const Points miss = gainIn(passedUp) - gainIn(allowed_.harvestOf(mover_));
        const auto allowed = loss > 0 ? std::optional(allowedLoss(*lost)) : std::nullopt;
        const auto missed = miss > 0 ? std::optional(missedWin(*passedUp)) : std::nullopt;
        if (!allowed || !missed)
            return allowed ? allowed : missed;
        // Where both are true, a cause with a name counts double.
        const auto weight = [](Points points, const Explanation& told) {
            return points * (told.motif == Motif::None ? 1 : 2);
        };
        return weight(loss, *allowed) >= weight(miss, *missed) ? allowed : missed;
    }

    /// If the engine sees much in return for the material, it was given and not left hanging.
    bool isSacrifice(Harvest harvest) const {
        constexpr int leastFallPerPoint = 55;
        const Position& after = allowed_.position(harvest.plies);
        const Points deficit = std::min(5, materialOf(after, !mover_) - materialOf(after, mover_));
        const bool fallsLittle =
            !best_.isMate() && best_.value + reply_.value < leastFallPerPoint * harvest.gain;
        const bool holdsOut = deficit > 1 && reply_.value < leastFallPerPoint * deficit;
        return intent_ == Intent::Sacrifice || (!reply_.isMate() && (fallsLittle || holdsOut));
    }

    Explanation allowedLoss(Harvest harvest) const {
        const std::string winner = nameOf(!mover_);
        const std::string spoils = allowed_.spoilsOf(!mover_, harvest.plies);
        const auto tactic = tacticIn(allowed_, 1, harvest);
        if (!tactic || (tactic->motif == Motif::Hanging && isSacrifice(harvest)))
            return {Motif::None,
                    phrase("After %1, %2 has won %3.", allowed_.text(1, harvest.plies), winner, spoils),
                    {arrow(allowed_.move(1), Ink::Red)}};
        return {tactic->motif,
                phrase("This allows %1, %2. %3 wins %4.", allowed_.text(1, tactic->ply + 1), tactic->clause,
                       winner, spoils),
                tactic->marks};
    }

    Explanation missedWin(Harvest harvest) const {
        const std::string spoils = missed_.spoilsOf(mover_, harvest.plies);
        auto tactic = tacticIn(missed_, 0, harvest);
        if (!tactic)
            return {Motif::None,
                    phrase("This misses %1, winning %2.", missed_.text(0, harvest.plies), spoils),
                    {arrow(missed_.move(0), Ink::Green)}};
        tactic->marks.front().ink = Ink::Green;
        return {tactic->motif,
                phrase("This misses %1, %2. %3 could have won %4.", missed_.text(0, tactic->ply + 1),
                       tactic->clause, nameOf(mover_), spoils),
                tactic->marks};
    }

    Explanation lineAlone() const {
        if (allowed_.size() == 1)
            return {
                Motif::None, phrase("This ends the game in a draw."), {arrow(missed_.move(0), Ink::Green)}};
        const std::string line = allowed_.text(1, 5);
        const std::string opponent = nameOf(!mover_);
        std::string text = phrase("%1 keeps less of the advantage after %2.", nameOf(mover_), line);
        if (reply_.worth() >= 300)
            text = phrase("%1 has a winning game after %2.", opponent, line);
        else if (reply_.worth() >= 60)
            text = phrase("%1 has the better game after %2.", opponent, line);
        else if (reply_.worth() > -60)
            text = phrase("The game is about level after %1.", line);
        return {Motif::None, text, {arrow(allowed_.move(1), Ink::Red), arrow(missed_.move(0), Ink::Green)}};
    }

    Intent intent_;
    Color mover_;
    EngineScore best_, reply_;
    PlayedLine missed_, allowed_;
};

} // namespace

Explanation explainMistake(const Position& before, Move played, const Opinion& best, const Opinion& reply,
                           Intent intent) {
    return Explainer(before, played, best, reply, intent).explain();
}

std::string headingOf(Motif motif) {
    switch (motif) {
    case Motif::Mate: return phrase("Checkmates");
    case Motif::Stalemate: return phrase("Stalemates");
    case Motif::Hanging: return phrase("Hanging pieces");
    case Motif::Fork: return phrase("Forks");
    case Motif::Pin: return phrase("Pins");
    case Motif::Skewer: return phrase("Skewers");
    case Motif::Discovery: return phrase("Discovered attacks");
    case Motif::Trap: return phrase("Trapped pieces");
    case Motif::RemovedDefender: return phrase("Removed defenders");
    case Motif::MateThreat: return phrase("Threats of mate");
    case Motif::Promotion: return phrase("Promotions");
    case Motif::None: break;
    }
    return phrase("Other mistakes");
}

} // namespace sightline
