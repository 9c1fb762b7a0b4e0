#include "repertoire/RepertoireStore.h"
#include "tests/support/Window.h"
#include "ui/features/library/RepertoirePanel.h"
#include "ui/features/training/ExercisePage.h"

#include <QTreeWidget>

namespace {

/// A window whose repertoire as White has been chosen in the tool.
struct Prepared : Window {
    Prepared() {
        prompts.file = folder.filePath("white.pgn");
        writeBytes(prompts.file, "1. e4 e5 2. Nf3 Nc6 3. Bb5 {The Spanish.} *\n");
        trigger("repertoire");
        pressButton("Choose a File…");
    }
    QTreeWidget& list() { return *find<RepertoirePanel>().findChild<QTreeWidget*>(); }
    bool lists(const QString& text) { return !list().findItems(text, Qt::MatchExactly).empty(); }
    bool isAsked() { return find<ExercisePage>().attempt()->phase() == Attempt::Phase::Asking; }
};

} // namespace

class PreparingTest : public QObject {
    Q_OBJECT

private slots:
    void theToolShowsWhatIsPreparedAndWhatIsNot() {
        Prepared window;
        QTRY_VERIFY(window.lists("1. e4") && window.lists("1. e4 c5"));
        window.clickOn(window.list().viewport(),
                       window.list().visualItemRect(window.list().topLevelItem(1)).center());
        QCOMPARE(window.moves(), "1. e4 *");
        QTRY_VERIFY(window.lists("1... e5"));

        window.trigger("repertoire");
        window.type("e5 Qh5 Ke7 Qxe5#");
        QVERIFY(window.labels().contains("You left your repertoire with 2. Qh5. It has 2. Nf3."));
    }

    void aLineIsDrilledWithItsRepliesAndScheduled() {
        Prepared window;
        QTRY_VERIFY(window.lists("1. e4"));
        window.pressButton("Drill Lines (1)");
        for (const char* played : {"e2e4", "g1f3", "f1b5"}) {
            QTRY_VERIFY(window.isAsked());
            window.clickMoves(played);
        }
        QTRY_VERIFY(window.find<ExercisePage>().attempt()->score().isClean());
        QVERIFY(window.labels().contains("The Spanish."));
        const RepertoireStore store(window.documents().folder());
        QTRY_COMPARE(store.read()->schedule.dueOn(QDate::currentDate().addYears(1)).size(), 1);
        QCOMPARE(store.read()->paths[Color::White], window.prompts.file);
    }
};

SIGHTLINE_SUITE(PreparingTest)
#include "PreparingTest.moc"
