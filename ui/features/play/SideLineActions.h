#pragma once

#include "ui/shell/TabFeature.h"

namespace sightline {

/// Finding the way among a game's lines: back to the game from a side line, and the other lines at a fork.
class SideLineActions : public TabFeature {
    Q_OBJECT

public:
    SideLineActions(Workspace& shared, GamePage& tab);

private:
    std::optional<NodeId> wayBack() const;
    void offerOtherLines();

    std::optional<QuestionId> offer_;
};

} // namespace sightline
