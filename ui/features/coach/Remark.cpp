#include "ui/features/coach/Remark.h"

#include "ui/art/Icons.h"
#include "ui/art/Theme.h"
#include "ui/features/coach/Badges.h"
#include "ui/kit/Widgets.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace sightline {

Remark::Remark(QWidget* parent)
    : QWidget(parent), badge_(new QLabel(this)), heading_(styledLabel(this, {}, look::Type::Label)),
      text_(plainLabel(this)), header_(new QHBoxLayout), buttons_(new QHBoxLayout) {
    header_->setSpacing(look::gap);
    header_->addWidget(badge_);
    header_->addWidget(heading_, 1);
    buttons_->setSpacing(look::tight);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(look::gap, look::gap, look::gap, look::gap);
    column->setSpacing(look::tight);
    column->addLayout(header_);
    column->addWidget(text_);
    column->addLayout(buttons_);
}

void Remark::say(std::optional<Badge> badge, const QString& heading, const QString& text) {
    const int side = heading_->fontMetrics().height() + look::tight;
    badge_->setVisible(badge.has_value());
    if (badge)
        badge_->setPixmap(iconOf(*badge).pixmap(QSize(side, side), devicePixelRatioF()));
    tint_ = badge ? colourOf(*badge) : QColor();
    heading_->setText(heading);
    text_->setText(text);
    update();
}

QPushButton* Remark::addButton(const QString& text, const std::function<void()>& run) {
    auto* button = new QPushButton(text, this);
    button->setFocusPolicy(Qt::TabFocus);
    connect(button, &QPushButton::clicked, this, run);
    buttons_->addWidget(button);
    return button;
}

QToolButton* Remark::addCornerButton(const QString& text, const char* iconName,
                                     const std::function<void()>& run) {
    auto* action = new QAction(icon(iconName), text, this);
    connect(action, &QAction::triggered, this, run);
    QToolButton* button = flatButton(this, action);
    header_->addWidget(button);
    return button;
}

void Remark::paintEvent(QPaintEvent* /*event*/) {
    const QColor tint = tint_.isValid() ? tint_ : look::colours().accent;
    QPainter painter(this);
    look::paintRounded(painter, rect(), look::controlRadius, theme::faded(tint, 0.11F),
                       theme::faded(tint, 0.35F));
}

} // namespace sightline
