#include "ui/features/library/GameList.h"

#include "ui/art/Icons.h"
#include "ui/kit/Widgets.h"

#include <QAction>
#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPointer>
#include <QTableView>
#include <QToolButton>

namespace sightline {

GameList::GameList(GameTable& table, QWidget* parent)
    : QWidget(parent), table_(table), caption_(mutedLabel(this)), view_(table.createView(this)) {
    using enum GameColumn;
    view_->setFocusPolicy(Qt::TabFocus);
    view_->horizontalHeader()->hide();
    for (const GameColumn column : {Number, WhiteRating, BlackRating, Moves, Date, Event, Eco})
        view_->hideColumn(static_cast<int>(column));
    view_->setColumnWidth(static_cast<int>(Result), fontMetrics().horizontalAdvance(QStringLiteral("MMMM")));
    view_->setFrameShape(QFrame::NoFrame);
    view_->setMinimumHeight(3 * view_->verticalHeader()->defaultSectionSize() + 2 * view_->frameWidth());

    auto* search = new QAction(icon("search"), tr("Find games"), this);
    connect(search, &QAction::triggered, this, &GameList::searchRequested);
    QToolButton* button = flatButton(this, search);
    button->setIconSize({16, 16});
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    auto* header = new QHBoxLayout;
    header->addWidget(caption_, 1);
    header->addWidget(button);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addLayout(header);
    layout->addWidget(view_);

    // Later, because opening a game may end this list, which the view would not survive in mid-click.
    const auto choose = [this](const QModelIndex& index) {
        QMetaObject::invokeMethod(
            this, [this, game = table_.gameAt(index.row())] { open(game); }, Qt::QueuedConnection);
    };
    connect(view_, &QTableView::clicked, this, choose);
    connect(view_, &QTableView::activated, this, choose);
    connect(&table, &GameTable::updated, this, &GameList::refresh);
}

void GameList::open(GameNumber game) {
    const QPointer alive(this);
    emit chosen(game);
    if (alive)
        refresh(); // it may have opened in another tab
}

void GameList::setCurrent(std::optional<GameNumber> game) {
    current_ = game;
    refresh();
}

void GameList::refresh() {
    // The filters are set on another page, and would otherwise seem to have emptied the file.
    const QString filteredBy = table_.filters().inWords();
    caption_->setText(filteredBy.isEmpty() ? table_.caption()
                                           : table_.caption() + u'\n' + tr("Only: %1").arg(filteredBy));
    const auto row = current_ ? table_.rowOf(*current_) : std::nullopt;
    if (!row)
        return view_->clearSelection();
    if (view_->selectionModel()->isRowSelected(*row))
        return;
    view_->setCurrentIndex(table_.index(*row, static_cast<int>(GameColumn::White)));
    // Later, because a list that has just been filled has no height yet.
    QMetaObject::invokeMethod(
        this, [this] { view_->scrollTo(view_->currentIndex()); }, Qt::QueuedConnection);
}

} // namespace sightline
