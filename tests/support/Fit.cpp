#include "tests/support/Fit.h"

#include <QAbstractScrollArea>
#include <QLabel>
#include <QPushButton>
#include <QScrollBar>
#include <QSplitterHandle>
#include <QToolButton>

namespace sightline::test {
namespace {

QString describeWidget(const QWidget& widget) {
    return QString("%1 \"%2%3\" in %4")
        .arg(widget.metaObject()->className(), widget.property("text").toString().left(40),
             widget.accessibleName(), widget.parentWidget()->metaObject()->className());
}

bool scrolls(const QWidget* widget) {
    const auto* area = qobject_cast<const QAbstractScrollArea*>(widget);
    return area != nullptr && area->verticalScrollBar()->isVisible();
}

bool liesInScrolling(const QWidget& widget) {
    for (const QWidget* above = widget.parentWidget(); above != nullptr; above = above->parentWidget())
        if (scrolls(above))
            return true;
    return false;
}

bool showsAllItsText(const QWidget& widget) {
    if (const auto* label = qobject_cast<const QLabel*>(&widget);
        label != nullptr && !label->text().isEmpty()) {
        const int flags = label->wordWrap() ? Qt::TextWordWrap : 0;
        const QSize needed =
            label->fontMetrics().boundingRect(label->contentsRect(), flags, label->text()).size();
        return needed.width() <= label->width() && needed.height() <= label->height();
    }
    if (const auto* button = qobject_cast<const QPushButton*>(&widget)) {
        const int iconRoom = button->icon().isNull() ? 0 : button->iconSize().width() + 6;
        return button->fontMetrics().size(Qt::TextShowMnemonic, button->text()).width() + iconRoom + 6 <=
               button->width();
    }
    return qobject_cast<const QToolButton*>(&widget) == nullptr ||
           widget.width() >= widget.sizeHint().width() - 2;
}

/// Qt's own parts of a control overlap as they see fit.
bool isLaidOutByUs(const QWidget& widget) {
    const QWidget* parent = widget.parentWidget();
    const bool inControl = parent->inherits("QAbstractScrollArea") || parent->inherits("QLineEdit") ||
                           parent->inherits("QTabBar");
    return widget.isVisible() && !widget.isWindow() && !inControl && !widget.inherits("QSplitterHandle") &&
           widget.width() > 1;
}

} // namespace

QStringList misfitsIn(const QWidget& window) {
    QStringList misfits;
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        if (!isLaidOutByUs(*widget))
            continue;
        const QWidget* parent = widget->parentWidget();
        const bool isScrolled = parent->parentWidget() != nullptr && scrolls(parent->parentWidget());
        if ((!isScrolled && !parent->rect().contains(widget->geometry())) || !showsAllItsText(*widget))
            misfits << describeWidget(*widget) + " is cut off";
        if (scrolls(widget) && liesInScrolling(*widget))
            misfits << describeWidget(*widget) + " scrolls inside something that scrolls";
        for (const QWidget* other : parent->findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
            if (other < widget && isLaidOutByUs(*other) && other->geometry().intersects(widget->geometry()))
                misfits << describeWidget(*widget) + " overlaps " + describeWidget(*other);
    }
    return misfits;
}

} // namespace sightline::test
