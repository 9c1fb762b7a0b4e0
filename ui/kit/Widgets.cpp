#include "ui/kit/Widgets.h"

#include "ui/art/Icons.h"

#include <QAbstractScrollArea>
#include <QLabel>
#include <QPainter>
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

QLabel* styledLabel(QWidget* parent, const QString& text, look::Type type) {
    QLabel* label = plainLabel(parent, text);
    label->setFont(look::font(type));
    return label;
}

QLabel* mutedLabel(QWidget* parent, const QString& text) {
    QLabel* label = plainLabel(parent, text);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QLabel* problemLabel(QWidget* parent) {
    QLabel* label = plainLabel(parent);
    label->setForegroundRole(QPalette::BrightText);
    return label;
}

QString plainToolTip(const QString& text) {
    // Markup makes a long text wrap, but a screen reader reads it out.
    constexpr qsizetype longestOnOneLine = 80;
    if (text.size() <= longestOnOneLine && !text.contains(u'<') && !text.contains(u'&'))
        return text;
    return QStringLiteral("<p style='white-space:pre-wrap'>%1</p>").arg(text.toHtmlEscaped());
}

QToolButton* flatButton(QWidget* parent, QAction* action) {
    auto* button = new QToolButton(parent);
    button->setDefaultAction(action);
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::TabFocus);
    button->setIconSize({20, 20});
    return button;
}

QPushButton* pushButton(QWidget* parent, const QString& text, const char* iconName,
                        const std::function<void()>& run) {
    auto* button = new QPushButton(iconName != nullptr ? icon(iconName) : QIcon(), text, parent);
    button->setFocusPolicy(Qt::TabFocus);
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, parent, run);
    return button;
}

QPushButton* primaryButton(QWidget* parent, const QString& text, const char* iconName,
                           const std::function<void()>& run) {
    QPushButton* button = pushButton(parent, text, iconName, run);
    setPrimary(button, true);
    return button;
}

void makeLarge(QPushButton* button) {
    const int line = button->fontMetrics().height();
    button->setFont(look::font(look::Type::Heading));
    button->setIconSize(QSize(line, line) * 3 / 2);
    button->setMinimumHeight(5 * line / 2);
}

void setPrimary(QWidget* button, bool primary) {
    button->setProperty("primary", primary);
    button->update();
}

bool isPrimary(const QWidget* button) {
    return button != nullptr && button->property("primary").toBool();
}

void paintIcon(QPainter& painter, const QIcon& icon, const QRect& rect, const QColor& ink) {
    QPixmap picture = icon.pixmap(rect.size(), painter.device()->devicePixelRatio());
    if (picture.isNull())
        return;
    QPainter tint(&picture);
    tint.setCompositionMode(QPainter::CompositionMode_SourceIn);
    tint.fillRect(picture.rect(), ink);
    tint.end();
    painter.drawPixmap(rect, picture);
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

QFont fontThatFits(const QString& text, const QRect& room, std::initializer_list<qreal> scales) {
    for (const qreal scale : scales) {
        QFont font = scaledFont(look::font(look::Type::Body), scale);
        if (QFontMetrics(font).boundingRect(room, Qt::TextWordWrap, text).height() <= room.height())
            return font;
    }
    return look::font(look::Type::Body);
}

} // namespace sightline
