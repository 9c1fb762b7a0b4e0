#include "ui/kit/Sections.h"

#include "ui/kit/Surface.h"
#include "ui/kit/Widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QScrollArea>

#include <memory>

namespace sightline {

QVBoxLayout* addScrollingColumn(QVBoxLayout& body) {
    auto* contents = new QWidget;
    auto* column = new QVBoxLayout(contents);
    column->setContentsMargins(0, 0, look::tight, 0);
    column->setSpacing(look::margin);
    auto* scroller = new QScrollArea;
    scroller->setWidget(contents);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scrollByTouch(scroller);
    body.addWidget(scroller, 1);
    body.parentWidget()->setFocusProxy(scroller);
    return column;
}

QVBoxLayout* addSection(QLayout& layout, const QString& heading) {
    return addSection(layout, styledLabel(nullptr, heading, look::Type::Heading));
}

QVBoxLayout* addSection(QLayout& layout, QWidget* heading) {
    constexpr int padding = look::margin + look::tight;
    auto* card = new Surface;
    auto* inside = new QVBoxLayout(card);
    inside->setContentsMargins(padding, look::margin, padding, look::margin);
    inside->setSpacing(look::gap);
    inside->addWidget(heading);
    layout.addWidget(card);
    return inside;
}

void clearLayout(QLayout& layout) {
    while (layout.count() > 0) {
        const std::unique_ptr<QLayoutItem> item(layout.takeAt(0));
        if (QLayout* inner = item->layout())
            clearLayout(*inner);
        if (QWidget* widget = item->widget()) {
            widget->hide();
            widget->deleteLater();
        }
    }
}

} // namespace sightline
