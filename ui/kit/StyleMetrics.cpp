#include "ui/kit/Style.h"

#include "ui/kit/Look.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QStyleOption>

namespace sightline {

namespace {

int controlHeight(const QStyleOption& option) {
    return option.fontMetrics.height() + 14;
}

QRect scrollBarPart(const QStyleOptionSlider& bar, QStyle::SubControl part) {
    constexpr int shortestThumb = 28;
    const bool upright = bar.orientation == Qt::Vertical;
    const int length = upright ? bar.rect.height() : bar.rect.width();
    const qint64 whole = std::max<qint64>(1, qint64{bar.maximum} - bar.minimum + bar.pageStep);
    const int proportional = static_cast<int>(qint64{length} * bar.pageStep / whole);
    const int thumb = std::min(length, std::max(shortestThumb, proportional));
    const int start = QStyle::sliderPositionFromValue(bar.minimum, bar.maximum, bar.sliderPosition,
                                                      length - thumb, bar.upsideDown);
    const auto span = [&](int from, int to) {
        return upright ? QRect(0, from, bar.rect.width(), to - from)
                       : QRect(from, 0, to - from, bar.rect.height());
    };
    switch (part) {
    case QStyle::SC_ScrollBarGroove: return span(0, length);
    case QStyle::SC_ScrollBarSubPage: return span(0, start);
    case QStyle::SC_ScrollBarSlider: return span(start, start + thumb);
    case QStyle::SC_ScrollBarAddPage: return span(start + thumb, length);
    default: return {};
    }
}

} // namespace

Style::Style() : QProxyStyle(QStringLiteral("fusion")) {}

void Style::polish(QWidget* widget) {
    QProxyStyle::polish(widget);
    if (auto* list = qobject_cast<QAbstractItemView*>(widget))
        list->viewport()->setAttribute(Qt::WA_Hover);
}

QSize Style::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                              const QWidget* widget) const {
    const QSize usual = QProxyStyle::sizeFromContents(type, option, contents, widget);
    const auto atLeastAControl = [&](int wider) {
        return QSize(usual.width() + wider, std::max(usual.height(), controlHeight(*option)));
    };
    switch (type) {
    case CT_PushButton:
    case CT_ComboBox: return atLeastAControl(look::margin);
    case CT_LineEdit:
    case CT_SpinBox: return atLeastAControl(look::gap);
    case CT_ToolButton: return contents + QSize(10, 10);
    case CT_TabBarTab: return {usual.width() + look::tight, controlHeight(*option)};
    case CT_HeaderSection:
    case CT_ItemViewItem: return usual + QSize(0, look::tight);
    case CT_MenuBarItem: return contents + QSize(2 * look::gap, look::gap - 2);
    case CT_MenuItem:
        return usual.height() > option->fontMetrics.height() ? usual + QSize(look::gap, look::tight) : usual;
    default: return usual;
    }
}

QRect Style::subElementRect(SubElement element, const QStyleOption* option, const QWidget* widget) const {
    const QRect usual = QProxyStyle::subElementRect(element, option, widget);
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    if (element == SE_LineEditContents && frame != nullptr && frame->lineWidth > 0)
        return usual.adjusted(look::tight + 1, 0, -look::tight, 0);
    return usual;
}

QRect Style::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                            const QWidget* widget) const {
    if (const auto* bar = qstyleoption_cast<const QStyleOptionSlider*>(option);
        bar != nullptr && control == CC_ScrollBar)
        return scrollBarPart(*bar, part);
    const QRect usual = QProxyStyle::subControlRect(control, option, part, widget);
    const bool isText = (control == CC_ComboBox && part == SC_ComboBoxEditField) ||
                        (control == CC_SpinBox && part == SC_SpinBoxEditField);
    return isText ? usual.adjusted(look::tight + 1, 0, 0, 0) : usual;
}

int Style::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const {
    switch (metric) {
    case PM_ScrollBarExtent: return 11;
    case PM_SplitterWidth: return look::gap;
    case PM_IndicatorWidth:
    case PM_IndicatorHeight:
    case PM_ExclusiveIndicatorWidth:
    case PM_ExclusiveIndicatorHeight:
    case PM_ButtonIconSize: return 18;
    case PM_CheckBoxLabelSpacing:
    case PM_RadioButtonLabelSpacing:
    case PM_LayoutHorizontalSpacing:
    case PM_LayoutVerticalSpacing: return look::gap;
    case PM_LayoutLeftMargin:
    case PM_LayoutTopMargin:
    case PM_LayoutRightMargin:
    case PM_LayoutBottomMargin:
        return widget != nullptr && widget->isWindow() ? look::margin + look::tight : look::margin;
    case PM_MenuVMargin:
    case PM_MenuHMargin:
    case PM_MenuBarHMargin: return look::tight;
    case PM_MenuBarItemSpacing:
    case PM_ToolBarFrameWidth:
    case PM_ToolBarItemMargin:
    case PM_TabBarTabShiftVertical:
    case PM_TabBarTabOverlap: return 0;
    case PM_ToolBarItemSpacing: return 2;
    case PM_ToolBarSeparatorExtent: return look::margin + 1;
    case PM_ToolTipLabelFrameWidth: return look::tight + 1;
    default: return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int Style::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                     QStyleHintReturn* returned) const {
    switch (hint) {
    case SH_DialogButtonBox_ButtonsHaveIcons: // the stock icons would clash with ours
    case SH_EtchDisabledText:
    case SH_ComboBox_Popup: return 0;
    case SH_Menu_Scrollable: return 1; // on a small screen, in place of a second column
    case SH_UnderlineShortcut: return widget != nullptr && widget->inherits("QMenu") ? 1 : 0;
    default: return QProxyStyle::styleHint(hint, option, widget, returned);
    }
}

} // namespace sightline
