#include "ui/features/progress/ProgressActions.h"

#include "data/text/Counts.h"
#include "data/text/QtText.h"
#include "play/document/Opening.h"
#include "play/document/Stepping.h"
#include "play/match/Ratings.h"
#include "teach/training/Today.h"
#include "ui/features/progress/AccountDialog.h"
#include "ui/features/progress/DeedKeeper.h"
#include "ui/features/progress/ExamplesPage.h"
#include "ui/features/progress/SeasonKeeper.h"
#include "ui/kit/TaskBar.h"
#include "ui/shell/GamePage.h"
#include "ui/shell/Requests.h"
#include "ui/shell/Tabs.h"

#include <QFileInfo>
#include <QMenu>

namespace sightline {
namespace {

constexpr std::size_t suggestionsShown = 3;
/// In fewer games, a thing has not recurred.
constexpr int leastGamesOfAHabit = 3;
/// About halfway between the first ratings of "I know the moves" and "I play chess".
constexpr int leastRatingOfAPlayer = 1000;

/// Those worth practising.
std::vector<Card> cardsOf(const std::vector<MistakeExample>& examples) {
    std::vector<Card> cards;
    std::map<std::pair<QString, GameNumber>, std::size_t> ofGame;
    for (const MistakeExample& example : examples)
        if (example.card.mattered() && ++ofGame[{example.move.path, example.move.number}] <= mostCardsOfAGame)
            cards.push_back(example.card);
    return cards;
}

/// On the board only, at the move that is shown, for as long as the tab has this game.
void markMove(GamePage& page, const std::vector<Mark>& marks) {
    const Game& game = page.match().game();
    auto* owner = new QObject(&page);
    QObject::connect(&game, &Game::loaded, owner, [owner] { delete owner; });
    const auto overlay = [&game, marks, at = game.position().key()](Presentation& shown) {
        if (game.position().key() == at && !shown.board.selected)
            std::ranges::copy(marks, std::back_inserter(shown.board.marks));
    };
    page.area().addOverlay(overlay, OverlayRank::Review, owner);
    page.area().refresh();
}

} // namespace

ProgressActions::ProgressActions(Workspace& shared, DeedKeeper& deeds, SeasonKeeper& keeper, Models models)
    : Feature(shared), deeds_(deeds), keeper_(keeper), models_(std::move(models)) {
    bindPlace("progress", [this] {
        if (Page* left = std::exchange(leftPage_, nullptr); left != nullptr && left == examplesPage_)
            workspace().pages.showPage(left, "progress");
        else
            showPage();
    });
}

void ProgressActions::showPage() {
    leftPage_ = nullptr;
    if (page_ == nullptr)
        makePage();
    workspace().pages.showPage(page_, "progress");
    deeds_.flush();
    readWeek();
    keeper_.read();
}

void ProgressActions::makePage() {
    page_ = new ProgressPage(keeper_, &workspace().pages);
    connect(&page_->sources(), &QMenu::aboutToShow, this, &ProgressActions::listSources);
    connect(page_, &ProgressPage::weekChosen, this, &ProgressActions::readWeek);
    connect(page_, &ProgressPage::familyRequested, this, [this] { workspace().actions.trigger("family"); });
    connect(page_, &ProgressPage::positionsRequested, this, &ProgressActions::showExamples);
    connect(page_, &ProgressPage::practiceRequested, this, [this](const MistakeSet& set) {
        findExamples(set, [this, set](const Examples& found) { practise(set.title, found); });
    });
    connect(page_, &ProgressPage::exitChosen, this,
            [this](const RepertoireUse::Exit& way) { openGame(way.move, way.text, page_); });
    // Queued, because Qt is still going through the widgets that are replaced.
    connect(page_, &ProgressPage::coloursChanged, this, &ProgressActions::refresh, Qt::QueuedConnection);
    connect(&keeper_, &SeasonKeeper::wasRead, this, &ProgressActions::compareWithRepertoires);
    connect(&keeper_, &SeasonKeeper::gamesFetched, this, [this] {
        deeds_.flush();
        readWeek();
    });
    connect(&keeper_, &SeasonKeeper::gameReviewed, this, [this] {
        if (page_->isVisible() && !page_->figuresHaveKeyboard())
            refresh();
    });
    connect(&models_.repertoires, &OwnRepertoires::changed, this, &ProgressActions::compareWithRepertoires);
}

void ProgressActions::listSources() {
    QMenu& menu = page_->sources();
    menu.clear();
    for (const Site site : allSites)
        menu.addAction(tr("From %1…").arg(nameOf(site)), this, [this, site] { askForAccount(site); })
            ->setEnabled(!keeper_.isFetching());
    menu.addAction(tr("From a File…"), this, &ProgressActions::chooseFile);
    menu.addSeparator();
    for (const OnlineAccount& account : keeper_.choice().accounts)
        menu.addAction(tr("Leave Out %1 on %2").arg(account.name(), nameOf(account.site())), this,
                       [this, account] { keeper_.forgetAccount(account); });
    if (const QString path = keeper_.choice().path; !path.isEmpty())
        menu.addAction(tr("Leave Out %1").arg(QFileInfo(path).fileName().replace(u'&', "&&")), this,
                       [this] { keeper_.chooseFile({}, {}); });
}

void ProgressActions::askForAccount(Site site) {
    AccountDialog dialog(site, &workspace().window);
    if (!workspace().prompts.run(dialog))
        return;
    if (const auto account = dialog.account())
        keeper_.addAccount(*account);
}

void ProgressActions::chooseFile() {
    if (const QString path = workspace().gamesToOpen(); !path.isEmpty())
        keeper_.chooseFile(QFileInfo(path).absoluteFilePath(), keeper_.choice().name);
}

void ProgressActions::readWeek() {
    weekJob_.run([folder = workspace().players.currentFolder(), lastDay = page_->lastDayOfWeek()](
                     Progress& /*progress*/) { return Week::read(folder, lastDay); },
                 [this](const Expected<Week, QString>& week) {
                     if (week)
                         page_->showWeek(*week);
                     else
                         workspace().report(week.error());
                 });
}

void ProgressActions::compareWithRepertoires() {
    const Season* season = keeper_.season();
    if (season == nullptr || !page_->isVisible())
        return;
    const RepertoireUse::Repertoires repertoires{
        {models_.repertoires.of(Color::White), models_.repertoires.of(Color::Black)}};
    const auto latest = std::min<std::ptrdiff_t>(std::ssize(season->games), RepertoireUse::gamesCompared);
    repertoireJob_.run(
        [repertoires,
         part = Season{season->sources, {}, {season->games.begin(), season->games.begin() + latest}}](
            Progress& /*progress*/) { return RepertoireUse::of(part, repertoires); },
        [this](RepertoireUse use) {
            repertoireUse_ = std::move(use);
            models_.learner.load([alive = QPointer(this)] {
                if (alive)
                    alive->refresh();
            });
        });
}

/// Whoever has not said how much they know, and has not begun the course, starts it where their rating fits.
void ProgressActions::skipTheBasics() {
    const Experience stated = workspace().players.current().experience;
    const Logbook& logbook = models_.learner.logbook();
    const bool hasBegun = logbook.nextStage() != &stages().front() || logbook.solved(stages().front()) > 0;
    if (hasBegun || (stated != Experience::Unknown && stated != Experience::Unasked))
        return;
    const std::vector<SeasonGame>& games = keeper_.season()->games;
    const auto latest = std::ranges::find_if(games, [](const SeasonGame& game) { return game.rating > 0; });
    if (latest == games.end())
        return;
    const Experience shown =
        latest->rating < leastRatingOfAPlayer ? Experience::KnowsMoves : Experience::Plays;
    models_.learner.goToStage(beginningFor(shown).stage);
}

void ProgressActions::refresh() {
    if (keeper_.season() == nullptr)
        return;
    skipTheBasics();
    ProgressPage::Figures figures{{},
                                  summaryOf(*keeper_.season()),
                                  repertoireUse_,
                                  models_.puzzleRatings(),
                                  Ratings(workspace().players).history(workspace().players.current().id)};
    figures.showsRatings = !workspace().settings->simple;
    figures.suggestions = suggestionsFor(figures.season);
    page_->showFigures(figures, models_.learner.logbook());
}

/// First what is worse than is usual, then what recurs, and then the daily work.
std::vector<ProgressPage::Suggestion> ProgressActions::suggestionsFor(const SeasonSummary& summary) {
    std::vector<ProgressPage::Suggestion> all;
    const auto suggest = [&all](const ProgressPage::Suggestion& suggestion) {
        if (all.size() < suggestionsShown &&
            std::ranges::count(all, suggestion.title, &ProgressPage::Suggestion::title) == 0)
            all.push_back(suggestion);
    };
    const auto suggestTopic = [&](const Topic& topic, const QString& evidence) {
        const MistakeSet set{qt(topic.heading()), {topic}};
        suggest({set.title, evidence, [this, set] { emit page_->practiceRequested(set); }});
    };

    for (const Standing& weakness : weaknessesAmong(summary.standings)) {
        // Time trouble may have cost no move. Then the practice is a game with a clock.
        if (weakness.mistakes == 0)
            suggest({qt(weakness.topic.heading()), qt(weakness.evidence()),
                     [this] { workspace().actions.trigger("new"); }});
        else
            suggestTopic(weakness.topic, qt(weakness.evidence()));
    }
    for (const Color side : bothColors)
        if (const int games = repertoireUse_.forgotten[side]; games >= leastGamesOfAHabit)
            suggest({side == Color::White ? tr("White repertoire") : tr("Black repertoire"),
                     tr("You were the first to leave it in %1.").arg(gamesInWords(games)),
                     [this, side] { models_.drill(side); }});
    const std::vector<Advice> daily =
        adviceFor(models_.learner.logbook(), models_.learner.deck(), QDate::currentDate());
    const auto suggestDaily = [&](const Advice& advice) {
        suggest({advice.title, advice.reason, [this, advice] { workspace().actions.request(advice); }});
    };
    if (daily.front().kind == Advice::Kind::DueCards)
        suggestDaily(daily.front());
    for (const Recurrence& kind : summary.mistakes)
        if (kind.motif != Motif::None && kind.games >= leastGamesOfAHabit)
            suggestTopic(Topic::of(kind.motif), tr("Among your commonest mistakes: %1 in %2.")
                                                    .arg(kind.mistakes)
                                                    .arg(gamesInWords(kind.games)));
    std::ranges::for_each(daily, suggestDaily);
    return all;
}

void ProgressActions::findExamples(const MistakeSet& set, const std::function<void(const Examples&)>& then) {
    const auto work = [set, season = *keeper_.season(),
                       reports = keeper_.reports()](const Progress& progress) {
        const Examples found = examplesOf(set.topics, season, reports, progress);
        return progress.cancelled() ? std::nullopt : std::optional(found);
    };
    workspace().tasks.run(this, tr("Reading your games"), work,
                          [this, then](const std::optional<Examples>& found) {
                              if (found && found->empty())
                                  workspace().say({tr("There is no mistake to try again.")});
                              else if (found)
                                  then(*found);
                          });
}

void ProgressActions::showExamples(const MistakeSet& set) {
    if (examplesPage_ == nullptr) {
        examplesPage_ = new ExamplesPage(workspace().art, &workspace().pages);
        examplesPage_->hide();
        connect(examplesPage_, &ExamplesPage::backRequested, this, &ProgressActions::showPage);
        connect(examplesPage_, &ExamplesPage::practiceRequested, this,
                [this] { practise(examplesTitle_, examples_); });
        connect(examplesPage_, &ExamplesPage::worksheetRequested, this, [this] {
            workspace().actions.request(PrintMistakes{examplesTitle_, cardsOf(examples_)});
        });
        connect(examplesPage_, &ExamplesPage::chosen, this, [this](const MistakeExample& example) {
            openGame(example.move, example.explanation, examplesPage_,
                     {{example.card.played.from(), example.card.played.destination(), Ink::Red},
                      {example.card.better.from(), example.card.better.destination(), Ink::Green}});
        });
    }
    findExamples(set, [this, title = set.title](const Examples& found) {
        examplesTitle_ = title;
        examples_ = found;
        examplesPage_->showExamples(title, found);
        workspace().pages.showPage(examplesPage_, "progress");
    });
}

void ProgressActions::practise(const QString& title, const Examples& examples) {
    workspace().actions.request(CollectCards{cardsOf(examples)});
    workspace().actions.request(PractiseCards{title, cardsOf(examples), "progress"});
}

/// From its own file, so that a note can be saved into it.
void ProgressActions::openGame(const PlayedMove& move, const QString& remark, Page* origin,
                               const std::vector<Mark>& marks) {
    const auto work = [move, folder = workspace().documents.folder()](Progress& progress) {
        return openFile({move.path, move.number}, folder, progress);
    };
    const auto show = [this, move, remark, origin, marks](Expected<Opened, QString> opened) {
        if (!opened)
            return workspace().report(opened.error());
        opened->content.view["bottom"] = move.side == Color::White ? "white" : "black";
        Document& document =
            openAsStep(workspace().documents, std::move(opened->content), QStringLiteral("season"));
        Game& shown = document.match().game();
        if (const std::vector<NodeId> line = shown.tree().mainLine(); move.ply < std::ssize(line))
            shown.goTo(line[static_cast<std::size_t>(move.ply)]);
        workspace().tabs.showTab(document);
        markMove(*workspace().tabs.currentGame(), marks);
        leftPage_ = origin;
        workspace().say({remark, Message::Tone::Plain, tr("Back"), [this, origin] {
                             leftPage_ = nullptr;
                             workspace().pages.showPage(origin, "progress");
                         }});
    };
    workspace().tasks.run(this, tr("Opening %1").arg(QFileInfo(move.path).fileName()), work, show);
}

} // namespace sightline
