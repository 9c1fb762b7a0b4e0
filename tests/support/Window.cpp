#include "tests/support/Window.h"

#include "data/storage/Troubles.h"
#include "ui/features/library/ExplorerPanel.h"
#include "ui/features/play/GameActions.h"
#include "ui/kit/TaskBar.h"
#include "ui/sheet/GameStatus.h"
#include "ui/shell/Requests.h"

#include <QActionGroup>
#include <QApplication>
#include <QClipboard>
#include <QToolButton>
#include <QWindow>

namespace sightline::test {

std::optional<int> ScriptedPrompts::ask(QWidget* /*parent*/, const QString& question,
                                        const QStringList& offered) {
    if (whileAsking)
        std::exchange(whileAsking, nullptr)(question);
    const QString wanted = answers.empty() ? "nothing" : answers.takeFirst();
    for (int index = 0; index < offered.size(); ++index)
        if (offered[index].startsWith(wanted))
            return index;
    if (wanted != "Cancel")
        QTest::qFail(qPrintable("unexpected question: " + question), __FILE__, __LINE__);
    return std::nullopt;
}

bool ScriptedPrompts::run(QDialog& dialog) {
    if (!inDialog) {
        QTest::qFail(qPrintable("unexpected dialog: " + dialog.windowTitle()), __FILE__, __LINE__);
        return false;
    }
    dialog.show();
    std::exchange(inDialog, nullptr)(dialog);
    dialog.hide();
    dialog.parentWidget()->activateWindow();
    return QTest::qWaitForWindowActive(dialog.parentWidget()) && dialog.result() == QDialog::Accepted;
}

Window::Window(const QString& fen, const QString& dataFolder)
    : players(dataFolder.isEmpty() ? folder.filePath("data") : dataFolder) {
    settings.change([](Preferences& preferences) {
        preferences.reducedMotion = true;
        preferences.sounds = false;
    });
    if (!fen.isEmpty())
        start({position(fen)});
    main.resize(1320, 780);
    main.show();
    main.activateWindow();
    if (!QTest::qWaitForWindowActive(&main))
        throw std::runtime_error("the window did not open");
}

Window::~Window() {
    if (Troubles& troubles = Troubles::ofProgram(); !troubles.all().empty())
        troubles.giveUp(); // as quitting does
    if (!prompts.answers.empty() || prompts.inDialog)
        QTest::qFail("an expected question was not asked", __FILE__, __LINE__);
}

void Window::start(const NewGame& game) {
    main.feature<GameActions>().start(game);
}

void Window::open(const QString& path) {
    workspace().actions.request(OpenPath{path});
    finishTasks();
}

QPoint Window::pointOf(const QString& squareName) {
    QCoreApplication::processEvents();
    return view().viewport()->mapTo(&main, view().centreOf(square(squareName)));
}

void Window::click(const QString& squareName, Qt::MouseButton button) {
    QTest::mouseClick(main.windowHandle(), button, {}, pointOf(squareName));
}

void Window::clickMoves(const QString& moves) {
    for (const QString& each : moves.split(' ')) {
        click(each.left(2));
        click(each.right(2));
    }
}

void Window::drag(const QString& from, const QString& to, Qt::MouseButton button,
                  Qt::KeyboardModifiers modifiers) {
    QTest::mousePress(main.windowHandle(), button, modifiers, pointOf(from));
    hover(to);
    QTest::mouseRelease(main.windowHandle(), button, modifiers, pointOf(to));
}

void Window::hover(const QString& squareName) {
    QTest::mouseMove(main.windowHandle(), pointOf(squareName));
}

void Window::clickOn(QWidget* widget, QPoint point) {
    QCoreApplication::processEvents();
    QTest::mouseClick(main.windowHandle(), Qt::LeftButton, {},
                      widget->mapTo(&main, point.isNull() ? widget->rect().center() : point));
}

void Window::press(const QString& actionName) {
    for (QToolButton* button : main.findChildren<QToolButton*>())
        if (button->isVisible() && button->defaultAction() == &action(actionName))
            return clickOn(button);
    throw std::runtime_error("no button for " + actionName.toStdString());
}

void Window::pressButton(const QString& text) {
    for (QAbstractButton* button : main.findChildren<QAbstractButton*>())
        if (button->isVisible() && button->text().remove('&').remove(u'…') == QString(text).remove(u'…'))
            return clickOn(button);
    throw std::runtime_error("no button " + text.toStdString());
}

QAction& Window::action(const QString& name) {
    auto* found = main.findChild<QAction*>(name);
    if (found == nullptr)
        throw std::runtime_error("no action " + name.toStdString());
    return *found;
}

void Window::trigger(const QString& actionName) {
    QVERIFY2(action(actionName).isEnabled(), qPrintable(actionName));
    action(actionName).trigger();
    finishTasks();
}

void Window::choose(const QString& groupName, int index) {
    main.findChild<QActionGroup*>(groupName)->actions().at(index)->trigger();
}

void Window::key(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QTest::keyClick(main.windowHandle(), key, modifiers);
    finishTasks();
}

void Window::typeText(const QString& text) {
    for (const QChar letter : text)
        QTest::keyClick(main.windowHandle(), letter.toLatin1());
}

void Window::type(const QString& moves) {
    for (const QString& word : moves.split(' ')) {
        typeText(word);
        key(Qt::Key_Return);
    }
}

void Window::paste(const QString& text) {
    QApplication::clipboard()->setText(text);
    key(Qt::Key_V, Qt::ControlModifier);
}

void Window::finishTasks() {
    QCoreApplication::processEvents();
    const auto isBusy = [this] {
        return main.isOutdated() || workspace().tasks.isBusy() || main.feature<Library>().isBusy() ||
               std::ranges::any_of(main.findChildren<ExplorerPanel*>(), &ExplorerPanel::isBusy);
    };
    QVERIFY(QTest::qWaitFor([&] { return !isBusy(); }, 60'000));
    QCoreApplication::processEvents(); // shows contents that were made anew
}

bool Window::shows(const Position& expected) {
    const BoardScene& scene = view().board();
    for (const Square each : Bitboard::all()) {
        const PieceItem* item = scene.pieces().itemOn(each);
        if ((item == nullptr ? Piece() : item->piece()) != expected.at(each) ||
            (item != nullptr && item->sceneBoundingRect() != scene.geometry().rectOf(each)))
            return false;
    }
    return scene.items().size() == expected.occupied().count() + 1; // and the layer of marks
}

QString Window::status() {
    return page().findChild<GameStatus*>()->text();
}

QString Window::labels() {
    QStringList texts;
    for (const QLabel* label : main.findChildren<QLabel*>())
        if (label->isVisible())
            texts << label->text();
    return texts.join('\n');
}

} // namespace sightline::test
