#pragma once

#include "chess/pgn/GameTree.h"

#include <QString>

#include <unordered_map>

namespace sightline {

struct Opening {
    QString code; ///< ECO, such as "C33"
    /// In whole words of the user's language: "Sicilian Defence: Dragon Variation".
    QString name;
};

/// Opening names by position, so that any move order finds them.
class Openings {
public:
    /// The bundled table, read on first use in each language. Any thread may ask.
    static const Openings& installed();

    /// The last named position on the way to `node`.
    const Opening* of(const GameTree& tree, NodeId node) const;
    std::size_t size() const { return byPosition_.size(); }

private:
    Openings();

    std::unordered_map<PositionKey, Opening> byPosition_;
};

} // namespace sightline
