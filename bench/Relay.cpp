// From a click on one real window to the end of the other's repaint, through TLS on loopback.
#include "profile/Players.h"
#include "ui/features/network/NetworkActions.h"
#include "ui/shell/GamePage.h"
#include "ui/shell/Tabs.h"
#include "ui/window/MainWindow.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QTemporaryDir>
#include <QTest>

#include <algorithm>
#include <iostream>

using namespace sightline;

namespace {

struct Station {
    Station() {
        settings.change([](Preferences& preferences) { preferences.reducedMotion = true; });
        window.show();
    }
    NetworkActions& network() const { return window.feature<NetworkActions>(); }
    void click(Square square) {
        BoardView& view = window.workspace().tabs.currentGame()->area().view();
        QTest::mouseClick(window.windowHandle(), Qt::LeftButton, {},
                          view.viewport()->mapTo(&window, view.centreOf(square)));
    }

    QTemporaryDir folder;
    Settings settings;
    Prompts prompts;
    Players players{folder.path()};
    MainWindow window{settings, prompts, players, {}, "127.0.0.1"};
};

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    Station white;
    Station black;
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
        times[side].push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
    }
    std::cout << "| A move by | Median, ms | Longest, ms |\n|---|---|---|\n" << std::fixed;
    std::cout.precision(1);
    for (const Color side : bothColors) {
        std::ranges::sort(times[side]);
        std::cout << (side == Color::White ? "| the host | " : "| the guest | ") << times[side][8] << " | "
                  << times[side].back() << " |\n";
    }
}
