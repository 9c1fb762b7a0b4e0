#include "teach/coach/SlowCauses.h"

#include "chess/notation/Names.h"
#include "chess/notation/Phrase.h"
#include "chess/rules/Status.h"
#include "teach/coach/Comparison.h"
#include "teach/coach/Ideas.h"
#include "teach/coach/Patterns.h"

namespace sightline {
namespace {

/// In centipawns: the side has an attack that is worth speaking of.
constexpr int leastAttack = 60;
/// In centipawns. A lost move or a poor square does not explain a collapse.
constexpr int mostThatTimeCosts = 200;
constexpr int lastMoveOfDevelopment = 12;

/// The piece that move(ply) attacks, if the answer is to move it away.
std::optional<Square> chasedAt(const PlayedLine& line, int ply) {
    const auto target =
        ply + 1 < line.size() ? newTargetOf(line.position(ply), line.move(ply)) : std::nullopt;
    if (!target || line.position(ply).at(*target).is(PieceType::Pawn))
        return std::nullopt;
    return line.move(ply + 1).from() == *target && !line.captures(ply + 1) ? target : std::nullopt;
}

bool isByCheaper(const PlayedLine& line, int ply, Square target) {
    return worthOf(line.position(ply).at(line.move(ply).from())) < worthOf(line.position(ply).at(target));
}

/// A square next to the other king on which move(ply) joins another attacker.
std::optional<Square> joinsAttackAt(const PlayedLine& line, int ply) {
    const Position& start = line.position(ply);
    const Position& end = line.position(ply + 1);
    const Move move = line.move(ply);
    const Color side = start.sideToMove();
    if (!start.pieces(side, PieceType::Queen) || line.captures(ply) || line.checks(ply))
        return std::nullopt;
    for (const Square square : kingAttacks(end.king(!side))) {
        const Bitboard attackers = end.attackersOf(square, side) - end.pieces(PieceType::Pawn);
        if (attackers.has(move.destination()) && attackers.several() &&
            !start.attackersOf(square, side).has(move.from()))
            return square;
    }
    return std::nullopt;
}

bool pushesInCentre(const Position& position, Move move) {
    return position.at(move.from()).is(PieceType::Pawn) && !position.captured(move) &&
           stepsFromCentre(move.to()) == 0;
}

bool hasIdea(const Position& position, Move move, Idea::Kind kind) {
    const std::vector<Idea> ideas = ideasOf(position, move);
    return std::ranges::find(ideas, kind, &Idea::kind) != ideas.end();
}

class SlowCauseFinder : Comparison {
public:
    using Comparison::Comparison;

    /// What the move itself gives up comes first, then what it allows, then what it leaves undone.
    Found find() const {
        using Finder = SlowCauseFinder;
        for (const auto test : {&Finder::ignoredThreat, &Finder::badTrade, &Finder::givenSquare,
                                &Finder::exposedKing, &Finder::allowedAttack, &Finder::missedAttack,
                                &Finder::missedTrade, &Finder::passedPawn, &Finder::emptyCheck})
            if (auto found = (this->*test)())
                return found;
        if (fallOf(evidence) > mostThatTimeCosts)
            return isPawnEnding(before) ? idleKing() : std::nullopt;
        for (const auto test :
             {&Finder::chasedAgain, &Finder::meekFlight, &Finder::idleKing, &Finder::brokenPawns,
              &Finder::castling, &Finder::chasedOther, &Finder::idlePassedPawn, &Finder::centre,
              &Finder::missedChase, &Finder::shutIn, &Finder::development, &Finder::passivePiece})
            if (auto found = (this->*test)())
                return found;
        return std::nullopt;
    }

private:
    /// Whether the opponent would not have got this reply in after the better move.
    bool isLetIn() const { return best.size() < 2 || best.move(1) != reply; }
    std::string replier() const { return narrator.piece(reply.from(), 1); }
    std::string moved() const { return phrase("your %1", nameOf(before.at(played.from()).type())); }
    static std::string chance(const std::string& sentence) {
        return phrase("You missed a chance.") + ' ' + capitalised(sentence);
    }

    bool hasRookOn(int file) const {
        return static_cast<bool>(after.pieces(!us, PieceType::Rook) & Bitboard::ofFile(file));
    }

    /// The reply takes something that could be won already, and that the better move would have saved.
    Found ignoredThreat() const {
        if (!allowed.captures(1) || before.inCheck() || reply.to() == played.destination() ||
            allowed.captures(0))
            return std::nullopt;
        const Square prey = reply.captureSquare();
        if (winningsOn(before.after(Move()), prey) == 0 || winningsOn(after, prey) == 0 ||
            winningsOn(best.position(1), prey) > 0 || best.checks(0))
            return std::nullopt;
        const Tactic capture{motifOfCapture(after, reply), Tactic::Form::Plain, 1, 0, reply.to(), {prey}};
        return told(capture.motif, phrase("You overlooked a threat.") + ' ' + narrator.sentence(capture), 2,
                    {ringOn(prey, Ink::Yellow)});
    }

    Found badTrade() const {
        const auto tradesQueens = [](const PlayedLine& line) {
            return line.position(0).pieces(PieceType::Queen).several() &&
                   !line.position(std::min(line.size(), 3)).pieces(PieceType::Queen);
        };
        if (tradesQueens(allowed) && !tradesQueens(best) && materialOf(before, us) < materialOf(before, !us))
            return told(Motif::Trade,
                        phrase("The queens come off. With less material, you needed yours to fight on."), 3);
        if (!allowed.captures(0) || reply.to() != played.to() || allowed.profitOf(0) != 0 ||
            better.to() == played.to())
            return std::nullopt;
        using enum Idea::Kind;
        for (const Idea& idea : ideasOf(after, reply, played.to()))
            if (idea.kind > Takes && idea.kind < Challenges && idea.kind != AnswersCheck &&
                (idea.kind != OpensFile || hasRookOn(reply.from().file())))
                return told(Motif::Trade,
                            phrase("This trade helps %1. When %2 takes back, it %3.", nameOf(!us), replier(),
                                   idea.clause),
                            2, idea.marks);
        const bool breaksPair = before.at(played.from()).is(PieceType::Bishop) &&
                                before.captured(played).is(PieceType::Knight) &&
                                before.pieces(us, PieceType::Bishop).several();
        if (breaksPair)
            return told(Motif::Trade,
                        phrase("You give one of your two bishops for a knight, and get nothing for it."), 2);
        return std::nullopt;
    }

    /// A piece comes into our half, to a square that the piece which moved had kept it from.
    Found givenSquare() const {
        const Square square = reply.destination();
        if (allowed.captures(1) || rankFrom(us, square.rank()) > 3 ||
            after.at(reply.from()).is(PieceType::King) || !dropsGuardAgainst(before, played, reply))
            return std::nullopt;
        const std::string cause = capitalised(phrase("%1 no longer guards %2.", moved(), square.name()));
        return told(Motif::WeakSquare, cause + ' ' + narrator.arrival(1), 3, {ringOn(square, Ink::Yellow)});
    }

    Found chasedAgain() const {
        if (chasedAt(allowed, 1) != played.destination() || played.isCastling())
            return std::nullopt;
        const std::string cause = capitalised(phrase("%1 cannot stay on %2.", moved(), played.to().name()));
        const std::string chase = capitalised(phrase("%1 can chase it away, and you lose time.", replier()));
        return told(Motif::Tempo, cause + ' ' + chase, 3, {ringOn(played.to(), Ink::Yellow)});
    }

    /// A check that is answered quietly, and is followed by no other.
    Found emptyCheck() const {
        if (!allowed.checks(0) || allowed.captures(0) || allowed.captures(1) || best.checks(0) ||
            checksBy(us, allowed, 4) > 1)
            return std::nullopt;
        return told(
            Motif::Tempo,
            phrase("This check achieves nothing: %1 simply goes to %2.", replier(), reply.to().name()), 2);
    }

    /// The piece had to move, and could have made a threat as it went.
    Found meekFlight() const {
        if (better.from() != played.from() || before.inCheck() ||
            winningsOn(before.after(Move()), played.from()) == 0 || allowed.captures(0) ||
            newTargetOf(before, played) || !newTargetOf(before, better))
            return std::nullopt;
        return toldOfBest(Motif::Tempo,
                          phrase("You need not just run away.") + ' ' + narratorOfBest.arrival(0), 2);
    }

    Found chasedOther() const {
        const auto target = chasedAt(allowed, 1);
        if (!target || !isLetIn() || allowed.captures(1) || !isByCheaper(allowed, 1, *target))
            return std::nullopt;
        return told(Motif::Tempo,
                    phrase("%1 can drive %2 back, and gain time.", replier(), narrator.piece(*target, 2)), 3,
                    {ringOn(*target, Ink::Yellow)});
    }

    Found missedChase() const {
        const auto target = chasedAt(best, 0);
        if (!target || best.captures(0) || chasedAt(allowed, 0) || !isByCheaper(best, 0, *target))
            return std::nullopt;
        return toldOfBest(
            Motif::Tempo,
            chance(phrase("%1 can drive %2 back, and gain time.", narratorOfBest.piece(better.from(), 0),
                          narratorOfBest.piece(*target, 1))),
            2);
    }

    /// Of two king moves, this one meets a check.
    Found exposedKing() const {
        if (played.from() != before.king(us) || !allowed.checks(1) || (best.size() > 1 && best.checks(1)) ||
            isSafeForKing(before, us))
            return std::nullopt;
        return told(Motif::OpenKing,
                    phrase("Your king is badly placed on %1: %2 can check it there.",
                           played.destination().name(), replier()),
                    4, {ringOn(played.destination(), Ink::Yellow)});
    }

    Found allowedAttack() const {
        if (evidence.reply.score.worth() < leastAttack || !isLetIn())
            return std::nullopt;
        const std::vector<Mark> king{ringOn(after.king(us), Ink::Yellow)};
        if (threatenedMate(allowed.position(2)) && !matingMove(after))
            return told(Motif::KingAttack,
                        phrase("%1 can threaten checkmate, and you must defend.", replier()), 3, king);
        if (const auto square = joinsAttackAt(allowed, 1))
            return told(Motif::KingAttack,
                        phrase("%1 can join the attack on %2, next to your king.", replier(), square->name()),
                        4, king);
        return std::nullopt;
    }

    Found missedAttack() const {
        if (evidence.best.score.worth() < leastAttack)
            return std::nullopt;
        const std::string piece = narratorOfBest.piece(better.from(), 0);
        if (best.checks(0) && checksBy(us, best, 7) >= checksBy(us, allowed, 7) + 2)
            return toldOfBest(Motif::KingAttack, chance(phrase("You can chase the king with checks.")), 5);
        if (threatenedMate(best.position(1)) && !threatenedMate(after))
            return toldOfBest(Motif::KingAttack, chance(phrase("%1 can threaten checkmate.", piece)), 3);
        if (const auto square = joinsAttackAt(best, 0); square && !joinsAttackAt(allowed, 0))
            return toldOfBest(
                Motif::KingAttack,
                chance(phrase("%1 can join the attack on %2, next to the king.", piece, square->name())), 3);
        return std::nullopt;
    }

    /// The better move takes the very piece that now strikes.
    Found missedTrade() const {
        if (!best.captures(0) || better.captureSquare() != reply.from() || reply.to() == played.to() ||
            best.profitOf(0) < 0 || !(allowed.captures(1) || newTargetOf(after, reply)))
            return std::nullopt;
        return toldOfBest(
            Motif::Trade,
            phrase("It was time to take %1, before it does any harm.", thePieceOn(before, reply.from())), 2);
    }

    /// The opponent's pawn is passed, and gets two steps further than it would have, to the sixth rank at
    /// least.
    Found passedPawn() const {
        const auto foremost = [this](const PlayedLine& line) {
            const Position& end = line.position(std::min(line.size(), 10));
            std::pair<int, Square> furthest{line.promotionBy(!us, 10) ? 7 : 0, {}};
            for (const Square pawn : passedPawns(end, !us))
                furthest = std::max(furthest, {rankFrom(!us, pawn.rank()), pawn});
            return furthest;
        };
        const auto [steps, square] = foremost(allowed);
        if (steps < 5 || steps == 7 || steps < foremost(best).first + 2)
            return std::nullopt;
        const Square pawn = allowed.originOf(square, std::min(allowed.size(), 10), 1);
        if (pawn == square || !allowed.movesPiece(pawn, 1, 4))
            return std::nullopt;
        return told(Motif::PassedPawn, phrase("%1 becomes a dangerous passed pawn.", narrator.piece(pawn, 1)),
                    6, {ringOn(pawn, Ink::Yellow)});
    }

    Found idlePassedPawn() const {
        if (better.from() == played.from() || !passedPawns(best.position(1), us).has(better.to()))
            return std::nullopt;
        return toldOfBest(Motif::PassedPawn,
                          phrase("It was time to push on with %1: no pawn can stop it.",
                                 narratorOfBest.piece(better.from(), 0)),
                          1);
    }

    /// Taking back leaves two pawns on one file, with none beside them or in front of the king.
    Found brokenPawns() const {
        if (allowed.size() < 3 || !allowed.captures(1) || allowed.move(2).to() != reply.to() || !isLetIn())
            return std::nullopt;
        const Square square = reply.to();
        const Bitboard pawns = allowed.position(3).pieces(us, PieceType::Pawn);
        const Bitboard file = Bitboard::ofFile(square.file());
        const bool alone = !((withNeighbourFiles(file) - file) & pawns);
        if (!pawns.has(square) || !(pawns & file).several() ||
            !(alone || pawnShield(after, us).has(allowed.move(2).from())))
            return std::nullopt;
        return told(
            Motif::PawnStructure,
            phrase("%1 can take on %2, and leave you with weak doubled pawns.", replier(), square.name()), 3,
            {ringOn(square, Ink::Yellow)});
    }

    Found castling() const {
        const bool forfeits = played.from() == before.king(us) && !played.isCastling() &&
                              (before.castlingRooks() & before.pieces(us)) && better.from() != played.from();
        if (forfeits && before.pieces(!us, PieceType::Queen))
            return told(Motif::Castling, phrase("Now your king can never castle."), 2,
                        {ringOn(played.to(), Ink::Yellow)});
        if (better.isCastling() && !played.isCastling())
            return toldOfBest(Motif::Castling, phrase("It was time to castle, and make your king safe."), 1);
        return std::nullopt;
    }

    Found idleKing() const {
        const Square king = before.king(us);
        if (better.from() != king || before.inCheck() || !isSafeForKing(before, us) || best.captures(0))
            return std::nullopt;
        for (const Square pawn : passedPawns(before, !us))
            if (stepsBetween(better.to(), pawn) < stepsBetween(after.king(us), pawn))
                return toldOfBest(Motif::KingActivity,
                                  phrase("Your king is needed nearer to the passed pawn on %1.", pawn.name()),
                                  1);
        if (stepsFromCentre(better.to()) < stepsFromCentre(after.king(us)))
            return toldOfBest(Motif::KingActivity,
                              phrase("In an endgame the king must help. Bring yours towards the centre."), 1);
        return std::nullopt;
    }

    Found centre() const {
        if (isSafeForKing(before, us))
            return std::nullopt;
        if (pushesInCentre(before, better) && !pushesInCentre(before, played))
            return toldOfBest(
                Motif::Centre,
                phrase("It was time to advance in the centre.") + ' ' + narratorOfBest.arrival(0), 1);
        if (pushesInCentre(after, reply) && isLetIn())
            return told(Motif::Centre,
                        phrase("You give %1 the centre.", nameOf(!us)) + ' ' + narrator.arrival(1), 2);
        return std::nullopt;
    }

    Found shutIn() const {
        constexpr int leastSquaresLost = 3;
        const Bitboard sliders = (after.diagonalSliders() | after.straightSliders()) & after.pieces(us);
        for (const Square slider : (sliders & before.pieces(us)) - played.destination())
            if (!played.isCastling() && freedomOf(after, slider) <= 3 &&
                freedomOf(before, slider) >= freedomOf(after, slider) + leastSquaresLost &&
                attacksOf(after.at(slider), slider, after.occupied()).has(played.to()))
                return told(Motif::PassivePiece,
                            phrase("%1 gets in the way of %2.", moved(), narrator.piece(slider, 1)), 2,
                            {ringOn(slider, Ink::Yellow)});
        return std::nullopt;
    }

    Found passivePiece() const {
        const Piece piece = before.at(played.from());
        if (piece.is(PieceType::Pawn) || piece.is(PieceType::King) || allowed.captures(0))
            return std::nullopt;
        const int freedom = freedomOf(after, played.to());
        const bool onEdge = played.to().file() % 7 == 0 || played.to().rank() == rankFrom(us, 0);
        if (!onEdge || freedom > 4 || freedomOf(before, played.from()) < freedom + 2)
            return std::nullopt;
        return told(Motif::PassivePiece,
                    phrase("%1 is out of play on %2, at the edge of the board.", moved(), played.to().name()),
                    2, {ringOn(played.to(), Ink::Yellow)});
    }

    Found development() const {
        if (before.moveNumber() > lastMoveOfDevelopment || allowed.captures(0) ||
            !hasIdea(before, better, Idea::Kind::Develops) || hasIdea(before, played, Idea::Kind::Develops) ||
            played.isCastling())
            return std::nullopt;
        return toldOfBest(Motif::Development,
                          phrase("This loses time, while %1 is still at home. Bring your pieces out first.",
                                 narratorOfBest.piece(better.from(), 0)),
                          1);
    }
};

} // namespace

std::optional<Explanation> slowCause(const Evidence& evidence, const PlayedLine& allowed,
                                     const PlayedLine& best) {
    return allowed.size() < 2 ? std::nullopt : SlowCauseFinder(evidence, allowed, best).find();
}

} // namespace sightline
