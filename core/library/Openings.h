#pragma once

#include "record/GameTree.h"

#include <QString>

#include <unordered_map>

namespace sightline {

struct Opening {
    QString code; ///< ECO, such as "C33"
    QString name;
};

/// Opening names by position, so that any move order finds them.
class Openings {
public:
    /// From pgn-extract's eco.pgn, read on first use. Empty where that is not installed.
    static const Openings& installed();

    /// From a PGN file whose games have ECO, Opening and Variation tags.
    explicit Openings(const QString& path);

    /// The last named position on the way to `node`.
    const Opening* of(const GameTree& tree, NodeId node) const;

private:
    std::unordered_map<PositionKey, Opening> byPosition_;
};

} // namespace sightline
