#include "tests/support/Window.h"
#include "ui/board/MoveField.h"

#include <QApplication>

class ScreenKeyboardTest : public QObject {
    Q_OBJECT

    /// What Qt asks before it calls up the keyboard.
    static bool focusTakesText() {
        QInputMethodQueryEvent query(Qt::ImEnabled);
        QCoreApplication::sendEvent(QApplication::focusWidget(), &query);
        return query.value(Qt::ImEnabled).toBool();
    }

private slots:
    void itComesUpOnlyForAClickInTheField() {
        Window window;
        auto& field = window.find<MoveField>();
        QCOMPARE(QApplication::focusWidget(), &field);
        QVERIFY(!focusTakesText());
        window.type("e4");
        QCOMPARE(window.moves(), "1. e4 *");
        QVERIFY(!focusTakesText());

        QTest::mouseClick(&field, Qt::LeftButton);
        QVERIFY(focusTakesText());
        window.clickMoves("e7e5");
        QCOMPARE(QApplication::focusWidget(), &field);
        QVERIFY(!focusTakesText());

        window.press("famous");
        QVERIFY(qobject_cast<QLineEdit*>(QApplication::focusWidget()));
        QVERIFY(!focusTakesText());
    }
};

SIGHTLINE_SUITE(ScreenKeyboardTest)
#include "ScreenKeyboardTest.moc"
