#pragma once

#include "ui/features/training/DeckWriter.h"
#include "ui/shell/Feature.h"
#include "ui/shell/TabFeature.h"

namespace sightline {

class GuessPage;
class LessonPage;
class PracticePage;
class ProgressPage;

/// Lessons, practice, Guess the move and progress.
class TrainingActions : public Feature {
    Q_OBJECT

public:
    explicit TrainingActions(Workspace& shared);

    DeckWriter& deck() { return deck_; }
    void openLesson(std::size_t index);

private:
    void practise(const QString& title, std::vector<Card> cards);
    void practiseDue();
    void showProgress();
    void guessTheMoves(const GamePage& game);

    DeckWriter deck_;
    LessonPage* lessons_ = nullptr;
    PracticePage* practice_ = nullptr;
    ProgressPage* progress_ = nullptr;
    GuessPage* guess_ = nullptr;
};

/// Offers Guess the move in a tab whose game has been played out.
class GuessActions : public TabFeature {
    Q_OBJECT

public:
    GuessActions(Workspace& shared, GamePage& tab);
};

} // namespace sightline
