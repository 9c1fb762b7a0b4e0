#pragma once

#include "ui/features/coach/ImaginedBoard.h"

#include <QWidget>

#include <functional>

class QHBoxLayout;
class QLabel;
class QPushButton;
class QToolButton;

namespace sightline {

class ArgumentView;

/// What the coach says of one move: a badge, a heading, a few sentences, and buttons with which to see the
/// proof and to object to it. While that goes on, the argument takes its place.
class Remark : public QWidget {
    Q_OBJECT

public:
    Remark(ImaginedBoard& board, QWidget* parent);

    void say(std::optional<Badge> badge, const QString& heading, const QString& text);
    /// The verdict whose steps Show me plays, and to which What if? objects; none for neither button.
    void setSubject(std::optional<MoveReview> verdict);
    void argue(const MoveReview& verdict, ImaginedBoard::Opening opening);
    bool isArguing() const { return arguing_; }
    /// In a row of its own.
    QPushButton* addButton(const QString& text, const std::function<void()>& run);
    /// A small button at the end of the heading.
    QToolButton* addCornerButton(const QString& text, const char* iconName, const std::function<void()>& run);
    /// Closes the board if the argument is its own.
    void stopArguing();

signals:
    void arguingChanged();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void setArguing(bool arguing);

    ImaginedBoard& board_;
    std::optional<MoveReview> subject_;
    bool arguing_ = false;
    QColor tint_;
    QWidget* said_;
    ArgumentView* argument_;
    QLabel* badge_;
    QLabel* heading_;
    QLabel* text_;
    QPushButton* showMe_;
    QPushButton* whatIf_;
    QHBoxLayout* header_;
    QHBoxLayout* buttons_;
};

} // namespace sightline
