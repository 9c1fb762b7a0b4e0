#pragma once

#include "data/storage/ReplacedFiles.h"
#include "play/document/Overwriting.h"
#include "ui/shell/Feature.h"

namespace sightline {

/// Nothing takes games out of a file before the user has heard how many, and the old file can be had back.
class ReplacedFileActions : public Feature {
    Q_OBJECT

public:
    explicit ReplacedFileActions(Workspace& shared);

private:
    void askToOverwrite(const Overwriting& wish);
    void overwrite(const Overwriting& wish);
    void listReplaced(QMenu& menu);
    void askToDiscard(const std::vector<ReplacedFile>& files);
    void askToRestore(const ReplacedFile& file);
    void restore(const ReplacedFile& file);
};

/// Counts a file's games in the background. `then` is not called if that fails or is cancelled.
void whenCounted(const Workspace& workspace, QObject* owner, const QString& path,
                 std::function<void(std::size_t)> then);
QString existingFileQuestion(const QString& path, std::size_t games);
QString replaceAnswer(std::size_t games);
/// With a button that restores the old file, if there was one.
Message savedMessage(const Actions& actions, const QString& path,
                     const std::optional<ReplacedFile>& replaced);

} // namespace sightline
