#include "teach/coach/IdeaFinder.h"

#include "chess/notation/MoveWriter.h"
#include "chess/notation/Names.h"
#include "chess/notation/Phrase.h"
#include "chess/rules/MoveGen.h"
#include "chess/rules/Status.h"
#include "chess/sight/ThreatMap.h"
#include "chess/tactics/Captures.h"
#include "chess/tactics/ForcingSearch.h"
#include "chess/tactics/Geometry.h"
#include "chess/tactics/MateSearch.h"
#include "teach/coach/Aim.h"
#include "teach/coach/Narrator.h"
#include "teach/coach/Structure.h"

#include <algorithm>

namespace sightline {
namespace {

/// The fork with which the waiting side would win material if it could move again.
std::optional<Move> forkThreatenedIn(const Position& position) {
    for (const Threat& threat : threatMapOf(position).threats)
        if (threat.kind == Threat::Kind::Fork)
            return threat.move;
    return std::nullopt;
}

} // namespace

IdeaFinder::IdeaFinder(const Position& before, Move move, std::optional<Square> lastCapture)
    : before_(before), move_(move), lastCapture_(lastCapture), after_(before.after(move)),
      landing_(move.destination()), us_(before.sideToMove()), safe_(winningsOn(after_, landing_) == 0) {}

std::vector<Idea> IdeaFinder::find() {
    const std::vector<Mark> king{ringOn(after_.king(!us_), Ink::Yellow)};
    if (isCheckmate(after_))
        return {{Kind::Mates, phrase("gives checkmate"), king}};
    if (countLegalMoves(after_) == 0)
        return {{Kind::Stalemates, phrase("ends the game in stalemate"), king}};
    for (const auto look : {&IdeaFinder::findCapture, &IdeaFinder::findDefence, &IdeaFinder::findAim,
                            &IdeaFinder::findDevelopment, &IdeaFinder::findCentre,
                            &IdeaFinder::findPassedPawn, &IdeaFinder::findPawnPlay, &IdeaFinder::findRookPlay,
                            &IdeaFinder::findKingPlay, &IdeaFinder::findPost, &IdeaFinder::findPressure})
        (this->*look)();
    std::ranges::stable_sort(ideas_, {}, &Idea::kind);
    return ideas_;
}

void IdeaFinder::add(Kind kind, std::string clause, std::vector<Mark> marks) {
    if (marks.empty())
        marks.push_back(ringOn(landing_, Ink::Green));
    ideas_.push_back({kind, std::move(clause), std::move(marks)});
}

bool IdeaFinder::has(Kind kind) const {
    return std::ranges::find(ideas_, kind, &Idea::kind) != ideas_.end();
}

bool IdeaFinder::winsByForce() const {
    constexpr int positions = 5'000;
    const Points least = std::max(1, gainOf(before_, move_));
    return ForcingSearch(positions)
        .winBy(before_, move_, {.moves = 2, .least = least, .enough = least})
        .has_value();
}

std::string IdeaFinder::piece(Square square) const {
    return thePieceOn(after_, square);
}

std::vector<Mark> IdeaFinder::arrowsTo(Bitboard squares, Ink ink) const {
    std::vector<Mark> arrows;
    for (const Square square : squares)
        arrows.push_back({landing_, square, ink});
    return arrows;
}

Bitboard IdeaFinder::reach() const {
    return attacksOf(after_.at(landing_), landing_, after_.occupied());
}

void IdeaFinder::findCapture() {
    if (move_.isPromotion())
        add(Kind::Promotes, phrase("promotes the pawn to a %1", nameOf(move_.promotion())));
    if (!before_.captured(move_))
        return;
    const std::string victim = thePieceOn(before_, move_.captureSquare());
    const Points balance = gainOf(before_, move_) - winningsOn(after_, landing_);
    if (lastCapture_ == move_.to())
        add(Kind::TakesBack, phrase("takes back on %1", landing_.name()));
    else if (balance > 0 && safe_ && winsByForce())
        add(Kind::Wins, phrase("wins %1", victim));
    else if (balance == 0 && worthOf(before_.at(move_.from())) == gainOf(before_, move_))
        add(Kind::Trades, phrase("trades off %1", victim));
    else
        add(Kind::Takes, phrase("takes %1", victim));
}

void IdeaFinder::findDefence() {
    if (before_.inCheck()) {
        const std::vector<Mark> king{ringOn(after_.king(us_), Ink::Green)};
        if (moves(PieceType::King))
            add(Kind::AnswersCheck, phrase("gets the king out of check"), king);
        else if (!before_.captured(move_))
            add(Kind::AnswersCheck, phrase("blocks the check"), king);
        return;
    }
    if (after_.inCheck()) // a check only puts a threat off
        return;
    const Position passed = before_.after(Move());
    if (const auto mate = matingMove(passed); mate && !matingMove(after_))
        add(Kind::StopsMate, phrase("stops the threat of checkmate on %1", mate->destination().name()),
            {ringOn(mate->destination(), Ink::Green)});
    if (before_.captured(move_))
        return;
    if (!move_.isCastling() && safe_ && winningsOn(passed, move_.from()) > 0)
        add(Kind::Rescues, phrase("moves the %1 out of danger", nameOf(before_.at(move_.from()).type())));
    findGuard();
    if (has(Kind::StopsMate) || has(Kind::Rescues) || has(Kind::Defends))
        return;
    const auto fork = forkThreatenedIn(before_);
    if (fork && !forkThreatenedIn(after_.after(Move())))
        add(Kind::StopsThreat, phrase("stops a fork on %1", fork->destination().name()),
            {ringOn(fork->destination(), Ink::Green)});
}

/// The dearest piece that could be won before the move, and cannot now.
void IdeaFinder::findGuard() {
    const Position passed = before_.after(Move());
    std::optional<Square> saved;
    for (const Square ward : before_.pieces(us_) & after_.pieces(us_)) {
        const bool safeNow =
            ward != landing_ && winningsOn(passed, ward) > 0 && winningsOn(after_, ward) == 0;
        if (safeNow && (!saved || worthOf(after_.at(ward)) > worthOf(after_.at(*saved))))
            saved = ward;
    }
    if (!saved || !safe_)
        return;
    const auto guardsToSpare = [&](const Position& position) {
        return position.attackersOf(*saved, us_).count() - position.attackersOf(*saved, !us_).count();
    };
    if (reach().has(*saved))
        add(Kind::Defends, phrase("defends %1", piece(*saved)), arrowsTo(*saved, Ink::Green));
    else if (guardsToSpare(after_) > guardsToSpare(before_))
        add(Kind::Defends, phrase("protects %1", piece(*saved)), {ringOn(*saved, Ink::Green)});
}

void IdeaFinder::findAim() {
    using enum Aim::Kind;
    const Square king = after_.king(!us_);
    auto aim = aimOf(before_, move_);
    const bool forks = aim && (aim->kind == WithCheck || aim->kind == TwoPieces) && safe_ && winsByForce();
    if (const Bitboard uncovered = after_.checkers() - landing_; uncovered && !move_.isCastling())
        add(Kind::Discovers, phrase("uncovers a check from %1", piece(uncovered.first())),
            {{uncovered.first(), king, Ink::Yellow}});
    else if (after_.inCheck() && !forks)
        add(Kind::Checks, phrase("gives check"), {{after_.checkers().first(), king, Ink::Yellow}});
    if (!aim || (!safe_ && aim->kind != Uncovered))
        return;
    if (forks && aim->kind == WithCheck)
        aim->victims.insert(aim->victims.begin(), king);

    const std::string next = aim->next.destination().name();
    const std::vector<Mark> threat{arrowOf(aim->next, Ink::Yellow)};
    named_ |= aim->next.to();
    for (const Square victim : aim->victims)
        named_ |= victim;
    const auto victim = [&](std::size_t index) { return piece(aim->victims.at(index)); };
    const auto line = [&] {
        return std::vector<Mark>{{landing_, aim->victims.back(), Ink::Yellow},
                                 ringOn(aim->victims.front(), Ink::Yellow)};
    };
    if (forks)
        return add(Kind::Forks, phrase("forks %1", thePiecesOn(after_, named_)),
                   arrowsTo(named_, Ink::Yellow));
    switch (aim->kind) {
    case Mate: return add(Kind::ThreatensMate, phrase("threatens checkmate on %1", next), threat);
    case LongerMate:
        return add(Kind::ThreatensMate, phrase("threatens checkmate, starting with a check on %1", next),
                   threat);
    case Pin: return add(Kind::Pins, phrase("pins %1 to %2", victim(0), victim(1)), line());
    case Skewer: return add(Kind::Pins, phrase("skewers %1 and %2", victim(0), victim(1)), line());
    case Fork: return add(Kind::ThreatensFork, phrase("threatens a fork on %1", next), threat);
    case Promotion: return add(Kind::ThreatensPromotion, phrase("threatens to promote"), threat);
    case Uncovered: return add(Kind::Discovers, phrase("uncovers an attack on %1", victim(0)), threat);
    case LinesUp: return add(Kind::Presses, phrase("prepares a discovered attack on %1", victim(0)), threat);
    case Blow:
        return add(Kind::Attacks,
                   aim->victims.empty() ? phrase("threatens a strong check on %1", next)
                                        : phrase("threatens to take %1", victim(0)),
                   threat);
    case TwoPieces:
        return add(Kind::Attacks, phrase("attacks %1", thePiecesOn(after_, named_)),
                   arrowsTo(named_, Ink::Yellow));
    default: return add(Kind::Attacks, phrase("attacks %1", victim(0)), threat);
    }
}

/// Attacks and guards that win or save nothing yet.
void IdeaFinder::findPressure() {
    if (!safe_ || moves(PieceType::King) || after_.inCheck())
        return;
    const Bitboard fresh = reach() - attacksOf(before_.at(move_.from()), move_.from(), before_.occupied());
    std::optional<Square> pressed;
    for (const Square target : (fresh & after_.pieces(!us_)) - named_) {
        const bool contested = worthOf(after_.at(target)) >= worthOf(after_.at(landing_)) ||
                               after_.attackersOf(target, us_).several();
        if (contested && (!pressed || worthOf(after_.at(target)) > worthOf(after_.at(*pressed))))
            pressed = target;
    }
    if (pressed && after_.attackersOf(landing_, !us_).has(*pressed))
        add(Kind::Challenges, phrase("challenges %1", piece(*pressed)), arrowsTo(*pressed, Ink::Yellow));
    else if (pressed)
        add(Kind::Presses, phrase("puts pressure on %1", piece(*pressed)), arrowsTo(*pressed, Ink::Yellow));
    if (has(Kind::Defends))
        return;
    for (const Square ward : (fresh & after_.pieces(us_)) - after_.king(us_))
        if (after_.attackersOf(ward, !us_) && winningsOn(after_, ward) == 0)
            return add(Kind::Supports, phrase("adds a guard to %1", piece(ward)), arrowsTo(ward, Ink::Green));
}

} // namespace sightline
