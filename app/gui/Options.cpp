#include "app/gui/Options.h"

#include "chess/notation/Fen.h"
#include "data/famous/FamousGames.h"
#include "data/players/Players.h"
#include "data/text/QtText.h"
#include "play/net/Code.h"
#include "ui/features/files/FileActions.h"
#include "ui/features/library/FamousActions.h"
#include "ui/features/network/NetworkActions.h"
#include "ui/features/network/NetworkDialog.h"
#include "ui/features/play/GameActions.h"
#include "ui/features/welcome/Beginning.h"
#include "ui/window/MainWindow.h"

#include <QCoreApplication>

#include <cstdio>

namespace sightline {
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
    parser.addPositionalArgument("FILE", "PGN files to open, each in a tab.", "[FILE...]");
    parser.addOption({"game", "With FILE: open its Nth game.", "N"});
    parser.addOption(
        {"encoding", "With FILE: read it in this encoding, such as windows-1251, from now on.", "NAME"});
    parser.addOption({"fen", "Start a game from this position.", "FEN"});
    parser.addOption({"famous", "Open the famous game with this title.", "TITLE"});
    parser.addOption({"player", "Open as this player, who is made if new.", "NAME"});
    parser.addOption({"experience", "What that player knows: new, knows-moves or plays.", "WORD"});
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
        if (const auto problem =
                code ? window.feature<NetworkActions>().join(*seating) : code.error().message) {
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
    if (const auto problem = window.feature<NetworkActions>().host({}, port))
        return fail(badUsage, *problem);
    const Seating& seating = window.feature<NetworkActions>().sharedGame()->seating();
    std::printf("port %d code %s\n", seating.port, qUtf8Printable(seating.code));
    std::fflush(stdout);
    return std::nullopt;
}

} // namespace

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

qsizetype Options::starts() const {
    return (parser_.positionalArguments().empty() ? 0 : 1) + parser_.values("fen").size() +
           parser_.values("famous").size() + parser_.values("join").size() + (parser_.isSet("host") ? 1 : 0);
}

std::optional<int> Options::parse(const QStringList& arguments) {
    describeOptions(parser_);
    if (!parser_.parse(arguments))
        return fail(badUsage, parser_.errorText());
    if (starts() > 1)
        return fail(badUsage, "give only one of FILE, --fen, --famous, --host and --join");
    if (parser_.isSet("join") != parser_.isSet("code") || (parser_.isSet("port") && !parser_.isSet("host")))
        return fail(badUsage, "--join goes with --code, and --port with --host");
    if ((parser_.isSet("game") || parser_.isSet("encoding")) && parser_.positionalArguments().empty())
        return fail(badUsage, "--game and --encoding go with a FILE");
    if (parser_.isSet("game") && parser_.value("game").toUInt() == 0)
        return fail(badUsage, "--game takes a number from 1");
    if (parser_.isSet("experience") && experience() < Experience::New)
        return fail(badUsage, "--experience takes new, knows-moves or plays");
    if (parser_.isSet("encoding") && !Encoding::named(parser_.value("encoding").toStdString()))
        return fail(badUsage, "unknown encoding \"" + parser_.value("encoding") +
                                  "\"; try a name such as windows-1251");
    return std::nullopt;
}

Experience Options::experience() const {
    return experienceWithKey(parser_.value("experience")).value_or(Experience::Unknown);
}

std::optional<int> Options::choosePlayer(Players& players, Settings& settings) const {
    bool isMade = false;
    if (parser_.isSet("player")) {
        isMade = !players.named(parser_.value("player"));
        const auto player = players.findOrAdd(parser_.value("player"));
        if (!player)
            return fail(badUsage, "--player: " + player.error().message);
        players.switchTo(*player);
    }
    if (parser_.isSet("experience") && experience() != players.current().experience)
        beginAs(experience(), players, settings);
    else if (isMade)
        beginAs(Experience::Plays, players, settings);
    return std::nullopt;
}

std::optional<int> Options::openGame(MainWindow& window) const {
    if (parser_.isSet("host") || parser_.isSet("join"))
        return startNetworkGame(parser_, window);
    if (parser_.isSet("famous")) {
        const auto found = famousGamesTitled(parser_.value("famous"));
        if (found.size() != 1)
            return fail(badInput, explainTitleMismatch(parser_.value("famous"), found));
        window.feature<FamousActions>().open(*found.front());
    } else if (parser_.isSet("fen") && parser_.value("fen") != "startpos") {
        const auto position = readFen(parser_.value("fen").toStdString());
        if (!position)
            return fail(badInput, qt(position.error().message));
        auto& games = window.feature<GameActions>();
        games.start(games.withAGuest(*position));
    }
    const auto index =
        parser_.isSet("game") ? std::optional<std::size_t>(parser_.value("game").toUInt() - 1) : std::nullopt;
    const auto encoding = Encoding::named(parser_.value("encoding").toStdString());
    for (const QString& path : parser_.positionalArguments())
        window.feature<FileActions>().openAtStart({path, index, encoding});
    return std::nullopt;
}

} // namespace sightline
