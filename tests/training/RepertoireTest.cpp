#include "data/collection/Collection.h"
#include "data/storage/Stored.h"
#include "teach/repertoire/Drill.h"
#include "teach/repertoire/Gaps.h"
#include "teach/repertoire/RepertoireChoices.h"
#include "tests/support/Chess.h"

namespace {

Repertoire repertoireOf(Color side, const QString& pgn) {
    Repertoire made(side);
    made.add(record(pgn));
    return made;
}

QStringList textsOf(const std::vector<PreparedLine>& lines) {
    QStringList texts;
    for (const PreparedLine& line : lines)
        texts << q(line.text());
    return texts;
}

const QString nimzo = "1. d4 (1. c4 e6 2. d4 Nf6) (1. e4) Nf6 2. c4 e6 3. Nc3 (3. Nf3 b6) Bb4 4. e3";

} // namespace

class RepertoireTest : public QObject {
    Q_OBJECT

private slots:
    void linesFollowTranspositionsAndEndInOurMove() {
        const Repertoire black = repertoireOf(Color::Black, nimzo);
        QCOMPARE(textsOf(black.lines()),
                 QStringList({"1. d4 Nf6 2. c4 e6 3. Nc3 Bb4", "1. d4 Nf6 2. c4 e6 3. Nf3 b6",
                              "1. c4 e6 2. d4 Nf6 3. Nc3 Bb4"}));
        QVERIFY(black.transposes(position({}, "c4 e6 d4"), move(position({}, "c4 e6 d4"), "Nf6")));
        QVERIFY(!black.transposes(position({}, "d4"), move(position({}, "d4"), "Nf6")));
        QCOMPARE(repertoireOf(Color::White, "1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3").lines().size(), 1U);
    }

    void whoLeftIt_data() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("said");
        const auto row = [](const char* game, const char* said) { QTest::newRow(game) << game << said; };
        row("d4 Nf6 c4 g6 Nc3", "2... g6 leaves your repertoire, which has 2... e6.");
        row("d4 Nf6 Bg5 e6", "Your repertoire has no answer to 2. Bg5.");
        row("d4 e6 c4 Nf6 g3", "Your repertoire has no answer to 3. g3.");
        row("Nf3 Nf6 c4 e6 d4 b6 g3", "The game followed your repertoire to its end, 3... b6.");
    }
    void whoLeftIt() {
        QFETCH(QString, game);
        const Repertoire black = repertoireOf(Color::Black, nimzo);
        const GameTree tree = record(game).tree;
        QTEST(q(black.describe(tree, black.departureOf(tree).value())), "said");
    }

    void theCommonestUncoveredRepliesComeFirst() {
        Progress progress;
        Collection reference(
            std::string("1. b3 *\n1. d4 Nf6 2. Bg5 *\n1. d4 Nf6 2. Bg5 *\n1. d4 Nf6 2. c4 g6 *\n"));
        reference.load(progress, 1);
        const std::vector<Gap> gaps =
            *gapsIn(repertoireOf(Color::Black, nimzo), reference.games(), 5, progress);
        QCOMPARE(gaps.size(), 2U);
        QCOMPARE(q(gaps[0].line.text()), "1. d4 Nf6 2. Bg5");
        QCOMPARE(gaps[0].games, 2U);
    }

    void aMissedLineComesBackBeforeNewOnes() {
        const QTemporaryDir folder;
        const QDate day(2026, 3, 1);
        const std::vector<PreparedLine> lines = repertoireOf(Color::Black, nimzo).lines();
        QVERIFY(!Stored<RepertoireChoices>::write(folder.path(), [&](RepertoireChoices& choices) {
            choices.schedule.record(idOf(lines[2], Color::Black), false, day);
        }));
        const Schedule schedule = Stored<RepertoireChoices>::read(folder.path())->schedule;
        QCOMPARE(textsOf(linesToDrill(lines, Color::Black, schedule, day)), textsOf({lines[0], lines[1]}));
        QCOMPARE(textsOf(linesToDrill(lines, Color::Black, schedule, day.addDays(1))),
                 textsOf({lines[2], lines[0], lines[1]}));
    }

    void aFileWithAnErrorIsRefusedWithItsLine() {
        const QTemporaryDir folder;
        Progress progress;
        writeBytes(folder.filePath("a.pgn"), "1. e4 e5\n(1... Kd7) *");
        QVERIFY(Repertoire::read(folder.filePath("a.pgn"), {}, Color::White, progress)
                    .error()
                    .message.startsWith("line 2: illegal"));
    }
};

SIGHTLINE_SUITE(RepertoireTest)
#include "RepertoireTest.moc"
