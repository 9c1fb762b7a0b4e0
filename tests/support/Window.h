#pragma once

#include "data/players/Players.h"
#include "play/document/DocumentManager.h"
#include "tests/support/Chess.h"
#include "ui/shell/GamePage.h"
#include "ui/shell/Tabs.h"
#include "ui/window/MainWindow.h"

#include <QAbstractButton>
#include <QAction>
#include <QDialog>

namespace sightline {
struct NewGame;
}

namespace sightline::test {

/// Answers from a script, in place of modal dialogs. A question that was not expected fails the test.
struct ScriptedPrompts final : Prompts {
    std::optional<int> ask(QWidget* parent, const QString& question, const QStringList& offered) override;
    QString fileToOpen(QWidget* /*parent*/, const QString& /*folder*/, const QString& /*filter*/) override {
        return file;
    }
    QStringList filesToOpen(QWidget* /*parent*/, const QString& /*folder*/,
                            const QString& /*filter*/) override {
        return file.split(u'\n', Qt::SkipEmptyParts);
    }
    QString fileToSave(QWidget* /*parent*/, const QString& suggestion, const QString& /*filter*/,
                       Overwrite /*overwrite*/) override {
        suggested = suggestion;
        return file;
    }
    bool run(QDialog& dialog) override;

    /// The start of each answer's text, or "Cancel".
    QStringList answers;
    QString file;
    /// For the last file that was to be saved.
    QString suggested;
    /// Happens while the next question is open.
    std::function<void(const QString& question)> whileAsking;
    /// Acts in the next dialog, which counts as accepted if this accepts it.
    std::function<void(QDialog&)> inDialog;
};

/// The real window, driven through the window system's events.
class Window {
public:
    /// Its data lies in a folder of its own, unless it is given one that another window has left.
    explicit Window(const QString& fen = {}, const QString& dataFolder = {});
    ~Window();
    Q_DISABLE_COPY_MOVE(Window)

    void click(const QString& squareName, Qt::MouseButton button = Qt::LeftButton);
    /// "e2e4 e7e5", with two clicks a move.
    void clickMoves(const QString& moves);
    void drag(const QString& from, const QString& to, Qt::MouseButton button = Qt::LeftButton,
              Qt::KeyboardModifiers modifiers = {});
    void hover(const QString& squareName);
    void clickOn(QWidget* widget, QPoint point = {});
    /// The visible button of an action, by the action's name.
    void press(const QString& actionName);
    /// A visible button, by its text.
    void pressButton(const QString& text);
    /// A menu entry, by the action's name.
    void trigger(const QString& actionName);
    void choose(const QString& groupName, int index);
    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void typeText(const QString& text);
    /// Each word, then Enter.
    void type(const QString& moves);
    void paste(const QString& text);
    /// Waits for background work, and for contents that are being made anew.
    void finishTasks();

    template <class Widget>
    Widget& find() {
        for (Widget* widget : main.findChildren<Widget*>())
            if (widget->isVisible())
                return *widget;
        throw std::runtime_error(std::string("no visible ") + Widget::staticMetaObject.className());
    }
    QAction& action(const QString& name);
    BoardView& view() { return find<BoardView>(); }
    const BoardViewState& shown() { return view().board().state(); }
    /// Whether the scene's items show exactly this position, each on its square.
    bool shows(const Position& expected);
    QString message() { return find<MessageLine>().text(); }
    QString status();
    /// The text of every visible label.
    QString labels();
    Workspace& workspace() { return main.workspace(); }
    DocumentManager& documents() { return workspace().documents; }
    /// These are the current tab's.
    Document& document() { return *documents().current(); }
    GamePage& page() { return *workspace().tabs.currentGame(); }
    Match& match() { return document().match(); }
    Game& game() { return match().game(); }
    void start(const NewGame& game);
    void open(const QString& path);
    QString moves() { return moveText(game().record()); }

    QTemporaryDir folder;
    Settings settings;
    ScriptedPrompts prompts;
    Players players;
    MainWindow main{
        settings, prompts, players, {.builtInFolder = qEnvironmentVariable("SIGHTLINE_BIN")}, "127.0.0.1"};

private:
    QPoint pointOf(const QString& squareName);
};

} // namespace sightline::test
