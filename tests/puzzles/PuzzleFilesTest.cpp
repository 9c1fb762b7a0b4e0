#include "tests/support/Chess.h"

#include "data/collection/PgnText.h"
#include "teach/puzzles/PuzzleImport.h"
#include "teach/puzzles/PuzzleLibrary.h"
#include "teach/puzzles/PuzzleLines.h"
#include "teach/puzzles/Worksheet.h"

#include <QFile>

#include <zstd.h>

namespace {

const QByteArray backRankFen = "6k1/p4ppp/8/8/8/8/8/1R2K3 b - - 0 1";
const QByteArray backRankRow =
    "aB1," + backRankFen + ",a7a6 b1b8,612,80,90,100,backRankMate mate mateIn1,https://example.org/1";
const QByteArray tableHeader = QByteArray(PuzzleTable::lichessHeader.data());

struct Imported {
    explicit Imported(const QByteArray& bytes) : result(run(bytes)) {}

    Expected<PuzzleImport, FileError> run(const QByteArray& bytes) {
        writeBytes(folder.filePath("source"), bytes);
        Progress unwatched;
        auto done = importPuzzles(folder.filePath("source"), library.pathOf("set"), unwatched);
        library.rescan();
        return done;
    }

    Puzzle puzzle(const PuzzleQuery& query = {}) { return library.pick(query, "set", random).value(); }

    QTemporaryDir folder;
    PuzzleLibrary library{folder.filePath("puzzles")};
    Random random{1};
    Expected<PuzzleImport, FileError> result;
};

QString solutionText(const Puzzle& puzzle) {
    QStringList moves;
    for (const Move each : puzzle.solution)
        moves << q(uciOf(each, Variant::Standard));
    return moves.join(' ');
}

QByteArray packedWithZstd(const QByteArray& bytes) {
    const auto size = static_cast<std::size_t>(bytes.size());
    std::string packed(ZSTD_compressBound(size), '\0');
    packed.resize(ZSTD_compress(packed.data(), packed.size(), bytes.constData(), size, 1));
    return QByteArray::fromStdString(packed);
}

/// More than a block, sorted by rating, with a single pin.
QByteArray largeTable() {
    QByteArray table;
    for (int row = 0; row < 17'000; ++row)
        table += QByteArray::number(row) + ',' + backRankFen + ",a7a6 b1b8," +
                 QByteArray::number(400 + row / 8) + (row == 5 ? ",0,0,0,pin,\n" : ",0,0,0,mate,\n");
    return table;
}

} // namespace

class PuzzleFilesTest : public QObject {
    Q_OBJECT

private slots:
    void everyLayoutGivesTheSamePuzzle_data() {
        QTest::addColumn<QByteArray>("bytes");
        const QByteArray usual = tableHeader + '\n' + backRankRow + ",\n";
        QTest::newRow("today's") << usual;
        QTest::newRow("no header, no line end") << backRankRow;
        QTest::newRow("opening columns") << backRankRow + ",Sicilian_Defense,Sicilian_Defense_Najdorf\n";
        QTest::newRow("CRLF and a mark")
            << "\xEF\xBB\xBF" + QByteArray(usual).replace("\n", "\r\n") + "\r\n,,,,\r\n";
        QTest::newRow("CR") << QByteArray(usual).replace('\n', '\r');
        QTest::newRow("semicolons") << QByteArray(usual).replace(',', ';');
        QTest::newRow("tabs") << QByteArray(usual).replace(',', '\t');
        QTest::newRow("quoted") << '"' + QByteArray(backRankRow).replace(",", "\",\"") + '"';
        QTest::newRow("a line that names the separator") << "sep=,\r\n" + usual;
        QTest::newRow("a line that names a bar") << "sep=|\n" + QByteArray(usual).replace(',', '|');
        QTest::newRow("a title") << "Club puzzles,,,\n\nAutumn\n" + usual;
        QTest::newRow("header twice") << tableHeader + '\n' + usual;
        QTest::newRow("other order")
            << "Themes,Rating,moves,fen,PuzzleId\n\"['mateIn1', 'mate', 'backRankMate', 'new']\",612.0,a6 Rb8#," +
                   backRankFen + ",aB1";
        const QString wide = QChar(0xFEFF) + QString(usual);
        QTest::newRow("UTF-16") << QByteArray(reinterpret_cast<const char*>(wide.utf16()), 2 * wide.size());
        if (const QByteArray packed = packedWithZstd(usual); !packed.isEmpty())
            QTest::newRow("zstd") << packed;
    }
    void everyLayoutGivesTheSamePuzzle() {
        QFETCH(QByteArray, bytes);
        Imported imported(bytes);
        QCOMPARE(imported.result->added, 1U);
        QCOMPARE(imported.result->refused, 0U);
        const Puzzle puzzle = imported.puzzle();
        QCOMPARE(q(PuzzleTable::lichessRowOf(puzzle)),
                 "aB1," + backRankFen + ",a7a6 b1b8,612,350,0,0,backRankMate mate mateIn1,,");
    }

    void aRatingIsReadAsSpreadsheetsWriteIt() {
        for (const char* rating : {"1,193", "1.193", "1 193", "1\u202F193", "1'193", "1193,0", "1,193.00"}) {
            const QByteArray row = QByteArray(backRankRow).replace("612", '"' + QByteArray(rating) + '"');
            const auto puzzle = PuzzleTable().read(row.toStdString());
            QVERIFY2(puzzle && puzzle->rating == 1193, rating);
        }
        for (const char* rating : {"\"1,19\"", "1193.5", "\"11,93\""})
            QVERIFY2(!PuzzleTable().read(QByteArray(backRankRow).replace("612", rating).toStdString()),
                     rating);
    }

    void aWorksheetDoesNotKeepEveryBadRow() {
        for (const QByteArray& text :
             {tableHeader + QByteArray("\na,b,c").repeated(5000), QByteArray("1. Ke9 *\n").repeated(5000)}) {
            const WorksheetInFile read = *readWorksheet(*PgnText::of(text.toStdString()));
            QVERIFY(read.problems.size() < 1000);
            QVERIFY(q(read.problems.back().message).contains("not read"));
        }
    }

    void aBadRowIsReportedAndTheRestLoad_data() {
        QTest::addColumn<QByteArray>("row");
        QTest::addColumn<QString>("says");
        const auto with = [](const char* good, const char* bad) {
            return QByteArray(backRankRow).replace(good, bad);
        };
        QTest::newRow("illegal") << with("b1b8", "b1c8") << "illegal";
        QTest::newRow("FEN") << with("6k1", "6k2") << "FEN";
        QTest::newRow("one move") << with(" b1b8", "") << "end with the solver's";
        QTest::newRow("rating") << with("612", "hard") << "\"hard\"";
        QTest::newRow("short") << QByteArray("aB1") << "lacks";
        QTest::newRow("endless") << QByteArray(600'000, 'x') << "longer";
    }
    void aBadRowIsReportedAndTheRestLoad() {
        QFETCH(QByteArray, row);
        QFETCH(QString, says);
        const Imported imported(tableHeader + "\r\n" + backRankRow + "\r\n" + row + "\r\n" + backRankRow);
        QCOMPARE(imported.library.count({}, "set"), 2U);
        QCOMPARE(imported.result->refused, 1U);
        const PgnProblem& problem = imported.result->problems.at(0);
        QCOMPARE(problem.line, 3U);
        QVERIFY2(q(problem.message).contains(says), problem.message.c_str());
    }

    void gamesAndEpdStatePuzzles_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("solution");
        QTest::addColumn<bool>("hasLeadIn");
        const QByteArray fork = "r3k3/8/8/3N4/8/8/P7/4K3 w - -";
        QTest::newRow("the solver first") << "[FEN \"" + fork + " 0 1\"]\n1. Nc7+ Kd7 2. Nxa8 *"
                                          << "d5c7 e8d7 c7a8" << false;
        QTest::newRow("a last reply") << "[FEN \"" + fork + " 0 1\"]\n1. Nc7+ Kd7 2. Nxa8 Kc6 *"
                                      << "d5c7 e8d7 c7a8" << false;
        QTest::newRow("the slip first") << "[FEN \"" + backRankFen + "\"]\n1... a6 2. Rb8# *"
                                        << "b1b8" << true;
        QTest::newRow("bm") << fork + " bm Nc7+; id \"A, \\\"b\";"
                            << "d5c7" << false;
        QTest::newRow("pv") << fork + " bm Nc7+; pv Nc7+ Kd7 Nxa8;"
                            << "d5c7 e8d7 c7a8" << false;
    }
    void gamesAndEpdStatePuzzles() {
        QFETCH(QByteArray, text);
        Imported imported(text);
        const Puzzle puzzle = imported.puzzle();
        QTEST(solutionText(puzzle), "solution");
        QTEST(!puzzle.leadIn.isNull(), "hasLeadIn");
        QVERIFY(puzzle.rating >= 400 && !puzzle.themes.empty());
    }

    void whatStatesNoPuzzleIsNamed() {
        const Imported games("[Event \"A\"]\n\n1. e4 e5 *\n\n[FEN \"" + backRankFen + "\"]\n\n*\n");
        QCOMPARE(games.result->refused, 2U);
        QVERIFY(q(games.result->problems.at(0).message).contains("whole game"));
        QCOMPARE(games.result->problems.at(1).line, 5U);
        QVERIFY(games.library.added().empty());
        QCOMPARE(Imported("").result->refused, 1U);
    }

    void allThatAPuzzleHoldsIsStored() {
        Puzzle puzzle{"a,\"b\"",
                      position("r3k3/8/8/3N4/8/8/P7/4K3 w - - 0 1"),
                      Move(),
                      {{"d5"_sq, "c7"_sq}},
                      {{"e8"_sq, "d7"_sq}, {"c7"_sq, "a8"_sq}},
                      {{"d5"_sq, "f6"_sq}},
                      900,
                      {Theme::Fork},
                      "Tal – \"X\", 1959"};
        QVERIFY(*PuzzleTable().read(PuzzleTable::wholeRowOf(puzzle)) == puzzle);
    }

    void aLargeSetIsSearchedByRatingAndTheme() {
        Imported imported(largeTable());
        QCOMPARE(imported.library.count({}, "set"), 17'000U);
        QCOMPARE(imported.library.count({Theme::Pin}, "set"), 1U);
        for (const int rating : {400, 1500, 2510})
            QVERIFY(std::abs(imported.puzzle({rating}).rating - rating) <= 50);
        QCOMPARE(imported.puzzle({2510, {Theme::Pin}}).id, "5");
        QVERIFY(!imported.library.pick({1000, {Theme::Skewer}}, "set", imported.random));
        QVERIFY(!imported.library.pick({.isSpent = [](PuzzleKey) { return true; }}, "set", imported.random));
    }

    void aFileThatIsCutShortKeepsItsWholeRows() {
        const QByteArray packed = packedWithZstd(largeTable());
        const Imported imported(packed.left(packed.size() / 2));
        QVERIFY(imported.result->cutShort && imported.result->added > 0);
        QCOMPARE(imported.result->refused, 0U);
    }

    void cancellingKeepsTheOldSet() {
        Imported imported(backRankRow);
        writeBytes(imported.folder.filePath("source"), backRankRow + '\n' + backRankRow);
        Progress progress;
        progress.cancel();
        const auto again =
            importPuzzles(imported.folder.filePath("source"), imported.library.pathOf("set"), progress);
        QCOMPARE(again.error().kind, FileError::Kind::Cancelled);
        imported.library.rescan();
        QCOMPARE(imported.library.count({}, "set"), 1U);
    }

    void aDamagedSetIsNamedAndNeverMisread() {
        Imported imported(backRankRow);
        const QString path = imported.library.pathOf("set");
        const QByteArray whole = readBytes(path);
        writeBytes(path, whole.chopped(1));
        imported.library.rescan();
        QVERIFY(imported.library.added().empty() && imported.library.problems().value(0).contains(path));

        for (qsizetype at = 0; at < whole.size(); ++at) {
            writeBytes(path, QByteArray(whole).replace(at, 1, "\xFF"));
            imported.library.rescan();
            if (const auto puzzle = imported.library.pick({}, "set", imported.random))
                QCOMPARE(solutionText(*puzzle), "b1b8");
        }
    }

    void worksheetsComeFromAnyOfThem() {
        const auto answerIn = [](const QByteArray& text) {
            return q(readWorksheet(*PgnText::of(text.toStdString()))->worksheet.tasks.at(0).answer);
        };
        QCOMPARE(answerIn(backRankRow), "2. Rb8#");
        QCOMPARE(answerIn("[FEN \"" + backRankFen + "\"]\n1... a6?? {Too slow. [%clk 0:01:00]} 2. Rb8# *"),
                 "2. Rb8#");
        QCOMPARE(answerIn("6k1/p4ppp/8/8/8/8/8/1R2K3 b - - bm h6 g6;"), "1... h6 or 1... g6");
        QCOMPARE(answerIn(backRankFen), "");

        const WorksheetInFile tooMany =
            *readWorksheet(*PgnText::of((backRankRow + '\n').repeated(700).toStdString()));
        QVERIFY(tooMany.worksheet.tasks.empty());
        QCOMPARE(tooMany.problems.at(0).line, mostWorksheetTasks + 1);
    }
};

SIGHTLINE_SUITE(PuzzleFilesTest)
#include "PuzzleFilesTest.moc"
