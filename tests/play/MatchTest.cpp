#include "tests/support/Chess.h"

#include "play/Match.h"

namespace {

void play(Match& match, const QString& moves) {
    for (const QString& text : moves.split(' ', Qt::SkipEmptyParts))
        match.play(move(match.game().position(), text));
}

QString written(const Match& match) {
    return moveText(match.game().record());
}

} // namespace

class MatchTest : public QObject {
    Q_OBJECT

private slots:
    void undoReopensAMate() {
        Match match;
        play(match, "g4 e6 f3 Qh4");
        QVERIFY(match.outcome() == (Outcome{Result::BlackWins, Cause::Checkmate}));
        match.undo();
        QVERIFY(!match.outcome() && match.acceptsMoves());
        match.redo();
        QVERIFY(match.outcome() && !match.acceptsMoves());
        match.undo();
        play(match, "a6");
        QCOMPARE(written(match), "1. g4 e6 2. f3 a6 (2... Qh4#) *");
    }

    void theFirstUndoWithdrawsAResignation() {
        Match match;
        play(match, "a3 a6");
        match.resign(Color::White);
        play(match, "b3");
        QCOMPARE(written(match), "1. a3 a6 0-1");
        match.undo();
        QCOMPARE(written(match), "1. a3 a6 *");
        QVERIFY(match.game().position() == position("", "a3 a6"));
        QVERIFY(match.game().record().tags.all().empty());
        match.undo();
        match.redo();
        QVERIFY(!match.outcome());
        match.redo();
        QVERIFY(match.outcome() == (Outcome{Result::BlackWins, Cause::Resignation}));

        Match reopened;
        reopened.start(record(q(pgnOf(match.game().record()))), Match::Mode::Study);
        reopened.game().goTo(reopened.game().endOfCurrentLine());
        QVERIFY(reopened.outcome() == match.outcome());
    }

    void aDrawAfterATakebackEndsTheGameThere() {
        Match match;
        play(match, "a3 a6 b3");
        match.undo();
        match.agreeDraw();
        QCOMPARE(written(match), "1. a3 a6 (1... a6 2. b3) 1/2-1/2");
    }

    void lookingBackIsNotTakingBack() {
        Match match;
        play(match, "a3 a6");
        match.agreeDraw();
        match.game().goTo(NodeId::Root);
        QVERIFY(match.isLookingBack() && !match.canDeclare());
        QCOMPARE(match.game().record().result, Result::Draw);
        play(match, "h3");
        QCOMPARE(written(match), "1. h3 (1. a3 a6) *");
    }

    void repetitionIsClaimedThenAutomatic() {
        Match match;
        const QString shuffle = "Nh3 Nh6 Ng1 Ng8 ";
        play(match, shuffle);
        QVERIFY(!match.canClaimDraw());
        play(match, shuffle);
        match.claimDraw();
        QVERIFY(match.outcome() == (Outcome{Result::Draw, Cause::Threefold}));
        match.undo();
        play(match, shuffle.repeated(2));
        QVERIFY(match.outcome() == (Outcome{Result::Draw, Cause::Fivefold}));
        QVERIFY(!match.acceptsMoves());
        match.undo();
        QCOMPARE(match.game().status(), Status::ThreefoldClaimable);
    }

    void theMachineGoesOnAfterSteppingPastATakeback() {
        Match match;
        match.start({}, Match::Mode::Play, {{std::nullopt, Machine()}});
        play(match, "e4");
        match.undo();
        QVERIFY(!match.machineToPlay());
        match.game().goTo(match.game().endOfCurrentLine());
        QCOMPARE(match.machineToPlay(), Color::Black);
    }

    void studyNeverChangesTheScore() {
        Match match;
        match.start(record("1. a3 a6 1-0"), Match::Mode::Study);
        play(match, "h3");
        match.undo();
        play(match, "a3 a6");
        QCOMPARE(match.outcome()->result, Result::WhiteWins);
        play(match, "b3 b6");
        QCOMPARE(written(match), "1. a3 (1. h3) 1... a6 (1... a6 2. b3 b6) 1-0");
    }

    void anUnfinishedGameFromAFileGoesOn() {
        Match match;
        match.start(record("1. g4 e6 *"), Match::Mode::Study);
        play(match, "g4 e6 f3 Qh4");
        QCOMPARE(written(match), "1. g4 e6 2. f3 Qh4# 0-1");
    }
};

SIGHTLINE_SUITE(MatchTest)
#include "MatchTest.moc"
