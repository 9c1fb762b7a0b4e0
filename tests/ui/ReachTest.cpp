#include "tests/support/Window.h"
#include "ui/features/study/NotesPanel.h"
#include "ui/shell/Pages.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAccessible>
#include <QComboBox>
#include <QDialog>
#include <QHeaderView>
#include <QLineEdit>
#include <QScrollBar>
#include <QTabBar>
#include <QToolButton>

namespace {

/// Not the parts of another control, such as a field's clear button or a list's heading.
bool isControl(const QWidget* widget) {
    const QWidget* owner = widget->parentWidget();
    const bool isPart = qobject_cast<const QLineEdit*>(owner) || qobject_cast<const QTabBar*>(owner) ||
                        qobject_cast<const QAbstractItemView*>(owner) ||
                        qobject_cast<const QComboBox*>(owner);
    return widget->isVisible() && widget->isEnabled() && !isPart &&
           (qobject_cast<const QAbstractButton*>(widget) || qobject_cast<const QComboBox*>(widget) ||
            qobject_cast<const QLineEdit*>(widget) || qobject_cast<const QAbstractItemView*>(widget));
}

/// The arrow keys reach the rest of a group of which only one can be chosen.
bool isInReachedGroup(const QWidget* widget, const QSet<QWidget*>& reached) {
    const auto* button = qobject_cast<const QAbstractButton*>(widget);
    if (button == nullptr || (button->group() == nullptr && !button->autoExclusive()))
        return false;
    return std::ranges::any_of(reached, [button](const QWidget* other) {
        const auto* neighbour = qobject_cast<const QAbstractButton*>(other);
        return neighbour != nullptr && neighbour->isCheckable() && neighbour->parent() == button->parent();
    });
}

} // namespace

class ReachTest : public QObject {
    Q_OBJECT

private slots:
    void everyControlHasANameAndIsReachedByTab_data() {
        QTest::addColumn<QString>("actions");
        for (const char* actions :
             {"play", "learn", "puzzles", "famous", "games", "progress", "family", "today", "setUp", "manual",
              "explorer", "repertoire", "notes", "probes", "analysis", "review"})
            QTest::newRow(actions) << actions;
    }
    void everyControlHasANameAndIsReachedByTab() {
        QFETCH(QString, actions);
        Window window;
        window.type("f3 e5 g4 Qh4");
        QTRY_VERIFY(window.documents().isSettled());
        const Page* game = window.workspace().pages.front();
        window.trigger(actions);
        window.finishTasks();
        if (QStringList{"learn", "puzzles", "progress", "today"}.contains(actions))
            QTRY_VERIFY(window.workspace().pages.front() != game);

        QSet<QWidget*> reached;
        const QList<QWidget*> widgets = window.workspace().pages.front()->findChildren<QWidget*>();
        QList<QPointer<QWidget>> controls;
        std::ranges::copy_if(widgets, std::back_inserter(controls), isControl);
        for (qsizetype presses = 0; presses < controls.size() + 60; ++presses) {
            window.key(Qt::Key_Tab);
            reached << QApplication::focusWidget();
        }
        QStringList faults;
        for (QWidget* control : controls) {
            if (control == nullptr || !isControl(control))
                continue;
            QAccessibleInterface* accessible = QAccessible::queryAccessibleInterface(control);
            const QString name = accessible->text(QAccessible::Name) + accessible->text(QAccessible::Value);
            if (name.isEmpty())
                faults << QString("a %1 has no name").arg(control->metaObject()->className());
            if (!reached.contains(control) && !isInReachedGroup(control, reached))
                faults << QString("Tab does not reach %1").arg(name);
        }
        QVERIFY(!controls.empty());
        QVERIFY2(faults.empty(), qPrintable(faults.join("; ")));
    }

    void tabGoesRoundNewGameAndStopsAtWhatIsChosen() {
        Window window;
        QStringList stops;
        window.prompts.inDialog = [&stops](QDialog& dialog) {
            for (int presses = 0; presses < 30; ++presses) {
                QTest::keyClick(dialog.focusWidget(), Qt::Key_Tab);
                if (const auto* button = qobject_cast<QAbstractButton*>(dialog.focusWidget()))
                    stops << button->text().remove('&');
            }
        };
        window.press("new");
        for (const char* stop : {"White", "More", "Cancel", "Play"})
            QVERIFY2(stops.contains(stop), qPrintable(stops.join(", ")));
        QVERIFY(!stops.contains("Random"));
    }

    void aScreenReaderOpensAToolByTogglingItsButton() {
        Window window;
        const QList<QToolButton*> buttons = window.main.findChildren<QToolButton*>();
        const auto notes =
            std::ranges::find(buttons, window.workspace().actions["notes"], &QToolButton::defaultAction);
        QVERIFY(notes != buttons.end());
        QAccessible::queryAccessibleInterface(*notes)->actionInterface()->doAction(
            QAccessibleActionInterface::toggleAction());
        QTRY_VERIFY(window.main.findChild<NotesPanel*>() != nullptr);
    }

    void enterPressesTheButtonThatHasTheKeyboard() {
        Window window;
        const Page* game = window.workspace().pages.front();
        window.trigger("learn");
        QTRY_VERIFY(window.workspace().pages.front() != game);
        const Page* map = window.workspace().pages.front();
        QVERIFY(qobject_cast<QAbstractButton*>(QApplication::focusWidget()));
        window.key(Qt::Key_Return);
        QTRY_VERIFY(window.workspace().pages.front() != map);
    }
};

SIGHTLINE_SUITE(ReachTest)
#include "ReachTest.moc"
