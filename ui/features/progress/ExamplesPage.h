#pragma once

#include "teach/progress/Examples.h"
#include "ui/shell/ListPage.h"

namespace sightline {

class PieceSet;

/// Some of the player's mistakes, each with its board and its explanation.
class ExamplesPage : public ListPage {
    Q_OBJECT

public:
    ExamplesPage(PieceSet& art, QWidget* parent);

    void showExamples(const QString& title, const std::vector<MistakeExample>& examples);

signals:
    void backRequested();
    void practiceRequested();
    void worksheetRequested();
    void chosen(const sightline::MistakeExample& example);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* cardOf(const MistakeExample& example);

    PieceSet& art_;
    QVBoxLayout* column_;
};

} // namespace sightline
