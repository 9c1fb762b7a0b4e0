#include "teach/coach/Telling.h"

#include "chess/notation/MoveWriter.h"
#include "chess/notation/Names.h"
#include "chess/notation/Phrase.h"
#include "chess/rules/MoveGen.h"
#include "chess/tactics/Captures.h"
#include "chess/tactics/Geometry.h"
#include "chess/tactics/MateSearch.h"
#include "teach/coach/Narrator.h"
#include "teach/coach/Structure.h"

#include <algorithm>

namespace sightline {
namespace {

/// A child reads no more at a time.
constexpr int mostWordsOfRemark = 22;

/// "a rook and a pawn"; empty if that would be a long list.
std::string namesOfMen(const std::vector<PieceType>& men) {
    if (men.size() > 2 || (men.size() == 2 && men[0] == men[1]))
        return men.size() == 2 && men[0] == PieceType::Pawn ? phrase("two pawns") : std::string();
    std::vector<std::string> names;
    names.reserve(men.size());
    for (const PieceType type : men)
        names.push_back(type == PieceType::Queen ? phrase("the queen") : phrase("a %1", nameOf(type)));
    return listOf(names);
}

std::string nameOfSpoils(const Spoils& spoils) {
    const std::string taken = namesOfMen(spoils.taken);
    const std::string given = namesOfMen(spoils.given);
    if (taken.empty() || spoils.promotes || (given.empty() && !spoils.given.empty()) ||
        spoils.taken.size() + spoils.given.size() > 3)
        return phrase("material");
    return given.empty() ? taken : phrase("%1 for %2", taken, given);
}

Motif motifOfIdea(Idea::Kind kind) {
    using enum Idea::Kind;
    switch (kind) {
    case ThreatensMate: return Motif::KingAttack;
    case ThreatensFork:
    case Forks:
    case Discovers:
    case Pins:
    case Attacks: return Motif::Tempo;
    case ThreatensPromotion:
    case MakesPassedPawn:
    case PushesPassedPawn:
    case Blockades: return Motif::PassedPawn;
    case TakesBack: return Motif::Recapture;
    case Trades: return Motif::Trade;
    case Castles: return Motif::Castling;
    case TakesOpposition: return Motif::Opposition;
    case Develops: return Motif::Development;
    case TakesCentre: return Motif::Centre;
    case Outpost: return Motif::WeakSquare;
    case ActivatesKing: return Motif::KingActivity;
    default: return Motif::None;
    }
}

/// Speaks of the first move of the proof, which can be seen on the board. The steps show the rest.
class Teller {
public:
    Teller(const Proven& proven, Listener listener)
        : proven_(proven), line_(proven.witness()), first_(proven.first()), listener_(listener),
          wins_(proven.winner() == listener.side), narrator_(line_, first_, listener.side) {}

    Explanation operator()(const Mates& mates) const {
        const Explanation told{
            .motif = Motif::Mate, .outcome = Explanation::Outcome::Mate, .size = mates.moves};
        if (mates.moves > 1)
            return said(told, can(aimedDeed()) + ' ' +
                                  counted("That forces checkmate in %1 move.",
                                          "That forces checkmate in %1 moves.", mates.moves));
        return said(told, can(isBackRankCheck(line_.last()) ? phrase("give checkmate on the back rank")
                                                            : phrase("give checkmate on %1", landing())));
    }

    Explanation operator()(const Wins& wins) const {
        const bool isNet = wins.measure != Wins::Measure::Regained;
        return said({.motif = wins.pattern ? motifOf(wins.pattern->kind) : Motif::Forcing,
                     .outcome = isNet ? Explanation::Outcome::Material : Explanation::Outcome::Threat,
                     .size = isNet ? wins.points : 0},
                    sentencesOn(wins));
    }

    Explanation operator()(const Baits& baits) const {
        const auto pattern = patternOf(proven_);
        const bool mates = std::holds_alternative<Mates>(baits.punishment);
        const Motif motif = mates ? Motif::MateThreat : (pattern ? motifOf(pattern->kind) : Motif::Forcing);
        const std::string bait = narrator_.kindOfPiece(strike().destination(), first_ + 1);
        const Explanation told{.motif = motif, .outcome = Explanation::Outcome::Threat};
        if (mates)
            return said(told, can(deed()) + ' ' + phrase("If you take %1, you are checkmated.", bait));
        if (pattern && pattern->ply > first_)
            return said(told,
                        can(deed()) + ' ' + phrase("If you take %1, you walk into %2.", bait, nameOf(motif)));
        const std::string spoils = nameOfSpoils(std::get<Wins>(baits.punishment).spoils);
        return said(told, pattern ? sentenceOn(*pattern)
                                  : can(deed()) + ' ' + phrase("If you take %1, you lose %2.", bait, spoils));
    }

    Explanation operator()(const Threatens& threat) const {
        Explanation told = said({.motif = threat.mates ? Motif::KingAttack : Motif::Tempo,
                                 .outcome = Explanation::Outcome::Threat},
                                can(deed()) + ' ' + sentenceOn(threat));
        told.marks.push_back(arrowOf(threat.next, Ink::Yellow));
        return told;
    }

    Explanation operator()(const Draws& draws) const {
        const bool isStalemate = draws.way == Draws::Way::Stalemate;
        Explanation told{.motif = isStalemate ? Motif::Stalemate : Motif::Trade,
                         .outcome = Explanation::Outcome::Draw};
        if (line_.size() == first_)
            return said(told,
                        isStalemate
                            ? phrase("This is stalemate, a draw: %1 has no legal move and is not in check.",
                                     nameOf(proven_.winner()))
                            : phrase("This is a draw: nobody has enough left to give checkmate."));
        if (draws.way == Draws::Way::Perpetual) {
            told.motif = Motif::Perpetual;
            return said(told, can(deed()) + ' ' + phrase("The checks never end, and that is a draw."));
        }
        return said(told, can(deed()) + ' ' +
                              (isStalemate ? phrase("That leads to stalemate, a draw.")
                                           : phrase("That leaves too little to give checkmate: a draw.")));
    }

    Explanation operator()(const BoardFact& fact) const {
        using enum BoardFact::Kind;
        const auto as = [this](Motif motif, const std::string& text) {
            return said({.motif = motif, .outcome = Explanation::Outcome::Fact}, text);
        };
        const auto after = [this](const std::string& sequel) { return can(deed()) + ' ' + sequel; };
        const auto subject = [&] { return narrator_.piece(fact.square, first_); };
        switch (fact.kind) {
        case MatingAttack:
            return as(Motif::Mate, after(phrase("That starts an attack that ends in checkmate.")));
        case LostEnding:
            return as(Motif::PawnEnding,
                      wins_ ? after(phrase("The last pieces come off, and you win the pawn ending."))
                            : phrase("The last pieces come off, and the pawn ending is lost for you."));
        case DrawnEnding:
            return as(Motif::PawnEnding,
                      wins_ ? after(phrase("The last pieces come off, and the pawn ending is a draw."))
                            : phrase("The last pieces come off, and you cannot win the pawn ending."));
        case Promotion:
            return as(Motif::Promotion, strike().from() == fact.square
                                            ? can(phrase("run through and promote"))
                                            : after(phrase("Then %1 gets through to promote.", subject())));
        case LuredKing:
            return as(Motif::Attraction, after(phrase("That lures %1 out, into more checks.", subject())));
        case PassedPawn: {
            const std::string runs = can(subject(), phrase("run towards promotion, and no pawn can stop it"));
            return as(Motif::PassedPawn, line_.move(first_).from() == fact.square
                                             ? runs
                                             : after(phrase("Then %1 runs towards promotion.", subject())));
        }
        case BaredKing:
            return as(Motif::KingAttack,
                      after(phrase("That breaks open the cover of %1, and checks follow.", subject())));
        case KingHunt:
            return as(Motif::KingAttack, after(phrase("More checks follow, and %1 has to run.", subject())));
        case Onslaught:
            return as(Motif::KingAttack, after(phrase("That starts an attack on %1.", subject())));
        case Lever:
            return as(Motif::KingAttack,
                      after(phrase("That attacks %1, which shelters the king.", subject())));
        case LostCastling:
            return as(Motif::Castling, after(phrase("Once %1 steps aside, it can never castle.", subject())));
        case BrokenPawns:
            return as(Motif::PawnStructure,
                      after(phrase("Taking back with the pawn leaves weak doubled pawns.")));
        case Chase:
            return as(Motif::Tempo,
                      can(phrase("go to %1 and chase %2 away, gaining time", landing(), subject())));
        case Deeds: break;
        }
        return as(motifOfIdea(fact.ideas.front()), sentenceOn(fact.ideas));
    }

private:
    Move strike() const { return line_.move(first_); }
    std::string landing() const { return strike().destination().name(); }
    std::string prey() const { return narrator_.piece(strike().captureSquare(), first_); }

    std::string can(const std::string& actor, const std::string& action) const {
        return listener_.chance == Listener::Chance::Open ? phrase("%1 can %2.", actor, action)
                                                          : phrase("%1 could %2.", actor, action);
    }
    std::string can(const std::string& action) const { return can(narrator_.mover(first_), action); }

    /// The first move, and no more.
    std::string deed() const {
        if (strike().isCastling())
            return phrase("castle");
        if (line_.captures(first_))
            return line_.checks(first_) ? phrase("take %1 with check", prey()) : phrase("take %1", prey());
        if (strike().isPromotion())
            return phrase("promote");
        return line_.checks(first_) ? phrase("go to %1 with check", landing())
                                    : phrase("go to %1", landing());
    }

    /// The same, and what a quiet move goes for.
    std::string aimedDeed() const {
        const Position& after = line_.position(first_ + 1);
        if (line_.captures(first_) || after.inCheck() || strike().isPromotion())
            return deed();
        if (const auto mate = threatenedMate(after))
            return phrase("%1 and %2", deed(),
                          phrase("threaten checkmate on %1", mate->destination().name()));
        for (const Capture& capture : winningCaptures(after.after(Move())))
            if (const Square target = capture.move.captureSquare();
                capture.gain > winningsOn(line_.position(first_), target) &&
                (strike().isCastling() || attackedFrom(after, strike().to()).has(target)))
                return phrase("%1 and %2", deed(), phrase("attack %1", narrator_.piece(target, first_ + 1)));
        return deed();
    }

    std::string sentenceOn(const Threatens& threat) const {
        using enum Pattern::Kind;
        const std::string square = threat.next.destination().name();
        if (threat.mates)
            return isCheckmate(line_.position(first_ + 1).after(Move()).after(threat.next))
                       ? phrase("That threatens checkmate on %1.", square)
                       : phrase("That threatens checkmate, starting on %1.", square);
        if (Pattern{*threat.pattern}.isPlainCapture()) {
            const std::string target = narrator_.piece(threat.next.captureSquare(), first_ + 1);
            const Position& after = line_.position(first_ + 1);
            const Bitboard targets = targetsOf(after, strike().destination()) - after.pieces(PieceType::Pawn);
            if (targets.count() == 2)
                return phrase("That attacks both %1 and %2.", narrator_.piece(targets.first(), first_ + 1),
                              narrator_.piece(targets.last(), first_ + 1));
            const bool flees = line_.move(first_ + 1).from() == threat.next.captureSquare();
            return flees ? phrase("That attacks %1, and gains time.", target)
                         : phrase("That threatens to win %1.", target);
        }
        switch (*threat.pattern) {
        case Trap: return phrase("That threatens to trap a piece, starting on %1.", square);
        case Fork:
        case Skewer:
        case Promotion: return phrase("That threatens %1 on %2.", nameOf(motifOf(*threat.pattern)), square);
        default: return phrase("That threatens to win material, starting on %1.", square);
        }
    }

    /// Where one piece is won after a trade or a check, it is named; otherwise, all that changes hands.
    std::string sequelOf(const Wins& wins) const {
        const int last = line_.size() - 1;
        const bool isSure = wins.measure == Wins::Measure::Exactly || wins.measure == Wins::Measure::Regained;
        const bool isOnePiece =
            isSure && !wins.spoils.promotes && wins.spoils.given.empty() && wins.spoils.taken.size() == 1;
        if (!isOnePiece || last == first_ || line_.position(last).sideToMove() != proven_.winner())
            return outcomeOf(wins, wins_);
        const Square square = line_.move(last).captureSquare();
        const Piece victim = line_.position(last).at(square);
        const bool isInView =
            victim.is(wins.spoils.taken.front()) && line_.originOf(square, last, first_) == square;
        return isInView ? capitalised(phrase("In the end %1 falls.", narrator_.piece(square, last)))
                        : outcomeOf(wins, wins_);
    }

    /// For a pattern that the first move makes.
    std::string sentenceOn(const Pattern& pattern) const {
        using enum Pattern::Kind;
        const auto victim = [&](std::size_t index) {
            return narrator_.piece(pattern.victims.at(index), first_ + 1);
        };
        const auto andThen = [this](const std::string& action) {
            return can(phrase("%1 and %2", deed(), action));
        };
        switch (pattern.kind) {
        case Hanging:
        case CheaperAttacker: return can(deed());
        case Outnumbered: return can(phrase("take %1, which has too few guards", prey()));
        case InBetween:
            return can(phrase("%1 before the capture on %2", deed(), pattern.victims.front().name()));
        case Trap:
            return pattern.agent == strike().destination() ? andThen(phrase("trap %1", victim(0)))
                                                           : can(deed());
        case Attraction: return andThen(phrase("lure %1 there", victim(0)));
        case Discovery:
            return pattern.victims.front() == line_.position(first_).king(!proven_.winner())
                       ? can(phrase("go to %1 with a discovered check from %2", landing(),
                                    narrator_.piece(pattern.agent, first_ + 1)))
                       : can(phrase("%1, making a discovered attack on %2", deed(), victim(0)));
        case Skewer: return can(phrase("skewer %1 and %2 from %3", victim(0), victim(1), landing()));
        case Fork:
            return line_.captures(first_)
                       ? can(phrase("take on %1 and fork %2 and %3", landing(), victim(0), victim(1)))
                       : can(phrase("fork %1 and %2 from %3", victim(0), victim(1), landing()));
        case Overload:
        case Deflection:
            return andThen(phrase("draw %1 away from guarding %2", victim(0), pattern.victims.back().name()));
        case RemovedGuard: return can(phrase("take %1, the guard of %2", prey(), victim(0)));
        case Promotion: return strike().isPromotion() ? can(deed()) : andThen(phrase("head for promotion"));
        case Pin:
            return pattern.agent == strike().destination()
                       ? can(phrase("pin %1 to %2 from %3", victim(0), victim(1), landing()))
                       : can(phrase("attack %1, which is pinned to %2", victim(0), victim(1)));
        case PinnedGuard: return can(phrase("%1, because %2 is pinned", deed(), victim(0)));
        case MateThreat: return andThen(phrase("threaten checkmate"));
        case DoubleAttack: break;
        }
        return can(phrase("%1, leaving both %2 and %3 under attack", deed(), victim(0), victim(1)));
    }

    std::string sentencesOn(const Wins& wins) const {
        const auto& pattern = wins.pattern;
        const std::string outcome = outcomeOf(wins, wins_);
        if (onlyTakesBack(proven_))
            return can(phrase("take back on %1", landing()));
        const bool isForcing = line_.captures(first_) || line_.checks(first_);
        if (!pattern || pattern->ply > first_ + (isForcing ? 2 : 0))
            return can(aimedDeed()) + ' ' + sequelOf(wins);
        if (pattern->ply > first_)
            return can(phrase("%1, which sets up %2", deed(), nameOf(motifOf(pattern->kind)))) + ' ' +
                   outcome;
        const bool isAll = wins.spoils.given.empty() && wins.spoils.taken.size() == 1 &&
                           !wins.spoils.promotes && wins.measure == Wins::Measure::Exactly &&
                           line_.size() == first_ + 1 &&
                           wins.points == gainOf(line_.position(first_), strike());
        if (pattern->kind == Pattern::Kind::Hanging && isAll)
            return can(phrase("take %1, which nothing guards", prey()));

        if (pattern->kind == Pattern::Kind::Promotion && strike().isPromotion() && wins.spoils.promotes)
            return sentenceOn(*pattern);
        return sentenceOn(*pattern) + ' ' + outcome;
    }

    std::string sentenceOn(const std::vector<Idea::Kind>& kinds) const {
        const Position& position = line_.position(first_);
        std::vector<std::string> clauses;
        for (const Idea& idea : ideasOf(position, strike(), proven_.lastCapture()))
            if (std::ranges::count(kinds, idea.kind) > 0)
                clauses.push_back(idea.clause);
        const std::string move = localSanOf(position, strike());
        return wins_ ? phrase("Better was %1, which %2.", move, listOf(clauses))
                     : phrase("This allows %1, which %2.", move, listOf(clauses));
    }

    /// How it came to this: the chance was missed or taken, or the last move let it happen.
    std::string withOpening(const std::string& text) const {
        if (listener_.chance == Listener::Chance::Missed)
            return phrase("You missed a chance: %1", text);
        if (listener_.chance == Listener::Chance::Taken)
            return phrase("You saw it: %1", text);
        if (wins_ || first_ != 1 || !(proven_.as<Wins>() || proven_.as<Mates>()))
            return text;
        const Position& before = line_.position(0);
        const Move played = line_.move(0);
        if (wasThreatened(before, played, strike()))
            return phrase("You overlooked a threat: %1", text);
        if (dropsGuardAgainst(before, played, strike()))
            return phrase("%1 no longer guards %2: %3", narrator_.kindOfPiece(played.from(), 0), landing(),
                          text);
        return text;
    }

    Explanation said(Explanation told, const std::string& text) const {
        const std::string opened = line_.size() == first_ || namesDeeds(proven_) ? text : withOpening(text);
        told.missed = listener_.chance == Listener::Chance::Missed;
        const std::string plain = told.missed && !namesDeeds(proven_) ? phrase("Instead, %1", text) : text;
        told.text = capitalised(std::ranges::count(opened, ' ') < mostWordsOfRemark ||
                                        listener_.chance == Listener::Chance::Taken
                                    ? opened
                                    : plain);
        told.steps = stepsOf(proven_, listener_.side);
        if (line_.size() == first_) {
            told.marks = {ringOn(line_.last().king(proven_.winner()), Ink::Red)};
            return told;
        }
        told.marks = {arrowOf(strike(), wins_ ? Ink::Green : Ink::Red)};
        if (const auto pattern = patternOf(proven_); pattern && pattern->ply == first_)
            std::ranges::copy(marksOf(*pattern), std::back_inserter(told.marks));
        return told;
    }

    const Proven& proven_;
    const MoveLine& line_;
    int first_;
    Listener listener_;
    bool wins_;
    Narrator narrator_;
};

} // namespace

Explanation tell(const Proven& proven, Listener listener) {
    return std::visit(Teller(proven, listener), proven.claim());
}

std::string outcomeOf(const Wins& wins, bool listenerWins) {
    using enum Wins::Measure;
    if (wins.measure == Regained)
        return listenerWins ? phrase("That wins material back.")
                            : phrase("So you do not keep what you took.");
    if (wins.spoils.promotes)
        return listenerWins ? phrase("In the end you promote a pawn.")
                            : phrase("In the end your opponent promotes a pawn.");
    const std::string spoils = nameOfSpoils(wins.spoils);
    if (wins.measure == AtBest)
        return listenerWins ? phrase("That can win %1.", spoils) : phrase("That can cost you %1.", spoils);
    const bool isOnePiece = wins.spoils.taken.size() == 1 && wins.spoils.given.size() <= 1;
    if (wins.measure == AtLeast && (!isOnePiece || wins.points == 1))
        return listenerWins ? phrase("That wins %1.", phrase("material"))
                            : phrase("You lose %1.", phrase("material"));
    if (wins.measure == AtLeast)
        return listenerWins ? phrase("That wins at least %1.", spoils)
                            : phrase("You lose at least %1.", spoils);
    return listenerWins ? phrase("That wins %1.", spoils) : phrase("You lose %1.", spoils);
}

Motif motifOf(Pattern::Kind kind) {
    using enum Pattern::Kind;
    switch (kind) {
    case InBetween: return Motif::InBetween;
    case Hanging: return Motif::Hanging;
    case Trap: return Motif::Trap;
    case Attraction: return Motif::Attraction;
    case Discovery: return Motif::Discovery;
    case Skewer: return Motif::Skewer;
    case Fork: return Motif::Fork;
    case Overload:
    case Deflection: return Motif::Deflection;
    case RemovedGuard: return Motif::RemovedDefender;
    case Promotion: return Motif::Promotion;
    case Pin:
    case PinnedGuard: return Motif::Pin;
    case CheaperAttacker: return Motif::CheaperAttacker;
    case Outnumbered: return Motif::Miscount;
    case MateThreat: return Motif::MateThreat;
    case DoubleAttack: break;
    }
    return Motif::DoubleAttack;
}

std::optional<Pattern> patternOf(const Proven& proven) {
    const Baits* baits = proven.as<Baits>();
    const Wins* wins = baits != nullptr ? std::get_if<Wins>(&baits->punishment) : proven.as<Wins>();
    return wins != nullptr ? wins->pattern : std::nullopt;
}

bool onlyTakesBack(const Proven& proven) {
    const auto pattern = patternOf(proven);
    return proven.as<Wins>() && proven.first() == 0 &&
           proven.lastCapture() == proven.witness().move(0).to() && (!pattern || pattern->isPlainCapture());
}

bool namesDeeds(const Proven& proven) {
    return proven.as<BoardFact>() != nullptr && proven.as<BoardFact>()->kind == BoardFact::Kind::Deeds;
}

std::vector<Mark> marksOf(const Pattern& pattern) {
    using enum Pattern::Kind;
    const bool isLine = pattern.kind == Pin || pattern.kind == PinnedGuard || pattern.kind == Skewer;
    if (isLine)
        return {{pattern.agent, pattern.victims.back(), Ink::Yellow},
                ringOn(pattern.victims.front(), Ink::Yellow)};
    const bool aims = pattern.kind == Fork || pattern.kind == Discovery;
    std::vector<Mark> marks;
    marks.reserve(pattern.victims.size());
    for (const Square victim : pattern.victims)
        marks.push_back({aims ? pattern.agent : victim, victim, Ink::Yellow});
    return marks;
}

} // namespace sightline
