#include "tests/support/Chess.h"

#include "chess/sight/NoWayOut.h"

#include <set>

namespace {

/// What attacks the mover's king once the move is on the board.
Bitboard attackersAfter(const Position& position, Move move) {
    const Position after = position.after(move);
    return after.attackersOf(after.king(position.sideToMove()), after.sideToMove());
}

std::vector<Move> everyMoveInReach(const Position& position) {
    std::vector<Move> moves;
    for (const Square from : position.pieces(position.sideToMove()))
        for (const Move move : movesInReach(position, from))
            moves.push_back(move);
    return moves;
}

/// Whether the obstacle speaks of this move. It takes the obstacle's word, which isTrue() checks.
bool rulesOut(const Obstacle& obstacle, const NoWayOut& end, Move move) {
    using enum Obstacle::Kind;
    const bool byKing = move.from() == end.king;
    switch (obstacle.kind) {
    case OwnPiece:
    case Covered:
    case Protected: return byKing && !move.isCastling() && move.to() == obstacle.square;
    case NoCastling: return move.isCastling();
    case DoubleCheck: return !byKing;
    case NoCaptor: return !byKing && end.checkers.has(move.captureSquare());
    case NoBlocker: return !byKing && between(end.checkers.first(), end.king).has(move.to());
    case Pinned:
    case Stuck: break;
    }
    return move.from() == obstacle.square;
}

bool ignoresTheCheck(const NoWayOut& end, Move move) {
    return end.checkers && move.from() != end.king && !end.checkers.has(move.captureSquare()) &&
           !between(end.checkers.first(), end.king).has(move.to());
}

bool isTrue(const Obstacle& obstacle, const NoWayOut& end, const Position& position) {
    using enum Obstacle::Kind;
    const Color us = position.sideToMove();
    const Piece there = position.at(obstacle.square);
    std::vector<Move> moves = everyMoveInReach(position);
    std::erase_if(moves, [&](Move move) { return !rulesOut(obstacle, end, move); });
    const auto blamesItsCulprits = [&](Move move) {
        return ignoresTheCheck(end, move) || (attackersAfter(position, move) & obstacle.culprits);
    };
    switch (obstacle.kind) {
    case OwnPiece: return there.is(us);
    case Covered: return !there && attackersAfter(position, moves.at(0)) == obstacle.culprits;
    case Protected: return there.is(!us) && attackersAfter(position, moves.at(0)) == obstacle.culprits;
    case NoCastling: return !moves.empty() && obstacle.culprits;
    case DoubleCheck: return position.checkers().count() == 2;
    case Pinned: return !moves.empty() && std::all_of(moves.begin(), moves.end(), blamesItsCulprits);
    case NoCaptor:
    case NoBlocker:
    case Stuck: break;
    }
    return moves.empty();
}

} // namespace

class NoWayOutTest : public QObject {
    Q_OBJECT

    std::set<Obstacle::Kind> kindsSeen_;

    void check(const Position& each) {
        const std::string fen = fenOf(each);
        const NoWayOut end = explainNoWayOut(each).value();
        Bitboard marked;
        for (const Obstacle& obstacle : end.obstacles) {
            kindsSeen_.insert(obstacle.kind);
            QVERIFY2(isTrue(obstacle, end, each), (fen + ": " + obstacle.text).c_str());
            if (obstacle.isNextToKing())
                marked |= obstacle.square;
        }
        QCOMPARE(marked, kingAttacks(end.king));
        for (const Move move : everyMoveInReach(each)) {
            const auto covers = [&](const Obstacle& obstacle) { return rulesOut(obstacle, end, move); };
            QVERIFY2(ignoresTheCheck(end, move) || std::ranges::any_of(end.obstacles, covers), fen.c_str());
        }
    }

private slots:
    void summaries_data() {
        QTest::addColumn<QString>("fen");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* name, const char* fen, const char* words) {
            QTest::newRow(name) << fen << words;
        };
        row("back rank", "R5k1/5ppp/8/8/8/8/8/K7 b",
            "Check from the rook on a8, and no safe square. Nothing can take the rook on a8. Nothing can step in between.");
        row("kiss", "7k/6Q1/5K2/8/8/8/8/8 b", "it is protected by the king on f6. Nothing else can take it.");
        row("smothered", "6rk/5Npp/8/8/8/8/8/K7 b", "A knight's check cannot be blocked.");
        row("pinned captor", "6rk/6pp/6N1/8/8/8/8/K6R b",
            "The pawn on h7 cannot take the knight on g6: that would let the rook on h1 attack the king.");
        row("pinned blocker", "R6k/6bp/8/8/8/8/1B6/K7 b", "The bishop on g7 cannot block");
        row("double check", "3qkb2/3p1p2/5N2/8/8/8/8/K3R3 b", "two pieces at once");
        row("castling in reach", "4k2r/4Q3/4K3/8/8/8/8/8 b k", "may not castle");
        row("bare king", "7k/8/5KQ1/8/8/8/8/8 b",
            "not in check, but it has no safe square. There is no other piece");
        row("blocked pawn", "7k/8/5KQ1/p7/P7/8/8/8 b", "There is no move for the pawn on a5.");
        row("pinned in stalemate", "R5bk/8/7K/8/8/8/8/8 b", "The bishop on g8 cannot move");
        row("en passant opens the rank", "8/8/1K6/8/k1pP3R/p1P5/P7/1R6 b - d3",
            "The pawn on c4 cannot move: that would let the rook on h4 attack the king.");
    }
    void summaries() {
        QFETCH(QString, fen);
        QFETCH(QString, words);
        const auto end = explainNoWayOut(position(fen));
        QVERIFY(end);
        QVERIFY2(q(end->summary).contains(words), end->summary.c_str());
        check(position(fen));
    }

    void aPositionWithAMoveHasAWayOut() { QVERIFY(!explainNoWayOut(position("", "e4 f5 Qh5+"))); }

    void reasonsAreTrueAndRuleOutEveryMove() {
        kindsSeen_.clear();
        int mates = 0;
        int stalemates = 0;
        Random random(14);
        for (int game = 0; game < 300 && !QTest::currentTestFailed(); ++game) {
            Position at = Position::initial();
            for (int ply = 0; ply < 400 && countLegalMoves(at) > 0; ++ply) {
                // Every end that the game passes by counts, not only the one that it meets.
                for (const Move move : legalMoves(at)) {
                    const Position after = at.after(move);
                    if (countLegalMoves(after) > 0)
                        continue;
                    ++(after.inCheck() ? mates : stalemates);
                    check(after);
                }
                at.play(randomMove(at, random));
            }
        }
        QVERIFY2(mates > 400 && stalemates > 120, qPrintable(QString("%1, %2").arg(mates).arg(stalemates)));
        QVERIFY(kindsSeen_.size() >= 8);
    }
};

SIGHTLINE_SUITE(NoWayOutTest)
#include "NoWayOutTest.moc"
