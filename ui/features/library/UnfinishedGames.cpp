#include "ui/features/library/UnfinishedGames.h"

#include "play/document/DocumentManager.h"
#include "ui/art/BoardPainter.h"
#include "ui/art/Icons.h"
#include "ui/kit/Widgets.h"
#include "ui/shell/Requests.h"
#include "ui/shell/Tabs.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QLabel>
#include <QListWidget>
#include <QLocale>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QVBoxLayout>

namespace sightline {
namespace {

constexpr int unfinishedSquare = 13;
constexpr int unfinishedBoard = 8 * unfinishedSquare;

QRect discardButtonIn(const QRect& card) {
    constexpr int side = 28;
    return {card.right() - side - look::tight, card.bottom() - side - look::tight, side, side};
}

QString stateOf(const ClosedGame& game) {
    switch (game.kind) {
    case ClosedGame::Kind::InProgress: return UnfinishedGames::tr("At move %1").arg(game.plies / 2 + 1);
    case ClosedGame::Kind::Unsaved: return UnfinishedGames::tr("Changes not saved");
    case ClosedGame::Kind::SetUp: return UnfinishedGames::tr("A position that you set up");
    case ClosedGame::Kind::Pasted: break;
    }
    return UnfinishedGames::tr("In no file yet");
}

/// A small board, with the game's title and state beside it.
class UnfinishedCard final : public QStyledItemDelegate {
public:
    using GameAt = std::function<const ClosedGame&(int row)>;

    UnfinishedCard(PieceSet& art, GameAt gameAt, QObject* parent)
        : QStyledItemDelegate(parent), art_(art), gameAt_(std::move(gameAt)) {}

    static QSize sizeFor(const QFontMetrics& metrics) {
        return {unfinishedBoard + 11 * metrics.height(),
                std::max(unfinishedBoard, 5 * metrics.height()) + 2 * look::gap};
    }
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return sizeFor(option.fontMetrics);
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const ClosedGame& game = gameAt_(index.row());
        const look::Colours& colours = look::colours();
        const bool focused = option.state.testFlag(QStyle::State_HasFocus);
        painter->save();
        look::paintRounded(*painter, option.rect, look::controlRadius,
                           option.state.testFlag(QStyle::State_MouseOver) ? colours.hover() : colours.card,
                           focused ? colours.accent : colours.line);
        const QRect inside = option.rect.marginsRemoved({look::gap, look::gap, look::gap, look::gap});
        paintWords(*painter, game, inside.adjusted(unfinishedBoard + look::margin, 0, 0, 0));
        if (game.closedAt.isValid())
            paintIcon(*painter, icon("trash"), discardButtonIn(option.rect).adjusted(5, 5, -5, -5),
                      colours.muted());
        painter->translate(inside.topLeft());
        BoardViewState board;
        board.pieces = game.position.setup().placement;
        board.bottom = game.bottom;
        BoardPainter(*painter, board, unfinishedSquare).paintAll(art_);
        painter->restore();
    }

private:
    static void paintWords(QPainter& painter, const ClosedGame& game, const QRect& room) {
        painter.setPen(look::colours().text);
        painter.setFont(look::font(look::Type::Label));
        const int line = painter.fontMetrics().lineSpacing();
        const QString title =
            painter.fontMetrics().elidedText(game.title.left(200), Qt::ElideRight, 7 * room.width() / 4);
        QRect used;
        painter.drawText(QRect(room.topLeft(), QSize(room.width(), 2 * line)), Qt::TextWordWrap, title,
                         &used);
        painter.setPen(look::colours().muted());
        painter.setFont(look::font(look::Type::Caption));
        const QString when = game.closedAt.isValid()
                                 ? QLocale().toString(game.closedAt.date(), QLocale::ShortFormat)
                                 : UnfinishedGames::tr("Open now");
        painter.drawText(room.adjusted(0, std::min(used.height(), 2 * line) + look::tight, 0, 0),
                         Qt::TextWordWrap, stateOf(game) + u'\n' + when);
    }

    PieceSet& art_;
    GameAt gameAt_;
};

} // namespace

UnfinishedGames::UnfinishedGames(const Workspace& workspace, QWidget* parent)
    : Surface(parent), workspace_(workspace), cards_(new QListWidget(this)) {
    const auto gameAt = [this](int row) -> const ClosedGame& {
        return entries_[static_cast<std::size_t>(row)].game;
    };
    cards_->setItemDelegate(new UnfinishedCard(workspace.art, gameAt, cards_));
    cards_->setAccessibleName(tr("Carry on"));
    cards_->setFlow(QListView::LeftToRight);
    cards_->setFrameShape(QFrame::NoFrame);
    cards_->setSelectionMode(QAbstractItemView::NoSelection);
    cards_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    cards_->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    cards_->setUniformItemSizes(true);
    cards_->setSpacing(look::tight);
    cards_->setMouseTracking(true);
    cards_->setFixedHeight(UnfinishedCard::sizeFor(fontMetrics()).height() + 2 * look::tight +
                           cards_->horizontalScrollBar()->sizeHint().height());
    cards_->viewport()->setCursor(Qt::PointingHandCursor);
    cards_->installEventFilter(this);
    cards_->viewport()->installEventFilter(this);
    scrollByTouch(cards_);

    auto* column = new QVBoxLayout(this);
    column->setSpacing(look::tight);
    column->setContentsMargins(look::margin, look::margin, look::margin, 0);
    column->addWidget(styledLabel(this, tr("Carry on"), look::Type::Label));
    column->addWidget(cards_);
    hide();
    connect(&workspace.documents, &DocumentManager::closedChanged, this, [this] {
        if (parentWidget()->isVisible())
            refresh();
    });
}

void UnfinishedGames::refresh() {
    workspace_.documents.listClosed(this, [this](const std::vector<ClosedGame>& closed) { list(closed); });
}

void UnfinishedGames::list(const std::vector<ClosedGame>& closed) {
    cards_->clear();
    entries_.clear();
    for (int index = workspace_.documents.count() - 1; index >= 0; --index) {
        Document& document = workspace_.documents.at(index);
        if (!document.isInProgress())
            continue;
        const Node& head = document.match().game().tree()[document.match().state().head];
        const Color bottom = document.view()["bottom"] == "black" ? Color::Black : Color::White;
        entries_.push_back(
            {{.title = document.title(), .position = head.position, .bottom = bottom, .plies = head.ply},
             &document});
    }
    for (const ClosedGame& game : closed)
        entries_.push_back({game});
    for (Entry& entry : entries_) {
        if (entry.game.kind == ClosedGame::Kind::InProgress &&
            entry.game.title == QCoreApplication::translate("Document", "New game"))
            entry.game.title = tr("Game for two");
        cards_->addItem(entry.game.title + ", " + stateOf(entry.game));
    }
    setVisible(!entries_.empty());
}

bool UnfinishedGames::eventFilter(QObject* watched, QEvent* event) {
    if (watched == cards_ && event->type() == QEvent::KeyPress && cards_->currentRow() >= 0) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (key == Qt::Key_Delete)
            askToDiscard(cards_->currentRow());
        else if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space)
            resume(cards_->currentRow());
        else
            return false;
        return true;
    }
    if (watched != cards_->viewport() || event->type() != QEvent::MouseButtonRelease)
        return false;
    const auto* click = static_cast<QMouseEvent*>(event);
    const QModelIndex index = cards_->indexAt(click->pos());
    if (click->button() != Qt::LeftButton || !index.isValid() || index != cards_->currentIndex())
        return false;
    const bool closed = entries_[static_cast<std::size_t>(index.row())].game.closedAt.isValid();
    if (closed && discardButtonIn(cards_->visualRect(index)).contains(click->pos()))
        askToDiscard(index.row());
    else
        resume(index.row());
    return true;
}

void UnfinishedGames::resume(int row) {
    const Entry entry = entries_[static_cast<std::size_t>(row)];
    if (entry.game.kind == ClosedGame::Kind::Pasted)
        return workspace_.actions.request(OpenPath{entry.game.id});
    if (Document* document =
            entry.game.id.isEmpty() ? entry.open.data() : workspace_.documents.reopen(entry.game.id))
        return workspace_.tabs.showTab(*document);
    workspace_.report(tr("Another window has opened that game."));
    refresh();
}

void UnfinishedGames::askToDiscard(int row) {
    const ClosedGame game = entries_[static_cast<std::size_t>(row)].game;
    if (game.id.isEmpty())
        return;
    const QString question = game.file.isEmpty()
                                 ? tr("Throw “%1” away? It cannot be brought back.")
                                 : tr("Throw away your changes to “%1”? The file stays as it is.");
    if (workspace_.ask(question.arg(game.title), {tr("Keep It"), tr("Throw It Away")}) == 1)
        workspace_.documents.discard(game);
}

} // namespace sightline
