#include "coach/Deck.h"
#include "coach/MyGames.h"
#include "coach/ReviewNotes.h"
#include "coach/Reviewer.h"
#include "record/Comment.h"
#include "record/PgnWriter.h"
#include "tests/hosting/Engines.h"
#include "tests/support/Chess.h"

#include <QSignalSpy>

namespace {

/// Each position's score for White, and the engine's line there.
std::vector<MoveReview> verdictsOf(const GameTree& tree,
                                   const std::vector<std::pair<int, QString>>& opinions) {
    Review review(tree, tree.endOfLine(NodeId::Root));
    for (int ply = 0; const auto& [forWhite, line] : opinions) {
        Position at = review.position(ply);
        Opinion opinion{
            {EngineScore::Unit::Centipawns, at.sideToMove() == Color::White ? forWhite : -forWhite}};
        for (const QString& text : line.split(' ')) {
            opinion.line.push_back(move(at, text));
            at.play(opinion.line.back());
        }
        review.setOpinion(ply++, opinion);
    }
    return review.verdicts();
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
        QTEST(q(nameOf(verdictsOf(record("1. a3").tree, {{before, "e4"}, {after, "e5"}}).front().grade)),
              "grade");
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
                                 "[%eval 9.00]", "(2... Nc6", "queen on g5"})
            QVERIFY2(once.contains(part), qPrintable(part + (" in " + once)));
        GameRecord reopened = record(q(pgnOf(game)));
        reviewLostQueen(reopened.tree);
        QCOMPARE(moveText(reopened), once);
    }

    void theUsersGlyphAndEditsStay() {
        GameRecord game = record("1. e4 e5 2. Nf3 Qg5!? *");
        reviewLostQueen(game.tree);
        GameRecord edited = record(q(pgnOf(game)).replace("Blunder.", "Dear me."));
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
        const QString path = folder.filePath("practice.json");
        const Position start = position({});
        QDate day(2030, 1, 1);
        QVERIFY(!Deck::update(path, [&](Deck& deck) {
            for (int twice = 0; twice < 2; ++twice)
                deck.add({start, move(start, "f3"), move(start, "e4"), Motif::Fork, "Why"}, day);
        }));
        for (const auto& [right, wait] : {std::pair(true, 3), {true, 7}, {true, 16}, {false, 1}, {true, 3}}) {
            QCOMPARE(Deck::read(path)->dueOn(day).size(), 1U);
            QVERIFY(!Deck::update(
                path, [&, answer = right](Deck& deck) { deck.recordAnswer(start, answer, day); }));
            day = day.addDays(wait);
            QVERIFY(Deck::read(path)->dueOn(day.addDays(-1)).empty());
        }
    }

    void aDeckThatCannotBeReadIsLeftAlone() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("practice.json");
        for (const auto& [bytes, cause] : {std::pair("not JSON", "damaged"), {"{\"version\": 2}", "later"}}) {
            writeBytes(path, bytes);
            QVERIFY(Deck::update(path, [](Deck&) {}).value().contains(cause));
            QCOMPARE(readBytes(path), bytes);
        }
    }

    void myGamesCountsResultsByLevel() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("games.pgn");
        GameRecord lost = record("1. e4 0-1");
        tagMachine(lost.tags, Color::Black, 3);
        GameRecord won = lost;
        won.result = Result::WhiteWins;
        writeBytes(path, QByteArray::fromStdString(pgnOf(lost) + '\n' + pgnOf(won)));
        Progress progress;
        QVERIFY(resultsByLevel(path, progress)->at(3) == (Tally{1, 0, 1}));
    }
};

SIGHTLINE_SUITE(ReviewTest)
#include "ReviewTest.moc"
