#pragma once

#include <QWidget>

class QLabel;
class QPushButton;

namespace sightline {

class ImaginedBoard;
class StepDots;

/// The coach's side of an argument: what is claimed or answered, the moves tried, and the buttons.
class ArgumentView : public QWidget {
    Q_OBJECT

public:
    ArgumentView(ImaginedBoard& board, QWidget* parent);

    /// What the proof itself shows.
    void setClaim(const QString& claim) { claim_ = claim; }
    /// The board is open.
    void refresh();

private:
    void showWords();
    void showTries();

    ImaginedBoard& board_;
    QString claim_;
    QLabel* badge_;
    QLabel* heading_;
    QLabel* text_;
    QLabel* tries_;
    StepDots* dots_;
    QPushButton* back_;
    QPushButton* on_;
    QPushButton* invite_;
};

} // namespace sightline
