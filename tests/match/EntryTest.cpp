#include "tests/support/Chess.h"

#include "play/game/Replacement.h"
#include "play/match/Entry.h"
#include "play/match/Match.h"

class EntryTest : public QObject {
    Q_OBJECT

    static void enter(Match& match, const QString& line) {
        for (const QString& text : movesInLine(line))
            match.play(move(match.game().position(), text));
    }

private slots:
    void theMainLineIsWhatWasTypedInAnyOrder() {
        Match match;
        match.editHeader({}, Result::WhiteWins);
        enter(match, "1.e4 e5 2. Nf3");
        match.undo();
        enter(match, "2 f4, 2...exf4");
        match.game().goTo(match.game().tree().endOfLine(NodeId::Root));
        enter(match, "2… Nc6 1–0");
        QCOMPARE(moveText(match.game().record()), "1. e4 e5 2. Nf3 (2. f4 exf4) 2... Nc6 1-0");
    }

    void promotingLeavesNoStub() {
        Match match;
        match.start(record("1. e4 d5 {Bold.} 1-0"), Match::Mode::Study);
        enter(match, "e4 d5 exd5");
        match.game().promote(match.game().cursor());
        QCOMPARE(moveText(match.game().record()), "1. e4 d5 {Bold.} 2. exd5 1-0");
    }

    void replacingKeepsWhatIsStillLegal_data() {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("third");
        QTest::addColumn<QString>("after");
        QTest::newRow("notes and lines") << "1. e4 e5 2. a3 Nc6 {Good.} (2... d6) 3. Bb5 *"
                                         << "Nf3"
                                         << "1. e4 e5 2. Nf3 Nc6 {Good.} (2... d6) 3. Bb5 *";
        QTest::newRow("the same words") << "1. e4 e5 2. Bc4 a6 3. Bb5 *"
                                        << "Bd3"
                                        << "1. e4 e5 2. Bd3 a6 3. Bb5 *";
        QTest::newRow("the same squares") << "1. e4 e5 2. a3 a6 3. Ne2 *"
                                          << "Nc3"
                                          << "1. e4 e5 2. Nc3 a6 3. Nge2 *";
        QTest::newRow("one is lost") << "1. e4 e5 2. Nf3 a6 3. Nxe5 (3. h3) *"
                                     << "Nc3"
                                     << "1. e4 e5 2. Nc3 (2. Nf3 a6 3. Nxe5 (3. h3)) 2... a6 *";
    }

    void replacingKeepsWhatIsStillLegal() {
        QFETCH(QString, before);
        QFETCH(QString, third);
        QFETCH(QString, after);
        GameRecord game = record(before);
        const NodeId old = game.tree.mainLine()[2];
        const Replacement made = replaceMove(game.tree, old, move(game.tree.positionBefore(old), third));
        QCOMPARE(moveText(game), after);
        QCOMPARE(made.firstLost.has_value(), after.contains("Nxe5"));
    }

    void datesAsPeopleTypeThem_data() {
        QTest::addColumn<QString>("date");
        for (const char* typed :
             {"2024.03.09", "2024-3-9", "9.3.2024", "9. 3. 24", "9 March 2024", "Mar 9th, 2024", "9. März",
              "9 de marzo de 2024", "9.3.", "yesterday", "09.03.2024"})
            QTest::newRow(typed) << "2024.03.09";
        QTest::newRow("24.12.") << "2023.12.24";
        QTest::newRow("12/24/98") << "1998.12.24";
        QTest::newRow("1851") << "1851.??.??";
        QTest::newRow("1851.??.??") << "1851.??.??";
        QTest::newRow("June 1851") << "1851.06.??";
        for (const char* typed :
             {"3/9/2024", "30.2.2024", "13.13.2024", "soon", "7", "1.2.3.4", "20240309000"})
            QTest::newRow(typed) << "";
    }

    void datesAsPeopleTypeThem() {
        const auto date = dateAsTyped(QTest::currentDataTag(), {2024, 3, 10});
        QTEST(date.value_or(""), "date");
    }
};

SIGHTLINE_SUITE(EntryTest)
#include "EntryTest.moc"
