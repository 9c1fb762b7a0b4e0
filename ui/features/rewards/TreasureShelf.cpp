#include "ui/features/rewards/TreasureShelf.h"

#include "teach/training/Treasures.h"
#include "ui/art/Portraits.h"
#include "ui/kit/PictureButton.h"
#include "ui/kit/Widgets.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QPainter>

#include <cassert>

namespace sightline {

TreasureShelf::TreasureShelf(const std::vector<Treasure>& treasures, const QString& owner,
                             const std::function<void()>& open, QWidget* parent)
    : QWidget(parent), caption_(plainLabel(this)) {
    assert(!treasures.empty());
    setObjectName("newTreasures");
    const bool isOne = treasures.size() == 1;
    QString heading = isOne ? tr("You have won a treasure!") : tr("You have won treasures!");
    if (!owner.isEmpty())
        heading = (isOne ? tr("A treasure for %1!") : tr("Treasures for %1!")).arg(owner);
    QStringList sentences{heading};
    auto* row = new QHBoxLayout;
    row->setSpacing(0);
    for (const Treasure& treasure : treasures) {
        auto* picture =
            new PictureButton(PictureButton::Shape::WordsUnder, pictureAt(treasure.picture), {}, this);
        picture->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        picture->setMinimumHeight(2 * fontMetrics().height());
        picture->setMaximumHeight(4 * fontMetrics().height());
        picture->setAccessibleName(treasure.name + QStringLiteral(": ") + treasure.deed);
        picture->installEventFilter(this);
        connect(picture, &PictureButton::clicked, this, open);
        row->addWidget(picture, 1);
        sentences << picture->accessibleName();
    }
    setAccessibleDescription(sentences.join(u'\n'));
    explain(*row->itemAt(0)->widget());

    QLabel* title = styledLabel(this, heading, look::Type::Label);
    title->setAlignment(Qt::AlignCenter);
    caption_->setAlignment(Qt::AlignCenter);
    // Two lines for any, so that the pictures stay under the pointer.
    caption_->setFixedHeight(2 * caption_->fontMetrics().lineSpacing());
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(look::gap, look::gap, look::gap, 0);
    column->setSpacing(0);
    column->addWidget(title);
    column->addLayout(row);
    column->addWidget(caption_);
}

bool TreasureShelf::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Enter || event->type() == QEvent::FocusIn)
        explain(*static_cast<QWidget*>(watched));
    return false;
}

void TreasureShelf::explain(QWidget& picture) {
    if (explained_ != nullptr)
        setPrimary(explained_, false);
    explained_ = &picture;
    setPrimary(explained_, true);
    caption_->setText(picture.accessibleName());
    update();
}

void TreasureShelf::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    look::paintRounded(painter, rect(), look::controlRadius, look::colours().hover());
}

} // namespace sightline
