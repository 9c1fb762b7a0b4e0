#include "chess/pgn/Comment.h"
#include "chess/pgn/PgnWriter.h"
#include "chess/rules/MoveGen.h"
#include "data/players/MyGames.h"
#include "data/storage/Stored.h"
#include "engine/hosting/EngineCatalog.h"
#include "teach/coach/Deck.h"
#include "teach/coach/Praise.h"
#include "teach/coach/ReviewNotes.h"
#include "teach/coach/Reviewer.h"
#include "teach/coach/Story.h"
#include "tests/hosting/Engines.h"
#include "tests/support/Lines.h"

#include <QSignalSpy>

namespace {

/// Each position's score for White, and the engine's line there.
std::vector<MoveReview> verdictsOf(const GameTree& tree,
                                   const std::vector<std::pair<int, QString>>& opinions) {
    Review review(tree, tree.endOfLine(NodeId::Root));
    for (int ply = 0; const auto& [forWhite, line] : opinions) {
        const Position& at = review.position(ply);
        const int forMover = at.sideToMove() == Color::White ? forWhite : -forWhite;
        review.setOpinion(ply++, {{EngineScore::Unit::Centipawns, forMover}, movesFrom(at, line)});
    }
    return review.verdicts();
}

EngineSpec reviewingBuiltIn() {
    return EngineCatalog({.builtInFolder = qEnvironmentVariable("SIGHTLINE_BIN")}).builtIn()->runnable();
}

std::vector<MoveReview> runToEnd(Reviewer& reviewer, const Review& review) {
    QSignalSpy finished(&reviewer, &Reviewer::finished);
    reviewer.start(review);
    return finished.wait(120'000) ? reviewer.verdicts() : std::vector<MoveReview>();
}

void reviewLostQueen(GameTree& tree) {
    writeReview(tree,
                verdictsOf(tree, {{20, "e4"}, {20, "e5"}, {20, "Nf3"}, {20, "Nc6 Bb5"}, {900, "Nxg5 Nc6"}}));
}

} // namespace

class ReviewTest : public QObject {
    Q_OBJECT

private slots:
    void gradesGoByChancesNotCentipawns_data() {
        QTest::addColumn<int>("before");
        QTest::addColumn<int>("after");
        QTest::addColumn<QString>("grade");
        QTest::newRow("level, a little") << 0 << -30 << "Sound";
        QTest::newRow("level, most of a pawn") << 0 << -70 << "Inaccuracy";
        QTest::newRow("level, more") << 0 << -150 << "Mistake";
        QTest::newRow("level, a piece") << 0 << -300 << "Blunder";
        QTest::newRow("winning anyway, a piece") << 1300 << 1000 << "Sound";
    }
    void gradesGoByChancesNotCentipawns() {
        QFETCH(int, before);
        QFETCH(int, after);
        const GameTree tree = record("[FEN \"4k3/4p3/8/8/8/8/P3P3/4K3 w - - 0 1\"] 1. a3").tree;
        QTEST(q(nameOf(verdictsOf(tree, {{before, "e4"}, {after, "e5"}}).front().grade)), "grade");
    }

    void aBookMoveIsMarkedOnlyIfItIsReallyBad_data() {
        QTest::addColumn<QString>("move");
        QTest::addColumn<int>("after");
        QTest::addColumn<QString>("grade");
        QTest::newRow("an opening with a name") << "Bc4" << -40 << "Sound";
        QTest::newRow("a gambit") << "f4" << -80 << "Sound";
        QTest::newRow("the same loss, and no name") << "h4" << -40 << "Inaccuracy";
        QTest::newRow("a name is no excuse") << "f4" << -200 << "Blunder";
    }
    void aBookMoveIsMarkedOnlyIfItIsReallyBad() {
        QFETCH(QString, move);
        QFETCH(int, after);
        const auto verdicts = verdictsOf(record("1. e4 e5 2. " + move).tree,
                                         {{40, "e4"}, {40, "e5"}, {40, "Nf3"}, {after, "Nf6"}});
        QTEST(q(nameOf(verdicts.back().grade)), "grade");
    }

    void aQuietMistakeIsGradedByBothLooks() {
        const GameTree tree = record("[FEN \"4k3/4p3/8/8/8/8/P3P3/4K3 w - - 0 1\"] 1. a3").tree;
        Review review(tree, tree.endOfLine(NodeId::Root));
        const auto opinion = [&review](int ply, int score, const char* line) {
            return Opinion{{EngineScore::Unit::Centipawns, score}, movesFrom(review.position(ply), line)};
        };
        review.setOpinion(0, opinion(0, 0, "e4"));
        review.setOpinion(1, opinion(1, 130, "e5"));
        QCOMPARE(review.verdicts().front().grade, Grade::Mistake);
        review.addFinding(0, {secondLookAfter({}), {opinion(0, 0, "e4")}});
        review.addFinding(0, {secondLookAfter({review.move(0)}), {opinion(1, 30, "e5")}});
        QCOMPARE(review.verdicts().front().grade, Grade::Inaccuracy);
    }

    void slipsAreNamedInDecidedGames_data() {
        for (const char* name : {"game", "best", "reply", "motif"})
            QTest::addColumn<QString>(name);
        const QString won = "[FEN \"3r2k1/5ppp/8/8/8/2N2N2/PPP2PPP/R1B1QRK1 w - - 0 1\"] ";
        QTest::newRow("a queen for a rook") << won + "1. Qd2"
                                            << "Be3 h6"
                                            << "Rxd2 Bxd2 h6"
                                            << "cheaper-attacker";
        QTest::newRow("a slower win") << won + "1. h3"
                                      << "Be3 h6"
                                      << "h6 Be3"
                                      << "none";
    }
    void slipsAreNamedInDecidedGames() {
        QFETCH(QString, game);
        QFETCH(QString, best);
        QFETCH(QString, reply);
        QFETCH(QString, motif);
        const MoveReview verdict = verdictsOf(record(game).tree, {{2300, best}, {2400, reply}}).front();
        QCOMPARE(q(motifKeys[verdict.explanation.motif]), motif);
        QCOMPARE(verdict.grade, motif == "none" ? Grade::Sound : Grade::Mistake);
    }

    void accuracyFollowsThePublishedFormula() {
        QCOMPARE(qRound(10 * *accuracyOf({{Color::White, 10, 40}}, Color::White)), 646);
        QCOMPARE(accuracyOf({{Color::White, 10, 40}}, Color::Black), std::nullopt);
        // The swing weighs 10 to the quiet move's 0.5: the weighted mean is 43.8, and the harmonic one 58.2.
        const std::vector<MoveCost> moves{
            {Color::White, 0, 50}, {Color::Black, 0, 50}, {Color::White, 20, 30}};
        QCOMPARE(qRound(*accuracyOf(moves, Color::White)), 51);
        // From a mate to ten pawns up is no loss.
        QCOMPARE(qRound(*accuracyOf({{Color::White, 2.4, 97.6}}, Color::White)), 100);
    }

    void aPunishedBlunderIsPraisedAndTheStoryTold() {
        const GameTree tree = record("1. e4 e5 2. Nf3 Qg5 3. Nxg5").tree;
        const auto verdicts = verdictsOf(
            tree, {{20, "e4"}, {20, "e5"}, {20, "Nf3"}, {20, "Nc6 Bb5"}, {900, "Nxg5 Nc6"}, {900, "Nc6 d3"}});
        QCOMPARE(verdicts[2].praise, Praise::None);
        QCOMPARE(verdicts[4].praise, Praise::Punished);
        QVERIFY(q(verdicts[4].explanation.text).startsWith("You saw that your knight could take the queen"));
        QCOMPARE(
            q(storyOf(verdicts, Result::WhiteWins)),
            "Nobody was clearly on top until move 2, when White pulled ahead. The big moment came when Black gave away the queen (2... Qg5?\?). White won on move 3.");
    }

    void praise_data() {
        for (const char* name : {"fen", "line", "praise"})
            QTest::addColumn<QString>(name);
        QTest::addColumn<double>("lead");
        const char* const lure = "6k1/p5p1/3q4/6N1/8/8/5PP1/6KR w";
        const char* const mateInTheAir = "r5k1/5ppp/8/8/8/8/1P3PPP/6K1 w";
        QTest::newRow("sacrifice") << lure << "Rh8+ Kxh8 Nf7+ Kg8 Nxd6 a5"
                                   << "sacrifice" << 0.0;
        QTest::newRow("only move") << "r3k3/7p/8/3N4/8/8/7P/4K3 w"
                                   << "Nc7+ Kd7 Nxa8 Kc6"
                                   << "only" << 30.0;
        QTest::newRow("best") << mateInTheAir << "h3 h6"
                              << "best" << 10.0;
        QTest::newRow("one of many") << mateInTheAir << "h3 h6"
                                     << "none" << 3.0;
    }
    void praise() {
        QFETCH(QString, fen);
        QFETCH(QString, line);
        QFETCH(double, lead);
        const Opinion played{{EngineScore::Unit::Centipawns, 300}, movesFrom(position(fen), line)};
        QTEST(q(praiseKeys[praiseFor(position(fen), played, {}, {lead}).first]), "praise");
    }

    void feedbackOnATryNeverGivesTheAnswer() {
        const GameTree tree = record("[FEN \"r3k3/7p/8/3N4/8/8/7P/4K3 w - - 0 1\"] 1. h3").tree;
        const MoveReview verdict = verdictsOf(tree, {{400, "Nc7+ Kd7 Nxa8 Kc6"}, {0, "Kd7 Kd2"}}).front();
        QVERIFY(q(verdict.explanation.text).contains("from c7"));
        QCOMPARE(q(verdict.withoutAnswer().text),
                 "That is safe, but there is something better. Have another look.");
        QVERIFY(verdict.withoutAnswer().marks.empty() && verdict.withoutAnswer().steps.empty());
    }

    void aReviewIsTheSameWhateverCameBeforeIt() {
        QStringList reviews;
        for (const char* earlier : {"1. d4 *", "1. Nf3 e5 2. e4 Qg5 *"}) {
            Reviewer reviewer(reviewingBuiltIn());
            runToEnd(reviewer, reviewOfGame(record(earlier).tree));
            GameRecord game = record("1. e4 e5 2. Nf3 Qg5 3. Nxg5 *");
            writeReview(game.tree, runToEnd(reviewer, reviewOfGame(game.tree)));
            reviews << moveText(game);
        }
        QVERIFY2(reviews[0].contains("Qg5 $4") && reviews[0].contains("praise=book"), qPrintable(reviews[0]));
        QCOMPARE(reviews[1], reviews[0]);
    }

    void scoresAreScaledByTheEnginesVersion() {
        const auto scaled = [](const char* name) {
            return calibrated({EngineScore::Unit::Centipawns, 1000}, name).value;
        };
        QCOMPARE(scaled("Stockfish 11 64 POPCNT"), scaled("Stockfish 15"));
        QVERIFY(std::abs(scaled("Stockfish 15.1") - 1.7 * scaled("Stockfish 15")) < 50);
        QCOMPARE(scaled("Stockfish dev-20250101-abcdef"), scaled("Stockfish 17"));
        QCOMPARE(scaled("Stockfish 17.1"), scaled("Stockfish 17"));
        QCOMPARE(scaled("Toga II 3.0"), 1000);
        QCOMPARE(calibrated({EngineScore::Unit::MovesToMate, 3}, "Stockfish 15.1").value, 3);
    }

    void theEnginesOwnChoiceIsNotAboveDoubt() {
        // This engine always chooses the first legal move, and finds it lost once it is made.
        const FakeEngine fake;
        Reviewer reviewer(fake.spec("uci regrets"));
        GameTree tree;
        const Move chosen = legalMoves(tree.start())[0];
        tree.add(NodeId::Root, chosen);
        const MoveReview verdict = runToEnd(reviewer, reviewOfGame(tree)).at(0);
        QCOMPARE(verdict.grade, Grade::Blunder);
        QVERIFY(verdict.betterLine.front() == legalMoves(tree.start())[1]);
    }

    void aRefutationThatOnlyTheGameFoundCounts() {
        const FakeEngine fake;
        Reviewer reviewer(fake.spec("uci overlooks"));
        const GameTree tree = record("1. g4 d5").tree;
        const std::vector<MoveReview> verdicts = runToEnd(reviewer, Review(tree, tree.mainLine().back()));
        QCOMPARE(verdicts.at(0).grade, Grade::Blunder);
        QVERIFY(verdicts.at(0).evidence.reply.line.front() == verdicts.at(1).move);
    }

    void aGamesOwnEvaluationsSpareTheEngine() {
        const GameTree tree =
            record("1. e4 {[%eval 0.2]} e5 {[%eval 0.2,30]} 2. Nf3 {[%eval 0.2]} Nc6 {[%eval 0.5]} "
                   "3. Ba6 {[%eval -5]} Qg5 {[%eval 9]} 4. Nxg5 {[%eval #30]}")
                .tree;
        const Review review = Review::ofSide(tree, Color::Black);
        QList<int> asked;
        for (int ply = 0; ply <= review.plies(); ++ply)
            if (review.needsOpinion(ply))
                asked << ply;
        QCOMPARE(asked, QList<int>({0, 1, 5, 6}));
        Reviewer reviewer(reviewingBuiltIn());
        const std::vector<MoveReview> verdicts = runToEnd(reviewer, review);
        QCOMPARE(verdicts.size(), 7U);
        QCOMPARE(qRound(verdicts[3].loss), 3);
        QCOMPARE(verdicts[5].grade, Grade::Blunder);
        QVERIFY(reviewer.gaps().isEmpty());
    }

    void aShortQuestionGoesBeforeALongQueue() {
        Adviser adviser(reviewingBuiltIn());
        const QObject review;
        const QObject hint;
        int answered = 0;
        std::optional<int> place;
        for (const Move first : legalMoves(Position::initial()))
            adviser.ask(&review, {Position::initial(), {first}, {.nodes = 100}}, Adviser::Effort::Glance,
                        [&](const EngineLines&) { ++answered; });
        adviser.ask(&hint, {.limits = {.nodes = 100}}, Adviser::Effort::Glance, [&](const EngineLines&) {
            place = answered;
            QVERIFY(adviser.owes(&review));
            adviser.cancel(&review);
        });
        QTRY_VERIFY_WITH_TIMEOUT(place, 60'000);
        QVERIFY(*place < 20 && !adviser.owes(&review));
    }

    void onlyMistakesThatMatteredArePractised() {
        // White's scores before and after each move: won anyway, hopeless, and four that matter.
        const std::vector<std::pair<int, int>> falls{{2000, 1400}, {-500, -1500}, {0, -150},
                                                     {0, -900},    {0, -300},     {0, -500}};
        std::vector<MoveReview> mistakes;
        for (const auto& [before, after] : falls) {
            const QString pawn = QChar(u'a' + static_cast<int>(mistakes.size()));
            mistakes.push_back(
                verdictsOf(record("1. " + pawn + '3').tree, {{before, "h4"}, {after, "e5"}}).front());
            mistakes.back().ply = static_cast<int>(mistakes.size()) - 1;
            mistakes.back().betterLine = mistakes.back().evidence.best.line;
        }
        const auto files = [&mistakes](int first) {
            std::string played;
            for (const Card& card : cardsToPractise(mistakes, first))
                played += card.played.to().name().front();
            return q(played);
        };
        QCOMPARE(files(-1), "def");
        QCOMPARE(files(4), "efd");
        QCOMPARE(files(2), "cdf");
        QCOMPARE(files(1), "def");

        Deck deck;
        deck.add(Card::of(mistakes[1]), QDate(2030, 1, 1));
        QVERIFY(deck.cards().size() == 1 && deck.dueOn(QDate(2031, 1, 1)).empty());
    }

    void onePositionThatKillsTheEngineDoesNotEndTheReview() {
        const FakeEngine fake;
        Reviewer reviewer(fake.spec("uci crashes once"));
        QSignalSpy finished(&reviewer, &Reviewer::finished);
        reviewer.start(reviewOfGame(record("1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6").tree));
        QVERIFY(finished.wait(60'000));
        QVERIFY(reviewer.review().verdicts().size() >= 4);
        QVERIFY2(reviewer.gaps().startsWith("Positions that could not be judged"),
                 qPrintable(reviewer.gaps()));
    }

    void aNoteOfRelease100IsReplaced() {
        const std::string old = "Blunder. This allows 3. Nxg5, which takes the queen on g5.";
        std::uint32_t hash = 2'166'136'261U;
        for (const char c : old)
            hash = (hash ^ static_cast<unsigned char>(c)) * 16'777'619U;
        GameRecord game =
            record(QString("1. e4 e5 2. Nf3 Qg5 $2 {Mine. %1 [%coach motif=hanging glyph=2 text=%2:%3]} *")
                       .arg(q(old), QString::number(old.size()), QString::number(hash, 16)));
        reviewLostQueen(game.tree);
        const QString text = moveText(game);
        QVERIFY2(text.contains("Qg5 $4 {") && text.contains("Mine.") && text.contains("take your queen") &&
                     !text.contains("This allows"),
                 qPrintable(text));
    }

    void whatTheGameGoesOnToProveIsNoMistake() {
        const auto verdicts =
            verdictsOf(record("1. a3 e5 2. b3").tree, {{0, "e4"}, {-300, "e5"}, {-300, "b3"}, {100, "d5"}});
        QCOMPARE(verdicts.front().grade, Grade::Sound);
    }

    void reviewingTwiceChangesNothingAndKeepsTheUsersNotes() {
        GameRecord game =
            record("1. e4 {Mine. [%clk 0:05:00]} e5 2. Nf3 Qg5 {Oops. [%cal Ga1a2]} (2... d6 {Solid.}) *");
        reviewLostQueen(game.tree);
        const QString once = moveText(game);
        for (const char* part : {"Mine.", "[%clk 0:05:00]", "Qg5 $4", "Oops.", "Ga1a2", "Solid.",
                                 "[%eval 9.00]", "(2... Nc6", "take your queen"})
            QVERIFY2(once.contains(part), qPrintable(part + (" in " + once)));
        GameRecord reopened = record(q(pgnOf(game)));
        reviewLostQueen(reopened.tree);
        QCOMPARE(moveText(reopened), once);
    }

    void removingTheReviewLeavesTheGameAsItWas_data() {
        QTest::addColumn<QString>("game");
        QTest::newRow("bare") << "1. e4 e5 2. Nf3 Qg5 *";
        QTest::newRow("notes")
            << "1. e4 {Mine. [%clk 0:05:00]} e5 2. Nf3 Qg5!? {Oops. [%cal Ga1a2]} (2... d6 {Solid.}) *";
        QTest::newRow("evaluations") << "1. e4 {[%eval 0.31,20]} e5 2. Nf3 Qg5 {[%eval #9]} *";
    }
    void removingTheReviewLeavesTheGameAsItWas() {
        QFETCH(QString, game);
        GameRecord reviewed = record(game);
        reviewLostQueen(reviewed.tree);
        reviewed = record(q(pgnOf(reviewed)));
        reviewLostQueen(reviewed.tree);
        QVERIFY(hasReview(reviewed.tree));
        removeReview(reviewed.tree);
        QCOMPARE(moveText(reviewed), moveText(record(game)));
        QVERIFY(!hasReview(reviewed.tree));
    }

    void aReviewOfRelease110IsRemovedWithItsEvaluations() {
        GameRecord game = record("1. e4 {[%eval 0.3]} e5 {Mine. [%eval 0.3] [%coach praise=book]} *");
        removeReview(game.tree);
        QCOMPARE(moveText(game), moveText(record("1. e4 e5 {Mine.} *")));
    }

    void theCoachsWordNeverContradictsAnAnnotatorsGlyph() {
        GameRecord game = record("1. e4 e5 2. Nf3 Qg5? {Mine.} *");
        reviewLostQueen(game.tree);
        const PartedComment parts = partedComment(game.tree[game.tree.mainLine().back()].annotation.comment);
        QCOMPARE(q(proseOf(parts.own)), "Mine.");
        QVERIFY2(q(parts.coach).contains("queen") && !q(parts.coach).contains("Blunder"),
                 parts.coach.c_str());
    }

    void theUsersGlyphAndEditsStay() {
        GameRecord game = record("1. e4 e5 2. Nf3 Qg5 *");
        reviewLostQueen(game.tree);
        GameRecord edited = record(moveText(game).replace("Blunder.", "Dear me.").replace("$4", "$5"));
        reviewLostQueen(edited.tree);
        const QString text = moveText(edited);
        QVERIFY2(text.contains("Qg5 $5 {") && text.contains("Dear me.") && !text.contains("Blunder."),
                 qPrintable(text));
    }

    void anEngineThatCrashesEndsTheReviewWithAMessage() {
        const FakeEngine fake;
        Reviewer reviewer(fake.spec("uci crashes"));
        QSignalSpy failed(&reviewer, &Reviewer::failed);
        const GameTree tree = record("1. e4 e5").tree;
        reviewer.start(reviewOfGame(tree));
        QVERIFY(failed.wait(60'000));
        QVERIFY(!reviewer.isRunning());
    }

    void cardsComeBackLaterAndLater() {
        const QTemporaryDir folder;
        const QString path = folder.path();
        const Position start = position({});
        QDate day(2030, 1, 1);
        QVERIFY(!Stored<Deck>::write(path, [&](Deck& deck) {
            for (int twice = 0; twice < 2; ++twice)
                deck.add({start, move(start, "f3"), move(start, "e4"), Motif::Fork, "Why"}, day);
        }));
        for (const auto& [right, wait] : {std::pair(true, 3), {true, 7}, {true, 16}, {false, 1}, {true, 3}}) {
            QCOMPARE(Stored<Deck>::read(path)->dueOn(day).size(), 1U);
            QVERIFY(!Stored<Deck>::write(
                path, [&, answer = right](Deck& deck) { deck.recordAnswer(start, answer, day); }));
            day = day.addDays(wait);
            QVERIFY(Stored<Deck>::read(path)->dueOn(day.addDays(-1)).empty());
        }
    }
};

SIGHTLINE_SUITE(ReviewTest)
#include "ReviewTest.moc"
