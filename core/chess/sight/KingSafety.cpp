#include "chess/sight/KingSafety.h"

#include "chess/notation/MoveWriter.h"
#include "chess/notation/Names.h"
#include "chess/notation/Phrase.h"
#include "chess/sight/Probe.h"

#include <utility>

namespace sightline {
namespace {

std::string castlingText(const Position& position, Move move, const Verdict& verdict) {
    const std::string culprits = thePiecesOn(position, verdict.culprits);
    const Square first = verdict.lines.front().to;
    if (first == move.from()) {
        if (const Bitboard others = verdict.culprits - position.checkers())
            return phrase("You cannot castle out of check: your king is attacked by %1, and its way by %2.",
                          thePiecesOn(position, position.checkers()), thePiecesOn(position, others));
        return phrase("You cannot castle out of check: your king is attacked by %1.", culprits);
    }
    if (first == move.destination())
        return phrase("You cannot castle into check: on %1 your king would be attacked by %2.", first.name(),
                      culprits);
    if (verdict.culprits.several())
        return phrase("You cannot castle through check: your king's way is attacked by %1.", culprits);
    return phrase("You cannot castle through check: your king would cross %1, which %2 attacks.",
                  first.name(), culprits);
}

std::string kingStepText(const Position& position, Move move, Bitboard culprits) {
    const std::string to = move.to().name();
    const std::string names = thePiecesOn(position, culprits);
    if (culprits == position.king(!position.sideToMove()))
        return phrase("Kings can never stand side by side, and %1 is next to %2.", to, names);
    if (position.captured(move))
        return phrase("Your king cannot take %1: it is protected by %2.", thePieceOn(position, move.to()),
                      names);
    if (!culprits.several() && between(culprits.first(), move.to()).has(move.from()))
        return phrase(
            "Your king cannot step back along the line of the check: %1 would still attack it on %2.", names,
            to);
    return phrase("Your king cannot go to %1: that square is attacked by %2.", to, names);
}

std::string stillInCheckText(const Position& position, Move move, Bitboard culprits) {
    const std::string names = thePiecesOn(position, culprits);
    if (position.checkers().several())
        return phrase("This is double check, so only your king may move: %1 would attack it after this.",
                      names);
    if (!(culprits & position.checkers()))
        return phrase("That stops the check, but moving your %1 would let %2 attack your king.",
                      nameOf(position.at(move.from()).type()), names);
    return phrase("You are in check, and after this move your king would still be attacked by %1.", names);
}

std::string exposureText(const Position& position, Move move, Bitboard culprits) {
    const std::string names = thePiecesOn(position, culprits);
    const Bitboard line = between(culprits.first(), position.king(position.sideToMove()));
    if (move.isEnPassant() && line.has(move.captureSquare()))
        return phrase("Taking en passant would clear both %1 and %2, and let %3 attack your king.",
                      move.from().name(), move.captureSquare().name(), names);
    return phrase("Your %1 is pinned: moving it would let %2 attack your king.",
                  nameOf(position.at(move.from()).type()), names);
}

} // namespace

std::vector<KingPost> kingPosts(const Position& position, Move move) {
    const Position after = position.after(move);
    std::vector<KingPost> posts;
    if (move.isCastling()) {
        const int step = move.destination() > move.from() ? 1 : -1;
        for (Square square = move.from();; square = Square(square.index() + step)) {
            Placement board = position.placement();
            board[square] = std::exchange(board[move.from()], Piece());
            posts.push_back({board, square});
            if (square == move.destination())
                break;
        }
    }
    posts.push_back({after.placement(), after.king(position.sideToMove())});
    return posts;
}

Verdict judgeKingSafety(const Position& position, Move move) {
    Verdict verdict{.move = move};
    for (const KingPost& post : kingPosts(position, move)) {
        for (const Square attacker :
             probeForAttackers(post.board, post.square, !position.sideToMove()) - verdict.culprits) {
            verdict.culprits |= attacker;
            verdict.lines.push_back({attacker, post.square});
        }
    }
    if (!verdict.culprits) {
        verdict.text = phrase("%1 is legal.", localSanOf(position, move));
    } else if (move.isCastling()) {
        verdict.reason = Reason::CastlingAttacked;
        verdict.text = castlingText(position, move, verdict);
    } else if (position.at(move.from()).is(PieceType::King)) {
        verdict.reason = Reason::AttackedSquare;
        verdict.text = kingStepText(position, move, verdict.culprits);
    } else if (position.inCheck()) {
        verdict.reason = Reason::StillInCheck;
        verdict.text = stillInCheckText(position, move, verdict.culprits);
    } else {
        verdict.reason = Reason::ExposesKing;
        verdict.text = exposureText(position, move, verdict.culprits);
    }
    return verdict;
}

} // namespace sightline
