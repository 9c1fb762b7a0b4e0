#include "chess/notation/MoveReader.h"
#include "chess/notation/MoveWriter.h"
#include "chess/notation/PlainSan.h"
#include "chess/pgn/PgnReader.h"
#include "chess/pgn/PgnWriter.h"
#include "chess/pgn/RecordBuilder.h"
#include "chess/rules/MoveGen.h"
#include "data/collection/PgnScan.h"
#include "tests/support/Chess.h"

namespace {

QString summaryOf(const PgnGame& game, Offset begin) {
    return QString("%1+%2 %3 plies").arg(begin).arg(game.span.end - game.span.begin).arg(game.plies);
}

QString summaryOf(const PgnProblem& problem) {
    return QString("line %1: %2").arg(problem.line).arg(q(problem.message));
}

struct SpanSink final : ChunkSink {
    void endGame(const PgnGame& game, Offset begin, std::string_view /*text*/) override {
        games << summaryOf(game, begin);
    }
    QStringList games;
};

QStringList scanned(const std::string& bytes, int threads, std::size_t chunkBytes) {
    QStringList games;
    QStringList problems;
    Progress progress;
    scanPgn(*PgnText::of(bytes),
            {threads, chunkBytes, [] { return std::make_unique<SpanSink>(); },
             [&](ChunkSink& sink, const std::vector<PgnProblem>& found) {
                 games += static_cast<SpanSink&>(sink).games;
                 for (const PgnProblem& problem : found)
                     problems << summaryOf(problem);
             }},
            progress);
    return games + problems;
}

QStringList readInOneGo(const std::string& bytes) {
    QStringList found;
    PgnReader reader(bytes);
    PgnVisitor nobody;
    while (const auto game = reader.next(nobody))
        found << summaryOf(*game, game->span.begin);
    for (const PgnProblem& problem : reader.takeProblems())
        found << summaryOf(problem);
    return found;
}

} // namespace

class ScanTest : public QObject {
    Q_OBJECT

private slots:
    void chunksFindWhatOneReaderFinds_data() {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= 6; ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }
    void chunksFindWhatOneReaderFinds() {
        QFETCH(int, seed);
        const std::vector<std::string> pieces{
            "[Event \"A\"]\n[White \"W\"]\n\n1. e4 e5 2. Nf3 Nc6 1-0\n\n",
            "[White \"No event\"]\r\n\r\n1. d4 d5 *\r\n\r\n",
            "[Event \"Quoting\"]\n\n1. e4 {as in\n[Event \"Other\"]\n1. d4} e5 *\n",
            "[Event \"Open\"]\n\n1. e4 {never closed\n\n",
            "[Event \"Tags only\"]\n\n",
            "[Event \"Illegal\"]\r\r1. e5 *\r",
            "1. c4 c5 2. g3\n",
            "{A remark.}\n\n",
            "[White \"Ren\xE9\"]\n\n1. b3 *\n",
            "Task\n8/8/8/8/8/2k5/8/K6R w - - bm Rh3+;\n",
            "[Event \"Fol\nded\"]\n[Round 3]\n[Result \"0-0\"]\n\n1. e4 (1. Ke2) 0-0\n",
            "Round two\n\n",
            "[Event \"B\"] 1. a3 * [Event \"C\"] 1. a4 *\n",
            "8/8/8/8/8/2k5/8/K6R w - - 0 1\n",
            "stray }\n",
            "1. e4 {" + std::string(seed % 2 == 0 ? 300'000 : 900, 'x') + "} * {" +
                std::string(seed == 3 ? 200'000 : 9, 'y') + "}\n"};
        Random random(static_cast<unsigned>(seed));
        std::string text;
        while (text.size() < 600'000)
            text += pieces[random() % (pieces.size() - (random() % 60 == 0 ? 0 : 1))];
        const QStringList expected = readInOneGo(text);
        QCOMPARE(scanned(text, 1, 70'001), expected);
        QCOMPARE(scanned(text, 3, 9'973), expected);
    }

    void textsWithoutGames() {
        for (const std::string text : {"", "\n\n", "Only a title\n", "<html>\n[Event \"x\"] *"})
            QCOMPARE(scanned(text, 2, 1000), readInOneGo(text));
    }

    void theShortCutNeverDisagreesWithTheMoveReader() {
        Random random(5);
        int taken = 0;
        forRandomPositions(1500, 9, [&](const Position& at) {
            for (const Move legal : legalMoves(at)) {
                std::string word = sanOf(at, legal);
                if (random() % 2 == 0)
                    word[random() % word.size()] = "NBRQKPabcdefgh12345678x+"[random() % 24];
                if (const auto quick = plainMove(at, word)) {
                    const auto careful = readMove(at, word);
                    QVERIFY2(careful && *careful == *quick, word.c_str());
                    ++taken;
                }
            }
        });
        QVERIFY(taken > 10'000);
    }
};

SIGHTLINE_SUITE(ScanTest)
#include "ScanTest.moc"
