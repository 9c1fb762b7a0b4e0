#include "tests/support/Chess.h"

#include "play/match/Match.h"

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

    void saysWhatHappened() {
        Match match;
        QStringList news;
        connect(&match, &Match::moveMade,
                [&](NodeId, Match::Mover by) { news << (by == Match::Mover::Machine ? "reply" : "move"); });
        connect(&match, &Match::takenBack, [&](int plies) { news << "back" + QString::number(plies); });
        connect(&match, &Match::finished, [&](Outcome outcome) { news << q(pgnOf(outcome.result)); });
        connect(&match, &Match::reopened, [&] { news << "reopened"; });
        match.start({}, Match::Mode::Play, {{std::nullopt, Machine()}});
        for (const auto& [own, reply] : {std::pair("g4", "e6"), std::pair("f3", "Qh4")}) {
            play(match, own);
            match.playForMachine(move(match.game().position(), reply));
        }
        match.game().goTo(NodeId::Root);
        match.game().goTo(match.state().head);
        match.undo();
        match.redo();
        match.resume(match.game().record(), match.game().cursor(), match.stateToSave());
        match.undo();
        match.resign(Color::White);
        QCOMPARE(news.join(' '), "move reply move reply 0-1 back2 reopened 0-1 back2 reopened 0-1");
        QCOMPARE(match.state().aids.takebacks[Color::White], 2);
        QVERIFY(match.state().aids.isUnaided(Color::Black));
    }

    void movesStayWithWhoMadeThemAfterSwapSides() {
        Match match;
        match.start({}, Match::Mode::Play, {{std::nullopt, Machine()}}, {{{PlayerId::First, std::nullopt}}});
        play(match, "e4 e5 Nf3");
        match.swapSides();
        play(match, "Nc6 Bb5");
        QString own;
        for (const NodeId id : match.game().tree().mainLine())
            own += match.playerOf(id) ? 'x' : '-';
        QCOMPARE(own, "x-xx-");
        QVERIFY(!match.state().aids.isUnaided(Color::Black));
        QCOMPARE(match.game().record().tags.value(swappedSidesTag), "true");
    }

    void resigningToABareKingDraws() {
        for (const Color resigner : bothColors) {
            Match match;
            match.start({GameTree(position("4k3/8/8/8/8/8/8/R3K3 w - - 0 1"))}, Match::Mode::Play);
            match.resign(resigner);
            QCOMPARE(match.game().record().result,
                     resigner == Color::White ? Result::Draw : Result::WhiteWins);
        }
    }

    void undoRightAfterEditsTakesThemBack() {
        Match match;
        play(match, "g4 e6 a3");
        match.undo();
        play(match, "f3 Qh4");
        Game& game = match.game();
        const std::vector<NodeId> line = game.tree().mainLine();
        const std::vector<std::pair<Game::Edit, std::function<void()>>> edits{
            {Game::Edit::Review,
             [&] {
                 game.editTree([&](GameTree& tree) { tree.add(NodeId::Root, move(tree.start(), "e4")); },
                               Game::Edit::Review);
             }},
            {Game::Edit::Deletion, [&] { game.deleteFrom(line[3]); }},
            {Game::Edit::Promotion, [&] { game.promote(game.tree()[line[1]].children.back()); }},
            {Game::Edit::Details, [&] { match.editHeader({}, Result::Draw); }}};
        QStringList texts{written(match)};
        for (const auto& edit : edits) {
            edit.second();
            texts << written(match);
        }
        QCOMPARE(texts.last(), "1. g4 (1. e4) 1... e6 2. a3 (2. f3) 1/2-1/2");
        for (qsizetype done = 4; done > 0; --done) {
            QCOMPARE(match.editToUndo(), edits[static_cast<std::size_t>(done - 1)].first);
            match.undo();
            QCOMPARE(written(match), texts[done - 1]);
        }
        QVERIFY(match.state().mode == Match::Mode::Play && match.outcome() && !match.editToUndo());
        for (qsizetype done = 1; done <= 4; ++done) {
            match.redo();
            QCOMPARE(written(match), texts[done]);
        }
        game.goTo(line[1]);
        match.undo();
        QCOMPARE(written(match), texts.last());
        QCOMPARE(game.cursor(), line[0]);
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

    void aResultThatAFileLeftOpenStaysOpen() {
        Match match;
        GameRecord open = record("1. g4 e6 2. f3 Qh4#");
        open.result = Result::Unknown;
        match.start(open, Match::Mode::Study);
        play(match, "e4");
        QCOMPARE(match.game().record().result, Result::Unknown);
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
