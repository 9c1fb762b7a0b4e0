#pragma once

#include "coach/Deck.h"
#include "coach/MyGames.h"
#include "ui/shell/Page.h"

class QFormLayout;
class QPushButton;

namespace sightline {

/// Results against each level, and the kinds of mistake made most.
class ProgressPage : public Page {
    Q_OBJECT

public:
    explicit ProgressPage(QWidget* parent);

    void showProgress(const std::map<int, Tally>& results, const Deck& deck);

signals:
    void practiceRequested();
    void gamesRequested();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showResults(const std::map<int, Tally>& results);
    void showMotifs(const Deck& deck);

    QFormLayout* results_;
    QFormLayout* motifs_;
    QPushButton* practise_;
};

} // namespace sightline
