#pragma once

#include "play/match/Match.h"
#include "teach/coach/MoveJudge.h"
#include "ui/features/coach/Remark.h"

namespace sightline {

class GamePage;
class Settings;
struct Presentation;

/// Holds the machine's reply back while it checks the user's move. After a blunder or a slip it shows why,
/// and waits.
class LiveCoach : public Remark {
    Q_OBJECT

public:
    LiveCoach(GamePage& page, const Settings& settings, EngineCatalog& engines, ImaginedBoard& imagined);

signals:
    void blundered(const sightline::MoveReview& verdict);

private:
    void watch(NodeId move, Match::Mover by);
    void releaseIfOutdated();
    void conclude(const MoveReview& verdict);
    void release();
    void present(Presentation& shown) const;

    GamePage& page_;
    const Settings& settings_;
    MoveJudge judge_;
    /// The user's last move, while it is being judged or talked about.
    std::optional<NodeId> watched_;
    std::optional<MoveReview> verdict_;
    QPushButton* playOn_;
};

} // namespace sightline
