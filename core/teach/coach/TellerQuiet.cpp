#include "chess/notation/Names.h"
#include "chess/notation/Phrase.h"
#include "chess/tactics/Captures.h"
#include "chess/tactics/Geometry.h"
#include "teach/coach/Structure.h"
#include "teach/coach/Teller.h"

namespace sightline {

Explanation Teller::operator()(const Threatens& threat) const {
    using enum Threatens::Sequel;
    const int second = first_ + 2;
    const auto aim = aimOf(line_, threat.sequel == SecondAim ? second : first_);
    Explanation told{.motif = aim ? motifOf(*aim) : Motif::Tempo, .outcome = Explanation::Outcome::Threat};
    if (aim && threat.sequel != SecondAim)
        told.marks = {arrowOf(aim->next, Ink::Yellow)};
    if (threat.target && told.motif == Motif::Tempo) {
        const Points worth = worthOf(line_.position(first_).at(*threat.target));
        const std::vector<Pattern> patterns =
            patternsIn(line_, {first_, line_.size(), worth, proven_.lastCapture()});
        told.motif = patterns.empty() ? Motif::Siege : motifOf(patterns.front().kind);
    }
    switch (threat.sequel) {
    case SecondAim: return said(told, *afterLeadIn(narrator_.aimedDeed(second)));
    case FollowUp:
        return said(told, canStrike(), phrase("Next, %1", can(narrator_.aimedDeed(second), second)));
    case NoRetreat: return said(told, canStrike(), phrase("That piece has no good retreat."));
    case TargetFalls:
    case TargetIsLeft: return onTarget(threat, told);
    case PieceFalls:
        return said(told, canStrike(),
                    wins_ ? phrase("Then your opponent can hardly avoid losing material.")
                          : phrase("Then you can hardly avoid losing material."));
    case None: break;
    }
    if (first_ == 1 && isEvenTrade(line_, 0))
        return said(told, canStrike(), phrase("So the trade helps your opponent."));
    const bool gainsTime = !aim->isGrave() && aim->kind != Aim::Kind::LinesUp;
    const std::string time =
        wins_ ? phrase("Your opponent must spend a move on that.") : phrase("You must spend a move on that.");
    return said(told, canStrike(), gainsTime ? time : std::string());
}

Explanation Teller::onTarget(const Threatens& threat, Explanation told) const {
    const auto aim = aimOfStrike();
    const std::string target = narrator_.piece(*threat.target, first_);
    if (line_.captures(first_) && *threat.target == strike().captureSquare()) {
        const bool isGuarded =
            static_cast<bool>(line_.position(first_ + 1).attackersOf(strike().to(), !proven_.winner()));
        const std::string plain = isGuarded ? phrase("take %1, which has too few guards", target)
                                            : phrase("take %1, which nothing guards", target);
        return said(told, aim ? canStrike() : can(plain));
    }
    told.marks.push_back(ringOn(*threat.target, Ink::Yellow));
    if (threat.sequel == Threatens::Sequel::TargetIsLeft && !wins_)
        return said(told, phrase("Now %1 is hard to defend.", target));
    if (aim && !aim->victims.empty() && aim->victims.front() == *threat.target)
        return said(told, canStrike(), phrase("That is hard to defend against."));
    const bool isSideshow =
        aim && aim->isGrave() && line_.position(first_).at(*threat.target).is(PieceType::Pawn);
    return said(told, canStrike(), isSideshow ? std::string() : phrase("Then %1 is hard to defend.", target));
}

Explanation Teller::operator()(const BoardFact& fact) const {
    using enum BoardFact::Kind;
    const auto as = [this](Motif motif, const std::string& text, const std::string& sequel = {}) {
        return said({.motif = motif, .outcome = Explanation::Outcome::Fact}, text, sequel);
    };
    const auto andThen = [this](const std::string& action) {
        return can(phrase("%1 and %2", narrator_.deed(first_), action));
    };
    const auto subject = [&] { return narrator_.piece(fact.square, first_); };
    const std::string plain = can(narrator_.deed(first_));
    const bool isMover = strike().from() == fact.square;
    switch (fact.kind) {
    case MatingAttack: return as(Motif::Mate, plain, phrase("That starts an attack that ends in checkmate."));
    case EndlessChecks:
        return as(Motif::Perpetual, plain,
                  wins_ ? phrase("Your checks hold the draw.") : phrase("The checks keep you from winning."));
    case LostEnding:
        return wins_ ? as(Motif::PawnEnding, plain,
                          phrase("The last pieces come off, and you win the pawn ending."))
                     : as(Motif::PawnEnding,
                          phrase("The last pieces come off, and the pawn ending is lost for you."));
    case DrawnEnding:
        return wins_ ? as(Motif::PawnEnding, plain,
                          phrase("The last pieces come off, and the pawn ending is a draw."))
                     : as(Motif::PawnEnding,
                          phrase("The last pieces come off, and you cannot win the pawn ending."));
    case Promotion:
        return isMover ? as(Motif::Promotion, andThen(phrase("head for promotion")),
                            phrase("It is hard to stop."))
                       : as(Motif::Promotion, canStrike(),
                            phrase("Then %1 is hard to keep from promoting.", subject()));
    case PassedPawn:
        return isMover
                   ? as(Motif::PassedPawn, can(phrase("run towards promotion, and no pawn can stop it")))
                   : as(Motif::PassedPawn, canStrike(), phrase("Then %1 runs towards promotion.", subject()));
    case KingHunt:
        return as(Motif::KingAttack, plain, phrase("More checks follow, and %1 has to run.", subject()));
    case Onslaught:
        return as(Motif::KingAttack, canStrike(), phrase("More pieces join the attack on %1.", subject()));
    case Lever:
        return as(Motif::KingAttack, andThen(phrase("attack %1", subject())),
                  phrase("That opens lines towards the king behind it."));
    case LostCastling:
        return as(Motif::Castling, plain, phrase("Once %1 steps aside, it can never castle.", subject()));
    case BrokenPawns:
        return as(Motif::PawnStructure, plain,
                  pawnShield(line_.position(first_), !proven_.winner()).has(line_.move(first_ + 1).from())
                      ? phrase("Taking back with the pawn breaks up the king's cover.")
                      : phrase("Taking back with the pawn leaves weak doubled pawns."));
    case Invasion: {
        const std::string half = wins_ ? phrase("deep in your opponent's half") : phrase("deep in your half");
        return as(Motif::WeakSquare, canStrike(),
                  strike().to() == fact.square
                      ? phrase("It is strong there, %1.", half)
                      : phrase("From there it heads for %1, %2.", fact.square.name(), half));
    }
    case Castling: return as(Motif::Castling, andThen(phrase("get out of the middle, where it is not safe")));
    case Centre:
        if (strike().to() == fact.square && aimOfStrike())
            return as(Motif::Centre, canStrike(), phrase("That takes the centre, and gains time."));
        return as(Motif::Centre, strike().to() == fact.square
                                     ? andThen(phrase("take the centre, with more room for the pieces"))
                                     : andThen(phrase("challenge %1 for the centre", subject())));
    case Opposition:
        return as(Motif::Opposition, andThen(phrase("take the opposition")),
                  phrase("Then %1 has to give way.", subject()));
    case KingMarch: break;
    }
    return as(Motif::KingActivity, andThen(phrase("march on to %1", fact.square.name())),
              phrase("With so few pieces left, the king is strong there."));
}

Explanation Teller::operator()(const Flaw& flaw) const {
    using enum Flaw::Kind;
    const Move played = line_.move(0);
    const auto as = [&](Motif motif, const std::string& text, const std::string& sequel = {}) {
        Explanation told = said({.motif = motif, .outcome = Explanation::Outcome::Fact}, text, sequel);
        if (sequel.empty())
            told.marks.clear();
        told.marks.push_back(ringOn(flaw.square, Ink::Yellow));
        return told;
    };
    const std::string moved = narrator_.kindOfPiece(played.destination(), 1);
    const std::string landing = played.destination().name();
    const int last = line_.size() - 1 - line_.size() % 2;
    switch (flaw.kind) {
    case KingMoved:
        return as(Motif::Castling,
                  phrase("Now your king can never castle, and it is not safe in the middle."));
    case KingOpened: {
        const bool isForcing = line_.checks(last) || line_.captures(last);
        const std::string deed = narrator_.deed(last);
        const std::string use =
            can(isForcing ? deed : phrase("%1 and %2", deed, phrase("start an attack")), last);
        return as(Motif::OpenKing, phrase("This pawn was sheltering your king."),
                  last == first_ ? use : phrase("Soon %1", use));
    }
    case KingStranded:
        return as(Motif::Castling, phrase("Your king gets stuck in the middle, where it is not safe."));
    case WingLoosened:
        return as(Motif::OpenKing, phrase("This loosens the pawns behind which your king wants to castle."));
    case BadExchange:
        return as(Motif::Trade,
                  phrase("You give two pieces for a rook and a pawn, and two pieces are stronger."));
    case FileOpened:
        return as(Motif::WeakSquare,
                  phrase("This opens the %1-file for your opponent.", std::string{flaw.square.fileLetter()}),
                  canStrike());
    case PawnsDoubled:
        return as(Motif::PawnStructure, phrase("This doubles your pawns, and no other pawn can guard them."));
    case PawnPassed:
        return as(Motif::PassedPawn,
                  phrase("This gives your opponent a passed pawn on %1: none of your pawns can stop it.",
                         flaw.square.name()));
    case QueensTraded:
        return as(
            Motif::Trade,
            materialLead(line_.position(0), listener_.side) < 0
                ? phrase("The queens come off. You are behind in material, so that helps your opponent.")
                : phrase("The queens come off, and that ends your attack on the king."));
    case TradeWhenBehind:
        return as(Motif::Trade, phrase("You are behind in material, so trading pieces helps your opponent."));
    case BishopGiven:
        return as(Motif::Trade,
                  phrase("This gives up a bishop for a knight, and your opponent keeps both bishops."));
    case IdleCheck: return as(Motif::Tempo, phrase("This check only helps your opponent."), canStrike());
    case Chased:
        return as(Motif::Tempo, phrase("%1 cannot stay on %2, so you lose time.", moved, landing),
                  can(phrase("%1 and %2", narrator_.deed(first_), phrase("chase it away"))));
    case CastledBadly:
        return as(Motif::OpenKing, phrase("Your king has too few pawns to shelter it on this side."));
    case Hole:
        return as(
            Motif::WeakSquare,
            phrase("Now no pawn of yours can ever guard %1, so your opponent's pieces can use that square.",
                   flaw.square.name()));
    case BishopShutIn:
        return as(Motif::PassivePiece,
                  phrase("This shuts in %1, which now has hardly a move.", narrator_.piece(flaw.square, 1)));
    case Offside:
        return as(Motif::PassivePiece,
                  phrase("%1 is out of play on %2: it has few squares to go to.", moved, landing));
    case Undeveloped: break;
    }
    const Position& before = line_.position(0);
    const std::string atHome = counted("%1 of your knights and bishops is still at home.",
                                       "%1 of your knights and bishops are still at home.",
                                       undevelopedOf(before, listener_.side).count());
    const bool isEarlyQueen =
        before.at(played.from()).is(PieceType::Queen) && played.from().rank() == rankFrom(listener_.side, 0);
    return as(Motif::Development, (isEarlyQueen ? phrase("It is too early for your queen:")
                                                : phrase("This costs time and brings no new piece out:")) +
                                      ' ' + atHome);
}

} // namespace sightline
