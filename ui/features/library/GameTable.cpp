#include "ui/features/library/GameTable.h"

#include "data/text/Counts.h"
#include "data/text/QtText.h"
#include "ui/art/Theme.h"
#include "ui/kit/Widgets.h"

#include <QHeaderView>
#include <QTableView>

#include <numeric>

namespace sightline {
namespace {

QString cellText(const ListedGame& game, GameNumber number, GameColumn column) {
    const auto name = [](std::string_view text) {
        return text.empty() ? QStringLiteral("?") : qt(text).left(100);
    };
    const auto figure = [](int value) { return value == 0 ? QString() : QString::number(value); };
    switch (column) {
    case GameColumn::Number: return QString::number(number + 1);
    case GameColumn::White: return name(game.lacksPlayers() ? game.event() : game.player(Color::White));
    case GameColumn::Black: return game.lacksPlayers() ? QString() : name(game.player(Color::Black));
    case GameColumn::WhiteRating: return figure(game.row.ratings[Color::White]);
    case GameColumn::BlackRating: return figure(game.row.ratings[Color::Black]);
    case GameColumn::Result:
        return game.row.error != NameId::None ? GameTable::tr("error")
                                              : qt(pgnOf(game.row.result)).replace("1/2", "½");
    case GameColumn::Moves: return figure(game.row.moves) + (game.row.moves == 255 ? "+" : "");
    case GameColumn::Date: return qt(textOf(game.row.date));
    case GameColumn::Event: return qt(game.event()).left(100);
    case GameColumn::Eco: break;
    }
    return qt(textOf(game.row.eco));
}

struct Filtered {
    std::vector<GameNumber> games;
    Duplicates copies;
    std::shared_ptr<GameMask> mask;
};

Expected<Filtered, FileError> filtered(const GameSet& games, const GameQuery& query,
                                       const Progress& progress) {
    Duplicates copies;
    auto selected = selectGames(games, query, progress, &copies);
    if (!selected)
        return selected.error();
    Filtered found{std::move(*selected), std::move(copies)};
    if (query.order == GameColumn::Number && !query.descending)
        putWholeNamesFirst(found.games, games, query);
    if (query == GameQuery{.order = query.order, .descending = query.descending})
        return found;
    found.mask = std::make_shared<GameMask>(games.size());
    for (const GameNumber number : found.games)
        (*found.mask)[number] = true;
    return found;
}

} // namespace

GameTable::GameTable(LoadedCollection& collection) : collection_(collection) {
    connect(&collection, &LoadedCollection::replaced, this, [this] {
        job_.abandon();
        copies_.clear();
        if (mask_)
            mask_ = std::make_shared<GameMask>();
        replaceRows(std::nullopt, 0);
    });
    connect(&collection, &LoadedCollection::grew, this, [this] {
        if (!job_.isRunning() || !collection_.isLoading())
            select();
    });
}

void GameTable::setFilters(const ListFilters& filters, const GameQuery& query) {
    filters_ = filters;
    setQuery(query);
    emit filtersChanged();
}

void GameTable::setQuery(const GameQuery& query) {
    if (std::exchange(query_, query) != query)
        select();
}

void GameTable::sort(int column, Qt::SortOrder order) {
    if (column == copyColumn)
        return;
    GameQuery query = query_;
    query.order = static_cast<GameColumn>(std::max(column, 0));
    query.descending = column >= 0 && order == Qt::DescendingOrder;
    setQuery(query);
}

void GameTable::select() {
    if (query_ == GameQuery())
        return showAll();
    job_.run([games = collection_.games(),
              query = query_](Progress& progress) { return filtered(games, query, progress); },
             [this](Expected<Filtered, FileError> found) {
                 if (!found)
                     return collection_.recover();
                 mask_ = std::move(found->mask);
                 copies_ = std::move(found->copies);
                 const auto rows = static_cast<int>(found->games.size());
                 replaceRows(std::move(found->games), rows);
             });
}

void GameTable::showAll() {
    job_.abandon();
    mask_.reset();
    const auto rows = static_cast<int>(collection_.games().size());
    if (selection_)
        return replaceRows(std::nullopt, rows);
    if (rows > rows_) {
        beginInsertRows({}, rows_, rows - 1);
        rows_ = rows;
        endInsertRows();
    }
    emit updated();
}

void GameTable::replaceRows(std::optional<std::vector<GameNumber>> selection, int rows) {
    // While a file loads, a filtered list mostly just grows, and should keep its place.
    const bool grows = selection && selection_ && rows >= rows_ &&
                       std::equal(selection_->begin(), selection_->end(), selection->begin());
    if (!grows || rows > rows_) {
        grows ? beginInsertRows({}, rows_, rows - 1) : beginResetModel();
        selection_ = std::move(selection);
        rows_ = rows;
        grows ? endInsertRows() : endResetModel();
    }
    emit updated();
}

GameNumber GameTable::gameAt(int row) const {
    return selection_ ? (*selection_)[static_cast<std::size_t>(row)] : static_cast<GameNumber>(row);
}

GameNumber GameTable::gameShownAt(const QModelIndex& index) const {
    const GameNumber game = gameAt(index.row());
    return index.column() == copyColumn && copies_.contains(game) ? copies_.at(game) : game;
}

std::optional<int> GameTable::rowOf(GameNumber game) const {
    const auto row =
        static_cast<int>(selection_ ? std::ranges::find(*selection_, game) - selection_->begin() : game);
    return row < rows_ ? std::optional(row) : std::nullopt;
}

std::vector<GameNumber> GameTable::listed() const {
    if (selection_)
        return *selection_;
    std::vector<GameNumber> all(static_cast<std::size_t>(rows_));
    std::iota(all.begin(), all.end(), 0);
    return all;
}

QString GameTable::caption() const {
    const GameNumber all = collection_.games().size();
    if (static_cast<GameNumber>(rows_) != all && selection_)
        return gamesAmong(rows_, all);
    if (collection_.isLoading())
        return tr("%1 so far").arg(gamesInWords(all));
    return gamesInWords(all);
}

QTableView* GameTable::createView(QWidget* parent) {
    auto* view = new QTableView(parent);
    view->setAccessibleName(tr("Games"));
    view->setSelectionBehavior(QAbstractItemView::SelectRows);
    view->setSelectionMode(QAbstractItemView::SingleSelection);
    view->setTabKeyNavigation(false);
    view->setShowGrid(false);
    scrollByTouch(view);
    view->setWordWrap(false);
    view->verticalHeader()->hide();
    view->verticalHeader()->setMinimumSectionSize(1);
    view->verticalHeader()->setDefaultSectionSize(view->fontMetrics().height() + 4);
    view->horizontalHeader()->setHighlightSections(false);
    view->horizontalHeader()->setTextElideMode(Qt::ElideRight);
    view->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    view->setModel(this);
    const int letter = view->fontMetrics().horizontalAdvance(u'0');
    for (int column = 0; const int letters : {9, 0, 7, 0, 7, 9, 8, 12, 0, 7, 0}) {
        if (letters == 0)
            view->horizontalHeader()->setSectionResizeMode(column++, QHeaderView::Stretch);
        else
            view->setColumnWidth(column++, letters * letter);
    }
    view->hideColumn(copyColumn);
    return view;
}

int GameTable::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : copyColumn + 1;
}

QVariant GameTable::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || gameAt(index.row()) >= collection_.games().size())
        return {};
    const GameNumber number = gameAt(index.row());
    if (index.column() == copyColumn)
        return copies_.contains(number) ? copyData(copies_.at(number), role) : QVariant();
    const ListedGame game = collection_.games()[number];
    const auto cell = [&](GameColumn column) { return cellText(game, number, column); };
    if (role == Qt::DisplayRole)
        return cell(static_cast<GameColumn>(index.column()));
    if (role == Qt::ToolTipRole)
        return plainToolTip(QStringLiteral("%1 – %2\n%3 %4\n%5")
                                .arg(cell(GameColumn::White), cell(GameColumn::Black),
                                     cell(GameColumn::Event), cell(GameColumn::Date), qt(game.error()))
                                .trimmed());
    if (role == Qt::BackgroundRole && game.row.error != NameId::None)
        return theme::faded(theme::ink(Ink::Red), 0.19F);
    return {};
}

QVariant GameTable::copyData(GameNumber copy, int role) const {
    if (role == Qt::ToolTipRole)
        return tr("It has all that this game has. Click to open it.");
    if (role == Qt::BackgroundRole)
        return theme::faded(theme::ink(Ink::Green), 0.19F);
    if (role != Qt::DisplayRole)
        return {};
    const auto cell = [&](GameColumn column) { return cellText(collection_.games()[copy], copy, column); };
    QStringList parts{tr("Game %1").arg(cell(GameColumn::Number)), cell(GameColumn::Event)};
    parts.removeAll(QString());
    return parts.join(QStringLiteral(" · "));
}

QVariant GameTable::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Vertical || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("No."),
                       tr("White"),
                       tr("Rating"),
                       tr("Black"),
                       tr("Rating"),
                       tr("Result"),
                       tr("Moves"),
                       tr("Date"),
                       tr("Event"),
                       tr("ECO"),
                       tr("The copy that stays")}
        .value(section);
}

} // namespace sightline
