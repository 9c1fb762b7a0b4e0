#include "tests/support/Chess.h"

#include "chess/pgn/Encoding.h"
#include "chess/pgn/Epd.h"
#include "chess/pgn/PgnLimits.h"

namespace {

struct Reading {
    std::vector<LoadedGame> games;
    QStringList errors, warnings;
};

Reading readAll(const QByteArray& bytes) {
    std::string text = bytes.toStdString();
    if (const Encoding encoding = Encoding::ofFile(text); encoding.isWide())
        text = encoding.decode(text);
    Reading reading;
    PgnReader reader(text);
    while (auto game = readRecord(reader))
        reading.games.push_back(std::move(*game));
    for (const PgnProblem& problem : reader.takeProblems())
        if (!problem.aboutEncoding)
            (problem.severity == PgnProblem::Severity::Error ? reading.errors : reading.warnings)
                << QString::number(problem.line) + ": " + q(problem.message);
    return reading;
}

const QByteArray goodGame = "[Event \"Good\"]\n\n1. c4 {fine} c5 *\n\n";

} // namespace

class PgnReaderTest : public QObject {
    Q_OBJECT

private slots:
    void moveTextAsPeopleWriteIt_data() {
        QTest::addColumn<QByteArray>("written");
        QTest::addColumn<QString>("clean");
        const auto rows = [](const char* clean, const QByteArrayList& spellings) {
            for (const QByteArray& written : spellings)
                QTest::newRow(written.toPercentEncoding(" .").constData()) << written << clean;
        };
        rows(
            "1. Nf3 d5 2. g3 Bg4 3. Bg2 Bxf3 4. O-O 1/2-1/2",
            {"1.Nf3 d5 2.g3 Bg4 3.Bg2 Bxf3 4.0-0 ½–½", "1 Nf3 d5 2 g3 Bg4 3 Bg2 B:f3 4 o-o 1/2",
             "1) Nf3 d5\n2) g3 Bg4\n3) Bg2 B×f3\n4) O—O\n½ - ½", "g1f3 d7d5 g2g3 c8g4 f1g2 g4f3 e1g1 0.5-0.5",
             "1. ♘f3 1…d5 2. g3 2. ... ♝g4 3. ♗g2 ♝xf3 4. O‑O 1/2-1/2",
             "nf3, d5, g3, bg4, bg2, bxf3, 0-0 1/2-1/2.",
             "White\tBlack\r1.\tNg1-f3\td7-d5\r2.\tg2-g3\tBc8-g4\r3.\tBf1-g2\tBg4xf3\r4.\tO-O\r1/2-1/2\x1A",
             "1.\xA0Nf3 d5 2.\xA0g3 Bg4 3. Bg2 Bf3 4. O\x96O \xBD-\xBD",
             "1.\u00A0Nf3 d5 2. g3 Bg4 3. Bg2 Bf3 4. O-O 1/2",
             "Club night, board 2\n\n[Result \"1/2-1/2\"]\n% skipped\n1. Nf3 d5 2. g3 Bg4 3. Bg2 Bxf3 4. O-O"});
        rows("1. c4 a6 2. c5 d5 3. cxd6 f6 4. Qa4+ *",
             {"1. c4 a6 2. c5 d5 3. cxd6 e.p. f6 4. Qa4 ch", "1. c4 a6 2. c5 d5 3. cxd6e.p. f6 4. Qa4ch*",
              "1. c4 a6 2. c5 d5 3. cd(ep) f6 4. Qa4† 5. *"});
        rows("1. g4 e6 2. f3 Qh4# 0-1",
             {"1. g4 e6 2. f3 Qh4 mate", "1. g4 e6 2. f3 Qh4#0-1", "1. g4 e6 2. f3 Qh4++ 0:1"});
        rows("1. b3 $5 $14 b6 $4 $19 *", {"1. b3!?+= b6?\?-+", "1. b3 ⁉ ⩲ b6$4$19", "1. b3 !? +/= b6 ⁇ −+"});
        rows(
            "1. b4 c6 2. e3 a6 3. Bb5 *",
            {"b4 c6 e3 a6 bb5",
             "[Club games]\nA1 league\n[Event \"?\"]\n| White | Black |\n|----|----|\n| 1. | b4 | c6 |\n|2.|e3|a6|\n3. Bb5\n======"});
        rows("1. b3 -- 2. Bb2 *",
             {"1. b3 -- 2. Bb2", "1. b3 Z0 2. Bb2", "--- ---\n1. b3 --- 2. Bb2 --- *", "1.b3 1...--- 2.Bb2"});
        rows("1. e4 c5 2. Bc4 a6 3. Bxa6 *",
             {"1. е4 с5 2. Вс4 а6 3. Вха6",
              "\u200F[Variant \"Regular\"]\n1.\u200E e4\u200E c5 2. \xE2\x80\xAA"
              "Bc4\xE2\x80\xAC a6 3. Bxa6"});
        rows("1. Nf3 $146 {[#]} 1... h5 $146 2. Rg1 $146 *",
             {"1. Nf3N D h5N 2. Rg1N", "1. Nf3 N (D) h5 (N) 2. Rg1 TN", "1. Nf3 $146 [#] h5 N 2. Rg1N"});
        rows("1. a3 {Black loses on time} 1-0",
             {"1. a3 Black loses on time", "1. a3\nBlack loses on time 1-0"});
        rows("1. a3 {Draw agreed.} 1/2-1/2", {"1. a3 Draw agreed."});
        rows("1. a3 {Draw offered} *", {"1. a3 Draw offered"});
        rows("1. g4 e6 2. f3 Qh4# *", {"[Result \"*\"]\n1. g4 e6 2. f3 Qh4# *"});
        rows("1. g3 g6 2. Bg2 a6 3. Nf3 a5 *", {"[Result \"0-0\"]\n1. g3 g6 2. Bg2 a6 3. Nf3 a5 0-0",
                                                "[Result \"-/+\"]\n1. g3 g6 2. Bg2 a6 3. Nf3 a5 -/+"});
        rows("1. g3 g6 2. Bg2 a6 3. Nf3 a5 4. O-O *",
             {"[Result \"0-0\"]\n1. g3 g6 2. Bg2 a6 3. Nf3 a5 4. 0-0 0-0"});
        rows("{Start} 1. b3 {a b} ({why} 1. b4 {1-0}) 1... b6 {Black resigns over} 1-0",
             {"{Start}\n[Event \"?\"]\n1. b3 {a} ;b\n({why}1.b4 1-0) b6 Black resigns 1-0 {over}"});
        rows("7... Kd7 8. Ra7+ *",
             {"4k3/8/8/8/8/8/8/R3K3 b - - 0 7\n7... Kd7 8. Ra7",
              "Task 3\n4k3/8/8/8/8/8/8/R3K3 b - - 0 7\n7. --- Kd7 8. Ra7",
              "https://lichess.org/editor/4k3/8/8/8/8/8/8/R3K3_b_-_-_0_7?color=white\nKd7 Ra7",
              "lichess.org/analysis?fen=4k3%2F8/8/8/8/8/8/R3K3+b%20-+-+0+7&color=black\nKd7 Ra7",
              "[fen \"4k3/8/8/8/8/8/8/R3K3 b - - 0 7\"]\n1... Kd7 2. Ra7"});
    }
    void moveTextAsPeopleWriteIt() {
        QFETCH(QByteArray, written);
        const Reading reading = readAll(written);
        QCOMPARE(reading.errors, QStringList());
        QCOMPARE(reading.games.size(), 1U);
        QTEST(moveText(reading.games[0].record), "clean");
    }

    void tagValues_data() {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("name");
        const QByteArray utf8 = "[White \"Jörg 𝄞\"]\n1. a3";
        QTest::newRow("byte-order mark") << "\xEF\xBB\xBF" + utf8 << "Jörg 𝄞";
        for (const char* wide : {"UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
            QTest::newRow(wide) << QByteArray::fromStdString(
                                       *Encoding::named(wide)->encode("\uFEFF" + utf8.toStdString()))
                                << "Jörg 𝄞";
        QTest::newRow("UTF-16 unmarked")
            << QByteArray::fromStdString(*Encoding::named("UTF-16LE")->encode("[White \"Jörg\"]\n1. a3"))
            << "Jörg";
        QTest::newRow("Windows-1252") << QByteArray("[White \"J\xF6rg \x8A\x80\"]\n1. a3") << "Jörg Š€";
        QTest::newRow("one rule for a whole game")
            << QByteArray("[White \"é\"] [Site \"K\xF6ln\"]\n1. a3") << "Ã©";
        QTest::newRow("and for that game only")
            << QByteArray("[White \"é\"]\n1. a3 *\n[Site \"K\xF6ln\"] *") << "é";
        QTest::newRow("escapes") << QByteArray("[White \"a \\\"b\\\" \\\\\"] 1. a3") << "a \"b\" \\";
        QTest::newRow("bare quotes") << QByteArray("[White \"a \"b\" c\"] 1. a3") << "a \"b\" c";
        QTest::newRow("bare backslash") << QByteArray("[White \"C:\\games\\\"]\n1. a3") << "C:\\games\\";
        QTest::newRow("folded") << QByteArray("[White \"Jörg von\r\n der Lasa\"]\n1. a3")
                                << "Jörg von der Lasa";
        QTest::newRow("value on the next line") << QByteArray("[White\n\"Jörg\"]\n1. a3") << "Jörg";
        QTest::newRow("curly quotes") << QByteArray("[ White “Jörg” ]\n1. a3") << "Jörg";
    }
    void tagValues() {
        QFETCH(QByteArray, file);
        const Reading reading = readAll(file);
        QCOMPARE(reading.errors, QStringList());
        QTEST(q(reading.games.at(0).record.playerName(Color::White)), "name");
        QCOMPARE(moveText(reading.games[0].record), "1. a3 *");
    }

    void boundaries_data() {
        QTest::addColumn<QByteArray>("file");
        QTest::newRow("no results") << QByteArray("1. a3 a6 2. b3\n\n1. h3 h6");
        QTest::newRow("one line") << QByteArray("[Event \"a\"] 1. a3 * [Event \"b\"] 1. h3 h6 *");
        QTest::newRow("tags only") << QByteArray("[White \"a\"]\n\n[White \"b\"]\n\n1. h3 h6");
        QTest::newRow("other tags first")
            << QByteArray("[White \"a\"]\n{Note}\n\n[Site \"b\"]\n[White \"c\"]\n1. h3 h6");
        QTest::newRow("position only")
            << QByteArray("[FEN \"7k/8/8/8/8/8/8/K7 w\"]\n\n[Event \"b\"]\n1. h3 h6");
        QTest::newRow("players only") << QByteArray("[White \"a\"]\n[Black \"b\"]\n[White \"c\"]\n1. h3 h6");
        QTest::newRow("bare FEN, then tags") << QByteArray("7k/8/8/8/8/8/8/K7 w\n[White \"c\"]\n1. h3 h6");
        QTest::newRow("titles, no results") << QByteArray("One\n1. a3 a6\n\nTwo\n1. h3 h6");
        QTest::newRow("quoted tag") << QByteArray("1. a3 {see\n[Event \"x\"]\nabove} *\n1. h3 h6");
        QTest::newRow("titles") << QByteArray("1. Round\n1. a3 *\n\n2024 final\n1. h3 h6");
    }
    void boundaries() {
        QFETCH(QByteArray, file);
        const Reading reading = readAll(file);
        QCOMPARE(reading.errors, QStringList());
        QCOMPARE(reading.games.size(), 2U);
        QCOMPARE(moveText(reading.games[1].record), "1. h3 h6 *");
    }

    void badGame_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("message");
        QTest::addColumn<int>("plies");
        const auto row = [](const char* name, const QByteArray& text, const char* message, int plies) {
            QTest::newRow(name) << text << message << plies;
        };
        row("illegal", "1. d4 d5\n2. Qd4 e6 *", "7: illegal move \"Qd4\"", 2);
        row("illegal check", "1. d4 Qh4+ *", "\"Qh4+\"", 1);
        row("ambiguous", "1. Nf3 a6 2. d3 a5 3. Nd2 *", "6: ambiguous move \"Nd2\"", 4);
        row("pawn or bishop", "1. b3 c5 2. e3 c4 3. bxc4 nf6 *",
            "ambiguous move \"bxc4\": it could be bxc4 or Bxc4", 5);
        row("move left out", "1. d4 2. d5 *", "a move by Black is missing", 1);
        row("White's move left out", "1. d4 d5 2. c4 2... e6 3... Nf6 4. Nc3 Be7 5. Bg5 O-O *",
            "a move by White is missing", 4);
        row("Black's move left out", "1. d4 d5 2. c4 3. e6 Nc3 Nf6 4. Bg5 Be7 5. e3 O-O *",
            "a move by Black is missing", 3);
        row("foreign letter", "1. d4 Cf6 *", "\"Cf6\" is not a move", 1);
        row("Russian knight", "1. e4 e5 2. Кe2 *", "\"Кe2\" is not a move", 2);
        row("move after an ending", "1. d4 White Sf6 *", "\"Sf6\" is not a move", 1);
        row("in a variation", "1. d4 (1. e4 Kd4 (1... c5) 2. f4) d5 2. c4 *", "illegal move \"Kd4\"", 3);
        row("variation of nothing", "1. d4 ((1. c4) 1. e4) d5 *", "opens before any move", 2);
        row("open comment", "1. d4 {oops d5 *", "6: the comment", 1);
        row("open variation", "1. d4\n(1. e4 e5 *", "7: the variation", 1);
        row("broken tag", "[White \"Half\n1. d4 *", "6: the tag", 0);
        row("variant", "[Variant \"Antichess\"]\n1. e3 *", "variant \"Antichess\"", 0);
        row("two variants", "[Variant \"Horde\"]\n[Variant \"Standard\"]\n*", "Horde", 0);
        row("FEN", "[FEN \"8/8/8/8/8/8/8/8 w\"]\n*", "impossible FEN", 0);
        row("no start", "14. e4 *", "no FEN tag", 0);
        row("deep", "1. a3" + QByteArray("(1. b3").repeated(pgn_limits::nesting + 1), "limit of 10000 levels",
            1);
        row("long", QByteArray("Na3 Na6 Nb1 Nb8 ").repeated(pgn_limits::moves / 4 + 1),
            "limit of 200000 plies", 200'000);
        row("wordy", "1. a3 {" + QByteArray(pgn_limits::commentBytes + 1, 'x') + "}", "limit of 16 MB", 1);
        row("many tags", QByteArray("[A \"b\"]\n").repeated(pgn_limits::tags) + "*", "limit of 1000 tags", 0);
    }
    void badGame() {
        QFETCH(QByteArray, text);
        QFETCH(QString, message);
        const Reading reading = readAll(goodGame + "[Event \"Bad\"]\n" + text + "\n\n" + goodGame);
        QCOMPARE(reading.errors.size(), 1);
        QVERIFY2(reading.errors[0].contains(message), qPrintable(reading.errors[0]));
        QCOMPARE(reading.games.size(), 3U);
        QTEST(reading.games[1].source.plies, "plies");
        QCOMPARE(moveText(reading.games[0].record), "1. c4 {fine} 1... c5 *");
        QCOMPARE(moveText(reading.games[2].record), "1. c4 {fine} 1... c5 *");
    }

    void notPgn_data() {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("word");
        QTest::newRow("blank") << QByteArray("\xEF\xBB\xBF \r\n") << "empty";
        QTest::newRow("page") << QByteArray("\n<HTML><p>1. e4</p>") << "HTML";
        QTest::newRow("rich text") << QByteArray("{\\rtf1 1. e4}") << "RTF";
        QTest::newRow("gzip") << QByteArray("\x1F\x8B\x08\0\0", 5) << "binary";
        QTest::newRow("UTF-16 without a mark or a tag") << QByteArray("a\0003\0", 4) << "--encoding";
        QTest::newRow("zeros") << QByteArray(100, '\0') << "binary";
        QTest::newRow("only a comment") << QByteArray("{\"moves\": []}") << "no game found";
        QTest::newRow("prose") << QByteArray("Dear diary") << "no game found";
        QTest::newRow("moves after a title") << QByteArray("Game: 1. e4 e5 2. d4 d5 3. c4 c5") << "\"Game:\"";
    }
    void notPgn() {
        QFETCH(QByteArray, file);
        QFETCH(QString, word);
        const Reading reading = readAll(file);
        QCOMPARE(reading.errors.size(), 1);
        QVERIFY2(reading.errors[0].contains(word), qPrintable(reading.errors[0]));
    }

    void slipsAreMendedWithAWarning_data() {
        QTest::addColumn<QByteArray>("text");
        for (const char* tag :
             {"[WhiteElo 1820]", "[White Elo \"1820\"]", "[WhiteElo: \"1820\"]", "[WhiteElo=\"1820\"]",
              "[WhiteElo \"1820]", "[WhiteElo 1820\"]", "[WhiteElo \"1820\"", "[WhiteElo \"1820\"]]"})
            QTest::newRow(tag) << QByteArray(tag) + "\n[Site \"Here\"]\n\n1. d4 d5 *";
        for (const char* moves : {"1. d4 } d5 *", "1. d4) d5 *"})
            QTest::newRow(moves) << "[WhiteElo \"1820\"]\n" + QByteArray(moves);
    }
    void slipsAreMendedWithAWarning() {
        QFETCH(QByteArray, text);
        const Reading reading = readAll("[Event \"Slip\"]\n" + text);
        QCOMPARE(reading.errors, QStringList());
        QCOMPARE(reading.warnings.size(), 1);
        QCOMPARE(q(reading.games.at(0).record.tags.value("WhiteElo")), "1820");
        QCOMPARE(moveText(reading.games[0].record), "1. d4 d5 *");
        QVERIFY(!reading.games[0].source.isWhole());
    }

    void aBadVariationKeepsItsTextAndTheMainLine() {
        const Reading reading = readAll("1. d4 (1. e4 Kd4 2. f4) d5 (1... Ke5) 2. c4 1-0");
        QCOMPARE(reading.errors.size(), 2);
        QCOMPARE(moveText(reading.games.at(0).record),
                 "1. d4 (1. e4 {Could not be read: Kd4 2. f4}) 1... d5 {Could not be read: Ke5} 2. c4 1-0");
        QVERIFY(!reading.games[0].source.isWhole() && !reading.games[0].source.cutShort);
    }

    void movesAfterASemicolonBringAWarning() {
        QVERIFY(readAll("1. d4, d5; 2. c4, e6;").warnings.value(0).contains("2. c4, e6;"));
        QCOMPARE(readAll("1. d4 ; the queen's pawn\nd5").warnings, QStringList());
    }

    void epdKeepsItsOperationsAndPlaysNoMove() {
        const Reading reading =
            readAll("7k/8/6K1/8/8/8/8/RR6 w - - bm Ra8# Rb8#; id \"One; two\"; fmvn 31;\r\n"
                    "7k/8/8/8/8/8/8/K7 w - - 3 9 ;D1 3 ;D2 9\n"
                    "7k/8/8/8/8/8/8/K7 w - - bm Qh5\n");
        QCOMPARE(reading.errors, QStringList());
        QCOMPARE(reading.games.size(), 3U);
        const GameRecord first = record(q(pgnOf(reading.games[0].record)));
        QCOMPARE(q(fenOf(first.tree.start())), "7k/8/6K1/8/8/8/8/RR6 w - - 0 31");
        QCOMPARE(q(first.tags.value("Event")), "One; two");
        QCOMPARE(first.tree.size(), 1U);
        QVERIFY(solutionOf(first) == std::vector({Move("a1"_sq, "a8"_sq), Move("b1"_sq, "b8"_sq)}));
        QCOMPARE(moveText(reading.games[1].record), "{;D1 3 ;D2 9} *");
        QCOMPARE(reading.warnings.size(), 1);
        QVERIFY(reading.warnings[0].startsWith("3: illegal move \"Qh5\""));
    }

    void aListOfPuzzlesKeepsItsTitles() {
        const Reading reading = readAll("1. Lolli, 1763\n7k/8/6K1/8/8/8/8/R7 w - - 0 1\n1. Ra8#\n"
                                        "White to move\n\n7k/8/8/8/8/8/8/KR6 w\nRb7\n");
        QCOMPARE(reading.errors + reading.warnings, QStringList());
        QCOMPARE(reading.games.size(), 2U);
        QCOMPARE(q(reading.games[0].record.tags.value("Event")), "1. Lolli, 1763");
        QCOMPARE(q(reading.games[1].record.tags.value("Event")), "White to move");
        QCOMPARE(moveText(reading.games[1].record), "1. Rb7 *");
    }

    void aLinkToAnotherVariantIsRefused() {
        QVERIFY(readAll("https://lichess.org/analysis/atomic/7k/8/8/8/8/8/8/KR6_w")
                    .errors.value(0)
                    .contains("atomic"));
    }

    void doubtsAreWarnings() {
        const Reading reading = readAll("Title\n[Result \"0-1\"]\n1. a3 a6 3. b3 b6 4. c3 1-0");
        QCOMPARE(reading.errors, QStringList());
        QCOMPARE(reading.warnings.size(), 3);
        QCOMPARE(moveText(reading.games.at(0).record), "1. a3 a6 2. b3 b6 3. c3 1-0");
    }
};

SIGHTLINE_SUITE(PgnReaderTest)
#include "PgnReaderTest.moc"
