#include "app/gui/WarmUp.h"
#include "library/FamousGames.h"
#include "library/QtText.h"
#include "notation/Fen.h"
#include "ui/MainWindow.h"
#include "ui/Style.h"
#include "ui/Widgets.h"
#include "ui/actions/GameActions.h"
#include "ui/art/Icons.h"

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
    if (files.size() + parser.values("fen").size() + parser.values("famous").size() > 1)
        return fail(badUsage, "give only one of FILE, --fen and --famous");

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
    const bool chosen = !files.empty() || parser.isSet("fen") || parser.isSet("famous");
    const QString data = QStandardPaths::writableLocation(QStandardPaths::AppDataLocation);
    window.notebook().keepIn(data);
    window.startAutosave(data + "/autosave",
                         chosen ? Autosaver::Start::ThisGame : Autosaver::Start::LastGame);
    window.show();
    return QApplication::exec();
}
