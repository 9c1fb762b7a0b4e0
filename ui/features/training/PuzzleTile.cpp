#include "ui/features/training/PuzzleTile.h"

#include "ui/art/BoardPainter.h"
#include "ui/features/training/StarRow.h"
#include "ui/kit/Look.h"

#include <QGridLayout>
#include <QPainter>

namespace sightline {
namespace {

/// It grows with the text.
int tileSquareSize() {
    return QFontMetrics(look::font(look::Type::Body)).height() * 4 / 5;
}

} // namespace

PuzzleTile::PuzzleTile(const QString& title, QString sentence, BoardViewState picture, PieceSet& art,
                       QWidget* parent)
    : QAbstractButton(parent), sentence_(std::move(sentence)), picture_(std::move(picture)), art_(art) {
    setText(title);
    setAccessibleDescription(sentence_);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void PuzzleTile::setStanding(const QString& standing, bool earned) {
    standing_ = standing;
    earned_ = earned;
    setAccessibleDescription(sentence_ + u' ' + standing);
    update();
}

void PuzzleTile::setStars(int stars) {
    stars_ = stars;
    setAccessibleDescription(sentence_ + u' ' + tr("Stars: %1.").arg(stars));
    update();
}

QSize PuzzleTile::sizeHint() const {
    const int side = 8 * tileSquareSize();
    return {side * 5 / 2 + 3 * look::margin, side + 2 * look::margin};
}

void PuzzleTile::paintEvent(QPaintEvent* /*event*/) {
    const look::Colours& colours = look::colours();
    QPainter painter(this);
    look::paintCard(painter, rect());
    if (underMouse() || hasFocus())
        look::paintRounded(painter, rect(), look::cardRadius, isDown() ? colours.wash() : colours.hover(),
                           colours.accent);

    const int square = tileSquareSize();
    painter.save();
    painter.translate(look::margin, look::margin);
    BoardPainter(painter, picture_, square).paintAll(art_);
    painter.restore();

    QRect room = rect().adjusted(8 * square + 2 * look::margin, look::margin, -look::gap, -look::margin);
    const auto write = [&](const QString& words, look::Type type, const QColor& ink, int flags) {
        QRect used;
        painter.setFont(look::font(type));
        painter.setPen(ink);
        painter.drawText(room, flags | Qt::TextWordWrap, words, &used);
        room.setTop(used.bottom() + look::tight);
    };
    write(text(), look::Type::Label, colours.text, Qt::AlignTop);
    write(sentence_, look::Type::Body, colours.muted(), Qt::AlignTop);
    if (const qreal side = 1.4 * square; stars_)
        paintStars(painter, QRectF(room.left(), room.bottom() - side, 3.3 * side, side), *stars_);
    write(standing_, earned_ ? look::Type::Label : look::Type::Caption,
          earned_ ? colours.accent : colours.muted(), Qt::AlignBottom);
}

PuzzleTileGrid::PuzzleTileGrid(QWidget* parent) : QWidget(parent), grid_(new QGridLayout(this)) {
    grid_->setContentsMargins({});
    grid_->setSpacing(look::margin);
    grid_->setAlignment(Qt::AlignTop);
    // Otherwise the columns that it has would be the fewest that it can have.
    grid_->setSizeConstraint(QLayout::SetNoConstraint);
}

void PuzzleTileGrid::add(PuzzleTile* tile) {
    tiles_.push_back(tile);
    arrange();
}

void PuzzleTileGrid::clear() {
    qDeleteAll(tiles_);
    tiles_.clear();
}

QSize PuzzleTileGrid::minimumSizeHint() const {
    return {0, grid_->minimumSize().height()};
}

void PuzzleTileGrid::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void PuzzleTileGrid::arrange() {
    if (tiles_.empty())
        return;
    const int columns =
        std::max(1, (width() + look::margin) / (tiles_.front()->sizeHint().width() + look::margin));
    for (int index = 0; PuzzleTile * tile : tiles_) {
        grid_->removeWidget(tile);
        grid_->addWidget(tile, index / columns, index % columns);
        ++index;
    }
    for (int column = 0; column < grid_->columnCount(); ++column)
        grid_->setColumnStretch(column, column < columns ? 1 : 0);
    setMinimumHeight(grid_->minimumSize().height());
}

} // namespace sightline
