#include "app/cli/Applications.h"
#include "app/cli/TerminalProgress.h"
#include "data/platform/Folders.h"
#include "teach/backup/Backup.h"

namespace sightline::cli {
namespace {

Failure failureOfBackup(const QString& path, const FileError& error) {
    using enum FileError::Kind;
    const bool isItsFault = error.kind == Damaged || error.kind == TooNew || error.kind == TooLarge;
    return {isItsFault ? Exit::BadInput : Exit::BadUsage, error.message, path};
}

void requireSound(const Players& players) {
    if (!players.problem().isEmpty())
        throw Failure{Exit::BadUsage, players.problem()};
}

void printNames(const char* what, const std::vector<Player>& players) {
    QStringList names;
    for (const Player& player : players)
        names << player.label();
    printLine((what + names.join(", ")).toStdString());
}

Exit runBackup(const Invocation& invocation) {
    const ApplicationFor<QCoreApplication> application(invocation);
    const Players players(dataFolder());
    requireSound(players);
    TerminalProgress terminal;
    const auto held = backUp(dataFolder(), everyoneOf(players), invocation.operand(0), terminal.progress());
    if (!held)
        throw failureOfBackup(invocation.operand(0), held.error());
    terminal.clearLine();
    for (const QString& path : held->leftOut)
        complain(path, "warning: this is gone, unreadable or too large, and is not in the backup");
    printNames("backed up: ", everyoneOf(players));
    for (const QString& path : held->fromElsewhere)
        printLine("with: " + path.toStdString());
    return Exit::Fine;
}

Exit runRestore(const Invocation& invocation) {
    const ApplicationFor<QCoreApplication> application(invocation);
    const QString path = invocation.operand(0);
    TerminalProgress terminal;
    const auto contents = inspectBackup(path, terminal.progress());
    if (!contents)
        throw failureOfBackup(path, contents.error());
    Players players(dataFolder());
    requireSound(players);
    const Arrivals arrivals = welcomePlayers(players, *contents);
    players.flush();
    requireSound(players);
    const auto restored = restoreWork(path, dataFolder(), arrivals, terminal.progress());
    if (!restored)
        throw failureOfBackup(path, restored.error());
    terminal.clearLine();
    for (const QString& apart : restored->keptApart)
        complain(apart, "warning: this could not be joined with the file that is here, and lies beside it");
    printNames("restored: ", contents->players);
    return Exit::Fine;
}

} // namespace

std::vector<Command> backupCommands() {
    return {{"backup", "OUT.zip", "Write all players' work into one archive.", {}, runBackup},
            {"restore",
             "ZIP",
             "Add the players and work of such an archive, and take nothing away.",
             {},
             runRestore}};
}

} // namespace sightline::cli
