#include "chess/notation/Names.h"
#include "chess/notation/Phrase.h"
#include "chess/tactics/Captures.h"
#include "chess/tactics/Geometry.h"
#include "teach/coach/Aim.h"
#include "teach/coach/Prover.h"
#include "teach/coach/Structure.h"
#include "teach/coach/Teller.h"

namespace sightline {

Explanation Teller::operator()(const Threatens& threat) const {
    using enum Threatens::Sequel;
    const int second = first_ + 2;
    const auto aim = aimBehind(proven_);
    Explanation told{.motif = aim ? motifOf(*aim) : Motif::Tempo, .outcome = Explanation::Outcome::Threat};
    if (aim && threat.sequel != SecondAim)
        told.marks = {arrowOf(aim->next, Ink::Yellow)};
    if (threat.target && (told.motif == Motif::Tempo || threat.target == strike().to())) {
        const Points worth = worthOf(line_.position(first_).at(*threat.target));
        const std::vector<Pattern> patterns =
            patternsIn(line_, {first_, line_.size(), worth, proven_.lastCapture()});
        told.motif = patterns.empty() ? Motif::Siege : motifOf(patterns.front().kind);
    }
    switch (threat.sequel) {
    case SecondAim: return said(told, *afterLeadIn(narrator_.aimedDeed(second)));
    case FollowUp:
        return said(told, canStrike(), phrase("Next, %1", can(narrator_.aimedDeed(second), second)));
    case GainOfTime:
        if (wins_)
            return said(told, canStrike(), phrase("That gains time."));
        return said(told, canStrike(),
                    aim->victims.front() == line_.move(0).destination()
                        ? phrase("%1 has to move again, so you lose time.",
                                 narrator_.kindOfPiece(aim->victims.front(), 2))
                        : phrase("That costs you time."));
    case NoGoodAnswer:
        return said(told, canStrike(),
                    wins_ ? phrase("Whatever the answer, you are on top.")
                          : phrase("Whatever you answer, your opponent is on top."));
    case Loss:
        if (threat.target)
            return onTarget(*threat.target, told);
        return said(told, canStrike(),
                    wins_ ? phrase("Then your opponent can hardly avoid losing material.")
                          : phrase("Then you can hardly avoid losing material."));
    case None: break;
    }
    return said(told, canStrike());
}

Explanation Teller::onTarget(Square square, Explanation told) const {
    const auto aim = aimOfStrike();
    const std::string target = narrator_.piece(square, first_);
    if (line_.captures(first_) && square == strike().captureSquare()) {
        const bool isGuarded =
            static_cast<bool>(line_.position(first_ + 1).attackersOf(strike().to(), !proven_.winner()));
        const std::string plain = isGuarded ? phrase("take %1, which has too few guards", target)
                                            : phrase("take %1, which nothing guards", target);
        return said(told, aim ? canStrike() : can(plain));
    }
    told.marks.push_back(ringOn(square, Ink::Yellow));
    if (aim && !aim->victims.empty() && aim->victims.front() == square)
        return said(told, canStrike(), phrase("That is hard to defend against."));
    const bool isSideshow = aim && aim->isGrave() && line_.position(first_).at(square).is(PieceType::Pawn);
    return said(told, canStrike(), isSideshow ? std::string() : phrase("Then %1 is hard to defend.", target));
}

Explanation Teller::operator()(const BoardFact& fact) const {
    using enum BoardFact::Kind;
    const auto as = [this](Motif motif, const std::string& text, const std::string& sequel = {}) {
        return said({.motif = motif, .outcome = Explanation::Outcome::Fact}, text, sequel);
    };
    if (fact.kind == Traded)
        return onTrade(fact);
    if (fact.ply < first_)
        return onOwnDoing(fact);
    const auto subject = [&] { return narrator_.piece(fact.square, first_); };
    const std::string king = narrator_.piece(line_.position(first_).king(!proven_.winner()), first_);
    const std::string plain = can(narrator_.deed(first_));
    const std::string file{fact.square.fileLetter()};
    switch (fact.kind) {
    case MatingAttack:
        return as(Motif::Mate, line_.checks(first_) || line_.captures(first_) ? plain : canStrike(),
                  phrase("That starts an attack that ends in checkmate."));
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
        if (strike().from() == fact.square)
            return as(Motif::Promotion,
                      can(phrase("%1 and %2", narrator_.deed(first_), phrase("head for promotion"))),
                      phrase("It is hard to stop."));
        return as(Motif::Promotion, canStrike(),
                  phrase("Then %1 is hard to keep from promoting.", subject()));
    case KingHunt: return as(Motif::KingAttack, canStrike(), phrase("Then %1 comes under attack.", king));
    case KingStuck:
        return as(Motif::Castling, canStrike(),
                  phrase("Then %1 cannot castle, and is stuck in the middle.", king));
    case Wedge:
        return as(Motif::Tempo,
                  can(phrase("%1 and %2", narrator_.deed(first_), phrase("drive %1 away", subject()))),
                  wins_ ? phrase("That gains time and space.") : phrase("You lose time and space."));
    case Invasion:
        return as(Motif::PassivePiece, plain,
                  wins_ ? phrase("It gets in among your opponent's pawns, and goes after them.")
                        : phrase("It gets in among your pawns, and goes after them."));
    case Post: {
        const std::string journey =
            fact.ply == first_ ? narrator_.deed(first_)
                               : phrase("%1 and on to %2", narrator_.deed(first_), fact.square.name());
        return as(Motif::WeakSquare, can(journey), phrase("No pawn can chase it from there."));
    }
    case PassedPawn:
        if (strike().from() == fact.square)
            return as(Motif::PassedPawn, can(phrase("run towards promotion, and no pawn can stop it")));
        return as(Motif::PassedPawn, canStrike(),
                  wins_ ? phrase("You get a strong passed pawn on %1.", fact.square.name())
                        : phrase("Your opponent gets a strong passed pawn on %1.", fact.square.name()));
    default: break;
    }
    return as(Motif::PawnStructure, canStrike(),
              wins_ ? phrase("Your opponent is left with doubled pawns on the %1-file.", file)
                    : phrase("You are left with doubled pawns on the %1-file.", file));
}

Explanation Teller::onTrade(const BoardFact& fact) const {
    const Position& before = line_.position(0);
    const std::string trade = line_.position(fact.ply).captured(line_.move(fact.ply)).is(PieceType::Queen)
                                  ? phrase("Now the queens can come off.")
                                  : phrase("Now pieces can come off.");
    const bool isBehind =
        std::max(materialLead(before, listener_.side), materialLead(line_.last(), listener_.side)) < 0;
    const bool attacked = besiegersOf(before, listener_.side).has(line_.originOf(fact.square, fact.ply, 0));
    const std::string sequel = isBehind   ? phrase("You are behind in material, so that helps your opponent.")
                               : attacked ? phrase("That ends your attack on the king.")
                                          : phrase("Here that suits your opponent.");
    return said({.motif = Motif::Trade, .outcome = Explanation::Outcome::Fact}, trade, sequel);
}

/// The move played brings it about by itself. The reply is added where it checks.
Explanation Teller::onOwnDoing(const BoardFact& fact) const {
    using enum BoardFact::Kind;
    const bool strikes = line_.checks(first_) && !isTakenAtOnce(line_, 0);
    const auto as = [&](Motif motif, const std::string& text) {
        Explanation told = said({.motif = motif, .outcome = Explanation::Outcome::Fact}, text,
                                strikes ? canStrike() : std::string());
        if (!strikes)
            told.marks.clear();
        told.marks.push_back(ringOn(fact.square, Ink::Yellow));
        return told;
    };
    const Position& before = line_.position(0);
    switch (fact.kind) {
    case KingStuck:
        return as(Motif::Castling,
                  phrase("Now your king can never castle, and it is not safe in the middle."));
    case BadExchange:
        return as(Motif::Trade,
                  phrase("You give two pieces for a rook and a pawn, and two pieces are stronger."));
    case PassedPawn:
        return as(Motif::PassedPawn,
                  phrase("This gives your opponent a passed pawn on %1: none of your pawns can stop it.",
                         fact.square.name()));
    case DoubledPawns:
        return as(Motif::PawnStructure, phrase("You are left with doubled pawns on the %1-file.",
                                               std::string{fact.square.fileLetter()}));
    case BishopPair:
        return as(
            Motif::Trade,
            phrase("This gives up one of your two bishops for a knight. As a pair they were stronger."));
    case BestPiece:
        return as(Motif::Trade,
                  phrase("Your knight was strong on %1. You trade it for a piece that was doing less.",
                         fact.square.name()));
    default: break;
    }
    const Move played = line_.move(0);
    const bool isEarlyQueen =
        before.at(played.from()).is(PieceType::Queen) && played.from().rank() == rankFrom(listener_.side, 0);
    const std::string fault = isEarlyQueen ? phrase("It is too early for your queen:")
                                           : phrase("This costs time and brings no new piece out:");
    return as(Motif::Development, fault + ' ' +
                                      counted("%1 of your knights and bishops is still at home.",
                                              "%1 of your knights and bishops are still at home.",
                                              undevelopedOf(before, listener_.side).count()));
}

} // namespace sightline
