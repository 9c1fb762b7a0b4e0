#pragma once

#include "collection/PositionSearch.h"
#include "ui/features/library/Shelf.h"
#include "ui/shell/MatchPage.h"

class QComboBox;
class QLabel;
class QTreeWidget;

namespace sightline {

/// What was played from the position on the board, and in which games.
class ExplorerPanel : public QWidget {
    Q_OBJECT

public:
    /// In the order of the panel's list.
    enum class Source : std::uint8_t { Famous, MyGames, OpenFile };
    using ShelfFinder = std::function<Shelf&(Source)>;

    ExplorerPanel(MatchPage& page, const Settings& settings, ShelfFinder shelfOf);

    /// Offers the open file as a source, and chooses it.
    void offerFile(const QString& name);
    bool isBusy() const { return job_.isRunning() || (shelf_ != nullptr && shelf_->isLoading()); }

signals:
    void gameChosen(sightline::Shelf& shelf, sightline::GameNumber game);
    void closeRequested();

protected:
    void showEvent(QShowEvent* /*event*/) override { chooseSource(); }

private:
    QTreeWidget* addList(const QString& name, int columns);
    void chooseSource();
    void follow();
    void showMoves(const std::vector<Continuation>& continuations);
    void showGames(const std::vector<GameNumber>& games);
    const Position& position() const { return page_.match().game().position(); }

    MatchPage& page_;
    const Settings& settings_;
    ShelfFinder shelfOf_;
    Shelf* shelf_ = nullptr;
    /// The position that the lists are for, which lags the board's for a moment.
    std::optional<PositionKey> shown_;
    QComboBox* source_;
    QLabel* count_;
    QTreeWidget* moves_ = nullptr;
    QTreeWidget* games_ = nullptr;
    LatestJob job_;
};

} // namespace sightline
