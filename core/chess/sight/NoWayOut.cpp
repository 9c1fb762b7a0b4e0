#include "chess/sight/NoWayOut.h"

#include "chess/notation/Names.h"
#include "chess/notation/Phrase.h"
#include "chess/rules/MoveGen.h"

namespace sightline {
namespace {

using Obstacles = std::vector<Obstacle>;

Obstacle obstacleOn(const Position& position, Square king, Square square) {
    using enum Obstacle::Kind;
    const Piece there = position.at(square);
    if (there.is(position.sideToMove()))
        return {
            OwnPiece, square, {}, phrase("The king's way is blocked by %1.", thePieceOn(position, square))};
    const Bitboard culprits = position.forbidders(Move(king, square));
    const std::string names = thePiecesOn(position, culprits);
    if (there)
        return {
            Protected, square, culprits,
            phrase("The king cannot take %1: it is protected by %2.", thePieceOn(position, square), names)};
    return {Covered, square, culprits,
            phrase("On %1 the king would be attacked by %2.", square.name(), names)};
}

Bitboard kingsMen(const Position& position) {
    return position.pieces(position.sideToMove()) - position.pieces(PieceType::King);
}

std::string whyNoBlock(const Position& position, Square checker, Square king) {
    if (position.at(checker).is(PieceType::Knight))
        return phrase("A knight's check cannot be blocked.");
    if (!between(checker, king))
        return phrase("There is no room to block the check.");
    return phrase("Nothing can step in between.");
}

/// Why the one piece that gives check can be neither taken nor blocked.
void addAnswersToCheck(const Position& position, Square king, Obstacles& obstacles) {
    using enum Obstacle::Kind;
    const Square checker = position.checkers().first();
    const std::string checkerName = thePieceOn(position, checker);
    bool hasCaptor = false;
    bool hasBlocker = false;
    for (const Square from : kingsMen(position)) {
        bool takes = false;
        Bitboard pinners;
        for (const Move move : movesInReach(position, from)) {
            const Bitboard forbidders = position.forbidders(move);
            if (forbidders.has(checker))
                continue;
            pinners |= forbidders;
            if (move.captureSquare() == checker)
                takes = true;
            else
                hasBlocker = true;
        }
        if (!pinners)
            continue;
        hasCaptor = hasCaptor || takes;
        const std::string piece = thePieceOn(position, from);
        const std::string names = thePiecesOn(position, pinners);
        const std::string text =
            takes ? phrase("%1 cannot take %2: that would let %3 attack the king.", piece, checkerName, names)
                  : phrase("%1 cannot block: that would let %2 attack the king.", piece, names);
        obstacles.push_back({Pinned, from, pinners, capitalised(text)});
    }
    if (!hasCaptor)
        obstacles.push_back({NoCaptor, king, checker,
                             kingAttacks(king).has(checker) ? phrase("Nothing else can take it.")
                                                            : phrase("Nothing can take %1.", checkerName)});
    if (!hasBlocker)
        obstacles.push_back({NoBlocker, king, checker, whyNoBlock(position, checker, king)});
}

/// Why each of the king's men cannot move, in stalemate.
void addIdleMen(const Position& position, Obstacles& obstacles) {
    using enum Obstacle::Kind;
    for (const Square from : kingsMen(position)) {
        Bitboard pinners;
        for (const Move move : movesInReach(position, from))
            pinners |= position.forbidders(move);
        const std::string piece = thePieceOn(position, from);
        if (pinners)
            obstacles.push_back({Pinned, from, pinners,
                                 capitalised(phrase("%1 cannot move: that would let %2 attack the king.",
                                                    piece, thePiecesOn(position, pinners)))});
        else
            obstacles.push_back({Stuck, from, {}, capitalised(phrase("%1 has nowhere to go.", piece))});
    }
}

void addCastling(const Position& position, Square king, Obstacles& obstacles) {
    Bitboard culprits;
    for (const Move move : movesInReach(position, king))
        if (move.isCastling())
            culprits |= position.forbidders(move);
    if (culprits)
        obstacles.push_back({Obstacle::Kind::NoCastling, king, culprits,
                             phrase("A king may not castle out of, through or into check.")});
}

std::string summaryOf(const Position& position, const NoWayOut& end) {
    std::string summary =
        end.checkers ? phrase("Check from %1, and no safe square.", thePiecesOn(position, end.checkers))
                     : phrase("The king is not in check, but it has no safe square.");
    Bitboard stuck;
    for (const Obstacle& obstacle : end.obstacles) {
        const bool shieldsTheChecker = !end.checkers.several() && end.checkers.has(obstacle.square);
        if (obstacle.kind == Obstacle::Kind::Stuck)
            stuck |= obstacle.square;
        else if (!obstacle.isNextToKing() || shieldsTheChecker)
            summary += ' ' + obstacle.text;
    }
    if (stuck)
        summary += ' ' + phrase("There is no move for %1.", thePiecesOn(position, stuck));
    if (!end.checkers && !kingsMen(position))
        summary += ' ' + phrase("There is no other piece to move.");
    return summary;
}

} // namespace

std::optional<NoWayOut> explainNoWayOut(const Position& position) {
    if (countLegalMoves(position) > 0)
        return std::nullopt;
    NoWayOut end{.king = position.king(position.sideToMove()), .checkers = position.checkers()};
    for (const Square square : kingAttacks(end.king))
        end.obstacles.push_back(obstacleOn(position, end.king, square));
    if (end.checkers.several())
        end.obstacles.push_back({Obstacle::Kind::DoubleCheck, end.king, end.checkers,
                                 phrase("No move can take or block two pieces at once.")});
    else if (end.checkers)
        addAnswersToCheck(position, end.king, end.obstacles);
    else
        addIdleMen(position, end.obstacles);
    addCastling(position, end.king, end.obstacles);
    end.summary = summaryOf(position, end);
    return end;
}

} // namespace sightline
