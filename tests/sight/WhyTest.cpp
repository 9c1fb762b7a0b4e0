#include "tests/support/Chess.h"

#include "chess/sight/Inquiry.h"
#include "chess/sight/KingSafety.h"

#include <future>

class WhyTest : public QObject {
    Q_OBJECT

private slots:
    void refusals_data() {
        QTest::addColumn<QString>("fen");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("verdict");
        QTest::addColumn<QString>("says");
        const auto row = [](const char* fen, const char* moves, const char* verdict, const char* says) {
            QTest::addRow("%s: %s", moves, says) << fen << moves << verdict << says;
        };
        const char* castles = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq";
        row("", "d4 e6 Nc3 Bb4 Ne4", "exposes-king b4",
            "Your knight is pinned: moving it would let the bishop on b4 attack your king");
        row("", "e4 f5 Qh5 a6", "still-in-check h5", "still be attacked by the queen on h5");
        row("4r2k/8/8/8/1b6/8/R7/4K3 w", "Re2", "still-in-check b4", "double check");
        row("k3r3/8/8/b7/8/8/3R4/4K3 w", "Re2", "still-in-check a5", "That stops the check, but");
        row("k3r3/8/8/8/4K3/8/8/8 w", "Ke3", "attacked-square e8", "step back along the line");
        row("8/8/4k3/8/4K3/8/P7/8 w", "Ke5", "attacked-square e6", "side by side");
        row("k7/8/5p2/4n3/4K3/8/8/8 w", "Kxe5", "attacked-square f6", "protected by the pawn on f6");
        row("7k/2p5/8/K2P3r/8/8/8/8 b", "c5 dxc6", "exposes-king h5", "clear both d5 and c5");
        row("k3r3/8/8/8/8/8/8/4K2R w K", "O-O", "castling-attacked e8", "out of check");
        row("k4r2/8/8/8/8/8/8/4K2R w K", "O-O", "castling-attacked f8", "would cross f1");
        row("k5r1/8/8/8/8/8/8/4K2R w K", "e1g1", "castling-attacked g8", "into check: on g1");
        row("", "O-O", "castling-blocked f1 g1", "the bishop on f1 and the knight on g1");
        row(castles, "Kf1 Rb8 Ke1 Ra8 O-O", "castling-right-lost e1", "your king has already moved");
        row(castles, "Rb1 Rb8 Ra1 Ra8 e1c1", "castling-right-lost a1", "your rook has already moved from a1");
        row(castles, "Rb1 Rxh1 Kd2 Rh8 O-O", "castling-right-lost h1", "your rook on h1 was captured");
        row(castles, "O-O Rb8 O-O-O", "castling-right-lost g1", "only once");
        row("k7/8/8/8/8/8/8/4K2R w", "O-O", "castling-right-lost e1", "your king or that rook");
        row("", "Bc4", "blocked e2", "cannot jump over the pawn on e2");
        row("", "Nd2", "own-piece d2", "Your own pawn stands on d2");
        row("", "g1g3", "not-how-it-moves ", "A knight moves in an L");
        row("", "e4 e5 e5", "pawn-blocked e5", "never straight ahead");
        row("", "Nf3 a6 f4", "pawn-blocked f3", "the knight on f3");
        row("", "e3 a6 e5", "pawn-double-step ", "two on its first move");
        row("", "e4 a6 e4e3", "pawn-backwards ", "only go forwards");
        row("", "exd3", "pawn-nothing-to-capture ", "nothing on d3");
        row("", "e4 d5 e5 a6 exd6", "en-passant-expired d5", "straight after");
        row("", "e4=Q", "cannot-promote ", "last rank");
        row("", "e7e5", "wrong-turn e7", "It is White's turn");
        row("", "e4e5", "no-piece ", "no piece on e4");
        row("k7/8/8/8/8/8/P7/4K3 w", "Qd4", "no-piece ", "White has no queen");
        row("k7/8/8/8/8/8/8/2R1K3 w", "Rab1", "no-piece ", "no rook on that file or rank");
        row("", "g4 e6 f3 Qh4 a5", "game-over ", "checkmate");
    }
    void refusals() {
        QFETCH(QString, fen);
        QFETCH(QString, moves);
        QFETCH(QString, says);
        QStringList played = moves.split(' ');
        const QString tried = played.takeLast();
        Position current = position(fen);
        CastlingPast past;
        for (const QString& text : played) {
            past.record(current, move(current, text));
            current.play(move(current, text));
        }
        const Verdict verdict = *judge(current, tried.toStdString(), past);
        QTEST(q(idOf(verdict.reason)) + ' ' + names(verdict.culprits), "verdict");
        QVERIFY2(q(verdict.text).contains(says), verdict.text.c_str());
    }

    void probesAndBitboardsAgree() {
        forRandomPositions(isSanitized ? 3000 : 100'000, 8, [](const Position& each) {
            for (const Square from : each.pieces(each.sideToMove())) {
                for (const Move candidate : movesInReach(each, from)) {
                    const Verdict verdict = judgeKingSafety(each, candidate);
                    if (verdict.culprits != each.forbidders(candidate) ||
                        verdict.legal() == static_cast<bool>(verdict.culprits))
                        QFAIL(uciOf(candidate, each.variant()).c_str());
                    for (const Square culprit : verdict.culprits)
                        if (verdict.text.find(culprit.name()) == std::string::npos)
                            QFAIL(verdict.text.c_str());
                }
            }
        });
    }

    void probesGiveTheSameInAnyOrderAndOnAnyThread() {
        std::vector<Placement> boards;
        forRandomPositions(200, 9, [&](const Position& each) { boards.push_back(each.placement()); });
        std::vector<std::pair<const Placement*, Probe>> jobs;
        for (const Placement& board : boards)
            for (const Square origin : Bitboard::all())
                for (const Probe& probe : probesFrom(origin, origin.isLight() ? Color::White : Color::Black))
                    jobs.emplace_back(&board, probe);
        std::vector<std::size_t> order(jobs.size());
        std::iota(order.begin(), order.end(), 0);
        const auto runAll = [&jobs](const std::vector<std::size_t>& sequence) {
            std::vector<ProbeReport> reports(jobs.size());
            for (const std::size_t index : sequence)
                reports[index] = jobs[index].second.run(*jobs[index].first);
            return reports;
        };
        const std::vector<ProbeReport> inOrder = runAll(order);
        Random random(10);
        std::array<std::future<std::vector<ProbeReport>>, 4> threads;
        for (auto& thread : threads) {
            std::shuffle(order.begin(), order.end(), random);
            thread = std::async(std::launch::async, runAll, order);
        }
        for (auto& thread : threads)
            QVERIFY(thread.get() == inOrder);
    }

    void aProbeReportsItsTrail() {
        const Placement board = position("k7/8/7b/8/8/2N5/8/2K5 w").placement();
        const auto probes = probesFrom("c1"_sq, Color::Black);
        const ProbeReport north = probes[0].run(board);
        QVERIFY(north.trail().size() == 2 && north.blocker() == "c3"_sq && !north.attacker());
        const ProbeReport northEast = probes[1].run(board);
        QVERIFY(northEast.trail().size() == 5 && northEast.attacker() == "h6"_sq && !northEast.blocker());
        QVERIFY(probes[4].run(board).trail().empty());
    }

    void anInquiryStartsWhereTheTroubleIs() {
        const Position pinned = position("", "d4 e6 Nc3 Bb4");
        QVERIFY(inquireAboutMove(pinned, {"c3"_sq, "e4"_sq}).origin == "e1"_sq);
        QCOMPARE(q(inquireAboutMove(pinned, {"a2"_sq, "a3"_sq}).answer).left(22), "No. The bishop on b4 c");
        QCOMPARE(q(inquireAboutSquare(pinned, "h4"_sq).answer), "Yes, with the queen on d8.");
    }
};

SIGHTLINE_SUITE(WhyTest)
#include "WhyTest.moc"
