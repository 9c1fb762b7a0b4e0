#include "ui/features/library/ExplorerPanel.h"

#include "library/QtText.h"
#include "notation/MoveWriter.h"
#include "ui/art/Icons.h"
#include "ui/art/Theme.h"
#include "ui/kit/ShareBar.h"
#include "ui/kit/Widgets.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QToolButton>
#include <QTreeWidget>

namespace sightline {
namespace {

enum MoveColumn : std::uint8_t { MoveName, MoveCount, MoveResults, MoveColumns };
enum GameListColumn : std::uint8_t { GamePlayers, GameResult, GameYear, GameListColumns };

/// More would cost time on every move. Find Games lists them all.
constexpr std::size_t mostGamesListed = 200;

class ResultsDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        const QVariantList counts = index.data(Qt::UserRole).toList();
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

ExplorerPanel::ExplorerPanel(MatchPage& page, const Settings& settings, ShelfFinder shelfOf)
    : QWidget(&page), page_(page), settings_(settings), shelfOf_(std::move(shelfOf)),
      source_(new QComboBox(this)), count_(mutedLabel(this)) {
    setAccessibleName(tr("Explorer"));
    source_->setAccessibleName(tr("Games to explore"));
    source_->addItems({tr("Famous games"), tr("My games")});
    source_->setFocusPolicy(Qt::TabFocus);
    source_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    source_->setMinimumContentsLength(11);
    count_->setWordWrap(false);
    auto* close = new QAction(icon("close"), tr("Close the explorer"), this);
    connect(close, &QAction::triggered, this, &ExplorerPanel::closeRequested);
    auto* header = new QHBoxLayout;
    header->addWidget(source_);
    header->addWidget(count_, 1);
    header->addWidget(flatButton(this, close));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(3);
    column->addLayout(header);

    moves_ = addList(tr("Moves played from here"), MoveColumns);
    moves_->header()->setSectionResizeMode(MoveResults, QHeaderView::Stretch);
    moves_->setItemDelegateForColumn(MoveResults, new ResultsDelegate(this));
    games_ = addList(tr("Games that reached this position"), GameListColumns);
    games_->header()->setSectionResizeMode(GamePlayers, QHeaderView::Stretch);

    const auto playMove = [this](const QTreeWidgetItem* item) {
        if (shown_ == position().key()) // as a typed move, it meets the same checks as any other
            page_.area().input().type(item->data(MoveName, Qt::UserRole).toString());
    };
    const auto openGame = [this](const QTreeWidgetItem* item) {
        if (shown_ == position().key())
            emit gameChosen(*shelf_, item->data(GamePlayers, Qt::UserRole).toUInt());
    };
    for (const auto signal : {&QTreeWidget::itemClicked, &QTreeWidget::itemActivated}) {
        connect(moves_, signal, this, playMove);
        connect(games_, signal, this, openGame);
    }
    connect(source_, &QComboBox::activated, this, &ExplorerPanel::chooseSource);
    connect(&page.match().game(), &Game::cursorMoved, this, &ExplorerPanel::follow);
}

QTreeWidget* ExplorerPanel::addList(const QString& name, int columns) {
    auto* list = new QTreeWidget(this);
    list->setAccessibleName(name);
    list->setColumnCount(columns);
    list->setHeaderHidden(true);
    list->setRootIsDecorated(false);
    list->setUniformRowHeights(true);
    list->setFocusPolicy(Qt::TabFocus);
    list->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    list->setMinimumHeight(3 * fontMetrics().height());
    list->viewport()->setCursor(Qt::PointingHandCursor);
    list->header()->setStretchLastSection(false);
    list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    static_cast<QBoxLayout*>(layout())->addWidget(list, 1);
    return list;
}

void ExplorerPanel::offerFile(const QString& name) {
    const auto place = static_cast<int>(Source::OpenFile);
    source_->removeItem(place);
    source_->addItem(name);
    source_->setCurrentIndex(place);
    if (isVisible())
        chooseSource();
}

void ExplorerPanel::chooseSource() {
    if (shelf_ != nullptr)
        shelf_->disconnect(this);
    shelf_ = &shelfOf_(static_cast<Source>(source_->currentIndex()));
    connect(shelf_, &Shelf::replaced, this, [this] {
        shown_.reset();
        follow();
    });
    connect(shelf_, &Shelf::grew, this, &ExplorerPanel::follow);
    shown_.reset();
    follow();
}

void ExplorerPanel::follow() {
    if (!isVisible())
        return job_.abandon();
    job_.run([games = shelf_->games(),
              wanted = position()](Progress& progress) { return explore(games, wanted, progress); },
             [this](const Expected<Exploration, FileError>& found) {
                 if (!found)
                     return shelf_->recover();
                 shown_ = position().key();
                 showMoves(found->continuations);
                 showGames(found->games);
             });
}

void ExplorerPanel::showMoves(const std::vector<Continuation>& continuations) {
    moves_->clear();
    for (const Continuation& each : continuations) {
        auto* item =
            new QTreeWidgetItem(moves_, {qt(notate(position(), each.move, settings_->sheet.notation)) + "  ",
                                         QLocale().toString(each.games())});
        const QVariantList counts{each.results[Result::WhiteWins], each.results[Result::Draw],
                                  each.results[Result::BlackWins]};
        const QString results = tr("White won %1, drawn %2, Black won %3")
                                    .arg(counts[0].toString(), counts[1].toString(), counts[2].toString());
        item->setData(MoveName, Qt::UserRole, qt(uciOf(each.move, position().variant())));
        item->setTextAlignment(MoveCount, Qt::AlignRight | Qt::AlignVCenter);
        item->setData(MoveResults, Qt::UserRole, counts);
        item->setData(MoveResults, Qt::AccessibleTextRole, results);
        item->setToolTip(MoveResults, results);
    }
}

void ExplorerPanel::showGames(const std::vector<GameNumber>& games) {
    if (games.empty())
        count_->setText(shelf_->isLoading() ? tr("Reading…") : tr("No game got here"));
    else
        count_->setText(games.size() == 1 ? tr("1 game") : tr("%L1 games").arg(games.size()));
    games_->clear();
    for (const GameNumber number : std::span(games).first(std::min(games.size(), mostGamesListed))) {
        const ListedGame game = shelf_->games()[number];
        const QString players = QStringLiteral("%1 – %2").arg(qt(surnameOf(game.player(Color::White))),
                                                              qt(surnameOf(game.player(Color::Black))));
        auto* item = new QTreeWidgetItem(games_, {players, qt(pgnOf(game.row.result)).replace("1/2", "½"),
                                                  qt(textOf(game.row.date)).left(4)});
        item->setData(GamePlayers, Qt::UserRole, number);
    }
}

} // namespace sightline
