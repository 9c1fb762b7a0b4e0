#pragma once

#include "play/document/ClosedGames.h"
#include "ui/kit/Surface.h"
#include "ui/shell/Workspace.h"

#include <QPointer>

class QListWidget;

namespace sightline {

class Document;

/// The games in progress, and the changes and pasted games that are in no file of the user's: a click takes
/// one up again. It is hidden while there are none.
class UnfinishedGames : public Surface {
    Q_OBJECT

public:
    UnfinishedGames(const Workspace& workspace, QWidget* parent);

    void refresh();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Entry {
        ClosedGame game;
        /// Set if it is in a tab.
        QPointer<Document> open;
    };

    void list(const std::vector<ClosedGame>& closed);
    void resume(int row);
    void askToDiscard(int row);

    const Workspace& workspace_;
    QListWidget* cards_;
    std::vector<Entry> entries_;
};

} // namespace sightline
