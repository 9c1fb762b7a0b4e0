#include "ui/features/progress/SeasonKeeper.h"

#include "data/collection/Collection.h"
#include "data/players/Deeds.h"
#include "engine/hosting/EngineCatalog.h"
#include "play/match/Ratings.h"
#include "ui/kit/TaskBar.h"
#include "ui/shell/Requests.h"

#include <QFileInfo>

namespace sightline {
namespace {

/// More than any finding is drawn from. All of a large account would keep the computer busy for days.
constexpr std::size_t gamesReviewedAtOnce = 200;
/// With fewer, the playing rating is still a guess.
constexpr int leastRatedGames = 5;
constexpr std::chrono::seconds pauseBeforeResuming{2};

} // namespace

SeasonKeeper::SeasonKeeper(Workspace& shared)
    : Feature(shared), folder_(shared.players.currentFolder()), choice_(folder_), reports_(folder_) {
    shared.actions.serve<KeepReview>([this](const KeepReview& review) { keep(review); });
    QTimer::singleShot(pauseBeforeResuming, this, [this] {
        if (!season_ && choice_->toReview > 0)
            read();
    });
}

SeasonKeeper::~SeasonKeeper() {
    if (fetching_)
        fetching_->cancel();
}

std::optional<Color> SeasonKeeper::ownSideIn(const GameRecord& record) const {
    QStringList names{workspace().players.current().name, choice_->name};
    for (const OnlineAccount& account : choice_->accounts)
        names << account.name();
    return sideNamed(record, names);
}

void SeasonKeeper::keep(const KeepReview& review) {
    const auto write = [reports = reports_, review] {
        return reports.keep(GameFacts::of(review.record, review.side).id,
                            FullReport::of(review.verdicts, review.side));
    };
    writer_.run(write, this, [this](const std::optional<QString>& problem) {
        if (problem)
            workspace().report(*problem);
    });
}

void SeasonKeeper::read() {
    const Player player = workspace().players.current();
    Ratings ratings(workspace().players);
    const int rating = ratings.gamesRated(player.id) >= leastRatedGames ? ratings.of(player.id).rounded() : 0;
    const SeasonOrder order{folder_, player.name, rating, *choice_, indexFolder()};
    workspace().tasks.run(
        this, tr("Reading your games"), [order](Progress& progress) { return Season::read(order, progress); },
        [this](std::optional<Season> found) {
            if (found)
                take(std::move(*found));
        });
}

void SeasonKeeper::take(Season found) {
    if (season_ && season_->games.size() != found.games.size())
        reviewer_.reset();
    season_ = std::move(found);
    if (!reviewer_ && choice_->toReview > 0)
        startReview();
    emit wasRead();
    emit changed();
}

void SeasonKeeper::chooseFile(const QString& path, const QString& name) {
    reviewer_.reset();
    choice_.change([path, name](SeasonChoice& choice) {
        choice.path = path;
        choice.name = name;
    });
    read();
}

void SeasonKeeper::addAccount(const OnlineAccount& account) {
    choice_.change([account](SeasonChoice& choice) {
        if (std::ranges::count(choice.accounts, account) == 0)
            choice.accounts.push_back(account);
    });
    fetch({account});
}

void SeasonKeeper::forgetAccount(const OnlineAccount& account) {
    choice_.change([account](SeasonChoice& choice) { std::erase(choice.accounts, account); });
    read();
}

void SeasonKeeper::fetch(std::vector<OnlineAccount> accounts, const Message& soFar) {
    if (fetching_ || accounts.empty() || folder_.isEmpty())
        return;
    const OnlineAccount account = accounts.front();
    accounts.erase(accounts.begin());
    const auto work =
        [order = FetchOrder{account, fetchedGamesPath(folder_, account), indexFolder()}](Progress& progress) {
            makeFolderFor(order.path);
            return fetchGames(order, progress);
        };
    const auto finish = [this, account, accounts, soFar](const Fetched& fetched) {
        const bool cancelled = fetching_->cancelled();
        workspace().tasks.forget(std::exchange(fetching_, nullptr));
        takeFetched(account, fetched);
        QStringList sentences{soFar.text};
        if (!fetched.error || fetched.added > 0)
            sentences << tr("%1: %2").arg(nameOf(account.site()), fetched.summary());
        if (fetched.error)
            sentences << fetched.error->message;
        const Message told{sentences.join(u' ').trimmed(),
                           fetched.error && !cancelled ? Message::Tone::Problem : soFar.tone};
        workspace().say(told);
        if (!cancelled)
            fetch(accounts, told);
        emit changed();
    };
    if (soFar.text.isEmpty())
        workspace().say({}); // an earlier fetch's failure would be taken for this one's
    fetching_ = std::make_shared<Progress>();
    workspace().tasks.watch(
        tr("Fetching the games of %1 from %2").arg(account.name(), nameOf(account.site())), fetching_,
        [site = account.site()] { return SiteConnection::pauseNotice(site); });
    runInBackground(this, &fetchThread_, fetching_, work, finish);
    emit changed();
}

void SeasonKeeper::takeFetched(const OnlineAccount& account, const Fetched& fetched) {
    const bool isUnknown = fetched.error && fetched.error->kind == FetchError::Kind::NotFound;
    if (isUnknown && !QFileInfo::exists(fetchedGamesPath(folder_, account)))
        return forgetAccount(account);
    for (const Fetched::Game& game : fetched.recent)
        workspace().actions.request(Deed{.kind = Deed::Kind::Game, .what = game.address, .when = game.start});
    if (fetched.added > 0) {
        wantReviewOf(std::max(gamesReviewedAtOnce, static_cast<std::size_t>(choice_->toReview)));
        read();
        emit gamesFetched();
    }
}

std::size_t SeasonKeeper::reviewReach() const {
    assert(season_);
    const std::vector<SeasonGame>& games = season_->games;
    if (reviewer_)
        return std::min(games.size(), static_cast<std::size_t>(choice_->toReview));
    const auto next = std::ranges::find_if(games, [](const SeasonGame& game) { return !game.report; });
    const auto done = static_cast<std::size_t>(next - games.begin());
    return std::min(games.size(), (done / gamesReviewedAtOnce + 1) * gamesReviewedAtOnce);
}

void SeasonKeeper::wantReviewOf(std::size_t latest) {
    choice_.change([latest](SeasonChoice& choice) { choice.toReview = static_cast<int>(latest); });
}

void SeasonKeeper::setReviewing(bool reviewing) {
    reviewer_.reset();
    wantReviewOf(reviewing ? reviewReach() : 0);
    if (reviewing)
        startReview();
    emit changed();
}

void SeasonKeeper::startReview() {
    const auto analyst = workspace().engines.analyst();
    if (!analyst) {
        wantReviewOf(0);
        return workspace().report(tr("A review needs an engine, and none is installed."));
    }
    reviewer_ = std::make_unique<SeasonReviewer>(*season_, choice_->toReview, reports_, analyst->runnable());
    connect(reviewer_.get(), &SeasonReviewer::reviewed, this,
            [this](const QString& id, const GameReport& report) {
                for (SeasonGame& game : season_->games)
                    if (game.facts.id == id)
                        game.report = report;
                emit gameReviewed();
                emit changed();
            });
    // Queued, because it ends the reviewer that sends it.
    connect(
        reviewer_.get(), &SeasonReviewer::finished, this,
        [this, sender = QPointer(reviewer_.get())](const QString& problem) {
            if (sender)
                endReview(problem);
        },
        Qt::QueuedConnection);
}

void SeasonKeeper::endReview(const QString& problem) {
    setReviewing(false);
    read();
    if (!problem.isEmpty())
        workspace().report(tr("The review of your games has stopped. %1").arg(problem));
    else if (workspace().pages.place() != "progress")
        workspace().say({tr("Your games are reviewed."), Message::Tone::Good, tr("Show me"),
                         [this] { workspace().actions.trigger("progress"); }});
}

} // namespace sightline
