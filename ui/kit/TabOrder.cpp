#include "ui/kit/TabOrder.h"

#include "ui/kit/Look.h"

#include <QAbstractButton>
#include <QAbstractScrollArea>
#include <QButtonGroup>
#include <QFocusEvent>
#include <QLayout>
#include <QPainter>

#include <algorithm>

namespace sightline {
namespace {

/// Qt draws none round a list or a scrolling text. It goes when the keyboard does.
class FocusRing final : public QWidget {
public:
    explicit FocusRing(QWidget& area) : QWidget(&area) {
        setAttribute(Qt::WA_TransparentForMouseEvents);
        setGeometry(area.rect());
        area.installEventFilter(this);
        show();
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Resize)
            setGeometry(parentWidget()->rect());
        else if (event->type() == QEvent::FocusOut)
            deleteLater();
        return false;
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        look::paintRounded(painter, rect(), look::controlRadius, Qt::transparent, look::colours().text);
    }
};

/// Of several choices Tab stops at the chosen one, from where the arrow keys choose another.
bool isPassedOver(const QWidget& widget) {
    const auto* button = qobject_cast<const QAbstractButton*>(&widget);
    if (button == nullptr || button->group() == nullptr || !button->group()->exclusive())
        return false;
    const QAbstractButton* chosen = button->group()->checkedButton();
    return chosen != nullptr && chosen != button && chosen->isVisible() && chosen->isEnabled();
}

bool takesTab(const QWidget* widget) {
    return (widget->focusPolicy() & Qt::TabFocus) != 0 && widget->focusProxy() == nullptr &&
           widget->isVisible() && widget->isEnabled() && !isPassedOver(*widget);
}

QWidgetList widgetsIn(const QLayout* layout) {
    QWidgetList widgets;
    for (int index = 0; layout != nullptr && index < layout->count(); ++index) {
        QLayoutItem* item = layout->itemAt(index);
        widgets += item->widget() != nullptr ? QWidgetList{item->widget()} : widgetsIn(item->layout());
    }
    return widgets;
}

/// As they are laid out, and not as they were made.
void addInReadingOrder(QWidget& widget, QWidgetList& order) {
    order << &widget;
    const QWidgetList laidOut = widgetsIn(widget.layout());
    QWidgetList children = widget.findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    children.removeIf([](const QWidget* child) { return child->isHidden() || child->isWindow(); });
    std::ranges::stable_sort(children, {}, [&laidOut](QWidget* child) {
        return std::tuple(laidOut.indexOf(child), child->y(), child->x());
    });
    for (QWidget* child : std::as_const(children))
        addInReadingOrder(*child, order);
}

} // namespace

bool passFocusWithin(QWidget& whole, bool next) {
    QWidgetList order;
    addInReadingOrder(whole, order);
    if (!next)
        std::ranges::reverse(order);
    std::rotate(order.begin(), order.begin() + order.indexOf(whole.window()->focusWidget()) + 1, order.end());
    const auto stop = std::ranges::find_if(order, takesTab);
    if (stop == order.end() || (*stop)->hasFocus())
        return false;
    whole.window()->setAttribute(Qt::WA_KeyboardFocusChange);
    (*stop)->setFocus(next ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    if (qobject_cast<QAbstractScrollArea*>(*stop) != nullptr && !(*stop)->inherits("QGraphicsView"))
        new FocusRing(**stop);
    return true;
}

} // namespace sightline
