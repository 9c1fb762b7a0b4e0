#pragma once

#include "coach/Deck.h"
#include "ui/shell/ActionGroup.h"

namespace sightline {

class Document;
class LiveCoach;
class MachinePlayer;
class Notebook;
class PracticePage;
class ProgressPage;
class ReviewPanel;

/// Review, the live coach, practice, progress and My games.
class CoachActions : public ActionGroup {
    Q_OBJECT

public:
    CoachActions(Workspace& shared, Document& document, Notebook& notebook, MachinePlayer& player,
                 QMenu& menu);

private:
    void review();
    void callCoach();
    void practise(const QString& title, std::vector<Card> cards);
    void practiseDue();
    void showProgress();
    void openMyGames();

    Document& document_;
    Notebook& notebook_;
    MachinePlayer& player_;
    ReviewPanel* panel_ = nullptr;
    LiveCoach* coach_ = nullptr;
    PracticePage* practice_ = nullptr;
    ProgressPage* progress_ = nullptr;
};

} // namespace sightline
