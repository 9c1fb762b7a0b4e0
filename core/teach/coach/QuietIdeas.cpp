#include "teach/coach/IdeaFinder.h"

#include "chess/notation/Names.h"
#include "chess/notation/Phrase.h"
#include "chess/rules/Status.h"
#include "chess/tactics/Captures.h"
#include "teach/coach/Narrator.h"
#include "teach/coach/Structure.h"

namespace sightline {
namespace {

std::string fileOf(Square square) {
    return {square.fileLetter()};
}

} // namespace

void IdeaFinder::findDevelopment() {
    const int home = rankFrom(us_, 0);
    if (move_.isCastling())
        return add(Kind::Castles, phrase("tucks the king away and brings the rook into play"),
                   {ringOn(landing_, Ink::Green), ringOn(move_.rookDestination(), Ink::Green)});
    if (!isOpening(before_))
        return;
    if ((moves(PieceType::Knight) || moves(PieceType::Bishop)) && move_.from().rank() == home &&
        landing_.rank() != home)
        add(Kind::Develops, phrase("develops the %1", nameOf(after_.at(landing_).type())));
    if (!moves(PieceType::Pawn))
        return;
    for (const Square bishop : after_.pieces(us_, PieceType::Bishop) & Bitboard::ofRank(home))
        if (pawnAttacks(us_, bishop).has(move_.from()) && freedomOf(before_, bishop) < 3)
            return add(Kind::FreesBishop, phrase("opens a path for %1", piece(bishop)),
                       {{bishop, move_.from(), Ink::Green}});
}

void IdeaFinder::findCentre() {
    if (!safe_ && !moves(PieceType::Pawn))
        return;
    if (isSafeForKing(before_, us_) || before_.captured(move_) || moves(PieceType::King))
        return;
    if (moves(PieceType::Pawn) && centreSquares.has(landing_) && !centreSquares.has(move_.from()))
        return add(Kind::TakesCentre, phrase("puts a pawn in the centre"));
    const Bitboard gained = (reach() & centreSquares) - after_.occupied() -
                            attacksOf(before_.at(move_.from()), move_.from(), before_.occupied());
    if (gained && ideas_.size() < 2 && isOpening(before_) && (moves(PieceType::Pawn) || has(Kind::Develops)))
        add(Kind::TakesCentre, phrase("fights for %1 in the centre", gained.first().name()),
            arrowsTo(gained.first(), Ink::Green));
}

void IdeaFinder::findPassedPawn() {
    if (move_.isPromotion() || !safe_)
        return;
    const Bitboard earlier = passedPawns(before_, us_);
    const Bitboard now = passedPawns(after_, us_);
    const auto road = [this](Square pawn) {
        return std::vector<Mark>{{pawn, Square(pawn.file(), rankFrom(us_, 7)), Ink::Green}};
    };
    if (earlier.has(move_.from()) && now.has(landing_))
        add(Kind::PushesPassedPawn, phrase("pushes the passed pawn towards promotion"), road(landing_));
    else if (const Bitboard made = now - earlier)
        add(Kind::MakesPassedPawn, phrase("makes a passed pawn on %1", made.first().name()),
            road(made.first()));
}

void IdeaFinder::findPawnPlay() {
    if (!moves(PieceType::Pawn) || move_.isPromotion())
        return;
    const Bitboard heavy = after_.pieces(us_) & after_.straightSliders();
    const Bitboard file = Bitboard::ofFile(move_.from().file());
    if (before_.captured(move_)) {
        if (heavy && !(file & after_.pieces(us_, PieceType::Pawn)))
            add(Kind::OpensFile, phrase("opens the %1-file", fileOf(move_.from())),
                {{Square(move_.from().file(), rankFrom(us_, 0)), move_.from(), Ink::Green}});
        return;
    }
    const Square king = after_.king(us_);
    const Bitboard exits = kingAttacks(king) - Bitboard::ofRank(king.rank());
    const bool shutIn = king.rank() == rankFrom(us_, 0) && !(exits - before_.pieces(us_));
    if (shutIn && !isInMiddle(king) && exits.has(move_.from()) &&
        (after_.pieces(!us_) & after_.straightSliders()) && !after_.attackersOf(move_.from(), !us_))
        add(Kind::GivesAir, phrase("gives the king air on %1", move_.from().name()),
            {{king, move_.from(), Ink::Green}});
    if (safe_ && rankFrom(us_, landing_.rank()) >= 3 && !has(Kind::PushesPassedPawn))
        add(Kind::GainsSpace, phrase("gains space"));
}

void IdeaFinder::findRookPlay() {
    if (!moves(PieceType::Rook) || !safe_ || before_.captured(move_))
        return;
    const Bitboard file = Bitboard::ofFile(landing_.file());
    const Bitboard pawns = after_.pieces(PieceType::Pawn);
    const Bitboard ahead = reach() & squaresAhead(us_, landing_);
    if (pawns.count() >= 6 && landing_.file() != move_.from().file() &&
        !(file & pawns & after_.pieces(us_)) && ahead) {
        const Square end = us_ == Color::White ? ahead.last() : ahead.first();
        add(Kind::TakesOpenFile,
            file & pawns ? phrase("puts the rook on the half-open %1-file", fileOf(landing_))
                         : phrase("puts the rook on the open %1-file", fileOf(landing_)),
            arrowsTo(end, Ink::Green));
    }
    const Bitboard seventh = Bitboard::ofRank(rankFrom(us_, 6));
    const bool hasPrey =
        (seventh & pawns & after_.pieces(!us_)) || after_.king(!us_).rank() == rankFrom(us_, 7);
    if (seventh.has(landing_) && !seventh.has(move_.from()) && hasPrey)
        add(Kind::SeventhRank, us_ == Color::White ? phrase("brings the rook to the seventh rank")
                                                   : phrase("brings the rook to the second rank"));
}

void IdeaFinder::findPost() {
    if (!safe_ || moves(PieceType::Pawn) || move_.isCastling() || before_.captured(move_))
        return;
    for (const Square pawn : passedPawns(after_, !us_))
        if (pawn.index() + pawnStep(!us_) == landing_.index())
            add(Kind::Blockades, phrase("blocks the passed pawn on %1", pawn.name()),
                {ringOn(pawn, Ink::Yellow)});
    if (moves(PieceType::King))
        return;
    if (moves(PieceType::Knight) && isOutpost(after_, landing_))
        add(Kind::Outpost, phrase("settles the knight where no pawn can chase it"));
    else if (freedomOf(after_, landing_) >= freedomOf(before_, move_.from()) + 2)
        add(Kind::Improves, phrase("gives the %1 more room", nameOf(after_.at(landing_).type())));
}

void IdeaFinder::findKingPlay() {
    if (!moves(PieceType::King) || move_.isCastling())
        return;
    if (isPawnEnding(after_) && kingsAreOpposed(after_))
        add(Kind::TakesOpposition, phrase("takes the opposition"), arrowsTo(after_.king(!us_), Ink::Yellow));
    else if (isSafeForKing(after_, us_) && stepsFromCentre(landing_) < stepsFromCentre(move_.from()))
        add(Kind::ActivatesKing, phrase("brings the king towards the centre"));
}

} // namespace sightline
