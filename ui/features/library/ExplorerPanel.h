#pragma once

#include "data/collection/PositionSearch.h"
#include "teach/repertoire/OwnRepertoires.h"
#include "ui/features/library/Library.h"
#include "ui/shell/GamePage.h"

class QComboBox;
class QLabel;
class QTreeWidget;
class QTreeWidgetItem;

namespace sightline {

/// What was played from the position on the board, and in which games.
class ExplorerPanel : public QWidget {
    Q_OBJECT

public:
    ExplorerPanel(GamePage& page, const Settings& settings, Library& library,
                  const OwnRepertoires& repertoires);

    bool isBusy() const { return job_.isRunning() || (chosen_ && chosen_->table.isBusy()); }

protected:
    void showEvent(QShowEvent* /*event*/) override { listSources(); }
    void resizeEvent(QResizeEvent* /*event*/) override { fitColumns(); }

private:
    QTreeWidget* addList(const QString& name, const QStringList& headings);
    void listSources();
    void followNone();
    void chooseSource();
    void explorePosition();
    void showMoves(const std::vector<Continuation>& continuations);
    QTreeWidgetItem* addMove(Move move);
    void fitColumns();
    void showPrepared();
    void offerMerging(GameNumber number);
    void showGames(const Exploration& found);
    const Position& position() const { return page_.match().game().position(); }

    GamePage& page_;
    const Settings& settings_;
    Library& library_;
    const OwnRepertoires& repertoires_;
    /// Set while a repertoire is the source, and no collection.
    std::optional<Color> preparedSide_;
    /// The files in the list of sources, after the famous games and My games.
    std::vector<std::shared_ptr<OpenCollection>> files_;
    std::shared_ptr<OpenCollection> chosen_;
    LoadedCollection* collection_ = nullptr;
    /// The position that the lists are for, which lags the board's for a moment.
    std::optional<PositionKey> shown_;
    /// The filter that they are for.
    std::shared_ptr<const GameMask> mask_;
    QComboBox* source_;
    QAction* filter_;
    QLabel* filters_;
    QLabel* count_;
    QTreeWidget* moves_ = nullptr;
    QTreeWidget* games_ = nullptr;
    LatestJob job_;
};

} // namespace sightline
