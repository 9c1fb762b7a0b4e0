#pragma once

#include "library/Saving.h"
#include "ui/features/files/Document.h"

namespace sightline {

/// Writes the game on the board to a PGN file, off the GUI thread, without disturbing the file's other games.
class Saver : public QObject {
    Q_OBJECT

public:
    using Continuation = std::function<void()>;

    Saver(Workspace& workspace, Document& document);

    /// `then` is called only if the game was saved.
    void save(const Continuation& then = {});

    enum class Extent : std::uint8_t { AllGames, ThisGame };
    void saveAs(Extent extent, const Continuation& then = {});

private:
    void write(const SaveRequest& request, const Continuation& then);
    void resolveConflict(SaveRequest request, const Continuation& then);

    Workspace& workspace_;
    Document& document_;
    bool writing_ = false;
    bool gameReplaced_ = false;
};

} // namespace sightline
