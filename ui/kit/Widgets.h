#pragma once

#include "ui/kit/Look.h"

#include <QString>

#include <functional>

class QAbstractScrollArea;
class QAction;
class QIcon;
class QLabel;
class QPushButton;
class QToolButton;
class QWidget;

namespace sightline {

/// A wrapping label that never takes its text for markup.
QLabel* plainLabel(QWidget* parent, const QString& text = {});
QLabel* styledLabel(QWidget* parent, const QString& text, look::Type type);
QLabel* mutedLabel(QWidget* parent, const QString& text = {});
/// Red, for saying what is wrong.
QLabel* problemLabel(QWidget* parent);

/// Text as a tooltip that shows it as typed.
QString plainToolTip(const QString& text);

/// A flat button that leaves the keyboard where it is.
QToolButton* flatButton(QWidget* parent, QAction* action);

QPushButton* pushButton(QWidget* parent, const QString& text, const char* iconName,
                        const std::function<void()>& run);

/// The one button on a page that should be pressed next.
QPushButton* primaryButton(QWidget* parent, const QString& text, const char* iconName,
                           const std::function<void()>& run);
/// For the one that the voice calls "the big button".
void makeLarge(QPushButton* button);
void setPrimary(QWidget* button, bool primary);
bool isPrimary(const QWidget* button);

/// Draws one of our line icons in another ink.
void paintIcon(QPainter& painter, const QIcon& icon, const QRect& rect, const QColor& ink);

/// Lets a finger drag the list.
void scrollByTouch(QAbstractScrollArea* list);

QFont scaledFont(QFont font, qreal factor);
/// The body type at the first of the scales at which the wrapped text fits, or else at its usual size.
QFont fontThatFits(const QString& text, const QRect& room, std::initializer_list<qreal> scales);

} // namespace sightline
