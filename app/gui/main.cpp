#include "app/gui/Options.h"
#include "app/gui/WarmUp.h"
#include "profile/Players.h"
#include "ui/art/Icons.h"
#include "ui/kit/Appearance.h"
#include "ui/kit/Style.h"
#include "ui/window/MainWindow.h"

#include <QApplication>
#include <QStandardPaths>

using namespace sightline;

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
    const QString configuration = QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation);
    Settings settings(configuration + "/settings.ini");
    const Appearance appearance(settings);
    Players players(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation));
    Prompts prompts;
    MainWindow window(settings, prompts, players, {.file = configuration + "/engines.json"},
                      options.localAddress());
    if (const auto status = options.openGame(window))
        return *status;
    window.show();
    return QApplication::exec();
}
