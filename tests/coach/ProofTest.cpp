#include "chess/tactics/Captures.h"
#include "chess/tactics/MoveLine.h"
#include "engine/hosting/EngineCatalog.h"
#include "teach/coach/Ideas.h"
#include "teach/coach/Reviewer.h"
#include "teach/coach/WhatIf.h"
#include "tests/support/Lines.h"

#include <QRegularExpression>
#include <QSignalSpy>

/// Every line and score here comes from the built-in engine.
class ProofTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Reviewer> reviewer_;

    /// Of the last of these moves.
    const Review& reviewed(const Position& start, const std::vector<Move>& moves,
                           Reviewer::Depth depth = Reviewer::Depth::Quick) {
        GameTree tree(start);
        NodeId last = NodeId::Root;
        for (const Move each : moves)
            last = tree.add(last, each);
        QSignalSpy finished(reviewer_.get(), &Reviewer::finished);
        reviewer_->start(Review(tree, last, tree[last].ply - 1), depth);
        if (!finished.wait(120'000))
            qFatal("the review did not end");
        return reviewer_->review();
    }

    MoveReview verdictOn(const QString& fen, const QString& moves) {
        return reviewed(position(fen), movesFrom(position(fen), moves)).verdicts().at(0);
    }

    /// Puts the engine's answers among the findings until nothing more is asked.
    template <class Ask>
    void answerQueries(Evidence& evidence, Ask ask) {
        for (auto queries = ask(); !queries.empty(); queries = ask()) {
            const Query& query = queries.front();
            Finding finding{query};
            if (!query.moves.empty()) {
                const Review& review = reviewed(evidence.before, query.moves);
                finding.opinions = {review.opinion(review.plies()).value()};
            }
            evidence.findings.push_back(finding);
        }
    }

    WhatIfAnswer answered(WhatIf question) {
        answerQueries(question.evidence, [&] { return answerTo(question).explanation.queries; });
        return answerTo(question);
    }

    /// Whatever its grade.
    QString remarkOn(const QString& fen, const QString& moves) {
        Evidence evidence = verdictOn(fen, moves).evidence;
        answerQueries(evidence, [&] { return explainMistake(evidence).queries; });
        return q(explainMistake(evidence).text);
    }

private slots:
    void initTestCase() {
        EngineCatalog catalog({.builtInFolder = qEnvironmentVariable("SIGHTLINE_BIN")});
        reviewer_ = std::make_unique<Reviewer>(catalog.builtIn()->runnable());
    }
    void cleanupTestCase() { reviewer_.reset(); }

    void aTacticIsNamedAndShown_data() {
        for (const char* name : {"fen", "moves", "motif", "says"})
            QTest::addColumn<QString>(name);
        QTest::addColumn<int>("size");
        const auto row = [](const char* name, const char* fen, const char* moves, const char* motif,
                            const char* says,
                            int size) { QTest::newRow(name) << fen << moves << motif << says << size; };
        row("mate", "", "f3 e5 g4", "mate", "checkmate on h4", 1);
        row("back rank", "r5k1/5ppp/8/8/8/8/5PPP/4R1K1 b", "Ra2", "mate", "back rank", 1);
        row("missed mate", "6k1/5ppp/8/8/8/8/r4PPP/4R1K1 w", "h3", "mate", "You missed", 1);
        row("hanging", "", "e4 e5 Nf3 Qg5", "hanging", "take your queen for nothing", 9);
        row("ignored threat", "", "d4 d5 c4 dxc4 e3 Qd5 Nc3 a6", "hanging", "overlooked a threat", 9);
        row("fork", "2r3k1/p4ppp/8/3N4/8/6P1/P4P1P/6K1 b", "a6", "fork", "fork your king and your rook on c8",
            5);
        row("missed fork", "2r3k1/p4ppp/8/3N4/8/6P1/P4P1P/6K1 w", "a3", "fork", "your knight could fork", 5);
        row("pin", "4k3/6pp/8/4q3/8/8/5KPP/R4B2 b", "Qe6", "pin", "pin your queen to your king", 4);
        row("skewer", "8/p7/8/q3k3/8/8/1PP5/1K5R b", "a6", "skewer", "lose the queen", 9);
        row("discovery", "4k3/6pp/q7/8/4N3/8/5PPP/4R1K1 b", "h6", "discovery", "discovered check", 9);
        row("promotion", "8/P7/8/8/8/2k5/r7/6K1 b", "Rc2", "promotion", "promote", 8);
        row("two loose pieces", "", "e4 Nc6 Bc4 e6 Nf3 d5 Ng5", "hanging", "knight on g5 is in danger too",
            3);
        row("a queen declined in a rout", "rnb1kbnr/ppp2ppp/8/7q/6P1/7P/PPP2P2/1K2R3 b kq", "Be7 a3",
            "hanging", "take the queen", 8);
        row("stalemate", "k7/8/2K5/8/8/8/8/1Q6 w", "Qb6", "stalemate", "no legal move", 0);
    }
    void aTacticIsNamedAndShown() {
        QFETCH(QString, fen);
        QFETCH(QString, moves);
        QFETCH(QString, says);
        const MoveReview verdict = verdictOn(fen, moves);
        const Explanation& told = verdict.explanation;
        QVERIFY2(q(told.text).contains(says), told.text.c_str());
        QTEST(q(motifKeys[told.motif]), "motif");
        QTEST(told.size, "size");
        QVERIFY(q(told.text).count(' ') < 30);

        const MoveLine line(verdict.before, told.line());
        QCOMPARE(line.move(0) == verdict.move, !told.missed);
        QCOMPARE(line.endsInMate(), told.outcome == Explanation::Outcome::Mate);
        const Color winner = told.missed ? verdict.mover() : !verdict.mover();
        if (told.outcome == Explanation::Outcome::Material)
            QVERIFY(materialLead(line.last(), winner) - materialLead(verdict.before, winner) >= told.size);
        for (const ProofStep& step : told.steps)
            QVERIFY(!step.words.empty() && step.marks.at(0).from == step.move.from());
        // A card tells the same, with no engine.
        const auto stored = decodeEvidence(encodeEvidence(verdict.evidence), verdict.before, verdict.move);
        QCOMPARE(explainMistake(stored.value()).text, told.text);
    }

    void whereTheBetterMoveLosesAPieceTooTheRemarkSaysSo() {
        const std::vector<Move> moves = movesFrom(position(""), "e4 e5 Nf3 Nc6 Bc4 Nf6 Nc3 Nxe4 Nxe4 d5 Bb3");
        const QString text =
            q(reviewed(position(""), moves, Reviewer::Depth::Full).verdicts().at(0).explanation.text);
        QVERIFY2(text.endsWith("Something goes anyway, but this way you lose more."), qPrintable(text));
    }

    void whatCannotBeProvedIsNotSaid_data() {
        for (const char* name : {"fen", "moves", "never"})
            QTest::addColumn<QString>(name);
        const auto row = [](const char* name, const char* fen, const char* moves, const char* never) {
            QTest::newRow(name) << fen << moves << never;
        };
        row("a trade is no loss", "", "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6", "lose|cost|offer");
        row("taking back is no win", "", "e4 d5 exd5 Qxd5 Nc3 Qe5+ Qe2 Qxe2+ Ngxe2", "wins|offer");
        row("a pawn is taken in either case", "", "e4 e5 f4 d5 exd5 Qxd5", "nothing guards");
        row("every move is mated", "7k/p4K2/8/8/8/8/8/1R6 b", "a6", "mate");
        row("the pawn is lost anyway", "", "d4 d5 c4 dxc4 e4 h6", "pawn on c4");
        row("the knight is lost anyway", "N7/pb1k2pp/8/8/8/8/6PP/6K1 w", "h3", "your knight");
    }
    void whatCannotBeProvedIsNotSaid() {
        QFETCH(QString, fen);
        QFETCH(QString, moves);
        QFETCH(QString, never);
        const QString text = remarkOn(fen, moves);
        QVERIFY2(!text.isEmpty() && !text.contains(QRegularExpression(never)), qPrintable(text));
    }

    void aQuietMistakeHasItsReason_data() {
        for (const char* name : {"moves", "says"})
            QTest::addColumn<QString>(name);
        QTest::newRow("the king walks") << "e4 e5 Nf3 Nc6 Bc4 Bc5 Ke2"
                                        << "can never castle";
        QTest::newRow("two pieces for a rook") << "e4 e5 Nf3 Nc6 Bc4 Bc5 O-O Nf6 Ng5 O-O Nxf7"
                                               << "two pieces for a rook";
        QTest::newRow("a trade that is none") << "e4 e5 Nf3 Nc6 d4 exd4 c3 d6 cxd4 Bg4 Bd3"
                                              << "pawn on d4";
        QTest::newRow("a pawn that cannot be taken back") << "e4 e5 Nf3 f6 Nc3 g5"
                                                          << "the queen can go to h5 with check";
    }
    void aQuietMistakeHasItsReason() {
        QFETCH(QString, moves);
        QFETCH(QString, says);
        const QString text = remarkOn("", moves);
        QVERIFY2(text.contains(says), qPrintable(text));
    }

    void aBetterMoveThatMatesIsCalledThat() {
        const MoveReview verdict = verdictOn("3r2k1/5ppp/8/8/8/8/4RPPP/4R1K1 w", "h3");
        QCOMPARE(q(remedyFor(verdict.evidence)), "Better was Re8+, which forces checkmate.");
    }

    void aPinnedAttackerIsNoGuard() {
        const Position start = position("3qk3/8/7p/3pn3/8/2N5/3Q4/2K5 b");
        for (const Idea& idea : ideasOf(start, movesFrom(start, "Qg5").front(), {}))
            QVERIFY2(!q(idea.clause).contains("protects"), idea.clause.c_str());
    }

    void aQueenIsWorthSavingInALostGame() {
        const MoveReview verdict =
            verdictOn("", "e4 e5 Nf3 Nc6 Bc4 Bc5 Nxe5 Nxe5 d3 Nxc4 Bg5 Qxg5 f3 Ne3 g3");
        QVERIFY2(q(verdict.explanation.text).contains("your queen"), verdict.explanation.text.c_str());
    }

    void anObjectionIsChargedOnlyWithWhatItCosts() {
        const QString fen = "r3k3/p5pp/8/3N4/8/7B/5PPP/4K3 b";
        const WhatIf question{verdictOn(fen, "h6").evidence,
                              movesFrom(position(fen), "h6 Nc7 Kf8 Nxa8 Kf7 Nc7 a6")};
        const QString text = q(answered(question).explanation.text);
        QVERIFY2(text.contains("pawn on a6") && !text.contains("rook"), qPrintable(text));
    }

    void aLineThatNeedsAPoorDefenceProvesNothing() {
        // The fork wins the rook only if the bishop does not take the knight.
        const Position guarded = position("r3k3/6pp/3b4/3N4/8/8/5PPP/4K3 w");
        QVERIFY(!explainWin(guarded, movesFrom(guarded, "Nc7 Kf7 Nxa8")));
        const Position open = position("r3k3/6pp/8/3N4/8/8/5PPP/4K3 w");
        QCOMPARE(explainWin(open, movesFrom(open, "Nc7 Kf7 Nxa8")).value().motif, Motif::Fork);
    }

    void anObjectionIsAnswered_data() {
        for (const char* name : {"moves", "says"})
            QTest::addColumn<QString>(name);
        QTest::addColumn<int>("ruling");
        using enum WhatIfAnswer::Ruling;
        const auto row = [](const char* name, const char* moves, const char* says,
                            WhatIfAnswer::Ruling ruling) {
            QTest::newRow(name) << moves << says << static_cast<int>(ruling);
        };
        row("another flight", "h6 Nc7 Kf8", "take your rook on a8", Fails);
        row("the rook is gone already", "h6 Nc7 Kf8 Nxa8 Kg8", "does not win your material back", NoBetter);
        row("another first move", "g6", "fork your king", Fails);
        row("a move that holds", "Ra1", "You are right", Holds);
        row("the opponent plays otherwise", "h6 h3", "let you off", NoBetter);
    }
    void anObjectionIsAnswered() {
        QFETCH(QString, moves);
        QFETCH(QString, says);
        const QString fen = "r3k3/6pp/8/3N4/8/8/5PPP/4K3 b";
        const WhatIf question{verdictOn(fen, "h6").evidence, movesFrom(position(fen), moves)};
        const WhatIfAnswer answer = answered(question);
        QVERIFY2(q(answer.explanation.text).contains(says), answer.explanation.text.c_str());
        QTEST(static_cast<int>(answer.ruling), "ruling");
        QVERIFY(isLegalOrNull(MoveLine(position(fen), question.moves).last(),
                              answer.explanation.steps.at(0).move));
    }
};

SIGHTLINE_SUITE(ProofTest)
#include "ProofTest.moc"
