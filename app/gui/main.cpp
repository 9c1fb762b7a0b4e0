#include "app/gui/Options.h"
#include "app/gui/VoiceHost.h"
#include "data/platform/Console.h"
#include "data/platform/Desktop.h"
#include "data/platform/Folders.h"
#include "data/platform/Memory.h"
#include "data/platform/Names.h"
#include "data/players/Players.h"
#include "ui/art/Icons.h"
#include "ui/kit/Appearance.h"
#include "ui/kit/Style.h"
#include "ui/kit/Voice.h"
#include "ui/window/MainWindow.h"

#include <QApplication>
#include <QDir>
#include <QImageReader>
#include <QMap>

#include <span>

using namespace sightline;

int main(int argc, char** argv) {
    prepareStandardStreams();
    fitAddressLimit();
    QCoreApplication::setApplicationName("sightline");
    QCoreApplication::setApplicationVersion(SIGHTLINE_VERSION);
    if (argc == 2 && argv[1] == voiceHostOption)
        return hostVoice(argc, argv);
    answerWithoutWindow(argc, argv);

    // Qt's own list of arguments loses a file name that is not UTF-8.
    QMap<QString, QString> standIns;
    for (const char* word : std::span(argv, argv + argc))
        standIns.insert(QString::fromLocal8Bit(word),
                        argumentForQt(word).value_or(QString::fromLocal8Bit(word)));

    const std::jthread fonts = warmUpFonts();
    const QApplication application(argc, argv);
    // The menu bar is about to ask for the image plugins, which can load while this thread lists the fonts.
    const std::jthread imageFormats([] { QImageReader::supportedImageFormats(); });
    addBundledFonts();
    QApplication::setApplicationDisplayName("Sightline");
    QApplication::setDesktopFileName("games.sightline.Sightline");
    QApplication::setStyle(new Style);
    QApplication::setCursorFlashTime(0); // a blinking caret would wake an idle window twice a second

    QStringList arguments = QApplication::arguments();
    for (QString& argument : arguments)
        argument = standIns.value(argument, argument);
    Options options;
    if (const auto status = options.parse(arguments))
        return *status;
    const QString configuration = settingsFolder();
    Settings settings(configuration);
    const Appearance appearance(settings);
    const bool isFirstStart = !QDir(dataFolder()).exists();
    Players players(dataFolder(), formerUser(settings->playerName, settings->help[Color::White]));
    if (isFirstStart)
        players.setExperience(PlayerId::First, Experience::Unasked);
    if (const auto status = options.choosePlayer(players, settings))
        return *status;
    Voice::shared().useHost(QApplication::applicationFilePath());
    Prompts prompts;
    MainWindow window(settings, prompts, players, {.file = configuration + "/engines.json"},
                      options.localAddress());
    if (const auto status = options.openGame(window))
        return *status;
    window.show();
    QApplication::setWindowIcon(applicationIcon()); // drawn while the desktop makes room for the window
    return QApplication::exec();
}
