#include "bench/window/Benchmarks.h"
#include "bench/window/ShownWindow.h"
#include "bench/window/Timing.h"
#include "play/document/DocumentManager.h"
#include "play/document/PlayerFiles.h"
#include "ui/features/library/Library.h"
#include "ui/kit/TaskBar.h"
#include "ui/shell/Requests.h"

#include <QApplication>
#include <QFile>
#include <QTemporaryDir>
#include <QTest>

#include <algorithm>
#include <cstdio>
#include <ctime>

namespace sightline {
namespace {

double kilobytesWritten() {
    QFile counters("/proc/self/io");
    const QByteArray text = counters.open(QIODevice::ReadOnly) ? counters.readAll() : QByteArray();
    return text.mid(text.indexOf("wchar:") + 6).simplified().split(' ').value(0).toDouble() / 1024;
}

/// The real window, for a player who has this many games.
class Bench {
public:
    Bench(WatchedApplication& application, Settings& settings, int games) : application_(application) {
        writeFile(myGamesPath(folder_.path()), gamesText(games).toStdString());
        shown_.emplace(settings, folder_.path()).activate();
    }

    static QByteArray gamesText(int games) {
        QByteArray text;
        for (int game = 0; game < games; ++game)
            text += "[Event \"?\"]\n[Round \"" + QByteArray::number(game) + "\"]\n\n1. e4 {" +
                    QByteArray("as long as a game ").repeated(27) + "} e5 1-0\n\n";
        return text;
    }

    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        QTest::keyClick(shown_->window.windowHandle(), key, modifiers);
        QTest::qWait(60);
    }
    void type(const QByteArray& text) {
        for (const char letter : text) {
            QTest::keyClick(shown_->window.windowHandle(), letter == '\n' ? '\r' : letter);
            QTest::qWait(60);
        }
    }
    void paste(const QByteArray& text) {
        shown_->window.workspace().actions.request(PasteText{QString(text)});
        settle();
    }
    void lookAtMyGames() {
        shown_->window.workspace().actions.trigger("games");
        if (!QTest::qWaitFor([this] { return !shown_->window.feature<Library>().isBusy(); }, 600'000))
            qFatal("My games was not read");
        shown_->window.workspace().pages.showTabs();
    }
    /// Long enough for all that waits for a pause in the typing.
    void settle() {
        QTest::qWait(1700);
        const Workspace& workspace = shown_->window.workspace();
        if (!QTest::qWaitFor([&] { return workspace.documents.isSettled() && !workspace.tasks.isBusy(); },
                             600'000))
            qFatal("the writing did not end");
    }
    void expectKept(const char* text) const {
        Progress unwatched;
        if (readFile(myGamesPath(folder_.path()), unwatched)->find(text) == std::string::npos)
            qFatal("My games lacks %s", text);
    }

    void measure(const QByteArray& name, const std::function<void()>& act) {
        settle();
        application_.longestEvent = 0;
        const double cpu = cpuMilliseconds(CLOCK_PROCESS_CPUTIME_ID);
        const double written = kilobytesWritten();
        act();
        settle();
        std::printf("| %s | %.1f | %.0f | %.0f |\n", name.constData(), application_.longestEvent,
                    cpuMilliseconds(CLOCK_PROCESS_CPUTIME_ID) - cpu, kilobytesWritten() - written);
        std::fflush(stdout);
    }

private:
    WatchedApplication& application_;
    QTemporaryDir folder_;
    std::optional<ShownWindow> shown_;
};

} // namespace

int benchKeeping(Settings& settings, const QStringList& /*arguments*/) {
    auto& application = static_cast<WatchedApplication&>(*QCoreApplication::instance());
    application.watching = true;
    const QTemporaryDir cache;
    qputenv("XDG_CACHE_HOME", cache.path().toLocal8Bit());
    settings.change([](Preferences& preferences) { preferences.reducedMotion = true; });
    std::puts("| What | Longest stall, ms | All threads, ms | Written, KB |\n|---|---|---|---|");
    // The first round is not the one to pay for loading fonts and icons.
    for (const int games : {1, 5'000, 50'000}) {
        Bench bench(application, settings, games);
        const QByteArray among = ", " + QByteArray::number(games) + " in My games";
        bench.lookAtMyGames();
        bench.type("f3\ne5\ng4\nQh4");
        bench.measure("finishing a game" + among, [&bench] { bench.key(Qt::Key_Return); });
        bench.expectKept("Qh4#");
        bench.key(Qt::Key_M, Qt::ControlModifier);
        bench.measure("20 keys in its note" + among, [&bench] { bench.type("abcdefghijklmnopqrst"); });
        bench.expectKept("abcdefghijklmnopqrst");
    }

    Bench bench(application, settings, 1);
    bench.paste("1. e4 {" + QByteArray("a long note ").repeated(87'400) + "} e5 *");
    bench.key(Qt::Key_Right);
    bench.key(Qt::Key_M, Qt::ControlModifier);
    bench.measure("20 keys in a 1 MB note", [&bench] { bench.type("abcdefghijklmnopqrst"); });
    bench.key(Qt::Key_Escape);
    bench.key(Qt::Key_M, Qt::ControlModifier);
    bench.paste(Bench::gamesText(26'000));
    bench.measure("20 arrow keys after a 13 MB paste", [&bench] {
        for (int press = 0; press < 20; ++press)
            bench.key(press % 2 == 0 ? Qt::Key_Right : Qt::Key_Left);
    });
    return 0;
}

} // namespace sightline
