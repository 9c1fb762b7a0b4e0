#include "ui/features/progress/SeasonActions.h"

#include "data/text/QtText.h"
#include "engine/hosting/EngineCatalog.h"
#include "play/document/DocumentManager.h"
#include "play/document/PlayerFiles.h"
#include "play/document/Stepping.h"
#include "teach/coach/Deck.h"
#include "ui/features/progress/SeasonPage.h"
#include "ui/kit/TaskBar.h"
#include "ui/shell/Requests.h"
#include "ui/shell/Tabs.h"

#include <QFileInfo>

namespace sightline {

SeasonActions::SeasonActions(Workspace& shared) : Feature(shared), store_(shared.documents.folder()) {
    bind("season", {[this] { showPage(); }});
}

void SeasonActions::showPage() {
    if (page_ == nullptr)
        makePage();
    workspace().pages.showPage(page_, "season");
    if (season_) {
        if (!reviewer_)
            read(season_->choice); // the file may have grown
        return;
    }
    queue_.run([store = store_] { return store.choice(); }, this,
               [this](const Expected<SeasonChoice, QString>& stored) {
                   if (!stored)
                       workspace().report(stored.error());
                   else if (!stored->path.isEmpty())
                       read(*stored);
               });
}

void SeasonActions::makePage() {
    page_ = new SeasonPage(&workspace().pages);
    connect(page_, &SeasonPage::fileRequested, this, &SeasonActions::chooseFile);
    connect(page_, &SeasonPage::myGamesRequested, this, [this] {
        const QString path = myGamesPath(workspace().documents.folder());
        if (QFileInfo::exists(path))
            read({path});
        else
            workspace().say({tr("No finished games yet")});
    });
    connect(page_, &SeasonPage::nameChosen, this, [this](const QString& name) {
        read({season_->choice.path, name});
    });
    connect(page_, &SeasonPage::reviewToggled, this, [this] {
        if (reviewer_)
            reviewer_.reset();
        else
            startReview();
        refresh();
    });
    connect(page_, &SeasonPage::mistakeChosen, this, &SeasonActions::openMistake);
    connect(page_, &SeasonPage::practiceRequested, this, &SeasonActions::practise);
}

void SeasonActions::chooseFile() {
    const QString path = workspace().gamesToOpen();
    if (!path.isEmpty())
        read({QFileInfo(path).absoluteFilePath(), season_ ? season_->choice.name : QString()});
}

void SeasonActions::read(const SeasonChoice& choice) {
    const QString name = QFileInfo(choice.path).fileName();
    const auto work = [choice, store = store_, folder = workspace().documents.folder()](Progress& progress) {
        return readSeason(choice, rememberedEncoding(choice.path, folder), store, progress);
    };
    workspace().tasks.run(
        this, tr("Opening %1").arg(name), work, [this, name](Expected<Season, FileError> found) {
            if (!found) {
                if (found.error().kind != FileError::Kind::Cancelled)
                    workspace().report(tr("Cannot open %1: %2.").arg(name, found.error().message));
                return;
            }
            reviewer_.reset();
            season_ = std::move(*found);
            page_->showSeason(*season_);
            refresh();
            queue_.run([store = store_, chosen = season_->choice] { return store.choose(chosen); }, this,
                       [this](const std::optional<QString>& problem) {
                           if (problem)
                               workspace().report(*problem);
                       });
        });
}

void SeasonActions::startReview() {
    const auto analyst = workspace().engines.analyst();
    if (!analyst)
        return workspace().report(tr("A review needs an engine, and none is installed."));
    reviewer_ = std::make_unique<SeasonReviewer>(*season_, store_, analyst->runnable());
    connect(reviewer_.get(), &SeasonReviewer::progressed, this, &SeasonActions::refresh);
    // Queued, because it ends the reviewer that sends it.
    connect(
        reviewer_.get(), &SeasonReviewer::finished, this,
        [this, sender = QPointer(reviewer_.get())](const QString& problem) {
            if (sender)
                endReview(problem);
        },
        Qt::QueuedConnection);
}

void SeasonActions::endReview(const QString& problem) {
    reviewer_.reset();
    refresh();
    if (!problem.isEmpty())
        workspace().report(tr("The review of your season has stopped. %1").arg(problem));
    else if (!page_->isVisible())
        workspace().say(
            {tr("Your season is reviewed."), Message::Tone::Good, tr("Show me"), [this] { showPage(); }});
}

void SeasonActions::refresh() {
    page_->showProgress(*season_, reviewer_ != nullptr);
}

void SeasonActions::openMistake(const SeasonGame& game, int ply) {
    const auto work = [file = season_->file, game](Progress& /*progress*/) {
        return annotatedRecord(file, game);
    };
    const QString name = QFileInfo(season_->choice.path).fileName();
    const auto open = [this, name, ply, side = game.side](std::optional<GameRecord> record) {
        if (!record)
            return workspace().report(tr("%1 has changed on disk. Choose it again.").arg(name));
        Content content = Content::reference(std::move(*record));
        content.view["bottom"] = side == Color::White ? "white" : "black";
        Document& document = openAsStep(workspace().documents, std::move(content), QStringLiteral("season"));
        Game& shown = document.match().game();
        if (const std::vector<NodeId> line = shown.tree().mainLine(); ply < std::ssize(line))
            shown.goTo(line[static_cast<std::size_t>(ply)]);
        workspace().tabs.showTab(document);
        workspace().say({tr("This is a game of your season."), Message::Tone::Plain, tr("Back to my season"),
                         [this] { showPage(); }});
    };
    workspace().tasks.run(this, tr("Opening %1").arg(name), work, open);
}

void SeasonActions::practise(Motif motif, const std::vector<Card>& cards) {
    workspace().actions.request(CollectCards{cards});
    workspace().actions.request(PractiseCards{qt(headingOf(motif)), cards, "season"});
}

} // namespace sightline
