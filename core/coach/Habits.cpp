#include "coach/Habits.h"

#include "coach/Ideas.h"
#include "coach/Narrator.h"
#include "coach/Patterns.h"
#include "notation/Names.h"
#include "notation/Phrase.h"
#include "rules/Status.h"

namespace sightline {
namespace {

class HabitFinder {
public:
    HabitFinder(const Evidence& evidence, const PlayedLine& allowed, const PlayedLine& best)
        : evidence_(evidence), allowed_(allowed), best_(best), before_(evidence.before),
          after_(allowed.position(1)), played_(evidence.played), us_(before_.sideToMove()),
          narrator_(allowed, 1, us_) {}

    std::optional<Explanation> find() const {
        if (allowed_.size() < 2)
            return std::nullopt;
        for (const auto test : {&HabitFinder::luredKing, &HabitFinder::pawnEnding, &HabitFinder::pawnRace,
                                &HabitFinder::opposition, &HabitFinder::perpetual, &HabitFinder::recapture,
                                &HabitFinder::openKing, &HabitFinder::kingAttack})
            if (auto told = (this->*test)())
                return told;
        return std::nullopt;
    }

    std::optional<Explanation> findSlow() const {
        if (allowed_.size() < 2)
            return std::nullopt;
        for (const auto test :
             {&HabitFinder::ignoredThreat, &HabitFinder::queenTrade, &HabitFinder::allowedThreat,
              &HabitFinder::passedPawn, &HabitFinder::missedAttack, &HabitFinder::idlePassedPawn,
              &HabitFinder::castling, &HabitFinder::development})
            if (auto told = (this->*test)())
                return told;
        return std::nullopt;
    }

private:
    using Found = std::optional<Explanation>;

    Explanation told(Motif motif, const std::string& text, int until, std::vector<Mark> marks = {}) const {
        until = std::min(until, allowed_.size());
        marks.insert(marks.begin(), arrowOf(allowed_.move(1), Ink::Red));
        return {motif, narrator_.withMoves(capitalised(text), until), std::move(marks),
                allowed_.moves(1, until)};
    }

    Explanation toldOfBest(Motif motif, const std::string& text, int until) const {
        until = std::min(until, best_.size());
        return {motif,
                Narrator(best_, 0, us_).withMoves(capitalised(text), until),
                {arrowOf(best_.move(0), Ink::Green)},
                best_.moves(0, until),
                true};
    }

    /// The checks that `side` gives in the first plies of a line.
    static int checksBy(Color side, const PlayedLine& line, int plies) {
        int checks = 0;
        for (int ply = 0; ply < std::min(plies, line.size()); ++ply)
            checks += line.position(ply).sideToMove() == side && line.checks(ply) ? 1 : 0;
        return checks;
    }

    /// A sacrifice that draws the king out wins by attack, long before it wins material.
    Found luredKing() const {
        for (int ply = 1; ply <= 5 && ply + 2 < allowed_.size() && evidence_.reply.score.worth() >= 150;
             ply += 2) {
            const Square bait = allowed_.move(ply).to();
            if (allowed_.position(ply + 2).king(us_) != bait || !allowed_.checks(ply + 2) ||
                !after_.pieces(!us_, PieceType::Queen))
                continue;
            const Tactic lure{
                Motif::Attraction, Tactic::Form::Plain, ply, 0, bait, {allowed_.position(ply + 1).king(us_)}};
            return told(Motif::Attraction, narrator_.sentences(lure), ply + 3,
                        {ringOn(after_.king(us_), Ink::Yellow)});
        }
        return std::nullopt;
    }

    Found pawnEnding() const {
        if (isPawnEnding(before_) || isPawnEnding(best_.position(std::min(best_.size(), 4))))
            return std::nullopt;
        for (int ply = 1; ply <= std::min(allowed_.size(), 4); ++ply) {
            if (!isPawnEnding(allowed_.position(ply)))
                continue;
            if (allowed_.profitOf(std::max(0, ply - 2)) != 0 && allowed_.profitOf(0) != 0)
                return std::nullopt;
            const int worth = evidence_.reply.score.worth();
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
        const auto theirs = allowed_.promotionBy(!us_, 22);
        if (!theirs || allowed_.profitOf(*theirs) <= 0 || allowed_.promotionBy(us_, *theirs) ||
            (*theirs > 11 && after_.occupied().count() > 14))
            return std::nullopt;
        const auto inBest = best_.promotionBy(!us_, *theirs + 3);
        if (inBest && !best_.promotionBy(us_, best_.size()))
            return std::nullopt;
        const Square pawn = allowed_.originOf(allowed_.move(*theirs).from(), *theirs, 1);
        const std::string runner = narrator_.piece(pawn, 1);
        const Bitboard nearlyThere = Bitboard::ofRank(rankFrom(us_, 6)) | Bitboard::ofRank(rankFrom(us_, 5));
        const Bitboard ours = passedPawns(allowed_.position(*theirs), us_) & nearlyThere;
        const bool race = isPawnEnding(after_) && (ours - after_.pieces(us_, PieceType::Pawn));
        return told(race ? Motif::PawnRace : Motif::Promotion,
                    race ? phrase("You lose the race: %1 promotes first.", runner)
                         : phrase("%1 can go on to promote.", runner),
                    *theirs + 1, {ringOn(pawn, Ink::Yellow)});
    }

    Found opposition() const {
        if (!isPawnEnding(before_))
            return std::nullopt;
        const auto takesIt = [](const PlayedLine& line, int ply) {
            return line.position(ply).at(line.move(ply).from()).is(PieceType::King) &&
                   kingsAreOpposed(line.position(ply + 1));
        };
        if (takesIt(allowed_, 1))
            return told(Motif::Opposition,
                        phrase("%1 takes the opposition: the kings face each other, and yours must give way.",
                               nameOf(!us_)),
                        4, {ringOn(after_.king(us_), Ink::Yellow)});
        if (takesIt(best_, 0) && !takesIt(allowed_, 0))
            return toldOfBest(Motif::Opposition,
                              phrase("Take the opposition: face the other king, so that it must give way."),
                              3);
        return std::nullopt;
    }

    Found perpetual() const {
        const EngineScore score = evidence_.reply.score;
        const int plies = std::min(allowed_.size(), 8);
        if (score.isMate() || std::abs(score.value) > 15 || plies < 6 ||
            checksBy(!us_, allowed_, plies) < plies / 2)
            return std::nullopt;
        return told(Motif::Perpetual,
                    phrase("%1 can keep checking your king, and that is a draw.", nameOf(!us_)), 6,
                    {ringOn(after_.king(us_), Ink::Yellow)});
    }

    Found recapture() const {
        const Move better = best_.move(0);
        if (!allowed_.captures(0) || better.to() != played_.to() || better.from() == played_.from())
            return std::nullopt;
        const std::string piece = Narrator(best_, 0, us_).piece(better.from(), 0);
        return toldOfBest(Motif::Recapture,
                          evidence_.lastCapture == played_.to()
                              ? phrase("You took back with the wrong piece. Use %1.", piece)
                              : phrase("You took with the wrong piece. Use %1.", piece),
                          1);
    }

    /// Whether the opponent's first moves check our king, or bring pieces to bear on the squares round it.
    bool kingSuffers() const {
        const int plies = std::min(allowed_.size(), 8);
        if (checksBy(!us_, allowed_, plies) > checksBy(!us_, best_, 8))
            return true;
        const auto attackers = [this](const Position& position) {
            Bitboard pieces;
            for (const Square square : kingAttacks(position.king(us_)))
                pieces |= position.attackersOf(square, !us_);
            return pieces.count();
        };
        return attackers(allowed_.position(std::min(plies, 6))) >= std::max(2, attackers(before_) + 1);
    }

    Found openKing() const {
        const Square king = before_.king(us_);
        const bool sheltered = king.rank() == rankFrom(us_, 0) && (king.file() != 3 && king.file() != 4);
        const bool loosens =
            pawnShield(before_, us_).has(played_.from()) && (sheltered || played_.from().file() == 5);
        if (!before_.pieces(!us_, PieceType::Queen) || !kingSuffers())
            return std::nullopt;
        const std::vector<Mark> marks{ringOn(after_.king(us_), Ink::Yellow)};
        if (loosens && best_.move(0).from() != played_.from())
            return told(Motif::OpenKing,
                        phrase("That pawn sheltered your king. Now %1 can get at it.", nameOf(!us_)), 6,
                        marks);
        const bool walksOut = played_.from() == king && std::abs(played_.to().rank() - rankFrom(us_, 0)) >
                                                            std::abs(king.rank() - rankFrom(us_, 0));
        if (walksOut && best_.move(0).to().rank() != played_.to().rank())
            return told(Motif::OpenKing,
                        phrase("Your king walks into the open, where %1 can get at it.", nameOf(!us_)), 6,
                        marks);
        return std::nullopt;
    }

    /// The opponent's pawn is passed, and gets two steps further than it would have, to the sixth rank at
    /// least.
    Found passedPawn() const {
        const auto foremost = [this](const PlayedLine& line) {
            const Position& end = line.position(std::min(line.size(), 10));
            std::pair<int, Square> best{line.promotionBy(!us_, 10) ? 7 : 0, {}};
            for (const Square pawn : passedPawns(end, !us_))
                best = std::max(best, {rankFrom(!us_, pawn.rank()), pawn});
            return best;
        };
        const auto [steps, square] = foremost(allowed_);
        if (steps < 5 || steps == 7 || steps < foremost(best_).first + 2)
            return std::nullopt;
        const Square pawn = allowed_.originOf(square, std::min(allowed_.size(), 10), 1);
        if (pawn == square)
            return std::nullopt;
        return told(Motif::PassedPawn,
                    phrase("%1 becomes a dangerous passed pawn.", narrator_.piece(pawn, 1)), 6,
                    {ringOn(pawn, Ink::Yellow)});
    }

    /// Two checks or more in the next four moves, which the better move would not have allowed.
    Found kingAttack() const {
        if (!after_.pieces(!us_, PieceType::Queen) || evidence_.reply.score.worth() < 100 ||
            checksBy(!us_, allowed_, 8) < checksBy(!us_, best_, 8) + 2)
            return std::nullopt;
        return told(Motif::KingAttack, phrase("%1 can chase your king with checks.", nameOf(!us_)), 8,
                    {ringOn(after_.king(us_), Ink::Yellow)});
    }

    /// The reply takes something that could be won already, and that the better move would have saved.
    Found ignoredThreat() const {
        const Move reply = allowed_.move(1);
        if (!allowed_.captures(1) || before_.inCheck() || reply.to() == played_.destination())
            return std::nullopt;
        const Square prey = reply.captureSquare();
        if (winningsOn(before_.after(Move()), prey) == 0 || winningsOn(after_, prey) == 0 ||
            winningsOn(best_.position(1), prey) > 0 || best_.checks(0))
            return std::nullopt;
        return told(Motif::Threat,
                    phrase("You overlooked a threat.") + ' ' +
                        capitalised(phrase("%1 can take %2.", narrator_.piece(reply.from(), 1),
                                           narrator_.piece(prey, 1))),
                    4, {ringOn(prey, Ink::Yellow)});
    }

    Found idlePassedPawn() const {
        const Move better = best_.move(0);
        if (better.from() == played_.from() || !passedPawns(best_.position(1), us_).has(better.to()))
            return std::nullopt;
        return toldOfBest(Motif::PassedPawn,
                          phrase("It was time to push on with %1: no pawn can stop it.",
                                 Narrator(best_, 0, us_).piece(better.from(), 0)),
                          3);
    }

    Found castling() const {
        const bool forfeits = played_.from() == before_.king(us_) && !played_.isCastling() &&
                              (before_.castlingRooks() & before_.pieces(us_)) &&
                              best_.move(0).from() != played_.from();
        if (forfeits && before_.pieces(!us_, PieceType::Queen))
            return told(Motif::Castling, phrase("Now your king can never castle."), 2,
                        {ringOn(played_.to(), Ink::Yellow)});
        if (best_.move(0).isCastling() && !played_.isCastling())
            return toldOfBest(Motif::Castling, phrase("It was time to castle, and make your king safe."), 1);
        return std::nullopt;
    }

    /// The side that is behind in material needs its queen.
    Found queenTrade() const {
        const auto trades = [](const PlayedLine& line) {
            const Position& end = line.position(std::min(line.size(), 3));
            return line.position(0).pieces(PieceType::Queen).several() && !end.pieces(PieceType::Queen);
        };
        if (!trades(allowed_) || trades(best_) || materialOf(before_, us_) >= materialOf(before_, !us_))
            return std::nullopt;
        return told(Motif::QueenTrade,
                    phrase("The queens come off. With less material, you needed yours to fight on."), 3);
    }

    /// A threat that the better move would not have let the opponent make.
    Found allowedThreat() const {
        auto threat = threatIn(allowed_, 1, us_);
        if (!threat || (best_.size() > 1 && best_.move(1) == allowed_.move(1)))
            return std::nullopt;
        const int until = std::min(allowed_.size(), 4);
        threat->text = narrator_.withMoves(threat->text, until);
        threat->line = allowed_.moves(1, until);
        return threat;
    }

    Found missedAttack() const {
        const std::string opening = phrase("You missed a chance.") + ' ';
        if (best_.checks(0) && checksBy(us_, best_, 7) >= checksBy(us_, allowed_, 7) + 2 &&
            evidence_.best.score.worth() >= 100)
            return toldOfBest(Motif::KingAttack, opening + phrase("You can chase the king with checks."), 5);
        const auto threat = threatIn(best_, 0, us_);
        if (!threat || threatIn(allowed_, 0, us_))
            return std::nullopt;
        return toldOfBest(Motif::Threat, opening + threat->text, 3);
    }

    /// In the opening, the better move brings a piece out or takes the centre, and this one does neither.
    Found development() const {
        const auto builds = [this](Move move) {
            return std::ranges::any_of(ideasOf(before_, move), [](const Idea& idea) {
                return idea.kind == Idea::Kind::Develops || idea.kind == Idea::Kind::TakesCentre ||
                       idea.kind == Idea::Kind::Castles;
            });
        };
        if (before_.moveNumber() > 12 || allowed_.captures(0) || !builds(best_.move(0)) || builds(played_))
            return std::nullopt;
        return toldOfBest(Motif::Development,
                          phrase("This loses time. First bring your pieces out, and fight for the centre."),
                          1);
    }

    const Evidence& evidence_;
    const PlayedLine& allowed_;
    const PlayedLine& best_;
    const Position& before_;
    const Position& after_;
    Move played_;
    Color us_;
    Narrator narrator_;
};

} // namespace

std::optional<Explanation> badHabit(const Evidence& evidence, const PlayedLine& allowed,
                                    const PlayedLine& best) {
    return HabitFinder(evidence, allowed, best).find();
}

std::optional<Explanation> threatIn(const PlayedLine& line, int first, Color listener) {
    using enum Idea::Kind;
    const Move move = line.move(first);
    const Position& after = line.position(first + 1);
    for (const Idea& idea : ideasOf(line.position(first), move)) {
        const Square target = idea.marks.front().to;
        const bool hitsPiece =
            !after.at(target).is(PieceType::Pawn) || kingAttacks(after.king(after.sideToMove())).has(target);
        const bool attacks = (idea.kind == Attacks || idea.kind == Discovers) && hitsPiece;
        if (!attacks && idea.kind != ThreatensMate && idea.kind != Forks && idea.kind != Pins)
            continue;
        const std::string piece = Narrator(line, first, listener).piece(move.from(), first);
        const std::string square = move.destination().name();
        Explanation told{Motif::Threat,
                         capitalised(line.captures(first) ? phrase("%1 can take on %2.", piece, square)
                                                          : phrase("%1 can go to %2.", piece, square))};
        told.text += ' ' + phrase("It %1.", idea.clause);
        told.marks = {arrowOf(move, line.position(first).sideToMove() == listener ? Ink::Green : Ink::Red)};
        told.marks.insert(told.marks.end(), idea.marks.begin(), idea.marks.end());
        return told;
    }
    return std::nullopt;
}

std::optional<Explanation> slowMove(const Evidence& evidence, const PlayedLine& allowed,
                                    const PlayedLine& best) {
    return HabitFinder(evidence, allowed, best).findSlow();
}

} // namespace sightline
