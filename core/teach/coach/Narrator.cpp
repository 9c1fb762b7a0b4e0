#include "teach/coach/Narrator.h"

#include "chess/notation/Names.h"
#include "chess/notation/Phrase.h"
#include "teach/coach/Aim.h"
#include "teach/coach/Structure.h"

#include <cassert>

namespace sightline {

Mark arrowOf(Move move, Ink ink) {
    return {move.from(), move.destination(), ink};
}

Mark ringOn(Square square, Ink ink) {
    return {square, square, ink};
}

std::string Narrator::kindOfPiece(Square square, int ply) const {
    const Piece man = line_.position(ply).at(square);
    assert(man);
    return man.is(listener_) ? phrase("your %1", nameOf(man.type())) : phrase("the %1", nameOf(man.type()));
}

std::string Narrator::piece(Square square, int ply) const {
    const Position& seen = line_.position(seen_);
    const Piece man = line_.position(ply).at(square);
    const bool isOnlyOne = man.type() >= PieceType::Queen && !seen.pieces(man.color(), man.type()).several();
    if (isOnlyOne || seen.at(square) != man)
        return kindOfPiece(square, ply);
    return man.is(listener_) ? phrase("your %1 on %2", nameOf(man.type()), square.name())
                             : thePieceOn(seen, square);
}

std::string Narrator::mover(int ply) const {
    const Position& position = line_.position(ply);
    const Move move = line_.move(ply);
    const Piece man = position.at(move.from());
    const Bitboard alike = position.attackersOf(move.to(), man.color()) & position.pieces(man.type());
    const bool isPush = man.is(PieceType::Pawn) && !line_.captures(ply);
    return alike.several() && !isPush ? piece(move.from(), ply) : kindOfPiece(move.from(), ply);
}

std::string Narrator::deed(int ply) const {
    const Move move = line_.move(ply);
    const std::string landing = move.destination().name();
    if (move.isCastling())
        return phrase("castle");
    if (move.isPromotion())
        return line_.captures(ply) ? phrase("%1 and %2", phrase("take %1", prey(ply)), phrase("promote"))
                                   : phrase("promote");
    if (ply > 0 && isEvenTrade(line_, ply - 1) && !line_.checks(ply))
        return phrase("take back on %1", landing);
    if (isEvenTrade(line_, ply))
        return phrase("trade on %1", landing);
    if (line_.captures(ply))
        return line_.checks(ply) ? phrase("take %1 with check", prey(ply)) : phrase("take %1", prey(ply));
    return line_.checks(ply) ? phrase("go to %1 with check", landing) : phrase("go to %1", landing);
}

std::string Narrator::aimedDeed(int ply) const {
    using enum Aim::Kind;
    const auto aim = line_.move(ply).isPromotion() ? std::nullopt : aimOf(line_, ply);
    if (!aim)
        return deed(ply);
    const auto victim = [&](std::size_t index) { return piece(aim->victims.at(index), ply + 1); };
    const auto andThen = [&](const std::string& action) { return phrase("%1 and %2", deed(ply), action); };
    const std::string next = aim->next.destination().name();
    switch (aim->kind) {
    case Mate: return andThen(phrase("threaten checkmate on %1", next));
    case LongerMate: return andThen(phrase("threaten checkmate, starting with a check on %1", next));
    case Trap: return andThen(phrase("attack %1, which has no safe square", victim(0)));
    case Pin: return andThen(phrase("pin %1 to %2", victim(0), victim(1)));
    case PinnedPiece: return andThen(phrase("attack %1, which is pinned to %2", victim(0), victim(1)));
    case Skewer: return andThen(phrase("skewer %1 and %2", victim(0), victim(1)));
    case TwoPieces: return andThen(phrase("attack both %1 and %2", victim(0), victim(1)));
    case SecondPiece:
        return phrase("%1, leaving both %2 and %3 under attack", deed(ply), victim(0), victim(1));
    case Fork: return andThen(phrase("threaten a fork on %1", next));
    case Promotion: return andThen(phrase("threaten to promote"));
    case Blow:
        return andThen(aim->victims.empty() ? phrase("threaten a strong check on %1", next)
                                            : phrase("threaten to take %1", victim(0)));
    case Uncovered: return andThen(phrase("uncover an attack on %1", victim(0)));
    case LinesUp: return andThen(phrase("prepare a discovered attack on %1", victim(0)));
    case WithCheck:
    case Piece: break;
    }
    return andThen(phrase("attack %1", victim(0)));
}

std::string Narrator::deed(const Pattern& pattern) const {
    using enum Pattern::Kind;
    const int ply = pattern.ply;
    const Move move = line_.move(ply);
    const std::string landing = move.destination().name();
    const auto victim = [&](std::size_t index) { return piece(pattern.victims.at(index), ply + 1); };
    const auto andThen = [&](const std::string& action) { return phrase("%1 and %2", deed(ply), action); };
    switch (pattern.kind) {
    case Hanging:
    case CheaperAttacker: return deed(ply);
    case Outnumbered: return phrase("take %1, which has too few guards", prey(ply));
    case InBetween: return phrase("%1 before the capture on %2", deed(ply), pattern.victims.front().name());
    case Trap: return andThen(phrase("trap %1", victim(0)));
    case Attraction: return andThen(phrase("lure %1 there", victim(0)));
    case Discovery:
        return pattern.victims.front() == line_.position(ply).king(!line_.position(ply).sideToMove())
                   ? phrase("%1, with a discovered check from %2",
                            line_.captures(ply) ? phrase("take %1", prey(ply)) : phrase("go to %1", landing),
                            piece(pattern.agent, ply + 1))
                   : phrase("%1, making a discovered attack on %2", deed(ply), victim(0));
    case Skewer: return phrase("skewer %1 and %2 from %3", victim(0), victim(1), landing);
    case Fork:
        return line_.captures(ply) ? phrase("take on %1 and fork %2 and %3", landing, victim(0), victim(1))
                                   : phrase("fork %1 and %2 from %3", victim(0), victim(1), landing);
    case Overload:
    case Deflection:
        return andThen(phrase("draw %1 away from guarding %2", victim(0), pattern.victims.back().name()));
    case RemovedGuard: return phrase("take %1, the guard of %2", prey(ply), victim(0));
    case Promotion: return move.isPromotion() ? deed(ply) : andThen(phrase("head for promotion"));
    case Pin:
        return pattern.agent == move.destination() &&
                       !isPinnedIn(line_.position(ply), pattern.victims.front())
                   ? phrase("pin %1 to %2 from %3", victim(0), victim(1), landing)
                   : andThen(phrase("attack %1, which is pinned to %2", victim(0), victim(1)));
    case PinnedGuard: return phrase("%1, because %2 is pinned", deed(ply), victim(0));
    case MateThreat: return aimedDeed(ply);
    case DoubleAttack: break;
    }
    return phrase("%1, leaving both %2 and %3 under attack", deed(ply), victim(0), victim(1));
}

} // namespace sightline
