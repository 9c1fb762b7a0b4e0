#include "chess/notation/Text.h"
#include "chess/pgn/PgnLexer.h"
#include "chess/pgn/Tags.h"

#include <algorithm>
#include <utility>

namespace sightline {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

std::size_t endOfTagName(std::string_view text, std::size_t at) {
    if (at < text.size() && isLetter(text[at]))
        while (at < text.size() &&
               (isLetter(text[at]) || isDigit(text[at]) || text[at] == '_' || text[at] == '-'))
            ++at;
    return at;
}

std::string unescaped(std::string_view value) {
    std::string plain;
    for (std::size_t at = 0; at < value.size(); ++at) {
        if (value[at] == '\\' && at + 1 < value.size() && (value[at + 1] == '"' || value[at + 1] == '\\'))
            ++at;
        plain += value[at];
    }
    return plain;
}

std::optional<std::string_view> withoutQuotes(std::string_view text) {
    constexpr std::string_view quotes[] = {"\"", "“", "”", "„", "«", "»", "'", "‘", "’"};
    for (const std::string_view open : quotes)
        for (const std::string_view close : quotes)
            if (text.size() >= open.size() + close.size() && text.starts_with(open) && text.ends_with(close))
                return text.substr(open.size(), text.size() - open.size() - close.size());
    return std::nullopt;
}

/// What a line such as `[Round 3]`, `[White Elo: "1820"]` or `[Black "Tal]` must have meant. One that has
/// lost both its last quote and its bracket may have been cut short, so it means nothing.
std::optional<Tag> mendedTag(std::string_view line) {
    if (!line.ends_with(']') && !line.ends_with('"'))
        return std::nullopt;
    const bool closed = line.ends_with(']');
    std::string_view inside = trimmed(line.substr(1, line.size() - (closed ? 2 : 1)));
    const bool endsInQuote = inside.ends_with('"');
    inside.remove_suffix(endsInQuote ? 1 : 0);
    const std::size_t quote = inside.find('"');
    if (inside.find_first_of("[]") != nowhere || (!closed && quote == nowhere))
        return std::nullopt;
    const std::size_t nameEnd = quote == nowhere ? inside.find_first_of(" \t:=") : quote;
    if (nameEnd == nowhere)
        return std::nullopt;
    std::string name(inside.substr(0, nameEnd));
    std::erase_if(name, [](char c) { return isSpace(c) || c == ':' || c == '='; });
    if (!isTagName(name))
        return std::nullopt;
    return Tag{name, std::string(trimmed(inside.substr(nameEnd + 1)))};
}

} // namespace

PgnToken PgnLexer::readTag() {
    const std::size_t nameStart = skipBlanks(at_ + 1);
    const std::string_view name = text_.substr(nameStart, endOfTagName(text_, nameStart) - nameStart);
    const std::size_t open = skipBlanks(nameStart + name.size());
    if (name.empty() || open == text_.size() || text_[open] != '"')
        return readLooseTag(name, open);

    bool escapes = false;
    for (std::size_t at = open + 1; at + 1 < text_.size() && !isLineEnd(text_[at]); ++at) {
        if (text_[at] == '\\' && !isLineEnd(text_[at + 1]) && !encoding_.hidesSign(text_, at)) {
            escapes = true;
            ++at;
        } else if (text_[at] == '"') {
            // A quote that no "]" follows is part of the value: people forget to escape them.
            const std::size_t close = skipBlanks(at + 1);
            if (close == text_.size() || text_[close] != ']')
                continue;
            std::string_view value = asUtf8(text_.substr(open + 1, at - open - 1));
            if (escapes)
                value = scratch_ = unescaped(value);
            return {.kind = PgnToken::Kind::Tag,
                    .text = value,
                    .tagName = name,
                    .offset = std::exchange(at_, close + 1)};
        }
    }
    return readLooseTag(name, open);
}

/// The end of the line on which a tag closes, if that is one of the next few. Mail and editors fold long
/// lines.
std::optional<std::size_t> PgnLexer::endOfFoldedTag(std::size_t lineEnd) const {
    constexpr std::size_t reach = 4096;
    const std::string_view ahead = text_.substr(0, lineEnd + reach);
    const std::size_t close = ahead.find_first_of("[]", lineEnd);
    if (close == nowhere || text_[close] != ']' || !trimmed(text_.substr(at_, close - at_)).ends_with('"'))
        return std::nullopt;
    const std::string_view fold = text_.substr(lineEnd, close - lineEnd);
    const bool inMoves = fold.find('{') != nowhere;
    return inMoves ? std::nullopt : std::optional(close + 1);
}

/// A tag in a word processor's quotes, over several lines, with a slip in it, or broken.
PgnToken PgnLexer::readLooseTag(std::string_view name, std::size_t valueStart) {
    using enum PgnToken::Kind;
    const std::size_t lineEnd = endOfLine(at_);
    const bool open = !name.empty() && !trimmed(text_.substr(at_, lineEnd - at_)).ends_with(']');
    const std::size_t end = open ? endOfFoldedTag(lineEnd).value_or(lineEnd) : lineEnd;
    const std::size_t start = std::exchange(at_, end);

    std::string rest(trimmed(asUtf8(text_.substr(valueStart, end - valueStart))));
    if (end > lineEnd)
        rest = singleSpaced(rest);
    if (!name.empty() && rest.ends_with(']') && rest.find('[') == nowhere) {
        if (const auto value = withoutQuotes(trimmed(std::string_view(rest).substr(0, rest.size() - 1))))
            return {.kind = Tag, .text = scratch_ = *value, .tagName = name, .offset = start};
    }
    const std::string_view written = asUtf8(text_.substr(start, end - start));
    auto mended = startsLine(start) ? mendedTag(singleSpaced(written)) : std::nullopt;
    if (!mended)
        return {.kind = BrokenTag, .text = written, .offset = start};
    mendedName_ = std::move(mended->name);
    scratch_ = std::move(mended->value);
    return {.kind = Tag, .mended = true, .text = scratch_, .tagName = mendedName_, .offset = start};
}

std::size_t PgnLexer::nextTagLine(std::size_t from, std::size_t to) const {
    const std::string_view text = text_.substr(0, to);
    for (std::size_t at = text.find('[', from); at != nowhere; at = text.find('[', at + 1)) {
        const std::size_t nameEnd = endOfTagName(text, at + 1);
        if (nameEnd > at + 1 && text.substr(nameEnd).starts_with(" \"") && startsLine(at))
            return at;
    }
    return nowhere;
}

} // namespace sightline
