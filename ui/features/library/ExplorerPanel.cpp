#include "ui/features/library/ExplorerPanel.h"

#include "chess/notation/MoveWriter.h"
#include "chess/notation/Phrase.h"
#include "data/text/Counts.h"
#include "data/text/QtText.h"
#include "ui/art/Icons.h"
#include "ui/art/Theme.h"
#include "ui/kit/ShareBar.h"
#include "ui/kit/Widgets.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QToolButton>
#include <QTreeWidget>

namespace sightline {
namespace {

enum SourceRow : std::uint8_t { FamousRow, MyGamesRow, FirstFileRow };
enum MoveColumn : std::uint8_t { MoveName, MoveCount, MoveResults, MoveScore, MoveRating, MoveYear };
enum GameListColumn : std::uint8_t { GamePlayers, GameResult, GameYear, GameMerge };

class ResultsDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        const QVariantList counts = index.data(Qt::UserRole).toList();
        if (counts.isEmpty())
            return;
        const std::array<Share, 3> shares{{{counts[0].toLongLong(), theme::sides[Color::White]},
                                           {counts[1].toLongLong(), theme::drawn},
                                           {counts[2].toLongLong(), theme::sides[Color::Black]}}};
        painter->save();
        painter->setFont(scaledFont(option.font, 0.8));
        paintShares(*painter, QRectF(option.rect).adjusted(2.5, 2.5, -3.5, -2.5), shares,
                    ShareLabels::Percentages);
        painter->restore();
    }
};

std::string_view surnameOf(std::string_view name) {
    return name.empty() ? "?" : name.substr(0, name.find(','));
}

} // namespace

ExplorerPanel::ExplorerPanel(GamePage& page, const Settings& settings, Library& library,
                             const OwnRepertoires& repertoires)
    : QWidget(&page), page_(page), settings_(settings), library_(library), repertoires_(repertoires),
      source_(new QComboBox(this)), filter_(new QAction(this)), filters_(mutedLabel(this)),
      count_(mutedLabel(this)) {
    setAccessibleName(tr("Explorer"));
    source_->setAccessibleName(tr("Games to explore"));
    source_->setFocusPolicy(Qt::TabFocus);
    source_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    source_->setMinimumContentsLength(11);
    count_->setWordWrap(false);
    auto* header = new QHBoxLayout;
    header->addWidget(source_, 1);
    filter_->setCheckable(true);
    QToolButton* filterButton = flatButton(this, filter_);
    filterButton->setToolButtonStyle(Qt::ToolButtonTextOnly);
    header->addWidget(filterButton);
    auto* repertoire = new QAction(icon("learn"), tr("Repertoire"), this);
    connect(repertoire, &QAction::triggered, this, [&page] { page.handlers().find("repertoire")->run(); });
    header->addWidget(flatButton(this, repertoire));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(3);
    column->addLayout(header);
    column->addWidget(filters_);

    moves_ = addList(tr("Moves played from here"),
                     {tr("Move"), tr("Games"), tr("Results"), tr("Score"), tr("Rating"), tr("Last")});
    moves_->setHeaderHidden(false);
    moves_->header()->setSectionResizeMode(MoveResults, QHeaderView::Stretch);
    moves_->setItemDelegateForColumn(MoveResults, new ResultsDelegate(this));
    column->addWidget(count_);
    games_ = addList(tr("Games that reached this position"), QStringList(GameMerge + 1));
    games_->header()->setSectionResizeMode(GamePlayers, QHeaderView::Stretch);

    const auto playMove = [this](const QTreeWidgetItem* item) {
        if (shown_ == position().key()) // as a typed move, it meets the same checks as any other
            page_.area().input().type(item->data(MoveName, Qt::UserRole).toString());
    };
    const auto openGame = [this](const QTreeWidgetItem* item, int clicked) {
        const GameNumber number = item->data(GamePlayers, Qt::UserRole).toUInt();
        if (shown_ != position().key())
            return;
        if (clicked == GameMerge)
            offerMerging(number);
        else
            library_.openReference(*collection_, number, position().key());
    };
    connect(moves_, &QTreeWidget::itemClicked, this, playMove);
    connect(moves_, &QTreeWidget::itemActivated, this, playMove);
    connect(games_, &QTreeWidget::itemClicked, this, openGame);
    connect(games_, &QTreeWidget::itemActivated, this, openGame);
    games_->setSelectionBehavior(QAbstractItemView::SelectItems); // so that the keyboard reaches Merge
    connect(source_, &QComboBox::activated, this, [this] {
        const QVariant side = source_->currentData();
        preparedSide_ = side.isValid() ? std::optional(static_cast<Color>(side.toInt())) : std::nullopt;
        if (preparedSide_)
            return explorePosition();
        chooseSource();
        library_.setReference(chosen_, page_.document());
        page_.handlers().refresh(); // for the repertoire's gaps
    });
    connect(&repertoires, &OwnRepertoires::changed, this, [this] {
        if (isVisible())
            listSources();
    });
    connect(filter_, &QAction::triggered, this, [this] {
        filter_->setChecked(mask_ != nullptr);
        library_.showList(collection_->path(), collection_->encoding());
    });
    // Queued, because a click on a prepared move would otherwise delete its own row.
    connect(&page.match().game(), &Game::cursorMoved, this, &ExplorerPanel::explorePosition,
            Qt::QueuedConnection);
}

QTreeWidget* ExplorerPanel::addList(const QString& name, const QStringList& headings) {
    auto* list = new QTreeWidget(this);
    list->setAccessibleName(name);
    list->setHeaderLabels(headings);
    list->header()->setFont(look::font(look::Type::Caption));
    list->header()->setMinimumSectionSize(look::gap);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setHeaderHidden(true);
    list->setRootIsDecorated(false);
    list->setUniformRowHeights(true);
    list->setFocusPolicy(Qt::TabFocus);
    list->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
    list->setFrameShape(QFrame::NoFrame);
    list->setMinimumHeight(3 * fontMetrics().height());
    list->viewport()->setCursor(Qt::PointingHandCursor);
    list->header()->setStretchLastSection(false);
    list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    static_cast<QBoxLayout*>(layout())->addWidget(list, 1);
    return list;
}

void ExplorerPanel::listSources() {
    followNone();
    chosen_ = library_.explored(page_.document());
    if (chosen_ == library_.reference(page_.document()))
        library_.setReference(chosen_, page_.document());
    files_ = library_.openFiles();
    int row =
        chosen_->games.path().isEmpty() && source_->currentIndex() != MyGamesRow ? FamousRow : MyGamesRow;
    source_->clear();
    source_->addItems({tr("Famous games"), tr("My games")});
    for (const auto& file : files_) {
        if (file == chosen_)
            row = source_->count();
        source_->addItem(file->games.name());
    }
    source_->setCurrentIndex(row);
    if (preparedSide_ && !repertoires_.of(*preparedSide_))
        preparedSide_.reset();
    chooseSource();
    for (const Color side : bothColors)
        if (repertoires_.of(side))
            source_->addItem(side == Color::White ? tr("My repertoire as White")
                                                  : tr("My repertoire as Black"),
                             static_cast<int>(side));
    if (preparedSide_)
        source_->setCurrentIndex(source_->findData(static_cast<int>(*preparedSide_)));
}

void ExplorerPanel::followNone() {
    if (!chosen_)
        return;
    chosen_->games.disconnect(this);
    chosen_->table.disconnect(this);
}

void ExplorerPanel::chooseSource() {
    followNone();
    const int row = source_->currentIndex();
    if (row >= FirstFileRow)
        chosen_ = files_.at(static_cast<std::size_t>(row - FirstFileRow));
    else
        chosen_ = row == FamousRow ? library_.famousGames() : library_.myGames();
    collection_ = &chosen_->games;
    connect(collection_, &LoadedCollection::replaced, this, [this] {
        shown_.reset();
        explorePosition();
    });
    connect(collection_, &LoadedCollection::grew, this, &ExplorerPanel::explorePosition);
    connect(&chosen_->table, &GameTable::updated, this, [this] {
        if (chosen_->table.mask() != mask_)
            explorePosition();
    });
    shown_.reset();
    explorePosition();
}

void ExplorerPanel::explorePosition() {
    if (!isVisible())
        return job_.abandon();
    games_->setVisible(!preparedSide_);
    moves_->setHeaderHidden(preparedSide_.has_value());
    filter_->setEnabled(!preparedSide_ && !collection_->path().isEmpty());
    const QString filteredBy = chosen_->table.filters().inWords();
    filters_->setText(tr("Only: %1").arg(filteredBy));
    filters_->setVisible(!preparedSide_ && !filteredBy.isEmpty());
    if (preparedSide_)
        return showPrepared();
    mask_ = chosen_->table.mask();
    filter_->setChecked(mask_ != nullptr);
    filter_->setText(mask_ ? tr("Filtered") : tr("Filter"));
    filter_->setToolTip(mask_ ? chosen_->table.caption() : tr("Explore only some of these games"));
    job_.run([games = collection_->games(), wanted = position(),
              mask = mask_](Progress& progress) { return explore(games, wanted, progress, mask.get()); },
             [this, asked = position().key()](const Expected<Exploration, FileError>& found) {
                 if (asked != position().key())
                     return; // a move was made, whose own question is still queued
                 if (!found)
                     return collection_->recover();
                 shown_ = position().key();
                 showMoves(found->continuations);
                 fitColumns();
                 showGames(*found);
             });
}

/// The bar of results gives way to the figures. For a repertoire, its column holds the notes.
void ExplorerPanel::fitColumns() {
    int room = moves_->viewport()->width();
    for (const MoveColumn column : {MoveName, MoveCount, MoveScore, MoveRating, MoveYear})
        room -= moves_->header()->sectionSize(column);
    moves_->setColumnHidden(MoveResults, !preparedSide_ && room < 3 * fontMetrics().height());
}

/// A move that is in a repertoire has a star.
QTreeWidgetItem* ExplorerPanel::addMove(Move move) {
    const bool prepared = !preparedSide_ && std::ranges::any_of(bothColors, [&](Color side) {
        const auto& repertoire = repertoires_.of(side);
        return repertoire && std::ranges::count(repertoire->movesAt(position()), move) > 0;
    });
    const QString name = qt(notate(position(), move, settings_->sheet.notation));
    auto* item =
        new QTreeWidgetItem(moves_, {name + (prepared ? QStringLiteral(" ★ ") : QStringLiteral("  "))});
    item->setData(MoveName, Qt::UserRole, qt(uciOf(move, position().variant())));
    if (prepared)
        item->setToolTip(MoveName, tr("It is in your repertoire"));
    return item;
}

void ExplorerPanel::showPrepared() {
    job_.abandon();
    shown_ = position().key();
    moves_->clear();
    fitColumns();
    const auto& repertoire = repertoires_.of(*preparedSide_);
    const std::vector<Move> moves = repertoire ? repertoire->movesAt(position()) : std::vector<Move>();
    for (const Move move : moves) {
        const QString note = qt(repertoire->noteAt(position().after(move))).simplified();
        QTreeWidgetItem* item = addMove(move);
        item->setText(MoveResults,
                      note.isEmpty() && repertoire->transposes(position(), move) ? tr("transposes") : note);
        item->setToolTip(MoveResults, plainToolTip(note));
    }
    count_->setText(moves.empty() ? tr("Nothing is prepared for this position.")
                                  : qt(counted("%1 prepared move", "%1 prepared moves", std::ssize(moves))));
}

void ExplorerPanel::showMoves(const std::vector<Continuation>& continuations) {
    moves_->clear();
    for (const Continuation& each : continuations) {
        QTreeWidgetItem* item = addMove(each.move);
        item->setText(MoveCount, QLocale().toString(each.games()));
        const QVariantList counts{each.results[Result::WhiteWins], each.results[Result::Draw],
                                  each.results[Result::BlackWins]};
        const QString results = tr("White won %1, drawn %2, Black won %3")
                                    .arg(counts[0].toString(), counts[1].toString(), counts[2].toString());
        if (const auto score = each.scoreFor(position().sideToMove()))
            item->setText(MoveScore, tr("%1%").arg(*score));
        if (const auto rating = each.meanRating())
            item->setText(MoveRating, QString::number(*rating));
        if (each.lastYear > 0)
            item->setText(MoveYear, QString::number(each.lastYear));
        item->setToolTip(MoveScore, tr("The points that this move made"));
        item->setToolTip(MoveRating, tr("The mean rating of those who played it"));
        item->setToolTip(MoveYear, tr("The last year in which it was played"));
        for (const int figure : {MoveCount, MoveScore})
            item->setTextAlignment(figure, Qt::AlignRight | Qt::AlignVCenter);
        item->setData(MoveResults, Qt::UserRole, counts);
        item->setData(MoveResults, Qt::AccessibleTextRole, results);
        item->setToolTip(MoveResults, results);
    }
}

void ExplorerPanel::offerMerging(GameNumber number) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    library_.offerMerging(*collection_, number, page_.match(), *menu);
    if (menu->isEmpty())
        delete menu;
    else
        menu->popup(games_->viewport()->mapToGlobal(games_->visualRect(games_->currentIndex()).bottomLeft()));
}

void ExplorerPanel::showGames(const Exploration& found) {
    const std::size_t count = found.games.size();
    if (count == 0)
        count_->setText(collection_->isLoading() ? tr("Reading…") : tr("No game got here"));
    else
        count_->setText(gamesInWords(std::ssize(found.games)));
    games_->clear();
    const QIcon merge = icon("new");
    for (const GameNumber number : found.strongest) {
        const ListedGame game = collection_->games()[number];
        const QString players = QStringLiteral("%1 – %2").arg(qt(surnameOf(game.player(Color::White))),
                                                              qt(surnameOf(game.player(Color::Black))));
        auto* item = new QTreeWidgetItem(games_, {game.lacksPlayers() ? qt(game.event()) : players,
                                                  qt(pgnOf(game.row.result)).replace("1/2", "½"),
                                                  qt(textOf(game.row.date)).left(4)});
        item->setData(GamePlayers, Qt::UserRole, number);
        item->setIcon(GameMerge, merge);
        item->setData(GameMerge, Qt::AccessibleTextRole, tr("Merge"));
        item->setToolTip(GameMerge, tr("Merge into this game, from here on"));
    }
}

} // namespace sightline
