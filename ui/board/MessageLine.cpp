#include "ui/board/MessageLine.h"

#include "ui/art/Theme.h"
#include "ui/board/BoardAccessibility.h"
#include "ui/kit/Widgets.h"

#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace sightline {
namespace {

constexpr int messagePadding = 10;

} // namespace

MessageLine::MessageLine(QWidget* parent)
    : QWidget(parent), label_(plainLabel(this)), button_(new QPushButton(this)) {
    button_->setFocusPolicy(Qt::TabFocus);
    button_->hide();
    connect(button_, &QPushButton::clicked, this, [this] {
        const auto accept = message_.accept;
        say({});
        accept();
    });
}

void MessageLine::say(Message message) {
    message_ = std::move(message);
    announce(*this, message_.text);
    refresh();
}

void MessageLine::setResting(const QString& text) {
    if (std::exchange(resting_, text) != text)
        refresh();
}

QString MessageLine::text() const {
    return label_->text();
}

QSize MessageLine::sizeHint() const {
    return {200, 2 * fontMetrics().lineSpacing() + messagePadding};
}

void MessageLine::refresh() {
    button_->setText(message_.offer);
    button_->setVisible(!message_.offer.isEmpty());
    button_->resize(button_->sizeHint());
    button_->move(width() - button_->width() - messagePadding / 2, (height() - button_->height()) / 2);

    const QString text = message_.text.isEmpty() ? resting_ : message_.text;
    const QRect room =
        rect().adjusted(messagePadding, 0, -messagePadding - (button_->isHidden() ? 0 : button_->width()), 0);
    // The line keeps its height, so that the board never jumps; a long text gets smaller letters.
    const bool fits = fontMetrics().boundingRect(room, Qt::TextWordWrap, text).height() <= room.height();
    label_->setFont(fits ? font() : scaledFont(font(), 0.8));
    label_->setToolTip(plainToolTip(((fits ? QString() : text) + u'\n' + message_.details).trimmed()));
    label_->setGeometry(room);
    label_->setText(text);
    update();
}

void MessageLine::resizeEvent(QResizeEvent* /*event*/) {
    refresh();
}

void MessageLine::paintEvent(QPaintEvent* /*event*/) {
    if (text().isEmpty())
        return;
    QColor fill = theme::faded(palette().color(QPalette::Text), 0.055F);
    if (!message_.text.isEmpty() && message_.tone != Message::Tone::Plain)
        fill = theme::faded(theme::ink(message_.tone == Message::Tone::Good ? Ink::Green : Ink::Red), 0.19F);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(fill);
    painter.drawRoundedRect(rect(), 6, 6);
}

} // namespace sightline
