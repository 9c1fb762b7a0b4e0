#include "data/famous/KeyMoments.h"

#include "chess/notation/Text.h"

#include <algorithm>
#include <set>

namespace sightline {
namespace {

constexpr std::size_t mostChosenMoments = 4;
/// Two diagrams closer than this show much the same.
constexpr int pliesBetweenMoments = 4;

/// As ChessBase and Scid write it.
bool asksForDiagram(const Annotation& annotation) {
    const auto isDiagram = [](Nag nag) { return nag == Nag{201} || nag == Nag{220} || nag == Nag{221}; };
    return annotation.comment.find("[#]") != std::string::npos ||
           std::ranges::any_of(annotation.nags, isDiagram);
}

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
    const auto leadAt = [&](std::size_t index) {
        const Position& position = tree[line[index]].position;
        return materialOf(position, Color::White) - materialOf(position, Color::Black);
    };
    const int sign = leadAt(line.size() - 1) < 0 ? -1 : 1;
    std::optional<NodeId> first;
    // One ply without the lead is only the middle of an exchange.
    for (std::size_t index = line.size(); index-- > 0;) {
        if (sign * leadAt(index) >= 2)
            first = line[index];
        else if (index + 1 == line.size() || sign * leadAt(index + 1) < 2)
            return first;
    }
    return std::nullopt;
}

} // namespace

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
