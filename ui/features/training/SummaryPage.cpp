#include "ui/features/training/SummaryPage.h"

#include "teach/training/Sitting.h"
#include "teach/training/Treasures.h"
#include "ui/art/Portraits.h"
#include "ui/features/training/StarRow.h"
#include "ui/kit/Surface.h"
#include "ui/kit/Widgets.h"
#include "ui/sheet/Portrait.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>

namespace sightline {

SummaryPage::SummaryPage(QWidget* parent)
    : Page(parent), picture_(new Portrait(8 * fontMetrics().height(), this)),
      stars_(new StarRow(3 * fontMetrics().height(), this)),
      heading_(styledLabel(this, {}, look::Type::Title)), title_(mutedLabel(this)),
      lines_(styledLabel(this, {}, look::Type::Lead)),
      goOn_(primaryButton(this, {}, "next", [this] { emit goOnRequested(); })),
      back_(pushButton(this, tr("Done"), "yes", [this] { emit backRequested(); })) {
    setFocusPolicy(Qt::StrongFocus);
    auto* card = new Surface(this);
    card->setFixedWidth(28 * fontMetrics().height());
    auto* inside = new QVBoxLayout(card);
    inside->setContentsMargins(look::roomy, look::roomy, look::roomy, look::roomy);
    inside->setSpacing(look::gap);
    inside->addWidget(picture_, 0, Qt::AlignHCenter);
    inside->addWidget(stars_);
    for (QLabel* label : {title_, heading_, lines_}) {
        label->setAlignment(Qt::AlignCenter);
        inside->addWidget(label);
    }
    inside->addSpacing(look::gap);
    for (QPushButton* button : {goOn_, back_}) {
        button->setMinimumHeight(5 * fontMetrics().height() / 2);
        inside->addWidget(button);
    }

    makeLarge(goOn_);

    auto* row = new QHBoxLayout;
    row->addWidget(card);
    auto* layout = new QVBoxLayout(this);
    layout->addStretch(2);
    layout->addLayout(row);
    layout->addStretch(3);
}

QString SummaryPage::headingFor(const CourseResult& result) {
    if (result.solved < result.asked)
        return tr("That is all for now");
    return result.stars == 3 ? tr("Well done!") : tr("You got there!");
}

void SummaryPage::showResult(const CourseResult& result, const QString& goOn,
                             const std::optional<Treasure>& earned) {
    picture_->setPicture(earned ? pictureAt(earned->picture) : guidePicture(Mood::Glad));
    stars_->setEarned(result.solved > 0 ? std::max(1, result.stars) : 0);
    title_->setText(result.title);
    title_->setVisible(!result.lines.value(0).startsWith(result.title));
    heading_->setText(earned ? tr("A new treasure: %1!").arg(earned->name) : headingFor(result));
    lines_->setText(result.lines.isEmpty() ? tr("Solved: %1").arg(result.solved) : result.lines.join(u'\n'));
    setAccessibleName(result.title);
    setAccessibleDescription(
        QStringList{heading_->text(), lines_->text(), goOn, tr("Click the big button to go on.")}.join(
            u'\n'));
    goOn_->setText(goOn);
    goOn_->setVisible(!goOn.isEmpty());
    setPrimary(back_, goOn.isEmpty());
}

void SummaryPage::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape)
        back_->click();
    else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        (isPrimary(back_) ? back_ : goOn_)->click();
    else
        Page::keyPressEvent(event);
}

} // namespace sightline
