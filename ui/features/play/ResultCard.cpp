#include "ui/features/play/ResultCard.h"

#include "ui/art/Theme.h"
#include "ui/kit/Widgets.h"
#include "ui/sheet/Portrait.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>

namespace sightline {

ResultCard::ResultCard(QWidget* parent)
    : QWidget(parent), column_(new QVBoxLayout(this)),
      portrait_(new Portrait(3 * fontMetrics().height(), this)),
      headline_(styledLabel(this, {}, look::Type::Title)), detail_(plainLabel(this)),
      score_(styledLabel(this, {}, look::Type::Heading)) {
    score_->setAlignment(Qt::AlignCenter);
    score_->setAccessibleDescription(tr("The score so far"));
    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    words->addWidget(headline_);
    words->addWidget(detail_);
    auto* top = new QHBoxLayout;
    top->setSpacing(look::margin);
    top->addWidget(portrait_);
    top->addLayout(words, 1);
    column_->setContentsMargins(look::margin, look::gap, look::margin, look::margin);
    column_->setSpacing(look::gap);
    column_->addLayout(top);
    column_->addWidget(score_);
    hide();
}

void ResultCard::addButtons(std::initializer_list<QWidget*> row) {
    auto* buttons = new QHBoxLayout;
    for (QWidget* button : row)
        buttons->addWidget(button);
    column_->addLayout(buttons);
}

void ResultCard::present(const ResultText& result, const QIcon& picture) {
    headline_->setText(result.headline);
    fitToWidth();
    detail_->setText(result.detail);
    score_->setText(result.score);
    score_->setVisible(!result.score.isEmpty());
    portrait_->setPicture(picture);
    celebrates_ = result.celebrates;
    show();
    update();
}

void ResultCard::resizeEvent(QResizeEvent* /*event*/) {
    fitToWidth();
}

/// In a narrow column the words need all the width, and the headline a smaller type.
void ResultCard::fitToWidth() {
    const bool hasPortrait = width() >= 16 * fontMetrics().height();
    portrait_->setVisible(hasPortrait);
    const int room = width() - 2 * look::margin - (hasPortrait ? portrait_->width() + look::margin : 0);
    const bool fits =
        QFontMetrics(look::font(look::Type::Title)).horizontalAdvance(headline_->text()) <= room;
    headline_->setFont(look::font(fits ? look::Type::Title : look::Type::Heading));
}

void ResultCard::paintEvent(QPaintEvent* /*event*/) {
    constexpr QColor gold(0xF5, 0xBC, 0x2F);
    QPainter painter(this);
    if (celebrates_)
        look::paintRounded(painter, rect(), look::controlRadius, theme::faded(gold, 0.2F), gold);
    else
        look::paintRounded(painter, rect(), look::controlRadius, look::colours().hover());
}

} // namespace sightline
