#include "data/famous/KeyMoments.h"

#include "chess/notation/Text.h"
#include "chess/tactics/Captures.h"
#include "chess/tactics/MoveLine.h"

#include <algorithm>
#include <set>

namespace sightline {
namespace {

constexpr std::size_t mostChosenMoments = 4;
/// Two diagrams closer than this show much the same.
constexpr int pliesBetweenMoments = 4;

int weightOfGlyphs(const Annotation& annotation) {
    int weight = 0;
    for (const Nag nag : annotation.nags) {
        if (nag == Nag::Brilliant || nag == Nag::Blunder)
            weight = 3;
        else if (nag == Nag::Good || nag == Nag::Mistake)
            weight = std::max(weight, 2);
    }
    return weight;
}

/// The move that took the lead in material that was never given back, if there is one.
std::optional<NodeId> decisiveCapture(const GameTree& tree, const std::vector<NodeId>& line) {
    constexpr Points decisiveLead = 2;
    std::vector<Move> moves;
    moves.reserve(line.size());
    for (const NodeId node : line)
        moves.push_back(tree[node].move);
    const MoveLine game(tree.start(), std::move(moves));
    for (const Color side : bothColors) {
        const Points needed = decisiveLead - materialLead(tree.start(), side);
        if (const auto gain = needed > 0 ? game.firstGain(side, needed, 0, game.size()) : std::nullopt)
            return line[static_cast<std::size_t>(gain->ply)];
    }
    return std::nullopt;
}

} // namespace

bool asksForDiagram(const Annotation& annotation) {
    return annotation.comment.find("[#]") != std::string::npos ||
           std::ranges::any_of(annotation.nags, [](Nag nag) { return asksForDiagram(nag); });
}

std::vector<NodeId> keyMomentsOf(const GameRecord& record) {
    const GameTree& tree = record.tree;
    const std::vector<NodeId> line = tree.mainLine();
    if (line.empty())
        return {};
    const auto keyPly = integerOf(record.tags.value("KeyPly"));
    const auto decisive = decisiveCapture(tree, line);
    std::set<int> plies{tree[line.back()].ply};
    std::vector<std::pair<int, int>> weighted;
    for (const NodeId node : line) {
        const Node& move = tree[node];
        if (asksForDiagram(move.annotation) || move.ply == keyPly)
            plies.insert(move.ply);
        else if (const int weight = std::max(weightOfGlyphs(move.annotation), node == decisive ? 1 : 0);
                 weight > 0)
            weighted.emplace_back(-weight, move.ply);
    }
    std::ranges::sort(weighted);
    std::size_t chosen = 0;
    for (const auto& [weight, ply] : weighted) {
        const auto nearest = plies.upper_bound(ply - pliesBetweenMoments);
        if (chosen < mostChosenMoments && (nearest == plies.end() || *nearest >= ply + pliesBetweenMoments)) {
            plies.insert(ply);
            ++chosen;
        }
    }
    std::vector<NodeId> moments;
    moments.reserve(plies.size());
    for (const int ply : plies)
        moments.push_back(line[static_cast<std::size_t>(ply) - 1]);
    return moments;
}

} // namespace sightline
