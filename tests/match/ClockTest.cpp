#include "chess/pgn/PgnWriter.h"
#include "play/document/Snapshot.h"
#include "play/match/Match.h"
#include "tests/support/Chess.h"

#include <QSignalSpy>

using namespace std::chrono_literals;

namespace {

struct Timed {
    explicit Timed(const char* controls, const QString& fen = {}) {
        match.clock().setTimeSource([this] { return now; });
        GameRecord game{GameTree(position(fen))};
        setTimeControls(game.tags, parseTimeControls(controls).value());
        match.start(game, Match::Mode::Play);
    }
    void play(const QString& moves, Millis each) {
        for (const QString& text : moves.split(' ')) {
            now += each;
            match.play(move(match.game().position(), text));
        }
    }
    void wait(Millis time) {
        now += time;
        match.clock().check();
    }
    QString times() const {
        return q(clockCommandOf(match.clock().timeLeft(Color::White)) + ' ' +
                 clockCommandOf(match.clock().timeLeft(Color::Black)));
    }

    Millis now{};
    Match match;
};

} // namespace

class ClockTest : public QObject {
    Q_OBJECT

private slots:
    void timesAfterFiveMovesOfTenSeconds_data() {
        QTest::addColumn<QString>("times");
        QTest::newRow("300") << "0:04:40 0:04:40";
        QTest::newRow("300+2") << "0:04:46 0:04:44";
        QTest::newRow("300d4") << "0:04:48 0:04:48";
        QTest::newRow("300d15") << "0:05:00 0:05:00";
        QTest::newRow("2/60:600") << "0:10:40 0:10:40";
        QTest::newRow("1/60") << "0:03:40 0:02:40";
        QTest::newRow("60 3600+1") << "0:00:40 0:59:42";
    }
    void timesAfterFiveMovesOfTenSeconds() {
        Timed game(QTest::currentDataTag());
        game.play("e4 e5 Nf3 Nc6 Bb5", 10s);
        QTEST(game.times(), "times");
        QCOMPARE(textOf(timeControlsIn(record(q(pgnOf(game.match.game().record()))).tags).value()),
                 QTest::currentDataTag());
    }

    void whatIsNoTimeControl() {
        for (const char* text : {"", "-", "?", "*180", "0", "40/", "300+", "300:", "5 5 5", "99999999999"})
            QVERIFY2(!parseTimeControls(text), text);
    }

    void aFallenFlag_data() {
        QTest::addColumn<QString>("fen");
        QTest::addColumn<QString>("result");
        QTest::newRow("a pawn") << "7k/7p/8/8/8/8/P7/K7 w"
                                << "1-0";
        QTest::newRow("a bare king") << "7k/7p/8/8/8/8/8/K7 w"
                                     << "1/2-1/2";
        QTest::newRow("knight against pawn") << "7k/7p/8/8/8/8/N7/K7 w"
                                             << "1-0";
        QTest::newRow("knight against queen") << "6qk/8/8/8/8/8/N7/K7 w"
                                              << "1/2-1/2";
        QTest::newRow("bishop against rook") << "7k/7r/8/8/8/8/B7/K7 w"
                                             << "1/2-1/2";
    }
    void aFallenFlag() {
        QFETCH(QString, fen);
        Timed game("60", fen);
        game.play("Kb1", 0s);
        game.wait(59'999ms);
        QVERIFY(!game.match.outcome());
        game.wait(1ms);
        QTEST(q(pgnOf(game.match.game().record().result)), "result");
        QCOMPARE(game.match.game().record().tags.value("Termination"), "time forfeit");
    }

    void aMoveAfterTheFlagDoesNotCount() {
        Timed game("60");
        game.play("e4 e5", 61s);
        QCOMPARE(moveText(game.match.game().record()), "1. e4 {[%clk 0:01:00]} 1-0");
        game.match.undo();
        game.wait(1h);
        QVERIFY(!game.match.outcome());
        QCOMPARE(game.times(), "0:01:00 0:01:00");
        game.match.redo();
        QCOMPARE(game.times(), "0:01:00 0:00:00");
    }

    void aHiddenClockWaits() {
        Timed game("60");
        game.play("e4", 0s);
        game.wait(5s);
        game.match.setHidden(true);
        game.wait(1h);
        game.match.setHidden(false);
        game.wait(1s);
        QCOMPARE(game.times(), "0:01:00 0:00:54");
    }

    void undoRestoresAndPausesButLookingBackDoesNot() {
        Timed game("300");
        game.play("e4 e5 Nf3", 10'500ms);
        game.match.game().goTo(NodeId::Root);
        game.wait(5s);
        QCOMPARE(game.times(), "0:04:49.5 0:04:44.5");
        game.match.game().goTo(game.match.state().head);
        game.match.undo();
        game.wait(1h);
        QCOMPARE(game.times(), "0:05:00 0:04:49.5");
        game.play("d4", 0s);
        game.wait(1s);
        QCOMPARE(game.times(), "0:05:00 0:04:48.5");
    }

    void lowTimeIsAnnouncedOnce() {
        Timed game("300");
        const QSignalSpy warnings(&game.match.clock(), &Clock::ranLow);
        game.play("e4", 0s);
        for (const auto& [time, count] : {std::pair(269s, 0), {2s, 1}, {5s, 1}}) {
            game.wait(time);
            QCOMPARE(warnings.size(), count);
        }
    }

    void theTimesSurviveTheAutosave() {
        Timed game("300");
        game.play("e4 e5", 10s);
        game.wait(7s);
        const NodeId head = game.match.state().head;
        const auto session = snapshotIn(
            jsonOf(Snapshot{.record = std::make_shared<const GameRecord>(game.match.game().record()),
                            .cursor = head,
                            .lineEnd = head,
                            .state = game.match.stateToSave()}));
        Timed later("1");
        later.match.resume(*session->record, session->cursor, session->state);
        later.wait(1h);
        QCOMPARE(later.times(), "0:04:53 0:04:50");
    }
};

SIGHTLINE_SUITE(ClockTest)
#include "ClockTest.moc"
