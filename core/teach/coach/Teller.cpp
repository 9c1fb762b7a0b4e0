#include "teach/coach/Teller.h"

#include "chess/notation/Names.h"
#include "chess/notation/Phrase.h"
#include "chess/tactics/Captures.h"
#include "chess/tactics/Geometry.h"
#include "teach/coach/Aim.h"
#include "teach/coach/Structure.h"

#include <algorithm>

namespace sightline {
namespace {

/// A child reads no more at a time. An opening such as "You overlooked a threat" must fit into fewer.
constexpr int mostWordsOfRemark = 29;
constexpr int mostWordsWithOpening = 22;
constexpr int mostWordsWithMissedChance = 17;
/// In plies. A longer win comes "in the end".
constexpr int longestPlainWin = 4;

bool hasAtMost(int words, const std::string& text) {
    return std::ranges::count(text, ' ') < words;
}

/// One word is left for "Instead".
bool fitsRemark(const std::string& first, const std::string& second) {
    return hasAtMost(mostWordsOfRemark - 1, first + ' ' + second);
}

} // namespace

Explanation Teller::operator()(const Mates& mates) const {
    const Explanation told{.motif = Motif::Mate, .outcome = Explanation::Outcome::Mate, .size = mates.moves};
    const auto aim = aimOfStrike();
    if (mates.moves > 1)
        return said(
            told, aim && aim->mates() ? canStrike() : can(narrator_.deed(first_)),
            counted("That forces checkmate in %1 move.", "That forces checkmate in %1 moves.", mates.moves));
    return said(told, can(isBackRankCheck(line_.last())
                              ? phrase("give checkmate on the back rank")
                              : phrase("give checkmate on %1", strike().destination().name())));
}

Explanation Teller::operator()(const Wins& wins) const {
    const bool isNet = wins.measure != Wins::Measure::Regained;
    // A tactic that the first move shows comes before one further on.
    const auto aim = aimOfStrike();
    const bool showsTactic = aim && aim->isGrave() && motifOf(*aim) <= Motif::Trap &&
                             !(wins.pattern && wins.pattern->ply == first_);
    const Explanation told{
        .motif = showsTactic ? motifOf(*aim) : (wins.pattern ? motifOf(wins.pattern->kind) : Motif::Forcing),
        .outcome = isNet ? Explanation::Outcome::Material : Explanation::Outcome::Threat,
        .size = isNet ? wins.points : 0};
    if (onlyTakesBack(proven_))
        return said(told, can(phrase("take back on %1", strike().to().name())));
    const bool isShared = wins.measure == Wins::Measure::More && !wins_;
    if (strike().isPromotion() && wins.spoils.promotes && !isShared)
        return said(told, can(narrator_.deed(first_)));
    const bool isGift = told.motif == Motif::Hanging && wins.measure == Wins::Measure::Exactly &&
                        line_.size() == first_ + 1 && wins.spoils.given.empty() &&
                        !wins.spoils.taken.empty() && wins.points == gainOf(line_.position(first_), strike());
    if (!isGift || hitsMoreThanItWins(wins)) {
        const std::string blow = blowOf(wins);
        const std::string sequel = sequelOf(wins);
        const bool isSure = wins.measure != Wins::Measure::AtBest && isNet;
        if (!fitsRemark(blow, sequel) && isShared)
            return said(told, can(narrator_.deed(first_)), sequel);
        if (!fitsRemark(blow, sequel) && isSure)
            return said(told, blow,
                        wins_ ? phrase("That wins %1.", phrase("material"))
                              : phrase("You lose %1.", phrase("material")));
        return said(told, blow, sequel);
    }
    const std::string prey = narrator_.piece(strike().captureSquare(), first_);
    return said(told,
                can(wins.spoils.taken.front() == PieceType::Queen
                        ? phrase("take %1 for nothing", prey)
                        : phrase("take %1, which nothing guards", prey)),
                otherLoosePiece());
}

/// Saving only the piece that is named would not do.
std::string Teller::otherLoosePiece() const {
    for (const Capture& other : winningCaptures(line_.position(first_)))
        if (!wins_ && other.gain > 1 && other.move.to() != strike().to())
            return phrase("%1 is in danger too.", narrator_.piece(other.move.to(), first_));
    return {};
}

Explanation Teller::operator()(const Baits& baits) const {
    const auto pattern = patternOf(proven_);
    const bool mates = std::holds_alternative<Mates>(baits.punishment);
    const int blow = first_ + 2;
    const bool lures = line_.checks(blow) && line_.position(blow).king(!proven_.winner()) == strike().to();
    const auto aim = aimOf(line_, blow);
    const Motif unnamed =
        lures ? Motif::Attraction : (aim && aim->isGrave() ? motifOf(*aim) : Motif::Forcing);
    const Motif named = pattern ? motifOf(pattern->kind) : unnamed;
    const Explanation told{.motif = mates ? Motif::MateThreat : named,
                           .outcome = Explanation::Outcome::Threat};
    // It only seems to be a trade.
    const std::string deed = isEvenTrade(line_, first_)
                                 ? phrase("take %1", narrator_.piece(strike().captureSquare(), first_))
                                 : narrator_.deed(first_);
    const std::string offer = line_.captures(first_) ? can(deed) : canStrike();
    const std::string bait = narrator_.kindOfPiece(strike().destination(), first_ + 1);
    const std::string ifTaken =
        line_.captures(first_) && !wins_ ? phrase("If you take back") : phrase("If %1 is taken", bait);
    if (mates)
        return said(told, offer, phrase("%1, checkmate follows.", ifTaken));
    if (lures && !pattern && !aim)
        return said(
            told, offer,
            phrase("That lures %1 out, into a strong attack.", narrator_.kindOfPiece(strike().to(), blow)));
    const bool isNamed = pattern && pattern->ply == blow && isBorneOut(*pattern);
    if (!pattern && line_.checks(blow) && line_.move(blow).to() == strike().to())
        return said(told, offer,
                    phrase("This sacrifice opens up %1, for a strong attack.",
                           narrator_.kindOfPiece(line_.position(blow).king(!proven_.winner()), blow)));
    const bool strikes = isNamed || aim || line_.captures(blow) || line_.checks(blow);
    const std::string full =
        phrase("%1, %2 can %3.", ifTaken, narrator_.kindOfPiece(line_.move(blow).from(), blow),
               isNamed ? narrator_.deed(*pattern) : narrator_.aimedDeed(blow));
    const std::string brief =
        phrase("%1, %2 can %3.", ifTaken, narrator_.kindOfPiece(line_.move(blow).from(), blow),
               narrator_.deed(blow));
    for (const std::string& second : {full, line_.captures(blow) ? brief : full})
        for (const std::string& first : {offer, can(deed)})
            if (strikes && fitsRemark(first, second))
                return said(told, first, second);
    return said(
        told, offer,
        phrase("Taking %1 allows %2.", bait, nameOf(aim && aim->isGrave() ? motifOf(*aim) : Motif::Forcing)));
}

Explanation Teller::operator()(const Draws& draws) const {
    const bool isStalemate = draws.way == Draws::Way::Stalemate;
    Explanation told{.motif = isStalemate ? Motif::Stalemate : Motif::Trade,
                     .outcome = Explanation::Outcome::Draw};
    if (line_.size() == first_)
        return said(told, isStalemate
                              ? phrase("This is stalemate, a draw: %1 has no legal move and is not in check.",
                                       nameOf(proven_.winner()))
                              : phrase("This is a draw: nobody has enough left to give checkmate."));
    if (draws.way == Draws::Way::Perpetual) {
        told.motif = Motif::Perpetual;
        return said(told, can(narrator_.deed(first_)), phrase("The checks never end, and that is a draw."));
    }
    return said(told, can(narrator_.deed(first_)),
                (isStalemate ? phrase("That leads to stalemate, a draw.")
                             : phrase("That leaves too little to give checkmate: a draw.")));
}

std::string Teller::can(const std::string& action, int ply) const {
    return listener_.chance == Listener::Chance::Open ? phrase("%1 can %2.", narrator_.mover(ply), action)
                                                      : phrase("%1 could %2.", narrator_.mover(ply), action);
}

/// An attack on pieces is the point only if one of them falls, or if the move takes nothing by itself.
bool Teller::isBorneOut(const Pattern& pattern) const {
    using enum Pattern::Kind;
    const auto kind = pattern.kind;
    if (kind == Trap && pattern.agent != line_.move(pattern.ply).destination())
        return false;
    const Wins* wins = proven_.as<Wins>();
    if (wins != nullptr && 2 * pattern.points < std::min(wins->points, pointsOf(PieceType::Rook)))
        return false;
    if (kind == RemovedGuard || kind == Deflection || kind == Overload)
        return line_.size() <= pattern.ply + 2 ||
               (line_.move(pattern.ply + 2).to() == pattern.victims.back() &&
                !(line_.position(pattern.ply + 3).checkers() - pattern.victims.back()));
    if (kind == Discovery && worthOf(line_.position(pattern.ply + 1).at(pattern.victims.front())) > 1)
        return !isEvenTrade(line_, pattern.ply) || line_.size() <= pattern.ply + longestPlainWin + 1;
    if (kind == Discovery)
        return line_.fallOf(pattern.victims.front(), pattern.ply + 1, line_.size()).has_value();
    if (kind != Fork && kind != Skewer && kind != Trap && kind != Pin && kind != DoubleAttack)
        return true;
    const bool pinsPawn =
        kind == Pin && worthOf(line_.position(pattern.ply + 1).at(pattern.victims.front())) == 1;
    // A pawn that is pinned along its file can still move, and one that is forked may add nothing to a
    // capture.
    const bool isAlongFile = pinsPawn && pattern.victims.front().file() == pattern.victims.back().file();
    const bool addsNothing = worthOf(line_.position(pattern.ply + 1).at(pattern.victims.back())) == 1 &&
                             wins != nullptr && line_.captures(pattern.ply) &&
                             gainOf(line_.position(pattern.ply), line_.move(pattern.ply)) >= wins->points;
    if (isEvenTrade(line_, pattern.ply) || isAlongFile || addsNothing ||
        (pinsPawn && (wins != nullptr ? wins->points : pattern.points) > 2))
        return false;
    const auto falls = [&](Square victim) {
        const auto fall = line_.fallOf(victim, pattern.ply + 1, line_.size());
        return fall && 2 * worthOf(line_.position(pattern.ply + 1).at(victim)) >= pattern.points;
    };
    return std::ranges::any_of(pattern.victims, falls) || (pattern.ply == first_ && !line_.captures(first_));
}

/// "After a check on h5, the knight can …", of the winner's second move.
std::optional<std::string> Teller::afterLeadIn(const std::string& action) const {
    if (!leadsIn(line_, first_))
        return std::nullopt;
    const std::string square = strike().destination().name();
    const std::string second = can(action, first_ + 2);
    return line_.captures(first_) ? phrase("after a trade on %1, %2", square, second)
                                  : phrase("after a check on %1, %2", square, second);
}

/// Where just one piece is won, the capture of it.
std::optional<int> Teller::plyOfSpoils(const Wins& wins) const {
    if (wins.measure == Wins::Measure::AtLeast || wins.measure == Wins::Measure::More ||
        wins.spoils.promotes || !wins.spoils.given.empty() || wins.spoils.taken.size() != 1)
        return std::nullopt;
    for (int ply = first_; ply < line_.size(); ply += 2)
        if (line_.position(ply).captured(line_.move(ply)).is(wins.spoils.taken.front()) &&
            !isEvenTrade(line_, ply))
            return ply;
    return std::nullopt;
}

/// A pawn that is taken with a threat is the lesser part.
bool Teller::hitsMoreThanItWins(const Wins& wins) const {
    const auto aim = wins.points == 1 ? aimOfStrike() : std::nullopt;
    return aim && (aim->victims.empty() || worthOf(line_.position(first_ + 1).at(aim->victims.front())) > 1);
}

/// The move that wins, if it is the first or follows by force; otherwise the first, with its aim.
std::string Teller::blowOf(const Wins& wins) const {
    const auto& pattern = wins.pattern;
    const bool isNamed = pattern && pattern->ply < line_.size() && isBorneOut(*pattern);
    // An attack on a piece that gets away is not what wins.
    auto aim = aimOfStrike();
    const bool hitsPawn =
        aim && !aim->victims.empty() && worthOf(line_.position(first_ + 1).at(aim->victims.front())) == 1;
    if (aim && !aim->victims.empty() && (line_.checks(first_) || hitsPawn) &&
        (wins.points > 1 || aim->kind == Aim::Kind::Uncovered) && !(isNamed && pattern->ply == first_) &&
        !line_.fallOf(aim->victims.front(), first_ + 1, line_.size()))
        return can(narrator_.deed(first_));
    if (isNamed && pattern->isPlainCapture() && hitsMoreThanItWins(wins))
        return canStrike();
    if (isNamed && pattern->ply == first_)
        return can(narrator_.deed(*pattern));
    if (const auto second =
            isNamed && pattern->ply == first_ + 2 ? afterLeadIn(narrator_.deed(*pattern)) : std::nullopt)
        return *second;
    const bool isTactic = isNamed && !pattern->isPlainCapture() && motifOf(pattern->kind) <= Motif::InBetween;
    if (isTactic && !aim && !line_.position(first_).inCheck())
        return can(phrase("%1, which leads to %2", narrator_.deed(first_), nameOf(motifOf(pattern->kind))));
    if (isNamed && pattern->ply == first_ + 2)
        return canStrike();
    if (line_.size() > first_ + 2 && (isEvenTrade(line_, first_) || plyOfSpoils(wins) == first_ + 2))
        if (auto second = afterLeadIn(line_.captures(first_ + 2) ? narrator_.deed(first_ + 2)
                                                                 : narrator_.aimedDeed(first_ + 2)))
            return *second;
    return plyOfSpoils(wins) == first_ ? can(narrator_.deed(first_)) : canStrike();
}

/// Whether the piece that the first move takes or goes for is one of those that are counted. If it is not,
/// the defence has sold it for another, and their names would only confuse.
bool Teller::isAmongSpoils(const Wins& wins) const {
    const Position& start = line_.position(first_);
    std::vector<Square> prey;
    if (wins.pattern && wins.pattern->ply == first_ && !wins.pattern->isPlainCapture())
        prey = wins.pattern->victims;
    if (line_.captures(first_) && !isEvenTrade(line_, first_))
        prey.push_back(strike().captureSquare());
    std::erase_if(prey, [&](Square square) {
        return !start.at(square) || worthOf(start.at(square)) < pointsOf(PieceType::Rook) ||
               start.at(square).is(PieceType::King);
    });
    const auto isTaken = [&](Square square) {
        return line_.fallOf(square, first_, line_.size()).has_value();
    };
    const auto isCounted = [&](Square square) {
        return std::ranges::count(wins.spoils.taken, start.at(square).type()) > 0;
    };
    return std::ranges::none_of(prey, isTaken) || std::ranges::any_of(prey, isCounted);
}

/// A piece that falls late is named, unless the first move has pointed to one.
std::string Teller::sequelOf(const Wins& wins) const {
    const auto ply = plyOfSpoils(wins);
    const bool isNamed = wins.pattern && wins.pattern->ply == first_ && !wins.pattern->isPlainCapture();
    const auto aim = aimOfStrike();
    const bool pointsToPiece = isNamed || (aim && !aim->victims.empty());
    const bool isTold = ply == first_ || pointsToPiece || (ply == first_ + 2 && leadsIn(line_, first_));
    if (ply && !isTold)
        return wins.measure == Wins::Measure::AtBest
                   ? phrase("Then %1 is hard to defend.", spoilsAt(*ply))
                   : (wins_ ? phrase("In the end you win %1.", spoilsAt(*ply))
                            : phrase("In the end you lose %1.", spoilsAt(*ply)));
    const bool givesWay = line_.size() > first_ + 1 && line_.captures(first_ + 1) && !line_.captures(first_);
    Wins told = wins;
    if (!isAmongSpoils(wins))
        told.spoils.taken.clear();
    return outcomeOf(told, wins_,
                     givesWay || line_.size() > first_ + longestPlainWin ? Pace::InTheEnd : Pace::AtOnce);
}

/// What move(ply) takes, as it stands now.
std::string Teller::spoilsAt(int ply) const {
    return narrator_.piece(line_.originOf(line_.move(ply).captureSquare(), ply, first_), first_);
}

/// How it came to this: the chance was missed or taken, or the last move let it happen.
std::string Teller::withOpening(const std::string& text) const {
    if (listener_.chance == Listener::Chance::Missed)
        return phrase("You missed a chance: %1", text);
    if (listener_.chance == Listener::Chance::Taken)
        return phrase("You saw that %1", text);
    if (wins_ || first_ != 1 || line_.size() == first_ || proven_.as<BoardFact>() || proven_.as<Draws>())
        return text;
    const Position& before = line_.position(0);
    const Move played = line_.move(0);
    if (const Wins* wins = proven_.as<Wins>(); wins != nullptr && wins->measure == Wins::Measure::More)
        return text;
    if (wasThreatened(before, played, strike()))
        return phrase("You overlooked a threat: %1", text);
    if (dropsGuardAgainst(before, played, strike()))
        return phrase("%1 no longer guards %2: %3", narrator_.kindOfPiece(played.from(), 0),
                      strike().destination().name(), text);
    const auto aim = aimOfStrike();
    const auto guards = [&aim](const Position& position, Square guard) {
        return position.attackersOf(aim->victims.front(), position.at(guard).color()).has(guard);
    };
    if (aim && aim->kind == Aim::Kind::Piece && !line_.captures(first_) && !proven_.as<Baits>() &&
        worthOf(before.at(aim->victims.front())) <= worthOf(line_.position(1).at(strike().from())) &&
        aim->victims.front() != played.destination() && guards(before, played.from()) &&
        !guards(line_.position(1), played.destination()))
        return phrase("%1 no longer guards %2: %3", narrator_.kindOfPiece(played.from(), 0),
                      aim->victims.front().name(), text);
    return text;
}

Explanation Teller::said(Explanation told, const std::string& text, const std::string& sequel) const {
    told.missed = listener_.chance == Listener::Chance::Missed;
    const std::string rest = sequel.empty() ? sequel : ' ' + capitalised(sequel);
    const std::string opened = withOpening(text);
    std::string first = told.missed ? phrase("Instead, %1", text) : text;
    if (hasAtMost(told.missed ? mostWordsWithMissedChance : mostWordsWithOpening, opened + rest) ||
        listener_.chance == Listener::Chance::Taken)
        first = opened;
    told.text = capitalised(hasAtMost(mostWordsOfRemark, first + rest) ? first + rest : first);

    told.steps = stepsOf(proven_, listener_.side);
    if (line_.size() == first_) {
        told.marks = {ringOn(line_.last().king(proven_.winner()), Ink::Red)};
        return told;
    }
    told.marks.insert(told.marks.begin(), arrowOf(strike(), wins_ ? Ink::Green : Ink::Red));
    if (const auto pattern = patternOf(proven_); pattern && pattern->ply == first_ && isBorneOut(*pattern))
        std::ranges::copy(marksOf(*pattern), std::back_inserter(told.marks));
    return told;
}

} // namespace sightline
