#include "ui/kit/Style.h"

#include "ui/art/Theme.h"

#include <QPainter>
#include <QStyleOption>

namespace sightline {

void Style::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                          const QWidget* widget) const {
    if (element != PE_PanelButtonTool || !option->state.testFlag(State_On)) {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        // Fusion darkens the window's colour for its outlines, which on a dark one leaves nothing to see.
        const int lightness = option->palette.color(QPalette::Window).lightness();
        const bool isField = element == PE_FrameLineEdit || element == PE_Frame;
        if ((element == PE_IndicatorCheckBox && lightness < 128) ||
            (isField && lightness == 0 && !option->state.testFlag(State_HasFocus))) {
            painter->save();
            painter->setPen(theme::mutedText(option->palette));
            painter->setBrush(Qt::NoBrush);
            painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
            painter->restore();
        }
        return;
    }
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
