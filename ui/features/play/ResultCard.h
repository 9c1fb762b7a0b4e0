#pragma once

#include "play/match/ResultText.h"

#include <QWidget>

class QBoxLayout;
class QLabel;

namespace sightline {

class Portrait;

/// The end of a game: who won, how, the score, and what to do next.
class ResultCard : public QWidget {
    Q_OBJECT

public:
    explicit ResultCard(QWidget* parent);

    void present(const ResultText& result, const QIcon& picture);
    /// The main buttons share a row, and any other has one of its own.
    void addButtons(std::initializer_list<QWidget*> row);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitToWidth();

    QBoxLayout* column_;
    Portrait* portrait_;
    QLabel* headline_;
    QLabel* detail_;
    QLabel* score_;
    bool celebrates_ = false;
};

} // namespace sightline
