#include "app/cli/PgnInput.h"

#include "chess/pgn/Comment.h"
#include "data/platform/Names.h"
#include "data/text/QtText.h"

#include <QDir>

namespace sightline::cli {
namespace {

/// As much as can be had. The text's error says if that is not all.
std::string textOfFile(const QString& path, const std::shared_ptr<PgnText>& text) {
    std::string bytes;
    if (text->store().size() <= largestFile)
        text->read(0, largestFile + 1, bytes);
    if (text->store().size() > largestFile)
        throw failureToRead(
            path, {FileError::Kind::TooLarge,
                   QStringLiteral("It is larger than this command's limit of %1 GB").arg(largestFile >> 30)});
    if (const auto error = text->error(); error && bytes.empty())
        throw failureToRead(path, *error);
    return bytes;
}

} // namespace

bool isStream(const QString& name) {
    const QFileInfo info(name);
    return name == "-" || (info.exists() && !info.isDir() && (!info.isFile() || info.size() == 0));
}

std::string readStream(const QString& name) {
    Progress unwatched;
    QFile input;
    constexpr int standardInput = 0; // given the stream, Qt on Windows takes its end for an error
    const bool piped = name == "-" && input.open(standardInput, QIODevice::ReadOnly);
    auto bytes = piped ? readAll(input, unwatched) : readFile(name, unwatched);
    if (!bytes)
        throw failureToRead(name, bytes.error());
    return std::move(*bytes);
}

std::shared_ptr<PgnText> openText(const QString& name, const Encoding& chosen) {
    if (isStream(name))
        return PgnText::of(readStream(name), chosen);
    const auto text = PgnText::open(name, QDir::tempPath(), {.chosen = chosen});
    if (!text)
        throw failureToRead(name, text.error());
    return *text;
}

Encoding chosenEncoding(const Invocation& invocation) {
    const QString name = invocation.textOption("encoding");
    const auto encoding = name.isEmpty() ? Encoding() : Encoding::named(name.toStdString());
    if (!encoding)
        throw Failure{
            Exit::BadUsage,
            QStringLiteral("--encoding must be a name such as windows-1251, ISO-8859-2 or GBK, not \"%1\"")
                .arg(name)};
    return *encoding;
}

Failure failureToRead(const QString& name, const FileError& error) {
    return {error.kind == FileError::Kind::TooLarge ? Exit::BadInput : Exit::BadUsage,
            "cannot read the file: " + error.message, name};
}

bool report(const QString& name, const PgnProblem& problem) {
    const bool isError = problem.severity == PgnProblem::Severity::Error;
    complain(shownNameOf(name) + ':' + QString::number(problem.line),
             qt((isError ? "" : "warning: ") + problem.message));
    return isError;
}

void noteUnreadRest(GameTree& tree) {
    appendComment(tree.annotation(tree.endOfLine(NodeId::Root)).comment,
                  "The rest of this game could not be read.");
}

PgnInput::PgnInput(const Invocation& invocation)
    : PgnInput(invocation.operand(0), openText(invocation.operand(0), chosenEncoding(invocation))) {}

PgnInput::PgnInput(QString name, const std::shared_ptr<PgnText>& text)
    : name_(std::move(name)), text_(textOfFile(name_, text)), reader_(text_, text->encoding()) {
    if (const auto error = text->error()) {
        complain(name_, error->message);
        ++errors_;
    }
}

std::optional<PgnGame> PgnInput::nextChecked() {
    PgnVisitor nobody;
    auto game = reader_.next(nobody);
    reportProblems();
    return game;
}

std::optional<LoadedGame> PgnInput::nextRecord() {
    auto game = readRecord(reader_);
    reportProblems();
    return game;
}

std::optional<LoadedGame> PgnInput::nextToPrint() {
    auto game = nextRecord();
    while (game && !game->source.finalPosition)
        game = nextRecord();
    if (game && game->source.cutShort)
        noteUnreadRest(game->record.tree);
    return game;
}

void PgnInput::reportProblems() {
    for (const PgnProblem& problem : reader_.takeProblems())
        errors_ += report(name_, problem) ? 1 : 0;
}

} // namespace sightline::cli
