#include "ui/features/library/FamousCard.h"

#include "chess/notation/Phrase.h"
#include "chess/pgn/Comment.h"
#include "data/famous/ReadingLog.h"
#include "data/storage/Stored.h"
#include "data/text/QtText.h"
#include "ui/art/BoardPainter.h"
#include "ui/art/MarkPainter.h"
#include "ui/art/Theme.h"
#include "ui/kit/Widgets.h"

#include <QListWidgetItem>
#include <QPainter>

namespace sightline {
namespace {

/// A card is narrower or wider, so that a row fills the list.
constexpr qreal usualCardWidth = 224;
constexpr int cardPadding = 12;

QString surnameOf(const FamousGame& game, Color side) {
    return qt(game.record.playerName(side)).section(u',', 0, 0);
}

} // namespace

QListWidgetItem* FamousCard::itemFor(const FamousGame& game) {
    auto* item = new QListWidgetItem(game.title);
    item->setData(Qt::UserRole, static_cast<uint>(&game - famousGames().data()));
    item->setToolTip(plainToolTip(qt(playersOf(game.record) + '\n' + occasionOf(game.record) + "\n\n" +
                                     proseOf(game.record.tree[NodeId::Root].annotation.comment))));
    return item;
}

const FamousGame& FamousCard::gameAt(const QModelIndex& index) {
    return famousGames().at(index.data(Qt::UserRole).toUInt());
}

QSize FamousCard::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const {
    const int scrollBar = option.widget->style()->pixelMetric(QStyle::PM_ScrollBarExtent);
    const int row = option.widget->width() - scrollBar - 2; // Qt wraps a row that fits exactly
    const int side = row / std::max(1, qRound(row / usualCardWidth));
    return {side, side + 3 * option.fontMetrics.height() + 4};
}

void FamousCard::paint(QPainter* painter, const QStyleOptionViewItem& option,
                       const QModelIndex& index) const {
    const FamousGame& game = gameAt(index);
    const int cardSquare = std::max(1, (option.rect.width() - 2 * cardPadding) / 8);
    painter->save();
    if (option.state.testAnyFlags(QStyle::State_MouseOver | QStyle::State_HasFocus))
        look::paintRounded(*painter, option.rect.adjusted(3, 3, -3, -3), look::controlRadius,
                           look::colours().wash());
    painter->translate(option.rect.topLeft() + QPoint(cardPadding, cardPadding));
    const Node& key = game.record.tree[game.keyNode];
    BoardViewState state = BoardViewState::of(key.position, key.move);
    state.bottom = winnerOf(game.record.result).value_or(Color::White);
    const auto geometry =
        BoardGeometry::fitting(8 * cardSquare, painter->device()->devicePixelRatio(), state.bottom);
    BoardPainter(*painter, state, geometry.squareSize).paintAll(art_);
    const bool isRead = log_->titles.contains(game.title);
    if (isRead)
        marks::paintTick(*painter, QRectF(7 * cardSquare + 4, -8, cardSquare + 4, cardSquare + 4));

    QRect row(0, 8 * cardSquare + 6, 8 * cardSquare, option.fontMetrics.height());
    const auto write = [&](const QString& text, bool heading) {
        QFont font = option.font;
        font.setBold(heading);
        painter->setFont(font);
        painter->setPen(heading ? option.palette.color(QPalette::Text) : theme::mutedText(option.palette));
        painter->drawText(row, Qt::AlignVCenter,
                          painter->fontMetrics().elidedText(text, Qt::ElideRight, row.width()));
        row.translate(0, row.height());
    };
    write(game.title, true);
    write(surnameOf(game, Color::White) + QStringLiteral(" – ") + surnameOf(game, Color::Black), false);
    const QString detail =
        isRead ? QObject::tr("Seen to the end") : qt(translated(game.themes.value(0).toStdString()));
    write(QString::number(game.year) + QStringLiteral(" · ") + detail, false);
    painter->restore();
}

} // namespace sightline
