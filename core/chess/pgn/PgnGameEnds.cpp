// Where a game ends, and with what result.

#include "chess/notation/Fen.h"
#include "chess/notation/MoveReader.h"
#include "chess/notation/Phrase.h"
#include "chess/notation/Text.h"
#include "chess/pgn/PgnGameParser.h"
#include "chess/pgn/PgnWords.h"
#include "chess/rules/MoveGen.h"

#include <algorithm>

namespace sightline {

bool PgnGameParser::startsNextGame(const PgnToken& token) const {
    if (token.offset <= game_.span.begin)
        return false;
    const auto startsLine = [&] { return token.offset >= game_.span.end && lexer_.startsLine(token.offset); };
    switch (token.kind) {
    case Kind::Tag: return inMoveText_ || startsTagsOver(token);
    case Kind::BrokenTag: return inMoveText_ && startsLine();
    case Kind::Number:
        if (token.number == 1 && token.dots == 1 && lines_.size() == 1 && game_.plies > 1 && startsLine())
            return true;
        [[fallthrough]];
    case Kind::Word: return tagNames_.empty() && startsLine() && startsListEntry(token.offset);
    default: return false;
    }
}

/// A game with neither moves nor result ends where its tags start over.
bool PgnGameParser::startsTagsOver(const PgnToken& token) const {
    const auto known = [this](std::string_view name) {
        return std::ranges::any_of(tagNames_, [name](auto old) { return equalsIgnoringCase(old, name); });
    };
    if (tagNames_.empty())
        return fen_.has_value();
    const bool event = equalsIgnoringCase(token.tagName, "Event");
    const bool whiteAgain = token.tagName == "White" && tagNames_.front() == "White" && known("Black");
    if ((event && known("Event")) || whiteAgain)
        return true;
    if (!lexer_.hasEmptyLine(game_.span.end, token.offset))
        return false;
    if (event)
        return true;
    constexpr std::size_t reach = 4096;
    PgnLexer ahead = lexer_;
    for (PgnToken tag = token; tag.kind == Kind::Tag && tag.offset < token.offset + reach;) {
        if (known(tag.tagName))
            return true;
        const std::size_t end = ahead.offset();
        ahead.skipSpace();
        if (ahead.peek() != '[' || ahead.hasEmptyLine(end, ahead.offset()))
            break;
        tag = ahead.next();
    }
    return false;
}

/// In a list without tags or results, the next entry starts with its FEN, or with the title above that.
bool PgnGameParser::startsListEntry(std::size_t offset) const {
    const std::string line = lexer_.sampleLine(offset);
    if (looksLikeFen(line))
        return true;
    const bool apart = lexer_.hasEmptyLine(game_.span.end, offset);
    if ((!fen_ && !apart) || line.find('{') != std::string::npos || readsAsMoves(plainSpelling(line)))
        return false;
    // Straight after the moves, a mistyped last move or a result in words must not pass for a title.
    const auto wordy = [](std::string_view word) {
        return word.size() > 2 && std::ranges::none_of(word, isDigit);
    };
    if (!apart && (std::ranges::none_of(wordsOf(line), wordy) ||
                   (moves_ > 0 && resultInWords(line) != Result::Unknown)))
        return false;
    const std::string next = lexer_.sampleLine(lexer_.nextLine(offset));
    return looksLikeFen(next) ||
           (apart && game_.plies > 1 && next.starts_with("1.") && !next.starts_with("1.."));
}

/// What follows this offset, comments aside.
PgnToken::Kind PgnGameParser::kindAfter(std::size_t offset) const {
    constexpr int mostComments = 3;
    PgnLexer ahead = lexer_;
    ahead.seek(offset);
    Kind kind = ahead.next().kind;
    for (int count = 0; kind == Kind::Comment && count < mostComments; ++count)
        kind = ahead.next().kind;
    return kind;
}

/// A Result tag such as "0-0" or "+/-" is repeated after the moves, where it is no castling and no glyph.
bool PgnGameParser::repeatsOddResult(const PgnToken& token) const {
    if (oddResult_.empty() || lines_.size() > 1 ||
        !lexer_.text().substr(token.offset).starts_with(oddResult_))
        return false;
    if (lastKind_ == Kind::Number && !lines_.empty() && readMove(lines_.back().current, oddResult_))
        return false;
    const Kind following = kindAfter(token.offset + oddResult_.size());
    return following == Kind::End || following == Kind::Tag || following == Kind::BrokenTag;
}

bool PgnGameParser::endsGame(const PgnToken& token) {
    lexer_.skipSpace();
    if (lexer_.peek() == ')' && (lines_.size() > 1 || game_.cutShort))
        return false;
    if (!game_.cutShort && begin() && lines_.size() == 1) {
        game_.result = token.result;
        const Result tagged = taggedResult_.value_or(Result::Unknown);
        if (token.result != tagged && token.result != Result::Unknown && tagged != Result::Unknown)
            warn(token.offset, phrase("the moves end with %1 but the Result tag says %2; taking %1",
                                      pgnOf(token.result), pgnOf(tagged)));
    }
    takeTrailingComments();
    return true;
}

/// A comment after the result is this game's, unless it stands apart and another game follows.
void PgnGameParser::takeTrailingComments() {
    while (lexer_.peek() == '{' || lexer_.peek() == ';') {
        const PgnToken token = lexer_.next();
        const std::size_t end = lexer_.offset();
        lexer_.skipSpace();
        if (token.kind != Kind::Comment ||
            (lexer_.hasEmptyLine(game_.span.end, token.offset) && !lexer_.atEnd())) {
            lexer_.seek(token.offset);
            return;
        }
        takeEscapeLinesBefore(token);
        game_.span.end = end;
        if (!game_.cutShort)
            takeComment(token);
    }
}

void PgnGameParser::finish() {
    if (!game_.cutShort && begin() && lines_.size() > 1)
        fail(lines_.back().openedAt, phrase("the variation \"(\" is never closed"));
    if (lines_.empty())
        return;
    const Position& last = game_.finalPosition.emplace(lines_.front().current);
    if (game_.cutShort)
        game_.result = Result::Unknown;
    else if (game_.result != Result::Unknown)
        return;
    else if (taggedResult_)
        game_.result = *taggedResult_;
    else if (isCheckmate(last))
        game_.result = winFor(!last.sideToMove());
    else if (closingWordsAt_ == moves_)
        game_.result = resultInWords(closingWords_);
}

} // namespace sightline
