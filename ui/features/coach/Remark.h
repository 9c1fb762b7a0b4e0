#pragma once

#include "teach/coach/Badge.h"

#include <QWidget>

#include <functional>

class QHBoxLayout;
class QLabel;
class QPushButton;
class QToolButton;

namespace sightline {

/// What the coach says of one move: a badge, a heading, a few sentences and a row of buttons.
class Remark : public QWidget {
    Q_OBJECT

public:
    explicit Remark(QWidget* parent);

    void say(std::optional<Badge> badge, const QString& heading, const QString& text);
    QPushButton* addButton(const QString& text, const std::function<void()>& run);
    /// A small button at the end of the heading.
    QToolButton* addCornerButton(const QString& text, const char* iconName, const std::function<void()>& run);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QColor tint_;
    QLabel* badge_;
    QLabel* heading_;
    QLabel* text_;
    QHBoxLayout* header_;
    QHBoxLayout* buttons_;
};

} // namespace sightline
