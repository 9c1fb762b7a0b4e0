#pragma once

#include "teach/progress/SeasonReviewer.h"
#include "teach/progress/SeasonSummary.h"
#include "ui/shell/Feature.h"

namespace sightline {

class SeasonPage;

/// My season: a file of the player's own games, reviewed in the background wherever the player is.
class SeasonActions : public Feature {
    Q_OBJECT

public:
    explicit SeasonActions(Workspace& shared);

private:
    void showPage();
    void makePage();
    void chooseFile();
    void read(const SeasonChoice& choice);
    void startReview();
    void endReview(const QString& problem);
    void refresh();
    void openMistake(const SeasonGame& game, int ply);
    void practise(Motif motif, const std::vector<Card>& cards);

    SeasonStore store_;
    std::optional<Season> season_;
    std::unique_ptr<SeasonReviewer> reviewer_;
    SeasonPage* page_ = nullptr;
    WriteQueue queue_;
};

} // namespace sightline
