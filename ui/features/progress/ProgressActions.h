#pragma once

#include "teach/repertoire/OwnRepertoires.h"
#include "teach/training/Learner.h"
#include "ui/features/progress/ProgressPage.h"
#include "ui/kit/LatestJob.h"
#include "ui/shell/Feature.h"

namespace sightline {

class DeedKeeper;
class ExamplesPage;

/// My progress, and the ways from it to positions, practice and games.
class ProgressActions : public Feature {
    Q_OBJECT

public:
    /// What other features keep.
    struct Models {
        Learner& learner;
        std::function<RatingHistory()> puzzleRatings;
        const OwnRepertoires& repertoires;
        std::function<void(Color)> drill;
    };

    ProgressActions(Workspace& shared, DeedKeeper& deeds, SeasonKeeper& keeper, Models models);

private:
    using Examples = std::vector<MistakeExample>;

    void showPage();
    void makePage();
    void listSources();
    void askForAccount(Site site);
    void chooseFile();
    void readWeek();
    void compareWithRepertoires();
    void skipTheBasics();
    void refresh();
    std::vector<ProgressPage::Suggestion> suggestionsFor(const SeasonSummary& summary);

    void findExamples(const MistakeSet& set, const std::function<void(const Examples&)>& then);
    void showExamples(const MistakeSet& set);
    void practise(const QString& title, const Examples& examples);
    void openGame(const PlayedMove& move, const QString& remark, Page* origin,
                  const std::vector<Mark>& marks = {});

    DeedKeeper& deeds_;
    SeasonKeeper& keeper_;
    Models models_;
    RepertoireUse repertoireUse_;
    ProgressPage* page_ = nullptr;
    ExamplesPage* examplesPage_ = nullptr;
    /// The one from which a game was opened. A list of mistakes is gone on with.
    Page* leftPage_ = nullptr;
    /// What the examples' page shows.
    QString examplesTitle_;
    Examples examples_;
    LatestJob weekJob_, repertoireJob_;
};

} // namespace sightline
