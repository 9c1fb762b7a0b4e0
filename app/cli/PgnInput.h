#pragma once

#include "app/cli/Command.h"
#include "chess/pgn/RecordBuilder.h"
#include "data/collection/PgnText.h"

namespace sightline::cli {

/// Standard input or a pipe, which can be read only once.
bool isStream(const QString& name);
std::string readStream(const QString& name);
std::shared_ptr<PgnText> openText(const QString& name, const Encoding& chosen);
/// What --encoding names. Every command with a FILE among its operands has that option.
Encoding chosenEncoding(const Invocation& invocation);
Failure failureToRead(const QString& name, const FileError& error);
/// True for an error, and false for a warning.
bool report(const QString& name, const PgnProblem& problem);
/// Says at the end of a game that was cut short that it goes on.
void noteUnreadRest(GameTree& tree);

/// The games of a file, or of standard input for "-". Problems go to standard error as they are found.
class PgnInput {
public:
    /// Reads the command's first operand.
    explicit PgnInput(const Invocation& invocation);

    /// Replays the next game without keeping it.
    std::optional<PgnGame> nextChecked();
    std::optional<LoadedGame> nextRecord();

    /// The next game that has a board, with a note at its end if the rest of it could not be read.
    std::optional<LoadedGame> nextToPrint();

    const QString& name() const { return name_; }
    Exit status() const { return errors_ > 0 ? Exit::BadInput : Exit::Fine; }

private:
    PgnInput(QString name, const std::shared_ptr<PgnText>& text);
    void reportProblems();

    QString name_;
    std::string text_;
    PgnReader reader_;
    std::size_t errors_ = 0;
};

} // namespace sightline::cli
