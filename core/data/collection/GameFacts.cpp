#include "data/collection/GameFacts.h"

#include "chess/notation/Fen.h"
#include "chess/notation/Text.h"
#include "chess/pgn/Comment.h"

#include <algorithm>
#include <array>

namespace sightline {
namespace {

/// Keeps apart facts that are spelt alike.
enum class FactKind : std::uint8_t { Line, MainLine, Note, NoteBefore, Glyph, Tag, Date, Result, Escape };

Fact factOf(FactKind kind, std::uint64_t where, std::uint64_t what) {
    const std::array<std::uint64_t, 3> parts{static_cast<std::uint64_t>(kind), where, what};
    return checksumOfBytes({reinterpret_cast<const char*>(parts.data()), sizeof parts});
}

void addNoteFacts(std::vector<Fact>& facts, FactKind kind, Fact line, std::string_view comment) {
    if (comment.empty())
        return;
    const std::string prose = proseOf(comment);
    for (const auto& pieces : {paragraphsOf(prose), commandsIn(comment)})
        for (const std::string_view piece : pieces)
            facts.push_back(factOf(kind, line, checksumOfBytes(piece)));
}

void addTreeFacts(std::vector<Fact>& facts, const GameTree& tree, Facts which) {
    struct Step {
        NodeId node;
        Fact line;
        bool main;
    };
    for (std::vector<Step> pending{{NodeId::Root, checksumOfBytes(fenOf(tree.start())), true}};
         !pending.empty();) {
        const Step step = pending.back();
        pending.pop_back();
        const Node& node = tree[step.node];
        if (which == Facts::All || node.children.empty()) {
            facts.push_back(step.line);
            if (step.main)
                facts.push_back(factOf(FactKind::MainLine, step.line, 0));
        }
        addNoteFacts(facts, FactKind::Note, step.line, node.annotation.comment);
        addNoteFacts(facts, FactKind::NoteBefore, step.line, node.annotation.before);
        for (const Nag nag : node.annotation.nags)
            facts.push_back(factOf(FactKind::Glyph, step.line, static_cast<std::uint64_t>(nag)));
        for (const NodeId child : node.children) {
            const auto key = static_cast<std::uint64_t>(tree[child].position.key());
            pending.push_back(
                {child, factOf(FactKind::Line, step.line, key), step.main && child == node.children.front()});
        }
    }
}

/// Whether the list's date says all that this tag does.
bool isPlainDate(const Tag& tag, GameDate date) {
    return equalsIgnoringCase(tag.name, "Date") && standardDate(tag.value) == standardDate(textOf(date));
}

} // namespace

std::vector<Fact> factsOf(const GameRecord& game, GameDate date, Facts which) {
    std::vector<Fact> facts;
    addTreeFacts(facts, game.tree, which);
    for (const Tag& tag : game.tags.all()) {
        const std::string name = lowered(tag.name);
        const bool known = tag.value.find_first_not_of("?.- ") != std::string::npos;
        if (known && name != "white" && name != "black" && !isPlainDate(tag, date))
            facts.push_back(
                factOf(FactKind::Tag, checksumOfBytes(name), checksumOfBytes(trimmed(tag.value))));
    }
    for (const GameDate part : widerDatesOf(date))
        if (part != GameDate::Unknown)
            facts.push_back(factOf(FactKind::Date, 0, static_cast<std::uint64_t>(part)));
    if (game.result != Result::Unknown)
        facts.push_back(factOf(FactKind::Result, 0, static_cast<std::uint64_t>(game.result)));
    for (const EscapeLines& lines : game.escapes)
        facts.push_back(factOf(FactKind::Escape, 0, checksumOfBytes(lines.text)));
    std::ranges::sort(facts);
    facts.erase(std::unique(facts.begin(), facts.end()), facts.end());
    return facts;
}

} // namespace sightline
