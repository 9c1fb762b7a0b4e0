#include "chess/pgn/MergedNote.h"

#include "chess/pgn/Comment.h"

#include <algorithm>

namespace sightline {

MergedNote::MergedNote(std::string_view comment) : first_(comment) {
    addProse(proseOf(comment));
    for (const std::string_view command : commandsIn(comment))
        keepCommand(command);
}

std::size_t MergedNote::add(std::string_view other) {
    const std::size_t before = size();
    addProse(proseOf(other));
    for (const std::string_view command : commandsIn(other))
        if (!commandNames_.contains(nameOfCommand(command)))
            keepCommand(command);
    addMarks(other);
    grown_ = grown_ || size() != before;
    return size() - std::min(before, size());
}

std::string MergedNote::text() const {
    return grown_ ? tidyComment(prose_ + ' ' + commands_ + ' ' + drawing_) : first_;
}

void MergedNote::addProse(std::string_view prose) {
    constexpr std::string_view gap = "\n\n";
    const auto isKnown = [this](std::string_view piece) { return paragraphs_.contains(std::string(piece)); };
    for (std::string_view rest = prose; !rest.empty();) {
        const std::string_view paragraph = rest.substr(0, rest.find(gap));
        if (!std::ranges::all_of(paragraphsOf(paragraph), isKnown))
            prose_.append(gap).append(paragraph);
        rest.remove_prefix(std::min(rest.size(), paragraph.size() + gap.size()));
    }
    for (const std::string_view piece : paragraphsOf(prose))
        paragraphs_.emplace(piece);
}

std::string MergedNote::nameOfCommand(std::string_view command) {
    return std::string(command.substr(0, command.find_first_of(" ]")));
}

void MergedNote::keepCommand(std::string_view command) {
    const std::string& name = *commandNames_.insert(nameOfCommand(command)).first;
    appendComment(name == "[%cal" || name == "[%csl" ? drawing_ : commands_, command);
}

void MergedNote::addMarks(std::string_view other) {
    const std::vector<Mark> theirs = marksOf(other);
    if (theirs.empty())
        return;
    std::vector<Mark> marks = marksOf(drawing_);
    const std::size_t own = marks.size();
    for (const Mark mark : theirs)
        if (std::ranges::none_of(marks,
                                 [mark](Mark old) { return old.from == mark.from && old.to == mark.to; }))
            marks.push_back(mark);
    if (marks.size() > own)
        drawing_ = withMarks(drawing_, marks);
}

} // namespace sightline
