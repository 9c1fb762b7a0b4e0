#include "ui/features/coach/Remark.h"

#include "data/text/QtText.h"
#include "ui/art/Icons.h"
#include "ui/art/Theme.h"
#include "ui/board/BoardAccessibility.h"
#include "ui/features/coach/ArgumentView.h"
#include "ui/features/coach/Badges.h"
#include "ui/kit/Widgets.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace sightline {

Remark::Remark(ImaginedBoard& board, QWidget* parent)
    : QWidget(parent), board_(board), said_(new QWidget(this)), argument_(new ArgumentView(board, this)),
      badge_(new QLabel(said_)), heading_(styledLabel(said_, {}, look::Type::Label)),
      text_(plainLabel(said_)),
      showMe_(pushButton(said_, tr("Show me"), nullptr,
                         [this] { argue(*subject_, ImaginedBoard::Opening::ShowMe); })),
      whatIf_(pushButton(said_, tr("What if?"), nullptr,
                         [this] { argue(*subject_, ImaginedBoard::Opening::WhatIf); })),
      header_(new QHBoxLayout), buttons_(new QHBoxLayout) {
    whatIf_->setToolTip(tr("Try a move of your own, and the coach answers it on the board"));
    header_->setSpacing(look::gap);
    header_->addWidget(badge_);
    header_->addWidget(heading_, 1);
    auto* proof = new QHBoxLayout;
    for (QPushButton* button : {showMe_, whatIf_}) {
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed); // or a narrow panel would be cut off
        proof->addWidget(button, 1);
    }
    auto* column = new QVBoxLayout(said_);
    column->setContentsMargins({});
    column->setSpacing(look::tight);
    column->addLayout(header_);
    column->addWidget(text_);
    column->addLayout(proof);
    column->addLayout(buttons_);
    auto* faces = new QVBoxLayout(this);
    faces->setContentsMargins(look::gap, look::gap, look::gap, look::gap);
    faces->addWidget(said_);
    faces->addWidget(argument_);

    argument_->hide();
    setSubject(std::nullopt);
    connect(&board, &ImaginedBoard::closed, this, [this] { setArguing(false); });
    connect(&board, &ImaginedBoard::changed, this, [this] {
        if (arguing_)
            argument_->refresh();
    });
}

void Remark::setSubject(std::optional<MoveReview> verdict) {
    subject_ = std::move(verdict);
    showMe_->setVisible(subject_ && (subject_->explanation.steps.size() > 1 ||
                                     (subject_->explanation.missed && !subject_->explanation.steps.empty())));
    whatIf_->setVisible(subject_ && !subject_->move.isNull());
}

void Remark::argue(const MoveReview& verdict, ImaginedBoard::Opening opening) {
    board_.open(verdict, opening);
    argument_->setClaim(qt(verdict.explanation.text));
    argument_->refresh();
    setArguing(true);
}

void Remark::stopArguing() {
    if (arguing_)
        board_.close();
}

void Remark::setArguing(bool arguing) {
    if (std::exchange(arguing_, arguing) == arguing)
        return;
    said_->setVisible(!arguing);
    argument_->setVisible(arguing);
    update();
    emit arguingChanged();
}

void Remark::say(std::optional<Badge> badge, const QString& heading, const QString& text) {
    const int side = heading_->fontMetrics().height() + look::tight;
    badge_->setVisible(badge.has_value());
    if (badge)
        badge_->setPixmap(iconOf(*badge).pixmap(QSize(side, side), devicePixelRatioF()));
    tint_ = badge ? colourOf(*badge) : QColor();
    heading_->setText(heading);
    if (text != text_->text())
        announce(*this, text);
    text_->setText(text);
    text_->setVisible(!text.isEmpty());
    update();
}

QPushButton* Remark::addButton(const QString& text, const std::function<void()>& run) {
    auto* button = new QPushButton(text, said_);
    button->setFocusPolicy(Qt::TabFocus);
    connect(button, &QPushButton::clicked, this, run);
    buttons_->addWidget(button);
    return button;
}

QToolButton* Remark::addCornerButton(const QString& text, const char* iconName,
                                     const std::function<void()>& run) {
    auto* action = new QAction(icon(iconName), text, this);
    connect(action, &QAction::triggered, this, run);
    QToolButton* button = flatButton(said_, action);
    header_->addWidget(button);
    return button;
}

void Remark::paintEvent(QPaintEvent* /*event*/) {
    const QColor tint = tint_.isValid() && !arguing_ ? tint_ : look::colours().accent;
    QPainter painter(this);
    look::paintRounded(painter, rect(), look::controlRadius, theme::faded(tint, 0.11F),
                       theme::faded(tint, 0.35F));
}

} // namespace sightline
