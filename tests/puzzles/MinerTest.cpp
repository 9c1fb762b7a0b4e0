#include "tests/support/Chess.h"

#include "data/famous/KeyMoments.h"
#include "teach/puzzles/Classifier.h"
#include "teach/puzzles/Difficulty.h"
#include "teach/puzzles/Miner.h"
#include "teach/puzzles/PuzzleSet.h"
#include "teach/puzzles/PuzzleTable.h"

#include <QResource>

#include <set>

namespace {

/// The first move is the opponent's.
Puzzle puzzleOf(const QString& fen, const QString& moves) {
    return *PuzzleTable().read(QStringLiteral(",%1,%2").arg(fen, moves).toStdString());
}

} // namespace

class MinerTest : public QObject {
    Q_OBJECT

private slots:
    void findsWhatAGameHolds_data() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("found");
        QTest::newRow("a mate that was played") << "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7#"
                                                << "g8f6 h5f7";
        QTest::newRow("a mate that was missed") << "1. f3 e5 2. g4 d6"
                                                << "g2g4 d8h4";
        QTest::newRow("a fork") << "[FEN \"4k3/pp3ppp/q7/3N4/8/8/PP3PPP/3R2K1 b - - 0 1\"] 1... h6"
                                << "h7h6 d5c7";
        QTest::newRow("taking back") << "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Bxc6 dxc6"
                                     << "";
        QTest::newRow("two ways to take") << "1. e4 e5 2. d3 Qg5 3. Nf3 Qf4 4. g3 Qg5"
                                          << "d8g5 c1g5|g5f4 c1f4";
    }
    void findsWhatAGameHolds() {
        QFETCH(QString, game);
        Miner miner(builtInAnalyst(), {.nodes = 10'000});
        QStringList found;
        for (const Puzzle& puzzle : miner.puzzlesIn(record(game + " *"))) {
            found << q(uciOf(puzzle.leadIn, Variant::Standard) + ' ' +
                       uciOf(puzzle.solution.at(0), Variant::Standard));
            QVERIFY(puzzle.rating >= 400 && !puzzle.id.empty());
        }
        QTEST(found.join('|'), "found");
        QVERIFY(miner.puzzlesIn(record(game + " *")).empty());
    }

    void namesTheThemes_data() {
        QTest::addColumn<QString>("fen");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("has");
        QTest::addColumn<QString>("lacks");
        QTest::newRow("back rank") << "6k1/p4ppp/8/8/8/8/8/1R2K3 b"
                                   << "a6 Rb8#"
                                   << "backRankMate mateIn1 rookEndgame oneMove"
                                   << "short";
        QTest::newRow("on the edge only") << "7k/p7/6K1/8/8/8/8/1R6 b"
                                          << "a6 Rb8#"
                                          << "mateIn1"
                                          << "backRankMate";
        QTest::newRow("smothered") << "4r2k/p5pp/7N/3Q4/8/8/8/6K1 b"
                                   << "a6 Qg8+ Rxg8 Nf7#"
                                   << "smotheredMate mateIn2 sacrifice"
                                   << "mateIn1";
        QTest::newRow("a fork that pays later") << "r3k3/7p/8/3N4/8/8/P7/4K3 b"
                                                << "h6 Nc7+ then Kd7 Nxa8"
                                                << "fork oneMove"
                                                << "hangingPiece mate";
        QTest::newRow("hanging") << "r3k3/7p/8/3B4/8/8/P7/4K3 b"
                                 << "h6 Bxa8"
                                 << "hangingPiece"
                                 << "fork quietMove";
    }
    void namesTheThemes() {
        QFETCH(QString, fen);
        QFETCH(QString, moves);
        QFETCH(QString, has);
        QFETCH(QString, lacks);
        const Themes themes = themesOf(puzzleOf(fen, moves));
        for (const QString& key : has.split(' ') + lacks.split(' '))
            QVERIFY2(themes.has(themeWithKey(key.toStdString()).value()) == has.split(' ').contains(key),
                     keysOf(themes).c_str());
    }

    void aSacrificeIsHarderThanAMateInOne() {
        const int easy = difficultyOf(puzzleOf("6k1/p4ppp/8/8/8/8/8/1R2K3 b", "a6 Rb8#"));
        const int hard = difficultyOf(puzzleOf("kbK5/pp6/1P6/8/8/8/R7/8 w", "0000 Ra6 bxa6 b7#"));
        QVERIFY2(easy < 800 && hard > easy + 400, qPrintable(QString("%1 %2").arg(easy).arg(hard)));
    }

    void theBundledPuzzlesAreWholeAndVaried() {
        const std::vector<Puzzle> puzzles = bundledPuzzles();
        QCOMPARE(std::ssize(puzzles), QResource(":/puzzles/puzzles.csv").uncompressedData().count('\n'));
        std::set<PuzzleKey> keys;
        std::array<int, 9> inBand{};
        for (const Puzzle& puzzle : puzzles) {
            keys.insert(puzzle.key());
            ++inBand.at(static_cast<std::size_t>(std::min(puzzle.rating, 2199) - 400) / 200);
        }
        QCOMPARE(keys.size(), puzzles.size());
        QVERIFY(puzzles.size() >= 3000);
        QVERIFY(std::ranges::min(inBand) >= 20);
        for (std::size_t index = 0; index < motifKeys.values.size(); ++index)
            if (const auto theme = themeOf(static_cast<Motif>(index)))
                QVERIFY2(PuzzleSet::bundled().count({*theme}) >= 20, std::string(keyOf(*theme)).c_str());
    }

    void aPrintedGameHasDiagramsAtItsKeyMoments_data() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QList<int>>("plies");
        const QString rest = "Nc6 3. Nc3 Nf6 4. d3 d6 5. Be2 Be7";
        QTest::newRow("quiet") << "1. e4 e5 2. Nf3 " + rest << QList{10};
        QTest::newRow("glyphs close together") << "1. e4 e5! 2. Nf3?? " + rest << QList{3, 10};
        QTest::newRow("asked for") << "1. e4 {[#]} e5 $201 2. Nf3 " + rest << QList{1, 2, 10};
        QTest::newRow("a piece won") << "1. e4 e5 2. Ba6 Nxa6 3. Nc3 Nf6 4. d3 d6 5. a3 Be7" << QList{4, 10};
        QTest::newRow("no moves") << "[Event \"A\"]" << QList<int>();
    }
    void aPrintedGameHasDiagramsAtItsKeyMoments() {
        QFETCH(QString, game);
        const GameRecord printed = record(game + " *");
        QList<int> plies;
        for (const NodeId node : keyMomentsOf(printed))
            plies << printed.tree[node].ply;
        QTEST(plies, "plies");
    }
};

SIGHTLINE_SUITE(MinerTest)
#include "MinerTest.moc"
