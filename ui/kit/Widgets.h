#pragma once

#include <QString>

#include <functional>

class QAbstractScrollArea;
class QAction;
class QFont;
class QLabel;
class QPushButton;
class QToolButton;
class QWidget;

namespace sightline {

/// A wrapping label that never takes its text for markup.
QLabel* plainLabel(QWidget* parent, const QString& text = {});
QLabel* mutedLabel(QWidget* parent, const QString& text = {});
QLabel* headingLabel(QWidget* parent, const QString& text = {}, qreal scale = 1.15);
/// Large text in a frame: what the user is asked to do.
QLabel* cardLabel(QWidget* parent);

/// Text as a tooltip that shows it as typed.
QString plainToolTip(const QString& text);

/// A flat button that leaves the keyboard where it is.
QToolButton* flatButton(QWidget* parent, QAction* action);

QPushButton* pushButton(QWidget* parent, const QString& text, const char* iconName,
                        const std::function<void()>& run);

/// Lets a finger drag the list.
void scrollByTouch(QAbstractScrollArea* list);

QFont scaledFont(QFont font, qreal factor);

} // namespace sightline
