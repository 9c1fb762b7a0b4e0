#include "app/gui/Options.h"
#include "app/gui/WarmUp.h"
#include "ui/art/Icons.h"
#include "ui/features/network/NetworkActions.h"
#include "ui/features/play/GameActions.h"
#include "ui/kit/Appearance.h"
#include "ui/kit/Style.h"
#include "ui/window/MainWindow.h"

#include <QAction>
#include <QApplication>
#include <QStandardPaths>

using namespace sightline;

namespace {

/// Ends the event loop, so that a window in the new language or text size can take the old one's place.
constexpr int replaceWindow = 100;

int runWindow(Settings& settings, const Appearance& appearance, const Options& options, bool first) {
    const QString data = QStandardPaths::writableLocation(QStandardPaths::AppDataLocation);
    Prompts prompts;
    MainWindow window(
        settings, prompts,
        {.file = QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation) + "/engines.json"});
    window.notebook().keepIn(data);
    window.network().keepIn(data + "/network");
    window.network().bindTo(options.localAddress());
    window.gameActions().start({});
    if (const auto status = first ? options.openGame(window) : std::nullopt)
        return *status;
    window.startAutosave(data + "/autosave", first && options.chooseGame() ? Autosaver::Start::ThisGame
                                                                           : Autosaver::Start::LastGame);
    QObject::connect(&appearance, &Appearance::windowOutdated, &window, [&window] {
        if (window.handOver())
            QApplication::exit(replaceWindow);
    });
    window.show();
    if (!first)
        QMetaObject::invokeMethod(window.findChild<QAction*>("preferences"), &QAction::trigger,
                                  Qt::QueuedConnection);
    return QApplication::exec();
}

} // namespace

int main(int argc, char** argv) {
    QCoreApplication::setApplicationName("sightline");
    QCoreApplication::setApplicationVersion(SIGHTLINE_VERSION);
    answerWithoutWindow(argc, argv);

    const std::jthread fonts = warmUpFonts();
    const QApplication application(argc, argv);
    const std::jthread imageFormats = warmUpImageFormats();
    QApplication::setApplicationDisplayName("Sightline");
    QApplication::setDesktopFileName("games.sightline.Sightline");
    QApplication::setStyle(new Style);
    QApplication::setCursorFlashTime(0); // a blinking caret would wake an idle window twice a second
    QApplication::setWindowIcon(applicationIcon());

    Options options;
    if (const auto status = options.parse(QApplication::arguments()))
        return *status;
    Settings settings(QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation) + "/settings.ini");
    const Appearance appearance(settings);
    int status = runWindow(settings, appearance, options, true);
    while (status == replaceWindow)
        status = runWindow(settings, appearance, options, false);
    return status;
}
