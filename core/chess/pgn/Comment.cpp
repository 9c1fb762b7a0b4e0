#include "chess/pgn/Comment.h"

#include "chess/notation/Text.h"

#include <algorithm>

namespace sightline {
namespace {

constexpr std::string_view storedBrace = "｝";

bool separatesWords(char c) {
    return isAscii(c) && (c <= ' ' || c == 0x7F);
}

bool holdsEmptyLine(std::string_view gap) {
    const char lineEnd = gap.find('\n') == std::string_view::npos ? '\r' : '\n';
    return std::count(gap.begin(), gap.end(), lineEnd) > 1;
}

struct Parts {
    std::string prose;
    std::vector<std::string_view> commands;
};

Parts split(std::string_view comment) {
    Parts parts;
    for (;;) {
        const std::size_t open = comment.find("[%");
        const std::size_t close = comment.find(']', open);
        if (close == std::string_view::npos)
            break;
        parts.prose += comment.substr(0, open);
        parts.commands.push_back(comment.substr(open, close + 1 - open));
        comment.remove_prefix(close + 1);
    }
    parts.prose += comment;
    return parts;
}

constexpr std::string_view inkLetters = "GRBY";

/// What a [%cal] or [%csl] command lists; none for any other command.
std::optional<std::vector<std::string>> markEntriesOf(std::string_view command) {
    if (!command.starts_with("[%cal ") && !command.starts_with("[%csl "))
        return std::nullopt;
    std::string list(command.substr(6, command.size() - 7));
    std::replace(list.begin(), list.end(), ',', ' ');
    const std::vector<std::string_view> entries = wordsOf(list);
    return std::vector<std::string>(entries.begin(), entries.end());
}

/// "Ge2e4" or "Rf7".
std::optional<Mark> parseMark(std::string_view entry) {
    if (entry.size() != 3 && entry.size() != 5)
        return std::nullopt;
    const std::size_t ink = inkLetters.find(entry.front());
    const auto from = Square::named(entry.substr(1, 2));
    const auto to = Square::named(entry.substr(entry.size() - 2));
    if (ink == std::string_view::npos || !from || !to)
        return std::nullopt;
    return Mark{*from, *to, static_cast<Ink>(ink)};
}

} // namespace

std::string tidyComment(std::string_view text) {
    std::string tidy;
    tidy.reserve(text.size());
    for (auto at = text.begin(); at != text.end();) {
        const auto word = std::find_if_not(at, text.end(), separatesWords);
        if (word == text.end())
            break;
        // Other programs take a line that starts with "[" or "%" for a tag or an escape.
        if (!tidy.empty())
            tidy += holdsEmptyLine({at, word}) && *word != '[' && *word != '%' ? "\n\n" : " ";
        for (at = word; at != text.end() && !separatesWords(*at); ++at)
            tidy += *at == '}' ? storedBrace : std::string_view(at, 1);
    }
    return tidy;
}

void appendComment(std::string& comment, std::string_view more) {
    const std::string tidy = tidyComment(more);
    comment += comment.empty() || tidy.empty() ? "" : " ";
    comment += tidy;
}

std::string proseOf(std::string_view comment) {
    const std::string tidy = tidyComment(split(comment).prose);
    std::string prose;
    std::string_view rest = tidy;
    for (std::size_t at = rest.find(storedBrace); at != std::string_view::npos; at = rest.find(storedBrace)) {
        prose.append(rest.substr(0, at)).append("}");
        rest.remove_prefix(at + storedBrace.size());
    }
    return prose.append(rest);
}

std::vector<std::string_view> commandsIn(std::string_view comment) {
    return split(comment).commands;
}

std::vector<std::string_view> paragraphsOf(std::string_view prose) {
    std::vector<std::string_view> paragraphs;
    std::size_t start = 0;
    for (std::size_t at = 0; at <= prose.size(); ++at) {
        const std::string_view rest = prose.substr(at);
        if (!rest.empty() && !rest.starts_with('\n') && !rest.starts_with(" [") && !rest.starts_with(" %"))
            continue;
        if (at > start)
            paragraphs.push_back(prose.substr(start, at - start));
        start = at + 1;
    }
    return paragraphs;
}

std::string withProse(std::string_view comment, std::string_view prose) {
    std::string changed = tidyComment(prose);
    for (const std::string_view command : split(comment).commands)
        if (prose.find(command) == std::string_view::npos)
            appendComment(changed, command);
    return changed;
}

std::string commandIn(std::string_view comment, std::string_view name) {
    const std::string opening = "[%" + std::string(name) + ' ';
    for (const std::string_view command : split(comment).commands)
        if (command.starts_with(opening))
            return std::string(trimmed(command.substr(opening.size(), command.size() - opening.size() - 1)));
    return {};
}

std::string withCommand(std::string_view comment, std::string_view name, std::string_view value) {
    const std::string opening = "[%" + std::string(name) + ' ';
    std::string changed(comment);
    for (std::size_t open = 0; (open = changed.find(opening, open)) != std::string::npos;) {
        const std::size_t close = changed.find(']', open);
        if (close == std::string::npos)
            break;
        changed.erase(open, close + 1 - open);
    }
    return tidyComment(value.empty() ? changed : changed + ' ' + opening + std::string(value) + ']');
}

std::vector<Mark> marksOf(std::string_view comment) {
    constexpr std::size_t mostDrawn = 256;
    std::vector<Mark> marks;
    for (const std::string_view command : split(comment).commands)
        for (const std::string& entry : markEntriesOf(command).value_or(std::vector<std::string>()))
            if (const auto mark = parseMark(entry); mark && marks.size() < mostDrawn)
                marks.push_back(*mark);
    return marks;
}

std::string withMarks(std::string_view comment, const std::vector<Mark>& marks) {
    const Parts parts = split(comment);
    std::string changed = tidyComment(parts.prose);
    std::string circles;
    std::string arrows;
    for (const std::string_view command : parts.commands) {
        const auto entries = markEntriesOf(command);
        if (!entries)
            appendComment(changed, command);
        for (const std::string& entry : entries.value_or(std::vector<std::string>()))
            if (!parseMark(entry))
                (command.starts_with("[%csl") ? circles : arrows) += ',' + entry;
    }
    for (const Mark& mark : marks) {
        const std::string start =
            std::string{',', inkLetters[static_cast<std::size_t>(mark.ink)]} + mark.from.name();
        (mark.isCircle() ? circles : arrows) += mark.isCircle() ? start : start + mark.to.name();
    }
    if (!circles.empty())
        appendComment(changed, "[%csl " + circles.substr(1) + ']');
    if (!arrows.empty())
        appendComment(changed, "[%cal " + arrows.substr(1) + ']');
    return changed;
}

std::string withMarkToggled(std::string_view comment, Mark mark) {
    std::vector<Mark> marks = marksOf(comment);
    const bool present = std::find(marks.begin(), marks.end(), mark) != marks.end();
    std::erase_if(marks, [mark](const Mark& old) { return old.from == mark.from && old.to == mark.to; });
    if (!present)
        marks.push_back(mark);
    return withMarks(comment, marks);
}

} // namespace sightline
