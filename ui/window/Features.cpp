#include "ui/window/Features.h"

#include "play/document/Document.h"
#include "ui/features/analysis/AnalysisActions.h"
#include "ui/features/coach/CoachActions.h"
#include "ui/features/coach/HintActions.h"
#include "ui/features/files/CopyActions.h"
#include "ui/features/files/FileActions.h"
#include "ui/features/files/ReplacedFileActions.h"
#include "ui/features/files/Saver.h"
#include "ui/features/files/ShareActions.h"
#include "ui/features/library/CollectionActions.h"
#include "ui/features/library/FamousActions.h"
#include "ui/features/library/Library.h"
#include "ui/features/network/NetworkActions.h"
#include "ui/features/network/SharedGameActions.h"
#include "ui/features/play/EndingActions.h"
#include "ui/features/play/EntryActions.h"
#include "ui/features/play/GameActions.h"
#include "ui/features/play/MachineActions.h"
#include "ui/features/play/PlayerActions.h"
#include "ui/features/play/RatingKeeper.h"
#include "ui/features/play/ResultActions.h"
#include "ui/features/play/SideLineActions.h"
#include "ui/features/play/TurningBoard.h"
#include "ui/features/preferences/HelpActions.h"
#include "ui/features/preferences/ViewActions.h"
#include "ui/features/presenting/PresentingActions.h"
#include "ui/features/progress/DeedKeeper.h"
#include "ui/features/progress/FamilyActions.h"
#include "ui/features/progress/LinkActions.h"
#include "ui/features/progress/ProgressActions.h"
#include "ui/features/progress/SeasonKeeper.h"
#include "ui/features/repertoire/RepertoirePanel.h"
#include "ui/features/rewards/RewardActions.h"
#include "ui/features/sight/SightActions.h"
#include "ui/features/study/AnnotationActions.h"
#include "ui/features/study/ChapterActions.h"
#include "ui/features/study/HomeworkActions.h"
#include "ui/features/study/SkeletonBoard.h"
#include "ui/features/training/PuzzleActions.h"
#include "ui/features/training/TrainingActions.h"
#include "ui/features/training/WorksheetActions.h"
#include "ui/features/voice/VoiceActions.h"
#include "ui/features/welcome/WelcomeActions.h"
#include "ui/shell/Beginner.h"
#include "ui/shell/Tabs.h"
#include "ui/window/Rail.h"
#include "ui/window/WindowContents.h"

namespace sightline {

namespace {

template <class Kind, class... Arguments>
Kind& equip(Workspace& workspace, GamePage& page, Arguments&&... arguments) {
    auto feature = std::make_unique<Kind>(workspace, page, arguments...);
    Kind& kept = *feature;
    page.keep(std::move(feature));
    return kept;
}

/// Buttons beside the move field come in this order.
Page* makeGamePage(Workspace& workspace, Document& document, Library& library, Repertoires& repertoires,
                   FamousActions& famous, Studies& studies, SeasonKeeper& season) {
    auto& page = *new GamePage(workspace, document);
    page.setSideFinder([&season](const GameRecord& record) { return season.ownSideIn(record); });
    equip<SharedGameActions>(workspace, page);
    equip<HintActions>(workspace, page);
    equip<EndingActions>(workspace, page);
    equip<MachineActions>(workspace, page);
    equip<PlayOnActions>(workspace, page);
    equip<WelcomeActions>(workspace, page);
    equip<ResultActions>(workspace, page);
    equip<GameRewards>(workspace, page);
    equip<SideLineActions>(workspace, page);
    equip<TurningBoard>(workspace, page);
    equip<EntryActions>(workspace, page);
    equip<GuessActions>(workspace, page);
    equip<AnnotationActions>(workspace, page);
    equip<CopyActions>(workspace, page);
    equip<ShareActions>(workspace, page);
    equip<AnalysisActions>(workspace, page);
    equip<CollectionActions>(workspace, page, library, repertoires.own());
    const RepertoirePanel::Reference reference = [&library, &document] {
        const auto explored = library.explored(document);
        return RepertoirePanel::Games{{explored, &explored->games}, explored->table.mask()};
    };
    equip<RepertoireActions>(workspace, page, repertoires, reference);
    equip<CoachActions>(workspace, page);
    equip<ProbeActions>(workspace, page);
    equip<ReadingActions>(workspace, page, famous);
    equip<SkeletonBoard>(workspace, page);
    auto& study = equip<OpenStudy>(workspace, page);
    equip<ChapterActions>(workspace, page, study, studies);
    equip<HomeworkActions>(workspace, page, study, studies);
    page.restoreTools();
    return &page;
}

} // namespace

void addFeatures(WindowContents& contents) {
    Workspace& workspace = contents.workspace();
    contents.add<VoiceActions>();
    contents.add<GameActions>();
    contents.rail().setFoot(contents.add<PlayerActions>().makeSwitcher());
    contents.add<FileActions>();
    contents.add<Saver>();
    contents.add<ReplacedFileActions>();
    contents.add<NetworkActions>();
    contents.add<EngineActions>();
    contents.add<SightActions>();
    contents.add<LiveCoachSwitch>();
    auto& training = contents.add<TrainingActions>();
    auto& puzzles = contents.add<PuzzleActions>(training);
    contents.add<WorksheetActions>(puzzles, training.learner());
    auto& famous = contents.add<FamousActions>();
    contents.add<HelpActions>();
    contents.add<RewardActions>(training.learner());
    Ratings& ratings = contents.add<RatingKeeper>().ratings();
    auto& library = contents.add<Library>();
    const auto playFromTab = [&training](std::unique_ptr<Course> course) {
        training.open(std::move(course), "play");
    };
    auto& repertoires = contents.add<Repertoires>(Repertoires::Play(playFromTab));
    auto& studies = contents.add<Studies>(Studies::Play(playFromTab));
    auto& deeds = contents.add<DeedKeeper>();
    auto& season = contents.add<SeasonKeeper>();
    contents.add<ProgressActions>(
        deeds, season,
        ProgressActions::Models{training.learner(), [&training] { return training.puzzleRatings(); },
                                repertoires.own(), [&repertoires](Color side) { repertoires.drill(side); }});
    contents.add<FamilyActions>(deeds);
    contents.add<LinkActions>();
    contents.add<PresentingActions>();
    auto& view = contents.add<ViewActions>();

    for (const ActionId place : std::initializer_list<ActionId>{"play", "learn", "puzzles", "famous", "games",
                                                                "progress", "treasures"})
        if (workspace.settings->simple ? isForBeginners(place) : place != "treasures")
            contents.rail().addPlace(workspace.actions[place]);

    workspace.tabs.start([&workspace, &library, &ratings, &deeds, &repertoires, &famous, &studies,
                          &season](Document& document) {
        ratings.watch(document.match());
        deeds.watch(document.match());
        return document.isList()
                   ? library.makeListPage(document)
                   : makeGamePage(workspace, document, library, repertoires, famous, studies, season);
    });
    view.openToolsOfRelease100();
}

} // namespace sightline
