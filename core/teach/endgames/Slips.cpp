#include "teach/endgames/Slips.h"

#include "chess/notation/Names.h"
#include "chess/notation/Phrase.h"
#include "chess/rules/MoveGen.h"
#include "chess/rules/Status.h"
#include "data/text/QtText.h"
#include "teach/coach/Structure.h"
#include "teach/endgames/Tablebase.h"

#include <algorithm>

namespace sightline {
namespace {

struct LonePawn {
    explicit LonePawn(const Position& position)
        : square(position.pieces(PieceType::Pawn).first()), owner(position.at(square).color()),
          goal(square.file(), rankFrom(owner, 7)) {}

    int stepsToGo() const { return std::min(5, std::abs(goal.rank() - square.rank())); }
    int advanceOf(Square other) const { return rankFrom(owner, other.rank()); }

    Square square;
    Color owner;
    Square goal;
};

bool kingsFace(const Position& position) {
    const Square white = position.king(Color::White);
    const Square black = position.king(Color::Black);
    return white.file() == black.file() && stepsBetween(white, black) == 2;
}

Mark ringOn(Square square) {
    return {square, square, Ink::Red};
}

/// The pawn's path, and the edges of its square on the side of the bare king.
std::vector<Mark> squareOfPawn(const Position& position) {
    const LonePawn pawn(position);
    const int towardsKing = position.king(!pawn.owner).file() > pawn.square.file() ? 1 : -1;
    const int file = std::clamp(pawn.square.file() + towardsKing * pawn.stepsToGo(), 0, 7);
    const int rank = rankFrom(pawn.owner, 7 - pawn.stepsToGo());
    std::vector<Mark> marks{{pawn.square, pawn.goal, Ink::Red}};
    if (file != pawn.square.file()) {
        marks.push_back({Square(pawn.square.file(), rank), Square(file, rank), Ink::Yellow});
        marks.push_back({Square(file, rank), Square(file, pawn.goal.rank()), Ink::Yellow});
    }
    return marks;
}

Judgement slip(const std::string& verdict, const std::string& reason, std::vector<Mark> marks,
               std::vector<Move> replies = {}) {
    return {Judgement::Kind::Wrong, qt(verdict + ' ' + reason), std::move(marks), std::move(replies)};
}

/// Of the replies that draw, the one that shows best why.
Move tellingDefence(const Position& position) {
    const LonePawn pawn(position);
    const auto clarity = [&](Move move) {
        const Position next = position.after(move);
        if (perfectPlayIn(next).value_or(PerfectPlay()).winner)
            return -100;
        return (kingsFace(next) ? 20 : 0) - std::abs(move.to().file() - pawn.square.file()) -
               stepsBetween(move.to(), pawn.square);
    };
    const MoveList moves = legalMoves(position);
    return *std::ranges::max_element(moves, {}, clarity);
}

Judgement pawnWinLetGo(const Position& after, Move move) {
    const std::string verdict = phrase("That throws the win away.");
    const LonePawn pawn(after);
    const Move reply = tellingDefence(after);
    const Position then = after.after(reply);
    const Square ours = then.king(pawn.owner);
    const Square theirs = then.king(!pawn.owner);
    if (pawn.square.file() == 0 || pawn.square.file() == 7)
        return slip(
            verdict,
            phrase(
                "Against a pawn on the edge the other king only has to get near the corner, and now he does."),
            {ringOn(pawn.goal)}, {reply});
    if (move.to() == pawn.square && pawn.advanceOf(ours) <= pawn.advanceOf(pawn.square))
        return slip(
            verdict,
            phrase("The pawn has gone ahead too soon. Without your king in front, it will be stopped."),
            {ringOn(pawn.square)}, {reply});
    if (kingsFace(then))
        return slip(
            verdict,
            phrase("The other king takes the opposition: he faces yours, and it is you who must step aside."),
            {ringOn(ours), ringOn(theirs)}, {reply});
    return slip(
        verdict,
        phrase("The other king comes in time. Yours can no longer win the squares in front of the pawn."),
        {ringOn(theirs)}, {reply});
}

Judgement pawnDrawLetGo(const Position& after) {
    const std::string verdict = phrase("That throws the draw away.");
    if (outsideSquareOfPawn(after))
        return slip(verdict, phrase("Your king is outside the square of the pawn, and cannot catch it."),
                    squareOfPawn(after));
    const LonePawn pawn(after);
    for (const Move reply : legalMoves(after)) {
        const Position then = after.after(reply);
        if (reply.from() != pawn.square && kingsFace(then) &&
            perfectPlayIn(then).value_or(PerfectPlay()).winner)
            return slip(
                verdict,
                phrase(
                    "The other king takes the opposition: he faces yours, and it is you who must step aside."),
                {ringOn(reply.to()), ringOn(then.king(!pawn.owner))}, {reply});
    }
    return slip(
        verdict,
        phrase("Your king can no longer guard the squares in front of the pawn, and it gets through."),
        {{pawn.square, pawn.goal, Ink::Red}}, {perfectMoveIn(after)});
}

} // namespace

bool outsideSquareOfPawn(const Position& position) {
    const LonePawn pawn(position);
    const int headStart = position.sideToMove() == pawn.owner ? 0 : 1;
    return stepsBetween(position.king(!pawn.owner), pawn.goal) - headStart > pawn.stepsToGo();
}

std::optional<Judgement> plainSlip(const Position& before, Move move) {
    const std::string verdict = phrase("That throws the win away.");
    const Position after = before.after(move);
    const Color defender = after.sideToMove();
    const Status status = statusOf(after, 1);
    if (status == Status::Stalemate)
        return slip(verdict,
                    phrase("It is stalemate: the king is not in check and has no move. That is a draw."),
                    {ringOn(after.king(defender))});
    if (status == Status::InsufficientMaterial)
        return slip(verdict, phrase("What you have left cannot give mate."), {ringOn(move.to())});
    if (after.pieces(defender).several())
        return std::nullopt;
    for (const Move reply : legalMoves(after)) {
        if (!after.captured(reply))
            continue;
        const bool isLast = after.occupied().count() == 3;
        return slip(isLast ? verdict : phrase("Careful!"),
                    phrase("The king takes %1, which nothing guards.", thePieceOn(after, reply.to())),
                    {ringOn(reply.to())}, {reply});
    }
    return std::nullopt;
}

Judgement explainSlip(const Position& before, Move move) {
    const Position after = before.after(move);
    const bool hasPawn = static_cast<bool>(after.pieces(PieceType::Pawn));
    if (perfectPlayIn(after).value_or(PerfectPlay()).winner == after.sideToMove()) {
        if (hasPawn)
            return pawnDrawLetGo(after);
        return slip(phrase("That throws the draw away."),
                    phrase("Your king is left alone, and will be mated."), {}, {perfectMoveIn(after)});
    }
    if (auto plain = plainSlip(before, move))
        return *plain;
    return pawnWinLetGo(after, move);
}

} // namespace sightline
