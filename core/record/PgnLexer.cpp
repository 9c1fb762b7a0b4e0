#include "record/PgnLexer.h"

#include "notation/Names.h"
#include "notation/Text.h"
#include "record/PgnLimits.h"
#include "record/PgnWords.h"

#include <algorithm>
#include <utility>

namespace sightline {
namespace {

using TokenKind = PgnToken::Kind;
constexpr std::size_t none = std::string_view::npos;
constexpr char dosEndOfFile = '\x1A';

constexpr bool isLineEnd(char c) {
    return c == '\n' || c == '\r';
}

constexpr auto runEnders = [] {
    std::array<bool, 256> table{};
    for (const char c : std::string_view(" \t\n\v\f\r{}()[];\x1A"))
        table[static_cast<unsigned char>(c)] = true;
    return table;
}();

/// The length of the space that `text` starts with: a blank, a no-break space or a byte-order mark.
std::size_t leadingBlank(std::string_view text) {
    if (text.empty() || isAscii(text.front()))
        return text.starts_with(' ') || text.starts_with('\t') ? 1 : 0;
    for (const std::string_view blank : {"\xEF\xBB\xBF", "\xC2\xA0", "\xA0", "\xE2\x80\x8B", "\xE3\x80\x80"})
        if (text.starts_with(blank))
            return blank.size();
    return 0;
}

std::size_t skipBlanks(std::string_view text, std::size_t at) {
    while (const std::size_t length = leadingBlank(text.substr(at)))
        at += length;
    return at;
}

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

} // namespace

PgnToken PgnLexer::next() {
    for (;;) {
        if (PgnToken word = takeWord(run_); word.kind != TokenKind::End) {
            word.offset = runStart_;
            return word;
        }
        skipSpace();
        if (atEnd())
            return {.offset = at_};
        switch (peek()) {
        case '[': return readTag();
        case '{': return readBraceComment();
        case ';': return readLineComment();
        case ')': return {.kind = TokenKind::CloseVariation, .text = ")", .offset = at_++};
        case '(':
            if (const std::size_t length = bracketedSuffixAt(at_)) {
                at_ += length;
                return {.kind = TokenKind::Word,
                        .text = text_.substr(at_ - length, length),
                        .offset = at_ - length};
            }
            return {.kind = TokenKind::OpenVariation, .text = "(", .offset = at_++};
        default: readRun();
        }
    }
}

void PgnLexer::seek(std::size_t offset) {
    at_ = offset;
    run_ = {};
}

void PgnLexer::skipSpace() {
    while (at_ < text_.size()) {
        const char c = text_[at_];
        if (isSpace(c) || c == dosEndOfFile)
            ++at_;
        else if (c == '%' && startsLine(at_))
            at_ = endOfLine(at_);
        else if (const std::size_t length = isAscii(c) ? 0 : leadingBlank(text_.substr(at_)))
            at_ += length;
        else
            return;
    }
}

bool PgnLexer::startsLine(std::size_t offset) const {
    std::size_t start = offset;
    while (start > 0 && (text_[start - 1] == ' ' || text_[start - 1] == '\t' || !isAscii(text_[start - 1])))
        --start;
    return (start == 0 || isLineEnd(text_[start - 1])) && skipBlanks(text_, start) >= offset;
}

std::size_t PgnLexer::endOfLine(std::size_t offset) const {
    return static_cast<std::size_t>(std::find_if(text_.begin() + offset, text_.end(), isLineEnd) -
                                    text_.begin());
}

bool PgnLexer::hasEmptyLine(std::size_t from, std::size_t to) const {
    const std::string_view gap = text_.substr(from, to - from);
    return std::count(gap.begin(), gap.end(), gap.find('\n') == none ? '\r' : '\n') > 1;
}

std::size_t PgnLexer::lineAt(std::size_t offset) {
    const auto endsLine = [this](std::size_t at) {
        return text_[at] == '\n' || (text_[at] == '\r' && (at + 1 == text_.size() || text_[at + 1] != '\n'));
    };
    // Without a branch, and in blocks that a byte can count, this loop is vectorised.
    constexpr std::size_t block = 128;
    for (; countedTo_ + block < offset; countedTo_ += block) {
        const char* bytes = text_.data() + countedTo_;
        std::uint8_t ends = 0;
        for (std::size_t at = 0; at < block; ++at)
            ends += static_cast<std::uint8_t>((bytes[at] == '\n') |
                                              ((bytes[at] == '\r') & (bytes[at + 1] != '\n')));
        line_ += ends;
    }
    for (; countedTo_ < offset; ++countedTo_)
        line_ += endsLine(countedTo_) ? 1 : 0;
    while (countedTo_ > offset)
        line_ -= endsLine(--countedTo_) ? 1 : 0;
    return line_;
}

std::string_view PgnLexer::asUtf8(std::string_view bytes) {
    if (std::all_of(bytes.begin(), bytes.end(), isAscii))
        return bytes;
    if (!firstAssumed_ && encoding_.of(bytes) != encoding_)
        firstAssumed_ = bytes.data() - text_.data();
    return scratch_ = decoded(bytes);
}

std::size_t PgnLexer::findSign(char sign, std::size_t from) const {
    std::size_t at = text_.find(sign, from);
    while (at != none && encoding_.hidesSign(text_, at))
        at = text_.find(sign, at + 1);
    return at;
}

PgnToken PgnLexer::readTag() {
    const std::size_t nameStart = skipBlanks(text_, at_ + 1);
    const std::string_view name = text_.substr(nameStart, endOfTagName(text_, nameStart) - nameStart);
    const std::size_t open = skipBlanks(text_, nameStart + name.size());
    if (name.empty() || open == text_.size() || text_[open] != '"')
        return readLooseTag(name, open);

    bool escapes = false;
    for (std::size_t at = open + 1; at + 1 < text_.size() && !isLineEnd(text_[at]); ++at) {
        if (text_[at] == '\\' && !isLineEnd(text_[at + 1]) && !encoding_.hidesSign(text_, at)) {
            escapes = true;
            ++at;
        } else if (text_[at] == '"') {
            // A quote that no "]" follows is part of the value: people forget to escape them.
            const std::size_t close = skipBlanks(text_, at + 1);
            if (close == text_.size() || text_[close] != ']')
                continue;
            std::string_view value = asUtf8(text_.substr(open + 1, at - open - 1));
            if (escapes)
                value = scratch_ = unescaped(value);
            return {.kind = TokenKind::Tag,
                    .text = value,
                    .tagName = name,
                    .offset = std::exchange(at_, close + 1)};
        }
    }
    return readLooseTag(name, open);
}

/// A tag in a word processor's quotes, or whose value ends in a backslash; otherwise a broken one.
PgnToken PgnLexer::readLooseTag(std::string_view name, std::size_t valueStart) {
    const std::size_t start = std::exchange(at_, endOfLine(at_));
    const std::string rest(asUtf8(trimmed(text_.substr(valueStart, at_ - valueStart))));
    if (!name.empty() && rest.ends_with(']') && rest.find('[') == none) {
        if (const auto value = withoutQuotes(trimmed(std::string_view(rest).substr(0, rest.size() - 1))))
            return {.kind = TokenKind::Tag, .text = scratch_ = *value, .tagName = name, .offset = start};
    }
    return {.kind = TokenKind::BrokenTag, .text = asUtf8(text_.substr(start, at_ - start)), .offset = start};
}

std::size_t PgnLexer::nextTagLine(std::size_t from, std::size_t to) const {
    const std::string_view text = text_.substr(0, to);
    for (std::size_t at = text.find('[', from); at != none; at = text.find('[', at + 1)) {
        const std::size_t nameEnd = endOfTagName(text, at + 1);
        if (nameEnd > at + 1 && text.substr(nameEnd).starts_with(" \"") && startsLine(at))
            return at;
    }
    return none;
}

PgnToken PgnLexer::readBraceComment() {
    const std::size_t start = at_;
    if (start < searchedFrom_ || start > closingBrace_) {
        searchedFrom_ = start;
        closingBrace_ = findSign('}', start);
    }
    // A comment may quote a tag. But if a "{" comes after that tag, the "}" belongs to a later game.
    const std::size_t tagLine = nextTagLine(start, closingBrace_);
    if (closingBrace_ == none || (tagLine != none && (closingBrace_ - tagLine > pgn_limits::quotedTagBytes ||
                                                      findSign('{', tagLine) < closingBrace_))) {
        at_ = std::min(tagLine, text_.size());
        const std::string_view opening = text_.substr(start, std::min<std::size_t>(at_ - start, 100));
        return {.kind = TokenKind::UnclosedComment,
                .text = asUtf8(opening.substr(0, opening.find_first_of("\r\n"))),
                .offset = start};
    }
    at_ = closingBrace_ + 1;
    return {.kind = TokenKind::Comment,
            .text = asUtf8(text_.substr(start + 1, at_ - start - 2)),
            .offset = start};
}

PgnToken PgnLexer::readLineComment() {
    const std::size_t start = std::exchange(at_, endOfLine(at_));
    return {.kind = TokenKind::Comment,
            .text = asUtf8(text_.substr(start + 1, at_ - start - 1)),
            .offset = start};
}

/// The length of a bracket that opens no variation: a draw offer or an en-passant mark.
std::size_t PgnLexer::bracketedSuffixAt(std::size_t offset) const {
    for (const std::string_view suffix : {"(=)", "(ep)", "(e.p.)"})
        if (text_.substr(offset).starts_with(suffix))
            return suffix.size();
    return 0;
}

void PgnLexer::readRun() {
    runStart_ = at_;
    bool plain = isAscii(text_[at_++]);
    for (; at_ < text_.size(); ++at_) {
        const char c = text_[at_];
        if (runEnders[static_cast<unsigned char>(c)] && !encoding_.hidesSign(text_, at_)) {
            const bool promotion = c == '(' && at_ + 2 < text_.size() && text_[at_ + 2] == ')' &&
                                   pieceTypeOf(toUpper(text_[at_ + 1]));
            if (!promotion)
                break;
            at_ += 2;
        }
        plain = plain && isAscii(c);
    }
    run_ = text_.substr(runStart_, at_ - runStart_);
    if (!plain)
        run_ = scratch_ = plainSpelling(asUtf8(run_));
    if (run_ == "1" || run_ == "0" || run_ == "1/2")
        joinSpacedResult();
}

/// "1 - 0" and "½ – ½".
void PgnLexer::joinSpacedResult() {
    const std::string_view ahead = text_.substr(at_, 16);
    const std::string_view rest = ahead.substr(0, ahead.find_first_of("\r\n{"));
    std::string joined = std::string(run_) + plainSpelling(decoded(rest));
    std::erase_if(joined, isSpace);
    if (parseResult(joined)) {
        at_ += rest.size();
        run_ = scratch_ = joined;
    }
}

} // namespace sightline
