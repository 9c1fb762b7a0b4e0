#include "bench/window/Benchmarks.h"
#include "bench/window/ShownWindow.h"
#include "bench/window/Timing.h"
#include "chess/rules/MoveGen.h"
#include "play/document/DocumentManager.h"
#include "ui/shell/GamePage.h"
#include "ui/shell/Tabs.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QTest>
#include <QWindow>

#include <cstdio>
#include <random>

namespace sightline {
namespace {

using Step = std::function<void()>;

/// A seeded game that keeps every piece on the board: after a few pawn moves, only pieces wander.
GameRecord crowdedGame(int plies) {
    std::mt19937 random(1);
    GameRecord record;
    for (NodeId at = NodeId::Root; record.tree[at].ply < plies;) {
        const Position position = record.tree[at].position;
        std::vector<Move> quiet;
        for (const Move move : legalMoves(position))
            if (!position.captured(move) && !position.after(move).inCheck() &&
                position.at(move.from()).is(PieceType::Pawn) == (record.tree[at].ply < 8))
                quiet.push_back(move);
        at = record.tree.add(at, quiet.at(random() % quiet.size()));
    }
    return record;
}

class PaintCounter final : public QObject {
public:
    int paints = 0;

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        paints += event->type() == QEvent::Paint ? 1 : 0;
        return false;
    }
};

/// Prints the time from the input to the end of the repaint that it causes. `reset` is not timed.
void measure(const char* name, int plies, QWidget& board, const Step& act, const Step& reset) {
    constexpr std::size_t rounds = 101;
    PaintCounter counter;
    board.installEventFilter(&counter);
    std::vector<double> milliseconds;
    while (milliseconds.size() < rounds) {
        QTest::qWait(5);
        QElapsedTimer timer;
        timer.start();
        counter.paints = 0;
        act();
        while (counter.paints == 0) {
            QCoreApplication::processEvents();
            if (timer.hasExpired(5000))
                qFatal("%s repainted nothing", name);
        }
        QCoreApplication::processEvents();
        milliseconds.push_back(millisecondsOn(timer));
        reset();
    }
    std::printf("%s\t%d\t%.2f\t%.2f\n", name, plies, quantileOf(milliseconds, 0.5),
                quantileOf(milliseconds, 0.95));
    std::fflush(stdout);
}

void measureAt(MainWindow& window, int plies) {
    Workspace& workspace = window.workspace();
    Document& document = workspace.documents.add({crowdedGame(plies), Match::Mode::Study});
    BoardArea& area = workspace.tabs.currentGame()->area();
    Game& game = document.match().game();
    BoardView& view = area.view();
    QWidget& board = *view.viewport();
    const GameRecord longer = crowdedGame(plies + 1);
    const Move next = longer.tree[longer.tree.endOfLine(NodeId::Root)].move;
    const NodeId end = game.endOfCurrentLine();
    game.goTo(end);

    const auto click = [&](Square square) {
        QTest::mouseClick(window.windowHandle(), Qt::LeftButton, {},
                          board.mapTo(&window, view.centreOf(square)));
    };
    const auto key = [&](Qt::Key code, Qt::KeyboardModifiers modifiers = {}) {
        return [&window, code, modifiers] { QTest::keyClick(window.windowHandle(), code, modifiers); };
    };
    measure(
        "select", plies, board, [&] { click(next.from()); }, key(Qt::Key_Escape));
    measure("undo", plies, board, key(Qt::Key_Z, Qt::ControlModifier), key(Qt::Key_End));
    measure("jump", plies, board, key(Qt::Key_Home), key(Qt::Key_End));
    const auto toggleThreats = key(Qt::Key_T, Qt::ControlModifier);
    measure("threat map", plies, board, toggleThreats, toggleThreats);
    click(next.from());
    measure(
        "move", plies, board, [&] { click(next.to()); },
        [&] {
            if (game.cursor() == end)
                qFatal("the move was not played");
            game.deleteFrom(game.cursor());
            click(next.from());
        });
    area.input().cancel();
    const auto back = key(Qt::Key_PageUp, Qt::ControlModifier);
    back();
    measure("change of tab", plies, board, key(Qt::Key_Tab, Qt::ControlModifier), back);
}

} // namespace

int benchRepaint(Settings& settings, const QStringList& arguments) {
    ShownWindow shown(settings);
    shown.window.resize(arguments[0].toInt(), arguments[1].toInt());
    shown.activate();
    for (const int plies : {10, 5000})
        measureAt(shown.window, plies);
    return 0;
}

} // namespace sightline
