#include "ui/kit/Style.h"

#include "ui/art/Theme.h"
#include "ui/kit/Look.h"
#include "ui/kit/Widgets.h"

#include <QPainter>
#include <QStyleOption>
#include <QToolButton>
#include <QWidget>

namespace sightline {

namespace {

bool has(const QStyleOption& option, QStyle::StateFlag flag) {
    return option.state.testFlag(flag);
}

bool isPointedAt(const QStyleOption& option) {
    return has(option, QStyle::State_Enabled) && has(option, QStyle::State_MouseOver);
}

bool hasKeyboard(const QStyleOption& option) {
    return has(option, QStyle::State_HasFocus) && has(option, QStyle::State_KeyboardFocusChange);
}

QColor controlOutline() {
    return look::shade() == look::Shade::HighContrast ? look::colours().line
                                                      : theme::faded(look::colours().text, 0.22F);
}

void paintStroke(QPainter& painter, QPointF centre, const QPolygonF& points, const QColor& ink) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(ink, 1.7, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(points.translated(centre));
    painter.restore();
}

void paintChevron(QPainter& painter, const QRectF& room, Qt::ArrowType way) {
    const qreal tip = way == Qt::UpArrow ? -1.75 : 1.75;
    paintStroke(painter, room.center(), QList<QPointF>{{-3.5, -tip}, {0, tip}, {3.5, -tip}},
                look::colours().muted());
}

void paintFocusRing(QPainter& painter, const QRect& rect, const QColor& ink) {
    for (const int inset : {0, 1})
        look::paintRounded(painter, rect.adjusted(inset, inset, -inset, -inset), look::controlRadius - inset,
                           Qt::transparent, ink);
}

void paintField(QPainter& painter, const QStyleOption& option) {
    const look::Colours& colours = look::colours();
    const QColor fill = has(option, QStyle::State_Enabled) ? colours.card : colours.canvas;
    const QColor outline = has(option, QStyle::State_HasFocus) ? colours.accent : controlOutline();
    look::paintRounded(painter, option.rect, look::controlRadius, fill, outline);
}

bool isLeading(const QStyleOption& option, const QWidget* widget) {
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(&option);
    const bool isDefault = button != nullptr && button->features.testFlag(QStyleOptionButton::DefaultButton);
    return has(option, QStyle::State_Enabled) && (isDefault || isPrimary(widget));
}

/// What pointing at a button, pressing it or switching it on adds to it.
void paintButtonState(QPainter& painter, const QStyleOption& option) {
    const look::Colours& colours = look::colours();
    if (has(option, QStyle::State_On))
        look::paintRounded(painter, option.rect, look::controlRadius, colours.wash(), colours.accent);
    if (isPointedAt(option))
        look::paintRounded(painter, option.rect, look::controlRadius, colours.hover());
    if (has(option, QStyle::State_Sunken))
        look::paintRounded(painter, option.rect, look::controlRadius, colours.hover());
    if (hasKeyboard(option))
        paintFocusRing(painter, option.rect, colours.text);
}

void paintButton(QPainter& painter, const QStyleOption& option, const QWidget* widget) {
    const look::Colours& colours = look::colours();
    if (isLeading(option, widget))
        look::paintRounded(painter, option.rect, look::controlRadius, colours.accent);
    else if (!has(option, QStyle::State_AutoRaise))
        look::paintRounded(painter, option.rect, look::controlRadius, colours.card, controlOutline());
    paintButtonState(painter, option);
}

void paintButtonLabel(QPainter& painter, const QStyleOptionButton& button, const QWidget* widget) {
    const bool leading = isLeading(button, widget);
    const QColor ink = leading ? look::colours().onAccent : button.palette.color(QPalette::ButtonText);
    const int iconRoom = button.icon.isNull() ? 0 : button.iconSize.width() + (button.text.isEmpty() ? 0 : 6);
    const int textRoom = button.rect.width() - iconRoom;
    const QString text =
        button.fontMetrics.elidedText(button.text, Qt::ElideRight, textRoom, Qt::TextShowMnemonic);
    const int textWidth = button.fontMetrics.size(Qt::TextShowMnemonic, text).width();
    const int left = button.rect.left() + std::max(0, textRoom - textWidth) / 2;
    const QRect iconRect(QPoint(left, button.rect.center().y() + 1 - button.iconSize.height() / 2),
                         button.iconSize);
    const bool keepsColours = widget != nullptr && widget->property("keepsColours").toBool();
    if (leading && !keepsColours)
        paintIcon(painter, button.icon, iconRect, ink);
    else
        button.icon.paint(&painter, iconRect, Qt::AlignCenter,
                          has(button, QStyle::State_Enabled) ? QIcon::Normal : QIcon::Disabled);
    painter.setPen(ink);
    painter.drawText(QRect(left + iconRoom, button.rect.top(), textWidth + 2, button.rect.height()),
                     Qt::AlignVCenter | Qt::TextHideMnemonic, text);
}

void paintTick(QPainter& painter, const QStyleOption& option, qreal radius) {
    const look::Colours& colours = look::colours();
    const QRectF box = QRectF(option.rect).adjusted(1, 1, -1, -1);
    painter.save();
    painter.setOpacity(has(option, QStyle::State_Enabled) ? 1 : 0.4);
    if (has(option, QStyle::State_On)) {
        look::paintRounded(painter, box, radius, colours.accent);
        paintStroke(painter, box.center(), QList<QPointF>{{-3.6, 0.2}, {-1, 2.8}, {3.6, -2.6}},
                    colours.onAccent);
    } else {
        look::paintRounded(painter, box, radius, colours.card, colours.muted());
    }
    painter.restore();
}

void paintTab(QPainter& painter, const QStyleOption& option) {
    const look::Colours& colours = look::colours();
    const QRect pill = option.rect.adjusted(0, 1, -look::tight, -1);
    if (has(option, QStyle::State_Selected))
        look::paintRounded(painter, pill, look::controlRadius, colours.card, colours.accent);
    else
        look::paintRounded(painter, pill, look::controlRadius,
                           isPointedAt(option) ? colours.wash() : colours.hover());
}

void paintProgress(QPainter& painter, const QStyleOptionProgressBar& bar) {
    const QRectF track(bar.rect.left(), bar.rect.center().y() - 3, bar.rect.width(), 8);
    const qreal whole = std::max(1, bar.maximum - bar.minimum);
    QRectF done = track;
    done.setWidth(track.width() * std::max(0, bar.progress - bar.minimum) / whole);
    look::paintRounded(painter, track, 4, look::colours().wash());
    look::paintRounded(painter, done, 4, look::colours().accent);
}

/// A splitter's handle is the gap between two cards, with a short grip in it.
void paintGrip(QPainter& painter, const QStyleOption& option) {
    const bool upright = option.rect.height() > option.rect.width();
    QRectF grip(QPointF(), upright ? QSizeF(2, 28) : QSizeF(28, 2));
    grip.moveCenter(QRectF(option.rect).center());
    look::paintRounded(painter, grip, 1, isPointedAt(option) ? look::colours().accent : controlOutline());
}

} // namespace

void Style::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                          const QWidget* widget) const {
    const look::Colours& colours = look::colours();
    switch (element) {
    case PE_PanelButtonCommand:
    case PE_PanelButtonTool: return paintButton(*painter, *option, widget);
    case PE_IndicatorButtonDropDown: return paintButtonState(*painter, *option);
    case PE_IndicatorArrowDown: return paintChevron(*painter, option->rect, Qt::DownArrow);
    case PE_IndicatorCheckBox: return paintTick(*painter, *option, 4);
    case PE_IndicatorRadioButton: return paintTick(*painter, *option, option->rect.width() / 2.0 - 1);
    case PE_PanelLineEdit:
        if (const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
            frame && frame->lineWidth > 0)
            paintField(*painter, *option);
        return;
    case PE_Frame: return look::paintRounded(*painter, option->rect, 2, Qt::transparent, colours.line);
    case PE_FrameTabWidget: return look::paintCard(*painter, option->rect.adjusted(0, look::tight, 0, 0));
    case PE_PanelMenu:
    case PE_PanelTipLabel:
        return look::paintRounded(*painter, option->rect, 0, colours.card, colours.muted());
    case PE_IndicatorToolBarSeparator:
        return painter->fillRect(option->rect.center().x(), option->rect.top() + look::gap, 1,
                                 option->rect.height() - 2 * look::gap, colours.line);
    case PE_IndicatorTabClose:
        if (has(*option, State_Raised))
            look::paintRounded(*painter, option->rect, look::tight, colours.hover());
        paintStroke(*painter, QRectF(option->rect).center(), QList<QPointF>{{-3, -3}, {3, 3}},
                    colours.muted());
        return paintStroke(*painter, QRectF(option->rect).center(), QList<QPointF>{{-3, 3}, {3, -3}},
                           colours.muted());
    case PE_FrameFocusRect: // a button's ring is part of its panel, which a flat one has only when pointed at
        if (const auto* flat = qobject_cast<const QToolButton*>(widget);
            flat && flat->autoRaise() && hasKeyboard(*option))
            paintFocusRing(*painter, flat->rect(), colours.text);
        if (widget != nullptr && (widget->inherits("QPushButton") || widget->inherits("QToolButton")))
            return;
        break;
    case PE_FrameTabBarBase:
    case PE_FrameMenu: return;
    default: break;
    }
    QProxyStyle::drawPrimitive(element, option, painter, widget);
}

void Style::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                        const QWidget* widget) const {
    const look::Colours& colours = look::colours();
    switch (element) {
    case CE_PushButtonLabel:
        return paintButtonLabel(*painter, *qstyleoption_cast<const QStyleOptionButton*>(option), widget);
    case CE_ToolButtonLabel: {
        QStyleOptionToolButton label = *qstyleoption_cast<const QStyleOptionToolButton*>(option);
        if (label.toolButtonStyle == Qt::ToolButtonTextBesideIcon)
            label.rect.adjust(look::tight, 0, 0, 0);
        return QProxyStyle::drawControl(element, &label, painter, widget);
    }
    case CE_TabBarTabShape: return paintTab(*painter, *option);
    case CE_ProgressBar:
        return paintProgress(*painter, *qstyleoption_cast<const QStyleOptionProgressBar*>(option));
    case CE_Splitter: return paintGrip(*painter, *option);
    case CE_HeaderSection:
    case CE_HeaderEmptyArea:
        painter->fillRect(option->rect, colours.card);
        if (element == CE_HeaderEmptyArea && !has(*option, State_Horizontal))
            return;
        return painter->fillRect(option->rect.adjusted(0, option->rect.height() - 1, 0, 0), colours.line);
    case CE_MenuBarItem:
        painter->fillRect(option->rect, colours.rail);
        if (has(*option, State_Selected))
            look::paintRounded(*painter, option->rect, look::tight, theme::faded(colours.onRail, 0.2F));
        painter->setPen(colours.onRail);
        return painter->drawText(option->rect, Qt::AlignCenter | Qt::TextHideMnemonic,
                                 qstyleoption_cast<const QStyleOptionMenuItem*>(option)->text);
    case CE_MenuBarEmptyArea: return painter->fillRect(option->rect, colours.rail);
    case CE_ToolBar: return;
    default: QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void Style::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                               const QWidget* widget) const {
    const auto part = [&](SubControl which) { return subControlRect(control, option, which, widget); };
    switch (control) {
    case CC_ComboBox:
        paintField(*painter, *option);
        return paintChevron(*painter, part(SC_ComboBoxArrow).translated(-2, 0), Qt::DownArrow);
    case CC_SpinBox:
        paintField(*painter, *option);
        paintChevron(*painter, part(SC_SpinBoxUp).translated(-1, 2), Qt::UpArrow);
        return paintChevron(*painter, part(SC_SpinBoxDown).translated(-1, -2), Qt::DownArrow);
    case CC_ScrollBar:
        painter->fillRect(option->rect, option->palette.base());
        return look::paintRounded(*painter, part(SC_ScrollBarSlider).adjusted(2, 2, -2, -2), 3.5,
                                  isPointedAt(*option) ? look::colours().muted() : controlOutline());
    default: QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

} // namespace sightline
