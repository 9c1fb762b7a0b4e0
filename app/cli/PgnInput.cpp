#include "app/cli/PgnInput.h"

#include "library/Files.h"
#include "library/QtText.h"
#include "record/Comment.h"
#include "record/Encoding.h"

#include <QFile>

namespace sightline::cli {
namespace {

std::string textOfFile(const QString& path) {
    Progress unwatched;
    QFile input;
    const bool piped = path == "-" && input.open(stdin, QIODevice::ReadOnly);
    auto bytes = piped ? readAll(input, unwatched) : readFile(path, unwatched);
    if (!bytes) {
        const Exit status = bytes.error().kind == FileError::Kind::TooLarge ? Exit::BadInput : Exit::BadUsage;
        throw Failure{status, "cannot read the file: " + bytes.error().message, path};
    }
    const Encoding encoding = detectEncoding(*bytes);
    return encoding == Encoding::Bytes ? std::move(*bytes) : decodeWide(*bytes, encoding);
}

} // namespace

PgnInput::PgnInput(const QString& path) : name_(path), text_(textOfFile(path)), reader_(text_) {}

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
    if (game && game->source.error) {
        GameTree& tree = game->record.tree;
        appendComment(tree.annotation(tree.endOfLine(NodeId::Root)).comment,
                      "The rest of this game could not be read.");
    }
    return game;
}

void PgnInput::reportProblems() {
    for (const PgnProblem& problem : reader_.takeProblems()) {
        const bool isError = problem.severity == PgnProblem::Severity::Error;
        errors_ += isError ? 1 : 0;
        complain(name_ + ':' + QString::number(problem.line),
                 qt((isError ? "" : "warning: ") + problem.message));
    }
}

} // namespace sightline::cli
