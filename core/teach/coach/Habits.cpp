#include "teach/coach/Habits.h"

#include "chess/notation/Names.h"
#include "chess/notation/Phrase.h"
#include "chess/rules/Status.h"
#include "teach/coach/Comparison.h"
#include "teach/coach/Patterns.h"

namespace sightline {
namespace {

class HabitFinder : Comparison {
public:
    using Comparison::Comparison;

    Found find() const {
        for (const auto test : {&HabitFinder::luredKing, &HabitFinder::pawnEnding, &HabitFinder::pawnRace,
                                &HabitFinder::opposition, &HabitFinder::perpetual, &HabitFinder::recapture,
                                &HabitFinder::openKing, &HabitFinder::kingAttack})
            if (auto found = (this->*test)())
                return found;
        return std::nullopt;
    }

private:
    /// A sacrifice that draws the king out wins by attack, long before it wins material.
    Found luredKing() const {
        for (int ply = 1; ply <= 5 && ply + 2 < allowed.size() && evidence.reply.score.worth() >= 150;
             ply += 2) {
            const Square bait = allowed.move(ply).to();
            if (allowed.position(ply + 2).king(us) != bait || !allowed.checks(ply + 2) ||
                !after.pieces(!us, PieceType::Queen))
                continue;
            const Tactic lure{
                Motif::Attraction, Tactic::Form::Plain, ply, 0, bait, {allowed.position(ply + 1).king(us)}};
            return told(Motif::Attraction, narrator.sentences(lure), ply + 3,
                        {ringOn(after.king(us), Ink::Yellow)});
        }
        return std::nullopt;
    }

    Found pawnEnding() const {
        if (isPawnEnding(before) || isPawnEnding(best.position(std::min(best.size(), 4))))
            return std::nullopt;
        for (int ply = 1; ply <= std::min(allowed.size(), 4); ++ply) {
            if (!isPawnEnding(allowed.position(ply)))
                continue;
            if (allowed.profitOf(std::max(0, ply - 2)) != 0 && allowed.profitOf(0) != 0)
                return std::nullopt;
            const int worth = evidence.reply.score.worth();
            if (worth < -60)
                return std::nullopt;
            return told(Motif::PawnEnding,
                        worth >= 150
                            ? phrase("The last pieces come off, and the pawn ending is lost for you.")
                            : phrase("The last pieces come off, and you cannot win the pawn ending."),
                        ply + 2);
        }
        return std::nullopt;
    }

    /// A promotion that lies too far off to be a tactic. It is a race if our own pawn nearly gets there too.
    Found pawnRace() const {
        const auto theirs = allowed.promotionBy(!us, 22);
        if (!theirs || allowed.profitOf(*theirs) <= 0 || allowed.promotionBy(us, *theirs) ||
            (*theirs > 11 && after.occupied().count() > 10))
            return std::nullopt;
        const auto inBest = best.promotionBy(!us, *theirs + 3);
        if (inBest && !best.promotionBy(us, best.size()))
            return std::nullopt;
        const Square pawn = allowed.originOf(allowed.move(*theirs).from(), *theirs, 1);
        const std::string runner = narrator.piece(pawn, 1);
        const Bitboard nearlyThere = Bitboard::ofRank(rankFrom(us, 6)) | Bitboard::ofRank(rankFrom(us, 5));
        const Bitboard ours = passedPawns(allowed.position(*theirs), us) & nearlyThere;
        const bool race = isPawnEnding(after) && (ours - after.pieces(us, PieceType::Pawn));
        return told(race ? Motif::PawnRace : Motif::Promotion,
                    race ? phrase("You lose the race: %1 promotes first.", runner)
                         : phrase("%1 can go on to promote.", runner),
                    *theirs + 1, {ringOn(pawn, Ink::Yellow)});
    }

    Found opposition() const {
        if (!isPawnEnding(before))
            return std::nullopt;
        const auto takesIt = [](const PlayedLine& line, int ply) {
            return line.position(ply).at(line.move(ply).from()).is(PieceType::King) &&
                   kingsAreOpposed(line.position(ply + 1));
        };
        if (takesIt(allowed, 1))
            return told(Motif::Opposition,
                        phrase("%1 takes the opposition: the kings face each other, and yours must give way.",
                               nameOf(!us)),
                        4, {ringOn(after.king(us), Ink::Yellow)});
        if (takesIt(best, 0) && !takesIt(allowed, 0))
            return toldOfBest(Motif::Opposition,
                              phrase("Take the opposition: face the other king, so that it must give way."),
                              3);
        return std::nullopt;
    }

    Found perpetual() const {
        const EngineScore score = evidence.reply.score;
        const int plies = std::min(allowed.size(), 8);
        if (score.isMate() || std::abs(score.value) > 15 || plies < 6 ||
            checksBy(!us, allowed, plies) < plies / 2)
            return std::nullopt;
        return told(Motif::Perpetual,
                    phrase("%1 can keep checking your king, and that is a draw.", nameOf(!us)), 6,
                    {ringOn(after.king(us), Ink::Yellow)});
    }

    Found recapture() const {
        if (!allowed.captures(0) || better.to() != played.to() || better.from() == played.from())
            return std::nullopt;
        const std::string piece = narratorOfBest.piece(better.from(), 0);
        return toldOfBest(Motif::Recapture,
                          evidence.lastCapture == played.to()
                              ? phrase("You took back with the wrong piece. Use %1.", piece)
                              : phrase("You took with the wrong piece. Use %1.", piece),
                          1);
    }

    /// Whether the opponent's first moves check our king, or bring pieces to bear on the squares round it.
    bool kingSuffers() const {
        const int plies = std::min(allowed.size(), 8);
        if (checksBy(!us, allowed, plies) > checksBy(!us, best, 8))
            return true;
        const auto attackers = [this](const Position& position) {
            Bitboard pieces;
            for (const Square square : kingAttacks(position.king(us)))
                pieces |= position.attackersOf(square, !us);
            return pieces.count();
        };
        return attackers(allowed.position(std::min(plies, 6))) >= std::max(2, attackers(before) + 1);
    }

    Found openKing() const {
        const Square king = before.king(us);
        const bool sheltered = king.rank() == rankFrom(us, 0) && (king.file() != 3 && king.file() != 4);
        const bool loosens =
            pawnShield(before, us).has(played.from()) && (sheltered || played.from().file() == 5);
        if (!before.pieces(!us, PieceType::Queen) || !kingSuffers())
            return std::nullopt;
        const std::vector<Mark> marks{ringOn(after.king(us), Ink::Yellow)};
        if (loosens && better.from() != played.from())
            return told(Motif::OpenKing,
                        phrase("That pawn sheltered your king. Now %1 can get at it.", nameOf(!us)), 6,
                        marks);
        const bool walksOut = played.from() == king && std::abs(played.to().rank() - rankFrom(us, 0)) >
                                                           std::abs(king.rank() - rankFrom(us, 0));
        if (walksOut && better.to().rank() != played.to().rank())
            return told(Motif::OpenKing,
                        phrase("Your king walks into the open, where %1 can get at it.", nameOf(!us)), 6,
                        marks);
        return std::nullopt;
    }

    /// Two checks or more in the next four moves, which the better move would not have allowed.
    Found kingAttack() const {
        if (!after.pieces(!us, PieceType::Queen) || evidence.reply.score.worth() < 100 ||
            checksBy(!us, allowed, 8) < checksBy(!us, best, 8) + 2 || checksBy(!us, allowed, 4) == 0)
            return std::nullopt;
        return told(Motif::KingAttack, phrase("%1 can chase your king with checks.", nameOf(!us)), 8,
                    {ringOn(after.king(us), Ink::Yellow)});
    }
};

} // namespace

std::optional<Explanation> badHabit(const Evidence& evidence, const PlayedLine& allowed,
                                    const PlayedLine& best) {
    return allowed.size() < 2 ? std::nullopt : HabitFinder(evidence, allowed, best).find();
}

} // namespace sightline
