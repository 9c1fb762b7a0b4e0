#include "app/gui/WarmUp.h"
#include "library/FamousGames.h"
#include "library/QtText.h"
#include "net/Code.h"
#include "notation/Fen.h"
#include "ui/MainWindow.h"
#include "ui/Style.h"
#include "ui/Widgets.h"
#include "ui/actions/GameActions.h"
#include "ui/actions/NetworkActions.h"
#include "ui/art/Icons.h"
#include "ui/network/NetworkDialog.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QStandardPaths>

#include <cstdio>

using namespace sightline;

namespace {

constexpr int badInput = 1;
constexpr int badUsage = 2;

int fail(int status, const QString& message) {
    std::fprintf(stderr, "sightline: %s\n", qUtf8Printable(message));
    return status;
}

void describeOptions(QCommandLineParser& parser) {
    parser.setApplicationDescription("A chess program that shows what a piece can see.");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("FILE", "A PGN file to open.", "[FILE]");
    parser.addOption({"fen", "Start a game from this position.", "FEN"});
    parser.addOption({"famous", "Open the famous game with this title.", "TITLE"});
    parser.addOption({"host", "Host a game as White, and print its port and code."});
    parser.addOption({"port", "With --host: the port; 0 picks a free one.", "N"});
    parser.addOption({"bind", "Listen and announce only on this address.", "ADDRESS"});
    parser.addOption({"join", "Join the game that is hosted there.", "ADDRESS:PORT"});
    parser.addOption({"code", "With --join: the game's code.", "CODE"});
}

/// The exit status, if the program cannot go on.
std::optional<int> startNetworkGame(const QCommandLineParser& parser, MainWindow& window) {
    if (parser.isSet("join")) {
        auto seating = seatingAt(parser.value("join"));
        if (!seating)
            return fail(badUsage, "--join takes ADDRESS:PORT");
        // A mistyped code is reported in the window, like any other wrong one.
        const auto code = readCode(parser.value("code"));
        seating->code = code ? *code : QString();
        if (const auto problem = code ? window.network().join(*seating) : code.error().message) {
            fail(badInput, *problem);
            window.workspace().report(*problem);
        }
        return std::nullopt;
    }
    bool isNumber = true;
    const auto port =
        parser.isSet("port") ? std::optional(parser.value("port").toUShort(&isNumber)) : std::nullopt;
    if (!isNumber)
        return fail(badUsage, "--port takes a number from 0 to 65535");
    if (const auto problem = window.network().host({}, port))
        return fail(badUsage, *problem);
    const Seating& seating = window.network().sharedGame()->seating();
    std::printf("port %d code %s\n", seating.port, qUtf8Printable(seating.code));
    std::fflush(stdout);
    return std::nullopt;
}

/// --help and --version must work where there is no display.
void answerWithoutWindow(int argc, char** argv) {
    for (int index = 1; index < argc; ++index) {
        if (QStringList{"-h", "--help", "-v", "--version"}.contains(QLatin1String(argv[index]))) {
            const QCoreApplication application(argc, argv);
            QCommandLineParser parser;
            describeOptions(parser);
            parser.process(application);
        }
    }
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
    QApplication::setStyle(new Style);
    QApplication::setWindowIcon(applicationIcon());
    // Larger than a desktop's usual: the explanations are for children too.
    QApplication::setFont(scaledFont(QApplication::font(), 1.1));

    QCommandLineParser parser;
    describeOptions(parser);
    if (!parser.parse(QApplication::arguments()))
        return fail(badUsage, parser.errorText());
    const QStringList files = parser.positionalArguments();
    const qsizetype starts = files.size() + parser.values("fen").size() + parser.values("famous").size() +
                             parser.values("join").size() + (parser.isSet("host") ? 1 : 0);
    if (starts > 1)
        return fail(badUsage, "give only one of FILE, --fen, --famous, --host and --join");
    if (parser.isSet("join") != parser.isSet("code") || (parser.isSet("port") && !parser.isSet("host")))
        return fail(badUsage, "--join goes with --code, and --port with --host");

    const QString configuration = QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation);
    Settings settings(configuration + "/settings.ini");
    Prompts prompts;
    MainWindow window(settings, prompts, {.file = configuration + "/engines.json"});
    if (parser.isSet("famous")) {
        const auto found = famousGamesTitled(parser.value("famous"));
        if (found.size() != 1)
            return fail(badInput, explainTitleMismatch(parser.value("famous"), found));
        window.gameActions().openFamous(*found.front());
    } else if (parser.isSet("fen") && parser.value("fen") != "startpos") {
        const auto position = readFen(parser.value("fen").toStdString());
        if (!position)
            return fail(badInput, qt(position.error().message));
        window.gameActions().start({*position});
    } else {
        window.gameActions().start({});
        if (!files.empty())
            window.document().open(files.front());
    }
    const QString data = QStandardPaths::writableLocation(QStandardPaths::AppDataLocation);
    window.notebook().keepIn(data);
    window.network().keepIn(data + "/network");
    window.network().bindTo(parser.value("bind"));
    if (parser.isSet("host") || parser.isSet("join"))
        if (const auto status = startNetworkGame(parser, window))
            return *status;
    window.startAutosave(data + "/autosave",
                         starts > 0 ? Autosaver::Start::ThisGame : Autosaver::Start::LastGame);
    window.show();
    return QApplication::exec();
}
