#include "ui/Style.h"

#include "ui/art/Theme.h"

#include <QPainter>
#include <QStyleOption>

namespace sightline {

void Style::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                          const QWidget* widget) const {
    if (element != PE_PanelButtonTool || !option->state.testFlag(State_On))
        return QProxyStyle::drawPrimitive(element, option, painter, widget);
    const QColor accent = option->palette.color(QPalette::Active, QPalette::Highlight);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(QPen(accent, 2));
    painter->setBrush(theme::faded(accent, 0.22F));
    painter->drawRoundedRect(option->rect.adjusted(1, 1, -1, -1), 5, 5);
    painter->restore();
}

int Style::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                     QStyleHintReturn* returned) const {
    // The stock icons would clash with ours.
    return hint == SH_DialogButtonBox_ButtonsHaveIcons
               ? 0
               : QProxyStyle::styleHint(hint, option, widget, returned);
}

} // namespace sightline
