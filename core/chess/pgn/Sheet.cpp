#include "chess/pgn/Sheet.h"

#include "chess/notation/Names.h"
#include "chess/notation/Phrase.h"
#include "chess/notation/Text.h"
#include "chess/pgn/ChapterTags.h"

#include <algorithm>

namespace sightline {
namespace {

/// An event's name stays as it is, but the words that stand for having none are translated.
std::string eventOf(const GameRecord& record) {
    const std::string_view event = record.tags.value("Event");
    if (event == "Casual game")
        return phrase("Casual game");
    return event == "Model game" ? phrase("Model game") : std::string(event);
}

std::string paddingFor(std::string_view text, std::ptrdiff_t width) {
    const auto characters =
        std::count_if(text.begin(), text.end(), [](char c) { return (c & 0xC0) != 0x80; });
    std::string padding(static_cast<std::size_t>(std::max<std::ptrdiff_t>(0, width - characters)), ' ');
    return padding;
}

std::string twoColumns(const GameTree& tree, Notation notation) {
    constexpr std::ptrdiff_t columnWidth = 12;
    std::string text;
    std::string white = "...";
    const std::vector<NodeId> line = tree.mainLine();
    for (const NodeId id : line) {
        const Position& before = tree.positionBefore(id);
        const bool byWhite = before.sideToMove() == Color::White;
        if (byWhite)
            white = labelOf(tree, id, notation);
        if (byWhite && id != line.back())
            continue;
        const std::string number = std::to_string(before.moveNumber()) + ". ";
        text.append(paddingFor(number, 5)).append(number).append(white);
        if (!byWhite)
            text.append(paddingFor(white, columnWidth)).append(" ").append(labelOf(tree, id, notation));
        text += '\n';
    }
    return text;
}

std::string oneMoveEachRow(const GameTree& tree, SheetFormat format) {
    std::string text;
    for (const NodeId id : tree.mainLine()) {
        const Position& before = tree.positionBefore(id);
        const std::string number = moveNumberOf(before);
        const std::string digits = std::to_string(before.moveNumber());
        text.append(paddingFor(digits, 3)).append(number).append(paddingFor(number.substr(digits.size()), 4));
        text += format.style == SheetStyle::Words ? moveInWords(before, tree[id].move)
                                                  : labelOf(tree, id, format.notation);
        text += '\n';
    }
    return text;
}

} // namespace

std::string labelOf(const GameTree& tree, NodeId id, Notation notation) {
    std::string label = notate(tree.positionBefore(id), tree[id].move, notation);
    std::string assessment;
    for (const Nag nag : tree[id].annotation.nags) {
        if (judgesMove(nag))
            label += signOf(nag);
        else if (!asksForDiagram(nag))
            assessment += ' ' + signOf(nag);
    }
    return label + assessment;
}

std::string numberedLabelOf(const GameTree& tree, NodeId id, Notation notation) {
    return moveNumberOf(tree.positionBefore(id)) + ' ' + labelOf(tree, id, notation);
}

std::string displayName(const GameRecord& record, Color side) {
    const std::string_view name = trimmed(record.playerName(side));
    const std::size_t comma = name.find(',');
    if (std::count(name.begin(), name.end(), ',') != 1 || comma + 1 == name.size())
        return name.empty() ? nameOf(side) : std::string(name);
    return std::string(trimmed(name.substr(comma + 1))) + ' ' + std::string(name.substr(0, comma));
}

std::string playersOf(const GameRecord& record) {
    if (const std::string_view name = chapterNameOf(record.tags); !name.empty() && !hasPlayers(record.tags))
        return std::string(name);
    return displayName(record, Color::White) + " – " + displayName(record, Color::Black);
}

std::string occasionOf(const GameRecord& record) {
    if (isChapter(record.tags) && !hasPlayers(record.tags))
        return std::string(studyNameOf(record.tags));
    const std::string_view date = record.tags.value("Date");
    const std::string_view year = date.find('.') == 4 ? date.substr(0, 4) : date;
    const std::string event = eventOf(record);
    std::string text;
    for (const std::string_view part : {std::string_view(event), record.tags.value("Site"), year})
        if (!part.starts_with('?') && text.find(part) == std::string::npos)
            text += (text.empty() ? "" : ", ") + std::string(part);
    return text;
}

std::string sheetOf(const GameRecord& record, SheetFormat format) {
    std::string text = playersOf(record) + '\n';
    if (const std::string occasion = occasionOf(record); !occasion.empty())
        text += occasion + '\n';
    // Names come from files: none may steer the terminal that shows them.
    std::replace_if(
        text.begin(), text.end(), [](char c) { return isAscii(c) && c < ' ' && c != '\n'; }, ' ');
    text += '\n';
    text += format.style == SheetStyle::Columns ? twoColumns(record.tree, format.notation)
                                                : oneMoveEachRow(record.tree, format);
    if (record.result != Result::Unknown)
        text += '\n' + std::string(pgnOf(record.result)) + '\n';
    return text;
}

} // namespace sightline
