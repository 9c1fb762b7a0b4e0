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
    for (const auto look : {&IdeaFinder::findCapture, &IdeaFinder::findDefence, &IdeaFinder::findDiscovery,
                            &IdeaFinder::findPin, &IdeaFinder::findAttacks, &IdeaFinder::findThreats,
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
    if (reach().has(*saved))
        add(Kind::Defends, phrase("defends %1", piece(*saved)), arrowsTo(*saved, Ink::Green));
    else
        add(Kind::Defends, phrase("protects %1", piece(*saved)), {ringOn(*saved, Ink::Green)});
}

void IdeaFinder::findDiscovery() {
    const Bitboard sliders = (after_.diagonalSliders() | after_.straightSliders()) & after_.pieces(us_);
    for (const Square slider : sliders - landing_) {
        for (const Square target : targetsOf(after_, slider)) {
            if (move_.isCastling() || !between(slider, target).has(move_.from()))
                continue;
            const bool checks = target == after_.king(!us_);
            if (!checks && (after_.at(target).is(PieceType::Pawn) && !safe_))
                continue;
            named_ |= target;
            return add(Kind::Discovers,
                       checks ? phrase("uncovers a check from %1", piece(slider))
                              : phrase("uncovers an attack on %1", piece(target)),
                       {{slider, target, Ink::Yellow}});
        }
    }
}

void IdeaFinder::findPin() {
    if (!safe_)
        return;
    for (const Square front : (reach() & after_.pieces(!us_)) - after_.pieces(PieceType::Pawn)) {
        const auto back = pieceBehind(after_, landing_, front);
        if (!back)
            continue;
        const Points behind = worthOf(after_.at(*back));
        const Points ahead = worthOf(after_.at(front));
        const Points own = worthOf(after_.at(landing_));
        const bool takesPinner = after_.attackersOf(landing_, !us_).has(front) && ahead <= own;
        const std::vector<Mark> line{{landing_, *back, Ink::Yellow}, ringOn(front, Ink::Yellow)};
        if (behind > ahead && behind > own && !takesPinner)
            add(Kind::Pins, phrase("pins %1 to %2", piece(front), piece(*back)), line);
        else if (ahead > own && ahead >= behind && behind > 1 &&
                 (behind > own || !(after_.attackersOf(*back, !us_) - front)))
            add(Kind::Pins, phrase("skewers %1 and %2", piece(front), piece(*back)), line);
        else
            continue;
        named_ |= front;
        return;
    }
}

void IdeaFinder::findAttacks() {
    const Square king = after_.king(!us_);
    if (const auto mate = threatenedMate(after_); mate && safe_ && !matingMove(before_)) {
        add(Kind::ThreatensMate, phrase("threatens checkmate on %1", mate->destination().name()),
            {arrowOf(*mate, Ink::Yellow)});
        named_ |= mate->to();
    }
    Bitboard targets;
    if (after_.inCheck()) {
        targets = (targetsOf(after_, landing_) - after_.pieces(PieceType::Pawn)) | (reach() & king);
    } else {
        const Position again = after_.after(Move());
        for (const Square target : reach() & after_.pieces(!us_))
            if (winningsOn(again, target) > winningsOn(before_, target))
                targets |= target;
    }
    targets -= named_;
    // A piece that can take the attacker is being offered a trade.
    if (after_.inCheck())
        targets -= legalCaptors(after_, landing_) - king;
    if (safe_ && (targets - after_.pieces(PieceType::Pawn)).several() && winsByForce()) {
        targets -= after_.pieces(PieceType::Pawn);
        add(Kind::Forks, phrase("forks %1", thePiecesOn(after_, targets)), arrowsTo(targets, Ink::Yellow));
    } else if (after_.inCheck()) {
        if (!named_.has(king))
            add(Kind::Checks, phrase("gives check"), {{after_.checkers().first(), king, Ink::Yellow}});
    } else if (safe_ && targets) {
        Square dearest = targets.first();
        for (const Square target : targets)
            dearest = worthOf(after_.at(target)) > worthOf(after_.at(dearest)) ? target : dearest;
        add(Kind::Attacks, phrase("attacks %1", piece(dearest)), arrowsTo(dearest, Ink::Yellow));
    }
    named_ |= targets;
}

/// What the mover could win with another move, and could not before.
void IdeaFinder::findThreats() {
    if (!safe_ || after_.inCheck() || has(Kind::ThreatensMate) || has(Kind::Forks))
        return;
    const Position again = after_.after(Move());
    for (const Move push : legalMoves(again))
        if (push.from() == landing_ && push.isPromotion() && exchangeGain(again, push) > 0)
            return add(Kind::ThreatensPromotion, phrase("threatens to promote"),
                       {arrowOf(push, Ink::Yellow)});
    const auto fork = forkThreatenedIn(after_);
    if (fork && !before_.inCheck() && !forkThreatenedIn(before_.after(Move())))
        add(Kind::ThreatensFork, phrase("threatens a fork on %1", fork->destination().name()),
            {arrowOf(*fork, Ink::Yellow)});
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
