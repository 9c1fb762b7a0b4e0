#pragma once

#include "data/collection/GameQuery.h"
#include "data/collection/PositionSearch.h"
#include "ui/features/library/ListFilters.h"
#include "ui/shell/LoadedCollection.h"

#include <QAbstractTableModel>

class QTableView;

namespace sightline {

/// A collection's games that pass a query, in its order. Filtering and sorting happen off the GUI thread.
class GameTable : public QAbstractTableModel {
    Q_OBJECT

public:
    /// After those of GameColumn. It is shown only for duplicates.
    static constexpr int copyColumn = static_cast<int>(GameColumn::Eco) + 1;

    explicit GameTable(LoadedCollection& collection);

    LoadedCollection& collection() const { return collection_; }
    const GameQuery& query() const { return query_; }
    const ListFilters& filters() const { return filters_; }
    /// The filters have been applied to the query.
    void setFilters(const ListFilters& filters, const GameQuery& query);
    bool isBusy() const { return collection_.isLoading() || job_.isRunning(); }

    GameNumber gameAt(int row) const;
    /// The same, or in the last column the copy that stays.
    GameNumber gameShownAt(const QModelIndex& index) const;
    std::optional<int> rowOf(GameNumber game) const;
    std::vector<GameNumber> listed() const;
    /// The listed games; null while no filter is set. It is another object after each change.
    const std::shared_ptr<const GameMask>& mask() const { return mask_; }
    /// "12 of 3,400 games"
    QString caption() const;
    /// Makes a view of this table, without any per-row cost.
    QTableView* createView(QWidget* parent);

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : rows_; }
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

signals:
    /// The rows or the caption have changed.
    void updated();
    void filtersChanged();

private:
    void setQuery(const GameQuery& query);
    void select();
    void showAll();
    QVariant copyData(GameNumber copy, int role) const;
    void replaceRows(std::optional<std::vector<GameNumber>> selection, int rows);

    LoadedCollection& collection_;
    GameQuery query_;
    ListFilters filters_;
    /// None for all the games in the file's order.
    std::optional<std::vector<GameNumber>> selection_;
    std::shared_ptr<const GameMask> mask_;
    Duplicates copies_;
    int rows_ = 0;
    LatestJob job_;
};

} // namespace sightline
