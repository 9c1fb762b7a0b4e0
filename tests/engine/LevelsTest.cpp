#include "engine/search/Levels.h"
#include "Console.h"
#include "engine/search/StaticExchange.h"

#include <QSet>

using engine::GameLine;

namespace {

QString atLevel(int level, int seed = 1) {
    return QString(
               "uci; setoption name Hash value 1; setoption name Level value %1; setoption name Seed value %2")
        .arg(level)
        .arg(seed);
}

bool canWinAPiece(const Position& position) {
    const MoveList moves = legalMoves(position);
    return std::any_of(moves.begin(), moves.end(),
                       [&](Move move) { return engine::exchangeYields(position, move, 300); });
}

} // namespace

class LevelsTest : public QObject {
    Q_OBJECT

private slots:
    void everyLevelHasItsOwnNameAndGivesALine() {
        QSet<QString> names;
        for (int level = 1; level <= levelCount; ++level) {
            names << q(nameOfLevel(level));
            // Only full strength needs a limit.
            const QStringList lines =
                Console(atLevel(level)).ask(level < levelCount ? "go" : "go depth 3", "^bestmove");
            QVERIFY(lines.end()[-2].contains(QRegularExpression("^info .* score cp -?\\d+ .* pv [a-h]")));
        }
        QCOMPARE(names.size(), levelCount);
    }

    void levelOneBeatsARandomMoverYetLeavesPiecesHanging() {
        constexpr int games = 10;
        Console engine(atLevel(1));
        Random random(1);
        int wins = 0;
        int piecesHung = 0;
        for (int round = 0; round < games; ++round) {
            const Color side = bothColors[round % 2];
            GameLine game;
            const Status end = playOut(game, [&] {
                if (game.position().sideToMove() != side)
                    return randomMove(game.position(), random);
                const Move chosen = engine.bestMove(game, {});
                piecesHung +=
                    !game.position().captured(chosen) && canWinAPiece(game.position().after(chosen));
                return chosen;
            });
            wins += end == Status::Checkmate && game.position().sideToMove() != side;
        }
        QCOMPARE_GE(wins, 8);
        QCOMPARE_GE(piecesHung, games);
    }

    void aHigherLevelWins_data() {
        QTest::addColumn<int>("level");
        for (const int level : {4, 6, 8})
            QTest::addRow("%d", level) << level;
    }
    void aHigherLevelWins() {
        QFETCH(int, level);
        Console stronger(atLevel(level));
        Console weaker(atLevel(level - 3));
        int wins = 0;
        for (int round = 0; round < 4; ++round) {
            const auto strongerToMove = [round](const GameLine& game) {
                return game.plies() % 2 == round % 2;
            };
            GameLine game;
            const Status end =
                playOut(game, [&] { return (strongerToMove(game) ? stronger : weaker).bestMove(game, {}); });
            wins += end == Status::Checkmate && !strongerToMove(game);
        }
        QCOMPARE_GE(wins, 3);
    }

    void openingsVaryButASeedRepeatsThem() {
        const auto firstMoves = [](int seed) {
            Console engine(atLevel(2, seed));
            QStringList moves;
            while (moves.size() < 20)
                moves << engine.answer("go", "^bestmove").section(' ', 1, 1);
            return moves;
        };
        QStringList moves = firstMoves(5);
        QCOMPARE(firstMoves(5), moves);
        QVERIFY(firstMoves(6) != moves);
        moves.removeDuplicates();
        QCOMPARE_GE(moves.size(), 3);
    }

    void analysisIgnoresTheLevel() {
        Console engine(atLevel(1));
        QVERIFY(engine.answer("position fen r6k/6pp/8/6N1/2Q5/8/6PP/7K w; go infinite", "score mate 4")
                    .contains("pv g5f7"));
    }
};

SIGHTLINE_SUITE(LevelsTest)
#include "LevelsTest.moc"
