#include "tests/support/Chess.h"

#include "play/match/GameStart.h"
#include "play/match/NewGame.h"
#include "play/match/ResultText.h"

class RematchTest : public QObject {
    Q_OBJECT

    static void begin(Match& match, const NewGame& game, const QString& moves) {
        match.start(game.record(), Match::Mode::Play, game.machines, game.lineup);
        for (const QString& text : moves.split(' ', Qt::SkipEmptyParts))
            match.play(move(match.game().position(), text));
    }

    static NewGame adaAgainst(const std::optional<Machine>& machine) {
        NewGame game{.machines = {{std::nullopt, machine}}, .names = {{"", "Ben"}}};
        game.seat(Color::White, {.name = "Ada", .help = Help::KingSafety});
        return game;
    }

private slots:
    void theScoreFollowsThePeople() {
        Match match;
        begin(match, adaAgainst(std::nullopt), "f3 e5 g4 Qh4");
        QCOMPARE(resultTextOf(match).headline, "Ben wins!");
        QCOMPARE(resultTextOf(match).detail, "Checkmate on move 2. Well played, both of you!");
        QCOMPARE(resultTextOf(match).score, "");

        begin(match, rematchOf(match, Color::White), "e4");
        QCOMPARE(match.game().record().playerName(Color::White), "Ben");
        QCOMPARE(match.state().lineup.players[Color::Black], PlayerId::First);
        QCOMPARE(match.state().lineup.help[Color::Black], Help::KingSafety);
        match.agreeDraw();
        QCOMPARE(resultTextOf(match).score, "Ben  1½ – ½  Ada");
        match.undo();
        match.resign(Color::White);
        QCOMPARE(resultTextOf(match).score, "Ben  1 – 1  Ada");

        begin(match, rematchOf(match, Color::Black), "e4");
        match.resign(Color::Black);
        QCOMPARE(resultTextOf(match).score, "Ada  2 – 1  Ben");
    }

    void oddsAndTimesStayWithThePerson() {
        NewGame first = adaAgainst(std::nullopt);
        first.start = startingPosition(GameStart::WithoutQueen, Color::White);
        first.clocks = parseTimeControls("60 600");
        Match match;
        begin(match, first, "e4");
        match.resign(Color::White);
        const NewGame second = rematchOf(match, Color::White);
        QVERIFY(second.start == startingPosition(GameStart::WithoutQueen, Color::Black));
        QCOMPARE(textOf(*second.clocks), "600 60");
        QCOMPARE(second.bottom, Color::Black);
    }

    void onlyYourOwnWinIsCelebrated_data() {
        QTest::addColumn<bool>("swaps");
        QTest::addColumn<bool>("wins");
        QTest::newRow("a win") << false << true;
        QTest::newRow("a loss") << false << false;
        QTest::newRow("a win after Swap Sides") << true << true;
    }

    void onlyYourOwnWinIsCelebrated() {
        QFETCH(bool, swaps);
        QFETCH(bool, wins);
        Match match;
        begin(match, adaAgainst(Machine{.level = 3}), "e4 e5");
        if (swaps)
            match.swapSides();
        const Color ada = *match.onlyPerson();
        match.resign(wins ? !ada : ada);
        const auto next = nextLevelAfter(match, ada);
        QCOMPARE(resultTextOf(match).celebrates, wins && !swaps);
        QCOMPARE(halfPointsAfter(match)[ada], wins && !swaps ? 2 : 0);
        QCOMPARE(next ? next->machines[Color::White]->level : 0, wins && !swaps ? 4 : 0);
    }
};

SIGHTLINE_SUITE(RematchTest)
#include "RematchTest.moc"
