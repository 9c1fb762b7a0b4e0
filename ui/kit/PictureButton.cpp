#include "ui/kit/PictureButton.h"

#include "ui/art/Theme.h"
#include "ui/kit/Widgets.h"

#include <QPainter>

namespace sightline {

PictureButton::PictureButton(Shape shape, const QIcon& picture, const QString& text, QWidget* parent)
    : QAbstractButton(parent), shape_(shape) {
    setIcon(picture);
    setText(text);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void PictureButton::setShadowOnly(bool shadowOnly) {
    shadowOnly_ = shadowOnly;
    update();
}

QSize PictureButton::sizeHint() const {
    return QSize(6, 6) * fontMetrics().height();
}

QSize PictureButton::minimumSizeHint() const {
    return QSize(3, shape_ == Shape::WordsBeside ? 3 : 5) * fontMetrics().height();
}

void PictureButton::paintEvent(QPaintEvent* /*event*/) {
    const look::Colours& colours = look::colours();
    QPainter painter(this);
    const bool lit = isPrimary(this) || (underMouse() && shape_ == Shape::WordsBeside);
    if (lit || hasFocus())
        look::paintRounded(painter, rect(), look::cardRadius, colours.wash(), colours.accent);
    else if (underMouse() || shape_ == Shape::WordsBeside)
        look::paintRounded(painter, rect(), look::cardRadius, colours.hover());
    if (hasFocus())
        look::paintRounded(painter, rect().adjusted(1, 1, -1, -1), look::cardRadius - 1, Qt::transparent,
                           colours.accent);
    const int padding = shape_ == Shape::WordsUnder ? look::tight : look::gap;
    const QRect inside = rect().adjusted(padding, padding, -padding, -padding);
    if (shape_ == Shape::WordsBeside)
        paintWithWordsBeside(painter, inside);
    else
        paintWithWordsUnder(painter, inside);
}

void PictureButton::paintPicture(QPainter& painter, const QRect& room) const {
    QRect square(QPoint(), QSize(1, 1) * std::min(room.width(), room.height()));
    square.moveCenter(room.center());
    if (shadowOnly_)
        paintIcon(painter, icon(), square, theme::faded(look::colours().text, 0.14F));
    else
        icon().paint(&painter, square);
}

void PictureButton::paintWithWordsUnder(QPainter& painter, const QRect& inside) const {
    painter.setFont(look::font(look::Type::Caption));
    const int words = text().isEmpty() ? 0 : painter.fontMetrics().height();
    const int side = std::min(inside.width(), inside.height() - words - look::tight);
    const int top = inside.top() + (inside.height() - side - words - look::tight) / 2;
    paintPicture(painter, {inside.left(), top, inside.width(), side});
    painter.setPen(shadowOnly_ ? look::colours().muted() : look::colours().text);
    painter.drawText(QRect(0, top + side + look::tight, width(), words), Qt::AlignHCenter | Qt::AlignTop,
                     painter.fontMetrics().elidedText(text(), Qt::ElideRight, width()));
}

void PictureButton::paintWithWordsBeside(QPainter& painter, const QRect& inside) const {
    const int side = std::min(inside.height(), inside.width() * 2 / 5);
    paintPicture(painter, {inside.left(), inside.top(), side, inside.height()});
    QRect words = inside.adjusted(side + look::margin, 0, 0, 0);
    const auto heightOf = [&words](look::Type type, const QString& sentence) {
        return QFontMetrics(look::font(type)).boundingRect(words, Qt::TextWordWrap, sentence).height();
    };
    const int title = heightOf(look::Type::Title, text());
    const int caption = heightOf(look::Type::Body, accessibleDescription());
    const bool hasCaption = title + caption <= words.height();
    words.setTop(words.center().y() - (title + (hasCaption ? caption : 0)) / 2);
    painter.setFont(look::font(look::Type::Title));
    painter.setPen(look::colours().text);
    painter.drawText(words, Qt::TextWordWrap, text());
    painter.setFont(look::font(look::Type::Body));
    painter.setPen(look::colours().muted());
    if (hasCaption)
        painter.drawText(words.adjusted(0, title, 0, 0), Qt::TextWordWrap, accessibleDescription());
}

} // namespace sightline
