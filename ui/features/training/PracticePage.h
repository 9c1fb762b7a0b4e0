#pragma once

#include "coach/Deck.h"
#include "coach/MoveJudge.h"
#include "ui/shell/MatchPage.h"

class QLabel;
class QPushButton;

namespace sightline {

/// Puts the user before each of some mistakes, and accepts any move about as good as the best.
class PracticePage : public MatchPage {
    Q_OBJECT

public:
    PracticePage(const Workspace& workspace);

    /// There is at least one card.
    void open(const QString& title, std::vector<Card> cards);

signals:
    /// Once for each card: whether the first try, without help, was right.
    void answered(const sightline::Card& card, bool right);

private:
    const Card& card() const { return cards_[index_]; }
    bool isLast() const { return index_ + 1 == cards_.size(); }
    void showCard(std::size_t index);
    void setUp();
    void attempt(Move move);
    void solve(const QString& praise);
    void refuse(const QString& reason, std::vector<Mark> marks);
    void hint();
    void advance();
    void score(bool right);

    MoveJudge judge_;
    std::vector<Card> cards_;
    std::size_t index_ = 0;
    bool scored_ = false;
    bool solved_ = false;
    int hints_ = 0;
    std::vector<Mark> marks_;
    QLabel* number_;
    QLabel* title_;
    QLabel* task_;
    QPushButton* next_;
};

} // namespace sightline
