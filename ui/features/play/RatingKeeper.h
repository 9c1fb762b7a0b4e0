#pragma once

#include "play/match/Ratings.h"
#include "ui/shell/Feature.h"

namespace sightline {

/// Rates the games of every tab.
class RatingKeeper : public Feature {
public:
    explicit RatingKeeper(Workspace& workspace) : Feature(workspace), ratings_(workspace.players) {}

    Ratings& ratings() { return ratings_; }

private:
    Ratings ratings_;
};

} // namespace sightline
