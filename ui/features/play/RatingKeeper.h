#pragma once

#include "play/match/Ratings.h"
#include "ui/shell/Feature.h"

namespace sightline {

/// Rates the games of every tab, and says so if a rating cannot be read or saved.
class RatingKeeper : public Feature {
public:
    explicit RatingKeeper(Workspace& workspace) : Feature(workspace), ratings_(workspace.players) {
        connect(&ratings_, &Ratings::failed, this,
                [&workspace](const QString& problem) { workspace.report(problem); });
    }

    Ratings& ratings() { return ratings_; }

private:
    Ratings ratings_;
};

} // namespace sightline
