#include "chess/pgn/Comment.h"

#include "chess/notation/Text.h"

#include <algorithm>
#include <charconv>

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

/// The nearest of our four to a colour's name, such as "darkGreen", or to "#c93430".
Ink inkNear(std::string_view colour, Ink otherwise) {
    const std::string name = lowered(colour);
    constexpr std::pair<std::string_view, Ink> names[] = {
        {"green", Ink::Green}, {"red", Ink::Red},       {"brick", Ink::Red},     {"blue", Ink::Blue},
        {"cyan", Ink::Blue},   {"yellow", Ink::Yellow}, {"orange", Ink::Yellow}, {"gold", Ink::Yellow}};
    for (const auto& [word, ink] : names)
        if (name.find(word) != std::string::npos)
            return ink;
    constexpr std::size_t hexDigits = 6;
    unsigned rgb = 0;
    if (name.size() <= hexDigits || (!name.starts_with('#') && !name.starts_with("%23")))
        return otherwise;
    std::from_chars(name.data() + name.size() - hexDigits, name.data() + name.size(), rgb, 16);
    const unsigned red = rgb >> 16;
    const unsigned green = rgb >> 8 & 0xFF;
    if ((rgb & 0xFF) > std::max(red, green))
        return Ink::Blue;
    if (green > red)
        return Ink::Green;
    return 2 * green > red ? Ink::Yellow : Ink::Red;
}

std::vector<std::string_view> piecesOfList(std::string_view list, char separator) {
    std::vector<std::string_view> pieces;
    for (std::size_t begin = 0; begin <= list.size();) {
        const std::size_t end = std::min(list.find(separator, begin), list.size());
        pieces.push_back(trimmed(list.substr(begin, end - begin)));
        begin = end + 1;
    }
    return pieces;
}

/// "arrow,g1,f3,green" or "circle,d5,red". Every other shape on one square is drawn as a circle.
std::optional<Mark> scidMark(std::string_view fields) {
    std::vector<std::string_view> parts = piecesOfList(fields, ',');
    const std::size_t last = parts.front() == "arrow" ? 2 : 1;
    parts.resize(last + 2);
    const auto from = Square::named(parts[1]);
    const auto to = Square::named(parts[last]);
    return from && to ? std::optional(Mark{*from, *to, inkNear(parts.back(), Ink::Red)}) : std::nullopt;
}

/// "e2e4;keyPressed;shift;from;e2;to;e4" or "d5;color;#c93430;square;d5".
std::optional<Mark> chessComMark(std::string_view entry) {
    const std::vector<std::string_view> parts = piecesOfList(entry, ';');
    const std::string_view squares = parts.front();
    if (squares.size() != 2 && squares.size() != 4)
        return std::nullopt;
    const auto from = Square::named(squares.substr(0, 2));
    const auto to = Square::named(squares.substr(squares.size() - 2));
    if (!from || !to)
        return std::nullopt;
    Mark mark{*from, *to, from == to ? Ink::Red : Ink::Yellow};
    for (std::size_t key = 1; key + 1 < parts.size(); key += 2) {
        const std::string_view value = parts[key + 1];
        if (parts[key] == "color")
            mark.ink = inkNear(value, mark.ink);
        else if (value == "shift" || value == "alt")
            mark.ink = value == "shift" ? Ink::Green : Ink::Blue;
        else if (value == "ctrl")
            mark.ink = mark.isCircle() ? Ink::Yellow : Ink::Red;
    }
    return mark;
}

/// What a command of Scid's or of chess.com's draws. Empty for any other, and unless all of it can be drawn.
std::vector<Mark> foreignMarksOf(std::string_view command) {
    const std::size_t space = std::min(command.find(' '), command.size() - 1);
    const std::string_view name = command.substr(0, space);
    const std::string_view value = trimmed(command.substr(space, command.size() - space - 1));
    std::vector<Mark> marks;
    if (name == "[%draw") {
        if (const auto mark = scidMark(value))
            marks.push_back(*mark);
    } else if (name == "[%c_arrow" || name == "[%c_highlight") {
        for (const std::string_view entry : piecesOfList(value, ',')) {
            const auto mark = chessComMark(entry);
            if (!mark)
                return {};
            marks.push_back(*mark);
        }
    }
    return marks;
}

} // namespace

std::string tidyComment(std::string_view text) {
    text = trimmed(text);
    const auto needsWork = [](char c) { return c == '}' || (c != ' ' && separatesWords(c)); };
    if (std::ranges::none_of(text, needsWork) && text.find("  ") == std::string_view::npos)
        return std::string(text);
    std::string tidy;
    tidy.reserve(text.size());
    for (auto at = text.begin(); at != text.end();) {
        auto word = std::find_if_not(at, text.end(), separatesWords);
        if (word == text.end())
            break;
        // Other programs take a line that starts with "[" or "%" for a tag or an escape.
        if (!tidy.empty())
            tidy += holdsEmptyLine({at, word}) && *word != '[' && *word != '%' ? "\n\n" : " ";
        at = std::find_if(word, text.end(), separatesWords);
        for (auto brace = std::find(word, at, '}'); brace != at; brace = std::find(word, at, '}')) {
            tidy.append(std::string_view(word, brace)).append(storedBrace);
            word = brace + 1;
        }
        tidy.append(std::string_view(word, at));
    }
    return tidy;
}

void appendComment(std::string& comment, std::string_view more) {
    std::string tidy = tidyComment(more);
    if (comment.empty())
        comment = std::move(tidy);
    else if (!tidy.empty())
        comment.append(" ").append(tidy);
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
    for (const std::string_view command : split(comment).commands) {
        for (const std::string& entry : markEntriesOf(command).value_or(std::vector<std::string>()))
            if (const auto mark = parseMark(entry))
                marks.push_back(*mark);
        for (const Mark mark : foreignMarksOf(command))
            marks.push_back(mark);
    }
    marks.resize(std::min(marks.size(), mostDrawn));
    return marks;
}

std::string withMarks(std::string_view comment, const std::vector<Mark>& marks) {
    const Parts parts = split(comment);
    std::string changed = tidyComment(parts.prose);
    std::string circles;
    std::string arrows;
    for (const std::string_view command : parts.commands) {
        const auto entries = markEntriesOf(command);
        if (!entries && foreignMarksOf(command).empty())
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
