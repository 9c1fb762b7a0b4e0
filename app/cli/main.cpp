#include "app/cli/Command.h"

#include "data/platform/Console.h"
#include "data/platform/Memory.h"
#include "data/platform/Names.h"

#include <QCoreApplication>

#include <algorithm>
#include <cstdio>
#include <span>
#include <system_error>

namespace sightline::cli {
namespace {

std::vector<Command> allCommands() {
    std::vector<Command> commands;
    for (const auto& group :
         {positionCommands(), gameCommands(), collectionCommands(), puzzleCommands(), backupCommands(),
          std::vector{diagramCommand(), reviewCommand(), explainCommand(), progressCommand(),
                      fetchCommand()}})
        commands.insert(commands.end(), group.begin(), group.end());
    const QCommandLineOption encoding(
        "encoding", "that of a file that is not Unicode; windows-1252 unless given.", "NAME");
    for (Command& command : commands)
        if (command.operands.contains("FILE"))
            command.options << encoding;
    return commands;
}

QString synopsisOf(const Command& command) {
    QString synopsis = (command.name + ' ' + command.operands).trimmed();
    for (const QCommandLineOption& option : command.options)
        synopsis += " [--" + (option.names().front() + ' ' + option.valueName()).trimmed() + ']';
    return synopsis;
}

QString helpOn(const Command& command) {
    QString help = "  " + synopsisOf(command) + "\n      " + command.summary + '\n';
    for (const QCommandLineOption& option : command.options)
        help += "      --" + option.names().front() + ": " + option.description() + '\n';
    return help;
}

QString fullHelp(const std::vector<Command>& commands) {
    QString help = "Usage: sightline-cli COMMAND ...\n\n";
    for (const Command& command : commands)
        help += helpOn(command);
    return help +
           "\nFILE is PGN, or - for standard input. FEN is one argument, or startpos. A MOVE is SAN or UCI.\n"
           "Exit status: 0 fine, 1 something in the input was wrong, 2 wrong usage or unreadable file.\n";
}

bool fitsOperands(const Command& command, qsizetype given) {
    const qsizetype most = command.operands.split(' ', Qt::SkipEmptyParts).size();
    return given >= most - command.operands.count('[') && (given <= most || command.operands.contains("..."));
}

Exit dispatch(const QString& program, const QStringList& arguments) {
    const std::vector<Command> commands = allCommands();
    const QString name = arguments.value(0);
    if (name == "--help" || name == "-h" || name == "help") {
        print(fullHelp(commands).toStdString());
        return Exit::Fine;
    }
    if (name == "--version" || name == "-v") {
        printLine("sightline-cli " SIGHTLINE_VERSION);
        return Exit::Fine;
    }
    const auto command = std::find_if(commands.begin(), commands.end(),
                                      [&](const Command& known) { return known.name == name; });
    if (command == commands.end())
        throw Failure{Exit::BadUsage,
                      (name.isEmpty() ? "no command given" : "unknown command \"" + name + '"') +
                          QStringLiteral("; see sightline-cli --help")};

    QCommandLineParser parser;
    parser.addOptions(command->options);
    parser.addOption(QCommandLineOption(QStringList{"h", "help"}));
    if (!parser.parse(arguments))
        throw Failure{Exit::BadUsage, parser.errorText()};
    if (parser.isSet("help")) {
        print(helpOn(*command).toStdString());
        return Exit::Fine;
    }
    if (!fitsOperands(*command, parser.positionalArguments().size()))
        throw Failure{Exit::BadUsage, "usage: " + synopsisOf(*command)};
    return command->run(Invocation(program, parser));
}

QStringList argumentsIn(std::span<char*> words) {
    QStringList arguments;
    for (const char* word : words) {
        const auto argument = argumentForQt(word);
        if (!argument)
            throw Failure{Exit::BadUsage, "this is not UTF-8, and names no file that can be read",
                          QString::fromLocal8Bit(word)};
        arguments << *argument;
    }
    return arguments;
}

Exit run(std::span<char*> words) {
    try {
        const QStringList arguments = argumentsIn(words);
        const Exit status = dispatch(arguments.value(0), arguments.mid(1));
        if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
            throw Failure{Exit::BadUsage, "cannot write to standard output: " + qt_error_string()};
        return status;
    } catch (const Failure& failure) {
        complain(failure.place, failure.message);
        return failure.status;
    } catch (const std::bad_alloc&) {
        complain({}, "out of memory");
        return Exit::BadUsage;
    } catch (const std::system_error& error) {
        complain({}, QStringLiteral("the system refused a thread or another resource: ") + error.what());
        return Exit::BadUsage;
    }
}

} // namespace
} // namespace sightline::cli

int main(int argc, char** argv) {
    sightline::prepareStandardStreams();
    sightline::fitAddressLimit();
    QCoreApplication::setApplicationName("sightline");
    return static_cast<int>(sightline::cli::run({argv, argv + argc}));
}
