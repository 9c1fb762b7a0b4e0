#pragma once

#include "app/cli/Command.h"
#include "record/RecordBuilder.h"

namespace sightline::cli {

/// The games of a file, or of standard input for "-". Problems go to standard error as they are found.
class PgnInput {
public:
    explicit PgnInput(const QString& path);

    /// Replays the next game without keeping it.
    std::optional<PgnGame> nextChecked();
    std::optional<LoadedGame> nextRecord();

    /// The next game that has a board, with a note at its end if the rest of it could not be read.
    std::optional<LoadedGame> nextToPrint();

    const QString& name() const { return name_; }
    Exit status() const { return errors_ > 0 ? Exit::BadInput : Exit::Fine; }

private:
    void reportProblems();

    QString name_;
    std::string text_;
    PgnReader reader_;
    std::size_t errors_ = 0;
};

} // namespace sightline::cli
