#include "tests/hosting/Engines.h"

#include "engine/hosting/EditPlan.h"

class EngineTextTest : public QObject {
    Q_OBJECT

private slots:
    void thinking_data() {
        QTest::addColumn<QString>("fen");
        QTest::addColumn<QString>("output");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const char* output, const char* expected,
                            const char* fen = "") { QTest::newRow(name) << fen << output << expected; };
        const char* mate = "kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1";
        row("UCI", "info depth 9 seldepth 12 score cp -31 nodes 5 pv e2e4 e7e5", "9 -31 e4 e5");
        row("UCI mate", "info depth 3 score mate 2 pv a1a6 b7a6 b6b7", "3 #2 Ra6 bxa6 b7#", mate);
        row("cut at an illegal move", "info depth 2 score cp 1 pv e2e4 e2e4 e7e5", "2 1 e4");
        row("no legal move", "info depth 2 score cp 1 pv e2e5", "");
        row("a mate beyond belief", "info score cp 5 pv e2e4|info score mate 2000000 pv d2d4", "0 5 e4");
        row("a string", "info string score cp 1 pv e2e4", "");
        row("a rank not asked for", "info multipv 900 score cp 1 pv e2e4", "");
        row("a bound", "info score cp 1 pv e2e4 e7e5|info score cp 90 lowerbound pv e2e4", "0 1 e4 e5");
        row("ranks trade places",
            "info multipv 1 score cp 9 pv e2e4|info multipv 2 score cp 5 pv d2d4|info multipv 1 score cp 20 pv d2d4",
            "0 20 d4, 0 9 e4");
        row("Phalanx", "7 29997 0 99 Ra1-a6 Pb7xa6", "7 #2 Ra6 bxa6", mate);
        row("HoiChess", "5 99997 1 99 1. Ra6 bxa6 2. b7#", "5 #2 Ra6 bxa6 b7#", mate);
        row("Sjeng", "5 999995 1 99 Ra6 <bxa6> <b7>", "5 #2 Ra6 bxa6 b7#", mate);
        row("GNU Chess", "5. +9997 1 99 Ra6", "5 #2 Ra6", mate);
        row("mated", "4 -100001 0 9 e2e4", "4 #-1 e4");
        row("promotion left out", "2 800 0 9 a7a8", "2 800 a8=Q+", "7k/P7/8/8/8/8/8/K7 w - - 0 1");
        row("XBoard ranks by depth, then score", "4 10 0 9 e4|5 1 0 9 a3|5 7 0 9 d4", "5 7 d4, 5 1 a3");
        row("a board", "8 r n b q k b n r", "");
    }
    void thinking() {
        QFETCH(QString, fen);
        QFETCH(QString, output);
        EngineLines lines;
        for (const QString& line : output.split('|')) {
            if (line.startsWith("info"))
                mergeUciThinking(lines, position(fen), line.toStdString(), 2);
            else
                mergeXBoardThinking(lines, position(fen), line.toStdString(), 2, std::nullopt);
        }
        QStringList shown;
        for (const EngineLine& line : lines)
            shown << QString::number(line.depth) + (line.score.isMate() ? " #" : " ") +
                         QString::number(line.score.value) + ' ' + sanLine(position(fen), line.moves);
        QTEST(shown.join(", "), "expected");
    }

    void options_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<std::optional<EngineOption>>("expected");
        const auto row = [](const char* text, const std::optional<EngineOption>& expected) {
            QTest::newRow(text) << text << expected;
        };
        using enum EngineOption::Type;
        row("option name Move Overhead type spin default 10 min -5 max 99999999999",
            EngineOption{"Move Overhead", Spin, "10", -5, INT_MAX});
        row("option name Style type combo default Very Wild var Solid var Very Wild",
            EngineOption{"Style", Choice, "Very Wild", 0, 0, {"Solid", "Very Wild"}});
        row("option name Path type string default <empty>", EngineOption{"Path", Text});
        row("option name Path type string default my min max", EngineOption{"Path", Text, "my min max"});
        row("option name Clear Hash type button", EngineOption{"Clear Hash", Button});
        row("option name Odd type spin default 1 min 9 max 2", std::nullopt);
        row("option name Odd type dial", std::nullopt);
        row("Randomizer (0-50) -slider 3 0 50", EngineOption{"Randomizer (0-50)", Spin, "3", 0, 50});
        row("Rules -combo a b /// *c /// d", EngineOption{"Rules", Choice, "c", 0, 0, {"a b", "c", "d"}});
        row("Resign -check 1", EngineOption{"Resign", Check, "true"});
        row("Books -path .", EngineOption{"Books", Folder, "."});
        row("Empty -combo", std::nullopt);
    }
    void options() {
        QFETCH(QString, text);
        QFETCH(std::optional<EngineOption>, expected);
        QVERIFY((text.startsWith("option") ? readUciOption(text) : readXBoardOption(text)) == expected);
    }

    void editReachesTheSamePosition_data() {
        QTest::addColumn<QString>("fen");
        for (const char* fen : {"r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1", "r3k2r/8/8/8/8/8/8/R3K2R b Kq - 0 1",
                                "r3k2r/8/8/8/8/8/8/R3K2R w - - 0 1", "r3k2r/8/8/3pP3/8/8/8/R3K2R w k d6 0 2",
                                "4k3/8/8/8/3Pp3/8/8/4K3 b - d3 0 2"})
            QTest::newRow(fen) << fen;
    }
    void editReachesTheSamePosition() {
        QFETCH(QString, fen);
        const SearchRequest plan = expressedForEdit(request(fen, "", {}));
        QVERIFY(plan.isSearchable());
        QVERIFY(!plan.start.enPassant());
        QCOMPARE(names(plan.start.castlingRooks()), names(plan.start.setup().possibleCastlingRooks()));
        QCOMPARE(q(fenOf(plan.position())).section(' ', 0, 3), fen.section(' ', 0, 3));
    }
};

SIGHTLINE_SUITE(EngineTextTest)
#include "EngineTextTest.moc"
