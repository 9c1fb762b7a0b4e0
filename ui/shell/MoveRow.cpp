#include "ui/shell/MoveRow.h"

#include "ui/kit/Look.h"

#include <QBoxLayout>
#include <QEvent>
#include <QToolButton>

namespace sightline {

MoveRow::MoveRow(QWidget& field, QWidget* parent) : QWidget(parent) {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(2);
    row->addWidget(&field, 1);
    row->addSpacing(look::tight);
}

void MoveRow::addWidget(QWidget* widget) {
    layout()->addWidget(widget);
    auto* button = qobject_cast<QToolButton*>(widget);
    if (button != nullptr && button->toolButtonStyle() == Qt::ToolButtonTextBesideIcon)
        worded_ << button;
}

bool MoveRow::event(QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest)
        fitWords();
    return QWidget::event(event);
}

void MoveRow::fitWords() {
    const auto widthOfWords = [this](const QToolButton* button) {
        return button->isHidden() ? 0 : fontMetrics().horizontalAdvance(button->text() + "  ") + 4;
    };
    int needed = 6 * fontMetrics().height(); // the field's hint
    for (const QToolButton* button : findChildren<QToolButton*>(Qt::FindDirectChildrenOnly))
        needed += button->isHidden() ? 0 : button->sizeHint().width() + layout()->spacing();
    for (const QToolButton* button : std::as_const(worded_))
        if (button->toolButtonStyle() == Qt::ToolButtonIconOnly)
            needed += widthOfWords(button);
    for (QToolButton* button : std::as_const(worded_)) {
        const bool crowded = needed > width();
        button->setToolButtonStyle(crowded ? Qt::ToolButtonIconOnly : Qt::ToolButtonTextBesideIcon);
        if (crowded)
            needed -= widthOfWords(button);
    }
}

} // namespace sightline
