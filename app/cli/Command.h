#pragma once

#include "chess/rules/Position.h"

#include <QCommandLineParser>

#include <functional>
#include <string_view>
#include <vector>

class QJsonObject;

namespace sightline::cli {

enum class Exit : std::uint8_t { Fine = 0, BadInput = 1, BadUsage = 2 };

/// Ends a command early, with a message for standard error.
struct Failure {
    Exit status;
    QString message;
    /// The file at fault, if any.
    QString place;
};

class Invocation {
public:
    Invocation(QString program, const QCommandLineParser& parser)
        : program_(std::move(program)), parser_(parser) {}

    /// As it was started, which is how Qt finds its folder.
    const QString& program() const { return program_; }
    QStringList operands() const { return parser_.positionalArguments(); }
    QString operand(qsizetype index) const { return operands().value(index); }

    bool hasOption(const QString& name) const { return parser_.isSet(name); }
    QString textOption(const QString& name) const { return parser_.value(name); }
    std::optional<int> numberOption(const QString& name, int least, int most) const;
    /// What --threads asks for, but at most one for each core: more would only cost memory.
    int threadsOption(int usual) const;
    /// The place of the option's value among `choices`; 0 if the option is absent.
    qsizetype choiceOption(const QString& name, const QStringList& choices) const;

private:
    QString program_;
    const QCommandLineParser& parser_;
};

struct Command {
    QString name;
    /// As the help shows them: "FEN [MOVE...]". The number of operands allowed is read from this.
    QString operands;
    QString summary;
    QList<QCommandLineOption> options;
    std::function<Exit(const Invocation&)> run;
};

std::vector<Command> positionCommands();
std::vector<Command> gameCommands();
std::vector<Command> collectionCommands();
std::vector<Command> puzzleCommands();
std::vector<Command> backupCommands();
Command diagramCommand();
Command fetchCommand();
Command progressCommand();
Command reviewCommand();
Command explainCommand();

/// Throws if the file cannot be written.
void writeOutput(const QString& path, const QByteArray& bytes);
/// The option of every command that reads a file on all cores.
QCommandLineOption readingThreads();

Position positionOf(const QString& fen);
int numberOf(const QString& text, const QString& what, int least, int most);

// These replace control characters, which a terminal would obey.
void print(std::string_view text);
void printLine(std::string_view text);
/// On one line.
void printJson(const QJsonObject& object);
void complain(const QString& place, const QString& message);

} // namespace sightline::cli
