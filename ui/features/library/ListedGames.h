#pragma once

#include "data/storage/ReplacedFiles.h"
#include "ui/shell/LoadedCollection.h"
#include "ui/shell/Workspace.h"

namespace sightline {

/// What can be done with several games of a list. Each asks what it must, and then works in the background.
class ListedGames : public QObject {
    Q_OBJECT

public:
    explicit ListedGames(Workspace& workspace) : workspace_(workspace) {}

    void addToAnotherFile(const LoadedCollection& from, const std::vector<GameNumber>& numbers);
    void remove(const LoadedCollection& from, const std::vector<GameNumber>& numbers);
    void saveAsNewFile(const LoadedCollection& from, const std::vector<GameNumber>& numbers);

private:
    /// False, having said why, after an error.
    bool finish(const QString& path, const std::optional<FileError>& error);

    Workspace& workspace_;
};

} // namespace sightline
