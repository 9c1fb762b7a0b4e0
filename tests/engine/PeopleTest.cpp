#include "Console.h"
#include "chess/rules/Chess960.h"
#include "engine/search/Engine.h"
#include "engine/search/people/Blindness.h"
#include "engine/search/people/Network.h"
#include "engine/search/people/Survey.h"

#include <QSet>

using engine::GameLine;

namespace {

GameLine lineOf(const QString& fen, const QString& moves = {}) {
    GameLine game(position(fen));
    for (const QString& text : moves.split(' ', Qt::SkipEmptyParts))
        game.play(move(game.position(), text));
    return game;
}

double chanceOf(const GameLine& game, const QString& text, int rating) {
    const auto chances = people::chancesOf(game, rating);
    return std::ranges::find(chances, move(game.position(), text), &people::MoveChance::move)->chance;
}

} // namespace

class PeopleTest : public QObject {
    Q_OBJECT

private slots:
    void theWeightsFitTheInputs() {
        const people::Network& network = people::trainedNetwork();
        QCOMPARE(people::inputsOf(GameLine(), {}, network.openings).rowCount, network.rowCount);
        QCOMPARE_LE(network.rowCount, people::rowCapacity);
        QVERIFY(std::ranges::binary_search(network.openings, people::openingKey(position({}, "e4 e5 Nf3"))));
    }

    void everyLegalMoveHasAChanceAndTheyAddUp() {
        forRandomPositions(600, 1, [](const Position& board) {
            const auto chances = people::chancesOf(GameLine(board), 1200);
            QCOMPARE(std::ssize(chances), countLegalMoves(board));
            QVERIFY(std::ranges::is_sorted(chances, std::greater(), &people::MoveChance::chance));
            double total = 0;
            for (const auto& [each, chance] : chances) {
                QVERIFY(chance > 0 && legalMoves(board).contains(each));
                total += chance;
            }
            QVERIFY(chances.empty() || std::abs(total - 1) < 1e-9);
        });
    }

    void theShortCutToAMateMissesNone() {
        int mates = 0;
        forRandomPositions(4000, 2, [&mates](const Position& board) {
            const MoveList moves = legalMoves(board);
            const bool hasMate =
                std::ranges::any_of(moves, [&](Move each) { return isCheckmate(board.after(each)); });
            mates += hasMate;
            QCOMPARE(people::canMateAtOnce(board), hasMate);
        });
        QCOMPARE_GT(mates, 5);
    }

    void capturesArePlayedOut_data() {
        QTest::addColumn<QString>("fen");
        QTest::addColumn<int>("balance");
        QTest::newRow("a loose knight") << "4k3/8/8/3n4/8/8/8/3RK3 w" << 5;
        QTest::newRow("a guarded one") << "4k3/8/4p3/3n4/8/8/8/3RK3 w" << 1;
        QTest::newRow("a pinned captor") << "4k3/8/4p3/3Q4/8/8/4R3/4K3 b" << -13;
        QTest::newRow("forked with check") << "r3k3/2N5/8/8/8/8/8/4K3 b" << -3;
        QTest::newRow("a promotion") << "7k/P7/8/8/8/8/8/4K3 w" << 9;
    }
    void capturesArePlayedOut() {
        QFETCH(QString, fen);
        QFETCH(int, balance);
        QCOMPARE(people::balanceAfterCaptures(position(fen)), balance);
    }

    void itExpectsWhatPeoplePlay_data() {
        QTest::addColumn<QString>("fen");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("likeliest");
        const auto row = [](const char* name, const QString& fen, const QString& moves,
                            const QString& likeliest) { QTest::newRow(name) << fen << moves << likeliest; };
        row("the first move", {}, {}, "e4");
        row("a recapture", {}, "e4 c5 Nf3 d6 d4 cxd4", "Nxd4");
        row("as Black", {}, "d4 d5 c4 c6 cxd5", "cxd5");
        row("a mate", {}, "e4 e5 Bc4 Nc6 Qh5 Nf6", "Qxf7");
        row("without a past", mateInOne, {}, "Ra8");
    }
    void itExpectsWhatPeoplePlay() {
        QFETCH(QString, fen);
        QFETCH(QString, moves);
        QFETCH(QString, likeliest);
        const GameLine game = lineOf(fen, moves);
        QVERIFY(people::chancesOf(game, 1300).front().move == move(game.position(), likeliest));
    }

    void beginnersRaidWithTheQueenAndFallForIt() {
        const GameLine open = lineOf({}, "e4 e5");
        QCOMPARE_GT(chanceOf(open, "Qh5", 800), 2 * chanceOf(open, "Qh5", 2000));
        const GameLine raided = lineOf({}, "e4 e5 Bc4 Nc6 Qh5");
        QCOMPARE_GT(chanceOf(raided, "Nf6", 800), 2 * chanceOf(raided, "Nf6", 2000));
    }

    void beginnersMissFarPiecesMostAndNeverTheKing() {
        const GameLine game = lineOf("b3k3/8/8/6pn/8/8/8/4K3 b - - 0 20", "Nf4");
        std::mt19937_64 random(1);
        BySquare<int> missed;
        for (int turn = 0; turn < 2000; ++turn)
            for (const Square man : people::overlookedMen(game.position(), game.lastMove(), 0.3, random))
                ++missed[man];
        QCOMPARE_GT(missed["a8"_sq], missed["f4"_sq]);
        QCOMPARE_GT(missed["f4"_sq], missed["g5"_sq]);
        QCOMPARE_GT(missed["g5"_sq], 0);
        QCOMPARE(missed["e8"_sq] + missed["e1"_sq], 0);
    }

    void theRatingOverridesTheLevelAndVarietyCanBeSwitchedOff() {
        Console engine("uci; setoption name Seed value 1; setoption name UCI_LimitStrength value true; "
                       "setoption name UCI_Elo value 800");
        const GameLine game = lineOf({}, "e4 e5 Nf3 Nc6 Bc4 h6");
        const auto choices = [&] {
            QSet<QString> moves;
            for (int round = 0; round < 20; ++round)
                moves << q(sanOf(game.position(), engine.bestMove(game, {})));
            return moves;
        };
        QCOMPARE_GE(choices().size(), 3);
        engine.send("setoption name Variety value 0");
        QCOMPARE(choices(), QSet{q(sanOf(game.position(), people::chancesOf(game, 800).front().move))});
        QVERIFY(engine.answer("go searchmoves h1g1", "^bestmove").startsWith("bestmove h1g1"));
        QVERIFY(engine.answer("setoption name UCI_Elo value 99", "Error").contains("400 to 2100"));
    }

    void aWonGameIsFinished_data() {
        QTest::addColumn<int>("level");
        QTest::addColumn<QString>("fen");
        for (const int level : {1, 3, 7}) {
            QTest::addRow("queen, level %d", level) << level << "8/8/8/4k3/8/8/8/3QK3 w - - 0 50";
            QTest::addRow("rook, level %d", level) << level << "8/8/8/4k3/8/8/8/R3K3 w - - 0 50";
        }
    }
    void aWonGameIsFinished() {
        QFETCH(int, level);
        QFETCH(QString, fen);
        engine::Engine winner;
        engine::Engine defender;
        defender.settings.hashMegabytes = 1;
        int mates = 0;
        for (int seed = 1; seed <= 4; ++seed) {
            winner.settings = {.level = level, .hashMegabytes = 1, .seed = seed};
            GameLine game = lineOf(fen);
            mates += Status::Checkmate == playOut(game, [&] {
                         return (game.plies() % 2 == 0 ? winner.think({game})
                                                       : defender.think({game, {.depth = 3}}))
                             .bestMove();
                     });
        }
        QCOMPARE_GE(mates, 3);
    }

    void chess960AndOddsGamesArePlayedToTheEnd() {
        Setup odds = Position::initial().setup();
        odds.placement["d1"_sq] = Piece();
        for (const Setup& start : {chess960Setup(0), chess960Setup(700), odds}) {
            for (const int level : {1, 5}) {
                engine::Engine player;
                player.settings = {.level = level, .hashMegabytes = 1, .seed = 1};
                GameLine game(*Position::from(start));
                playOut(game, [&] {
                    const Move chosen = player.think({game}).bestMove();
                    if (!legalMoves(game.position()).contains(chosen))
                        throw std::runtime_error("an illegal move in " + fenOf(game.position()));
                    return chosen;
                });
                QCOMPARE_GT(game.plies(), 8);
            }
        }
    }
};

SIGHTLINE_SUITE(PeopleTest)
#include "PeopleTest.moc"
