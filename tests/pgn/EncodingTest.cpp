#include "chess/pgn/Encoding.h"
#include "chess/pgn/RecordBuilder.h"
#include "tests/support/Chess.h"

class EncodingTest : public QObject {
    Q_OBJECT

private slots:
    void everyByteOfWindows1252ComesBack() {
        std::string bytes;
        for (int byte = 1; byte < 256; ++byte)
            bytes += static_cast<char>(byte);
        const Encoding western = Encoding().of(bytes);
        QCOMPARE(q(western.name()), "windows-1252");
        QCOMPARE(*western.encode(Encoding().decode(bytes)), bytes);
        QVERIFY(Encoding().of("Jörg").isUtf8());
    }

    void aLetterThatDoesNotFitIsNamed() {
        QCOMPARE(q(Encoding::windows1252().encode("René Łoś").error().letter), "Ł");
        QCOMPARE(q(Encoding::windows1252().encode("a\u200Bb").error().letter), "\u200B");
        QCOMPARE(q(Encoding::named("latin1")->encode("ja 🙂").error().letter), "🙂");
    }

    void names() {
        QVERIFY(Encoding::named("CP1251") == Encoding::named("Windows-1251"));
        QVERIFY(Encoding::named("utf8") == Encoding());
        for (const EncodingChoice& choice : usualEncodings())
            QVERIFY2(Encoding::named(choice.encoding.name()) == choice.encoding, choice.script.c_str());
        for (const char* unusable : {"", "no-such", "UTF-7", "ISO-2022-JP", "IBM037"})
            QVERIFY2(!Encoding::named(unusable), unusable);
    }

    void aByteOrderMarkOutranksTheChoice() {
        const Encoding chosen = *Encoding::named("KOI8-R");
        QVERIFY(Encoding::ofFile("\xEF\xBB\xBF[Event", chosen).isUtf8());
        QVERIFY(Encoding::ofFile("[Event", chosen) == chosen);
    }

    void gamesAreReadInPlace_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("words");
        QTest::newRow("Cyrillic") << "windows-1251"
                                  << "Карпов";
        // The second bytes of these letters are "{", "}" and "\".
        QTest::newRow("Shift-JIS") << "Shift_JIS"
                                   << "ボマ表";
        QTest::newRow("GBK") << "GBK"
                             << "亄亇乗";
        QTest::newRow("Big5") << "Big5"
                              << "開功";
    }
    void gamesAreReadInPlace() {
        QFETCH(QString, name);
        QFETCH(QString, words);
        const Encoding encoding = *Encoding::named(name.toStdString());
        const std::string bytes =
            *encoding.encode(QString("[White \"%1\"]\n\n1. e4 {%1} e5 *").arg(words).toStdString());
        PgnReader reader(bytes, encoding);
        const LoadedGame game = readRecord(reader).value();
        QVERIFY(reader.takeProblems().empty());
        QCOMPARE(q(game.record.playerName(Color::White)), words);
        QCOMPARE(moveText(game.record), "1. e4 {" + words + "} 1... e5 *");
        QCOMPARE(game.source.span.end, bytes.size());
    }

    void textThatIsNotUnicodeBringsOneWarning() {
        PgnReader reader("1. a3 {Zoë} *\n1. b3 {Ren\xE9} *\n1. c3 {Ren\xE9} *\n");
        while (readRecord(reader)) {
        }
        const std::vector<PgnProblem> problems = reader.takeProblems();
        QCOMPARE(problems.size(), 1U);
        QCOMPARE(problems[0].line, 2U);
        QVERIFY(problems[0].aboutEncoding && q(problems[0].message).contains("--encoding NAME"));
    }
};

SIGHTLINE_SUITE(EncodingTest)
#include "EncodingTest.moc"
