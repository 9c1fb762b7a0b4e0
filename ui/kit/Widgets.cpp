#include "ui/kit/Widgets.h"

#include "ui/art/Icons.h"

#include <QAbstractScrollArea>
#include <QLabel>
#include <QPushButton>
#include <QScroller>
#include <QToolButton>

namespace sightline {

QLabel* plainLabel(QWidget* parent, const QString& text) {
    auto* label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setMinimumWidth(1); // so that one long word cannot widen the window
    label->setText(text);
    return label;
}

QLabel* mutedLabel(QWidget* parent, const QString& text) {
    QLabel* label = plainLabel(parent, text);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QLabel* headingLabel(QWidget* parent, const QString& text, qreal scale) {
    QLabel* label = plainLabel(parent, text);
    QFont font = scaledFont(label->font(), scale);
    font.setBold(true);
    label->setFont(font);
    return label;
}

QLabel* cardLabel(QWidget* parent) {
    QLabel* label = headingLabel(parent);
    label->setFrameShape(QFrame::StyledPanel);
    label->setBackgroundRole(QPalette::Base);
    label->setAutoFillBackground(true);
    label->setMargin(12);
    return label;
}

QString plainToolTip(const QString& text) {
    return text.isEmpty()
               ? text
               : QStringLiteral("<p style='white-space:pre-wrap'>%1</p>").arg(text.toHtmlEscaped());
}

QToolButton* flatButton(QWidget* parent, QAction* action) {
    auto* button = new QToolButton(parent);
    button->setDefaultAction(action);
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::TabFocus);
    button->setIconSize({22, 22});
    return button;
}

QPushButton* pushButton(QWidget* parent, const QString& text, const char* iconName,
                        const std::function<void()>& run) {
    auto* button = new QPushButton(icon(iconName), text, parent);
    button->setFocusPolicy(Qt::TabFocus);
    button->setMinimumHeight(button->fontMetrics().height() + 14);
    QObject::connect(button, &QPushButton::clicked, parent, run);
    return button;
}

void scrollByTouch(QAbstractScrollArea* list) {
    QScroller::grabGesture(list->viewport(), QScroller::TouchGesture);
}

QFont scaledFont(QFont font, qreal factor) {
    if (font.pointSizeF() > 0)
        font.setPointSizeF(font.pointSizeF() * factor);
    else
        font.setPixelSize(qRound(font.pixelSize() * factor));
    return font;
}

} // namespace sightline
