#include "chess/pgn/PgnLexer.h"

#include "chess/notation/Names.h"
#include "chess/notation/Text.h"
#include "chess/pgn/PgnLimits.h"
#include "chess/pgn/PgnWords.h"

#include <algorithm>
#include <utility>

namespace sightline {
namespace {

using TokenKind = PgnToken::Kind;
constexpr std::size_t none = std::string_view::npos;
constexpr std::size_t sampleBytes = 400;
constexpr char dosEndOfFile = '\x1A';

constexpr auto runEnders = [] {
    std::array<bool, 256> table{};
    for (const char c : std::string_view(" \t\n\v\f\r{}()[];\x1A"))
        table[static_cast<unsigned char>(c)] = true;
    return table;
}();

/// The length of the space that `text` starts with: a blank, a no-break space or a mark that shows as
/// nothing.
std::size_t leadingBlank(std::string_view text) {
    if (text.empty() || isAscii(text.front()))
        return text.starts_with(' ') || text.starts_with('\t') ? 1 : 0;
    if (text.starts_with('\xA0'))
        return 1;
    const std::string_view letter = text.substr(0, (text.front() & 0xE0) == 0xC0 ? 2 : 3);
    return trimmed(plainSpelling(letter)).empty() ? letter.size() : 0;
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
        case '[': return text_.substr(at_).starts_with("[#]") ? *readBracketedMark() : readTag();
        case '{': return readBraceComment();
        case ';': return readLineComment();
        case ')': return {.kind = TokenKind::CloseVariation, .text = ")", .offset = at_++};
        case '}':
        case ']': return {.kind = TokenKind::SpareBracket, .text = text_.substr(at_, 1), .offset = at_++};
        case '(':
            if (const auto mark = readBracketedMark())
                return *mark;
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

std::size_t PgnLexer::skipBlanks(std::size_t offset) const {
    while (const std::size_t length = leadingBlank(text_.substr(offset)))
        offset += length;
    return offset;
}

bool PgnLexer::startsLine(std::size_t offset) const {
    std::size_t start = offset;
    while (start > 0 && (text_[start - 1] == ' ' || text_[start - 1] == '\t' || !isAscii(text_[start - 1])))
        --start;
    return (start == 0 || isLineEnd(text_[start - 1])) && skipBlanks(start) >= offset;
}

std::size_t PgnLexer::endOfLine(std::size_t offset) const {
    return static_cast<std::size_t>(std::find_if(text_.begin() + offset, text_.end(), isLineEnd) -
                                    text_.begin());
}

std::size_t PgnLexer::nextLine(std::size_t offset) const {
    const std::string_view near = text_.substr(0, offset + 4 * sampleBytes);
    return std::min(near.find_first_not_of(" \t\r\n", near.find_first_of("\r\n", offset)), text_.size());
}

std::string PgnLexer::sampleLine(std::size_t offset) const {
    const std::string_view sample = text_.substr(offset, sampleBytes);
    return decoded({sample.begin(), std::ranges::find_if(sample, isLineEnd)});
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
    if (!firstAssumed_ && assumesWindows1252_)
        firstAssumed_ = bytes.data() - text_.data();
    return scratch_ = decoded(bytes);
}

std::size_t PgnLexer::findSign(char sign, std::size_t from) const {
    std::size_t at = text_.find(sign, from);
    while (at != none && encoding_.hidesSign(text_, at))
        at = text_.find(sign, at + 1);
    return at;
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

/// A bracket that opens no variation or tag: a draw offer, en passant, a novelty or a diagram.
std::optional<PgnToken> PgnLexer::readBracketedMark() {
    for (const std::string_view mark : {"(=)", "(ep)", "(e.p.)", "(N)", "(D)", "[#]"})
        if (text_.substr(at_).starts_with(mark))
            return PgnToken{
                .kind = TokenKind::Word, .text = mark, .offset = std::exchange(at_, at_ + mark.size())};
    return std::nullopt;
}

/// Whether there is neither a letter nor a digit near this offset in its line.
bool PgnLexer::isRuledLine(std::size_t offset) const {
    constexpr std::size_t reach = 80;
    const auto telling = [](char c) { return isLineEnd(c) || isLetter(c) || isDigit(c); };
    const std::string_view before = text_.substr(offset - std::min(offset, reach), std::min(offset, reach));
    const std::string_view after = text_.substr(offset, reach);
    const auto left = std::find_if(before.rbegin(), before.rend(), telling);
    const auto right = std::find_if(after.begin(), after.end(), telling);
    return (left == before.rend() || isLineEnd(*left)) && (right == after.end() || isLineEnd(*right));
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
    else if (run_ == "---" && isRuledLine(runStart_))
        run_ = {};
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
