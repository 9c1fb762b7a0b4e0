#include "ui/kit/TabOrder.h"

#include <QAbstractButton>
#include <QButtonGroup>

namespace sightline {
namespace {

/// Of several choices Tab stops at the chosen one, from where the arrow keys choose another.
bool isPassedOver(const QWidget& widget) {
    const auto* button = qobject_cast<const QAbstractButton*>(&widget);
    if (button == nullptr || button->group() == nullptr || !button->group()->exclusive())
        return false;
    const QAbstractButton* chosen = button->group()->checkedButton();
    return chosen != nullptr && chosen != button && chosen->isVisible() && chosen->isEnabled();
}

bool takesTab(const QWidget& widget) {
    return (widget.focusPolicy() & Qt::TabFocus) != 0 && widget.focusProxy() == nullptr &&
           widget.isVisible() && widget.isEnabled() && !isPassedOver(widget);
}

} // namespace

bool passFocusWithin(QWidget& whole, bool next) {
    QWidget* const start = whole.window()->focusWidget() != nullptr ? whole.window()->focusWidget() : &whole;
    const auto following = [next](const QWidget* widget) {
        return next ? widget->nextInFocusChain() : widget->previousInFocusChain();
    };
    for (QWidget* widget = following(start); widget != start; widget = following(widget)) {
        if (takesTab(*widget) && whole.isAncestorOf(widget)) {
            whole.window()->setAttribute(Qt::WA_KeyboardFocusChange);
            widget->setFocus(next ? Qt::TabFocusReason : Qt::BacktabFocusReason);
            return true;
        }
    }
    return false;
}

} // namespace sightline
