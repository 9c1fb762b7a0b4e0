#include "bench/window/Benchmarks.h"
#include "bench/window/ShownWindow.h"
#include "bench/window/Timing.h"
#include "ui/features/network/NetworkActions.h"
#include "ui/shell/GamePage.h"
#include "ui/shell/Tabs.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QTemporaryDir>
#include <QTest>

#include <algorithm>
#include <iostream>

namespace sightline {
namespace {

struct Station {
    explicit Station(Settings& settings) : shown(settings, folder.path()) {}
    NetworkActions& network() const { return window.feature<NetworkActions>(); }
    void click(Square square) {
        BoardView& view = window.workspace().tabs.currentGame()->area().view();
        QTest::mouseClick(window.windowHandle(), Qt::LeftButton, {},
                          view.viewport()->mapTo(&window, view.centreOf(square)));
    }

    QTemporaryDir folder;
    ShownWindow shown;
    MainWindow& window = shown.window;
};

} // namespace

int benchRelay(Settings& settings, const QStringList& /*arguments*/) {
    settings.change([](Preferences& preferences) { preferences.reducedMotion = true; });
    Station white(settings);
    Station black(settings);
    if (white.network().host({}, 0))
        return 1;
    Seating seating = white.network().sharedGame()->seating();
    seating.seat = Seat::Guest;
    black.network().join(seating);
    QTest::qWait(1000);

    ByColor<std::vector<double>> times;
    for (int ply = 0; ply < 32; ++ply) { // every pawn steps forward twice
        const Color side = ply % 2 == 0 ? Color::White : Color::Black;
        Station& mover = side == Color::White ? white : black;
        Station& other = side == Color::White ? black : white;
        const Square to(ply / 2 % 8, rankFrom(side, 2 + ply / 16));
        mover.click(Square(to.index() - pawnStep(side)));
        QTest::qWait(30);
        QElapsedTimer timer;
        timer.start();
        mover.click(to);
        while (!other.window.workspace().tabs.currentGame()->match().game().position().at(to) &&
               !timer.hasExpired(5000))
            QCoreApplication::processEvents();
        other.window.repaint();
        times[side].push_back(millisecondsOn(timer));
    }
    std::cout << "| A move by | Median, ms | Longest, ms |\n|---|---|---|\n" << std::fixed;
    std::cout.precision(1);
    for (const Color side : bothColors)
        std::cout << (side == Color::White ? "| the host | " : "| the guest | ")
                  << quantileOf(times[side], 0.5) << " | " << quantileOf(times[side], 1) << " |\n";
    return 0;
}

} // namespace sightline
