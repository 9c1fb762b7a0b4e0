#pragma once

#include "data/online/Fetch.h"
#include "data/storage/Stored.h"
#include "teach/progress/SeasonReviewer.h"
#include "ui/shell/Feature.h"

namespace sightline {

struct KeepReview;

/// The current player's season: it is read, fetched and reviewed in the background, wherever they are.
class SeasonKeeper : public Feature {
    Q_OBJECT

public:
    explicit SeasonKeeper(Workspace& shared);
    ~SeasonKeeper() override;

    /// Null until it has been read.
    const Season* season() const { return season_ ? &*season_ : nullptr; }
    const SeasonChoice& choice() const { return *choice_; }
    const ReportStore& reports() const { return reports_; }
    bool isReviewing() const { return reviewer_ != nullptr; }
    bool isFetching() const { return fetching_ != nullptr; }
    /// How many of the latest games the review that is going on, or else the next, would cover.
    std::size_t reviewReach() const;

    /// The side that the player had in it, by their name here, in their file or on a site.
    std::optional<Color> ownSideIn(const GameRecord& record) const;

    /// Again, since the files may have grown.
    void read();
    /// An empty path forgets it.
    void chooseFile(const QString& path, const QString& name);
    void addAccount(const OnlineAccount& account);
    /// Its file stays.
    void forgetAccount(const OnlineAccount& account);
    void fetchAll() { fetch(choice_->accounts); }
    void setReviewing(bool reviewing);

signals:
    /// Anything. It follows the others.
    void changed();
    void wasRead();
    void gamesFetched();
    void gameReviewed();

private:
    void take(Season found);
    /// One after the other.
    void fetch(std::vector<OnlineAccount> accounts, const Message& soFar = {});
    void takeFetched(const OnlineAccount& account, const Fetched& fetched);
    void wantReviewOf(std::size_t latest);
    void keep(const KeepReview& review);
    void startReview();
    void endReview(const QString& problem);

    QString folder_;
    Stored<SeasonChoice> choice_;
    ReportStore reports_;
    std::optional<Season> season_;
    std::unique_ptr<SeasonReviewer> reviewer_;
    WriteQueue writer_;
    std::shared_ptr<Progress> fetching_;
    /// A fetch may take an hour, and must not hold up other work.
    QThreadPool fetchThread_;
};

} // namespace sightline
