#pragma once

#include "data/players/Players.h"
#include "ui/kit/Prompts.h"
#include "ui/window/MainWindow.h"

#include <QTest>

namespace sightline {

/// The real window, on the screen. With no folder it stores nothing.
struct ShownWindow {
    explicit ShownWindow(Settings& settings, const QString& folder = {})
        : players(folder), window(settings, prompts, players, {}, "127.0.0.1") {
        window.show();
        if (!QTest::qWaitForWindowExposed(&window))
            qFatal("the window did not open");
    }

    /// So that it takes keys.
    void activate() {
        window.activateWindow();
        if (!QTest::qWaitForWindowActive(&window))
            qFatal("the window did not get the keyboard");
    }

    Prompts prompts;
    Players players;
    MainWindow window;
};

} // namespace sightline
