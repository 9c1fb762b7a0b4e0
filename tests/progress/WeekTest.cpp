#include "teach/progress/Week.h"
#include "tests/support/Chess.h"

class WeekTest : public QObject {
    Q_OBJECT

private slots:
    void aWeekCountsItsOwnDaysAcrossTwoMonths() {
        using enum Deed::Kind;
        const QTemporaryDir folder;
        const auto on = [](int month, int day, int hour) {
            return QDateTime({2026, month, day}, {hour, 30});
        };
        DeedLog log;
        for (const Deed& deed : std::vector<Deed>{{Puzzle, "early", true, 0, on(3, 26, 23)},
                                                  {Puzzle, "a", true, 0, on(3, 27, 0)},
                                                  {Time, {}, false, 100, on(3, 27, 9)},
                                                  {Time, {}, false, 200, on(3, 27, 10)},
                                                  {Game, "taken back", false, 0, on(4, 2, 22)},
                                                  {Game, "taken back", true, 0, on(4, 2, 23)},
                                                  {Read, "late", true, 0, on(4, 3, 0)}})
            log.add(folder.path(), deed);
        log.flush();
        const QString april = folder.filePath("log/2026-04.jsonl");
        writeBytes(april, "{\"version\":1,\"at\":\"2026-04-01T99\",\"did\":\"game\"}\n" + readBytes(april) +
                              "{\"at\":\"2026-");

        const Week week = *Week::read(folder.path(), {2026, 4, 2});
        QVERIFY(week.kindsDone() == (std::vector{Time, Game, Puzzle}));
        QCOMPARE(week.done[Time][0], 5);
        QCOMPARE(week.total(Puzzle), 1);
        QCOMPARE(week.done[Game][6], 1);
    }

    void exercises() {
        QCOMPARE(Deed::ofExercise("course/rook/1", true).kind, Deed::Kind::Lesson);
        QCOMPARE(Deed::ofExercise("puzzle/abc", true).kind, Deed::Kind::Puzzle);
        QCOMPARE(Deed::ofExercise("white/a578", true).kind, Deed::Kind::Practice);
        QCOMPARE(Deed::ofExercise("guess", true).kind, Deed::Kind::Guessed);
    }
};

SIGHTLINE_SUITE(WeekTest)
#include "WeekTest.moc"
