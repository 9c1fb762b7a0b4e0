#include "record/PgnGameParser.h"

#include "notation/Fen.h"
#include "notation/MoveReader.h"
#include "notation/Names.h"
#include "notation/Phrase.h"
#include "notation/Text.h"
#include "record/PgnLimits.h"
#include "record/PgnWords.h"
#include "rules/MoveGen.h"

#include <algorithm>

namespace sightline {

std::optional<Variant> variantNamed(std::string_view name) {
    std::string key = lowered(name);
    std::erase_if(key, [](char c) { return !isLetter(c) && !isDigit(c); });
    for (const std::string_view usual :
         {"", "standard", "normal", "chess", "classical", "orthodox", "fromposition", "odds", "oddschess"})
        if (key == usual)
            return Variant::Standard;
    for (const std::string_view shuffled : {"chess960", "960", "fischerandom", "fischerrandom", "frc",
                                            "wildfr", "fischerrandomchess", "freestyle", "freestylechess"})
        if (key == shuffled)
            return Variant::Chess960;
    return std::nullopt;
}

PgnGameParser::PgnGameParser(PgnLexer& lexer, PgnVisitor& visitor, std::vector<PgnProblem>& problems)
    : lexer_(lexer), visitor_(visitor), problems_(problems) {
    game_.span = {lexer.offset(), lexer.offset()};
    tagNames_.reserve(32);
}

void PgnGameParser::setFen(std::string_view fen) {
    fen_ = {std::string(fen), lexer_.offset()};
    game_.span.end = lexer_.endOfLine(lexer_.offset());
    lexer_.seek(game_.span.end);
}

PgnGame PgnGameParser::parse() {
    for (PgnToken token = lexer_.next(); token.kind != Kind::End; token = lexer_.next()) {
        if (startsNextGame(token)) {
            lexer_.seek(token.offset);
            break;
        }
        inMoveText_ = inMoveText_ || (token.kind != Kind::Tag && token.kind != Kind::BrokenTag &&
                                      token.kind != Kind::Comment);
        game_.span.end = lexer_.offset();
        if (token.kind == Kind::Termination && endsGame(token))
            break;
        // After an error the tokens are still walked, to find where the next game starts.
        if (!game_.error)
            take(token);
        if (token.kind == Kind::Tag && tagNames_.size() <= pgn_limits::tags)
            tagNames_.push_back(token.tagName);
        lastKind_ = token.kind;
        if (numberingShift_ && !game_.error && !missingMove_ && lexer_.isBetweenWords())
            takePlainMoves();
    }
    finish();
    return std::move(game_);
}

bool PgnGameParser::startsNextGame(const PgnToken& token) const {
    if (token.offset <= game_.span.begin)
        return false;
    switch (token.kind) {
    case Kind::Tag: {
        if (inMoveText_)
            return true;
        // A game with neither moves nor result ends where its tags start over.
        const bool fresh = token.tagName == "Event" || lexer_.hasEmptyLine(game_.span.end, token.offset);
        return fresh && std::find(tagNames_.begin(), tagNames_.end(), token.tagName) != tagNames_.end();
    }
    case Kind::BrokenTag: return inMoveText_ && lexer_.startsLine(token.offset);
    case Kind::Number:
        if (token.number == 1 && token.dots == 1 && lines_.size() == 1 && game_.plies > 1 &&
            token.offset >= game_.span.end && lexer_.startsLine(token.offset))
            return true;
        [[fallthrough]];
    case Kind::Word:
        return fen_ && tagNames_.empty() && token.offset >= game_.span.end &&
               lexer_.startsLine(token.offset) && looksLikeFen(lexer_.text().substr(token.offset, 100));
    default: return false;
    }
}

bool PgnGameParser::endsGame(const PgnToken& token) {
    lexer_.skipSpace();
    if (lexer_.peek() == ')' && (lines_.size() > 1 || game_.error))
        return false;
    if (!game_.error && begin() && lines_.size() == 1) {
        game_.result = token.result;
        if (token.result != taggedResult_ && token.result != Result::Unknown &&
            taggedResult_ != Result::Unknown)
            warn(token.offset, phrase("the moves end with %1 but the Result tag says %2; taking %1",
                                      pgnOf(token.result), pgnOf(taggedResult_)));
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
        game_.span.end = end;
        if (!game_.error)
            takeComment(token);
    }
}

void PgnGameParser::take(const PgnToken& token) {
    if (inMoveText_ && !begin())
        return;
    switch (token.kind) {
    case Kind::Tag: return takeTag(token);
    case Kind::Comment:
    case Kind::Termination: return takeComment(token); // a result that closes a variation
    case Kind::Number: return takeNumber(token);
    case Kind::Word: return takeWordToken(token);
    case Kind::Glyph: return takeGlyph(token, token.nag);
    case Kind::OpenVariation: return openVariation(token);
    case Kind::CloseVariation: return closeVariation(token);
    case Kind::BrokenTag:
        return fail(token.offset,
                    phrase("the tag %1 is not of the form [Name \"value\"]", inQuotes(token.text)));
    case Kind::UnclosedComment:
        return fail(token.offset, phrase("the comment %1 is never closed with \"}\"", inQuotes(token.text)));
    case Kind::End: return;
    }
}

void PgnGameParser::takeTag(const PgnToken& token) {
    if (tagNames_.size() == pgn_limits::tags)
        return fail(token.offset,
                    phrase("the game has more than the limit of %1 tags", std::to_string(pgn_limits::tags)));
    if (token.tagName.size() + token.text.size() > pgn_limits::tagBytes)
        return fail(token.offset,
                    phrase("the tag %1 is longer than the limit of %2 KB", inQuotes(token.tagName),
                           std::to_string(pgn_limits::tagBytes >> 10)));
    if (equalsIgnoringCase(token.tagName, "FEN") && !trimmed(token.text).empty()) {
        if (fen_ && fen_->text != token.text)
            return fail(token.offset, phrase("ambiguous start: a second FEN, %1", inQuotes(token.text)));
        fen_ = {std::string(token.text), token.offset};
    } else if (equalsIgnoringCase(token.tagName, "Variant")) {
        if (!variant_ || variantNamed(variant_->text) == Variant::Standard)
            variant_ = {std::string(token.text), token.offset};
    } else if (equalsIgnoringCase(token.tagName, "Result")) {
        taggedResult_ = resultInTag(token.text).value_or(Result::Unknown);
    }
    visitor_.tag(token.tagName, token.text);
}

void PgnGameParser::takeComment(const PgnToken& token) {
    commentBytes_ += token.text.size();
    if (commentBytes_ > pgn_limits::commentBytes)
        return fail(token.offset, phrase("this comment takes the game past the limit of %1 MB of comments",
                                         std::to_string(pgn_limits::commentBytes >> 20)));
    visitor_.comment(token.text);
}

/// Sets up the starting position, once. False if there is none.
bool PgnGameParser::begin() {
    if (!lines_.empty())
        return true;
    const auto variant = variant_ ? variantNamed(variant_->text) : Variant::Standard;
    if (!variant) {
        fail(variant_->offset, phrase("Sightline does not play the variant %1", inQuotes(variant_->text)));
        return false;
    }
    if (fen_ || variant == Variant::Chess960) {
        const auto start = readFen(fen_ ? fen_->text : fenOf(Position::initial()), *variant);
        if (!start) {
            fail(fen_->offset, start.error().message);
            return false;
        }
        lines_.push_back({*start});
    } else {
        lines_.push_back({Position::initial()});
    }
    visitor_.start(lines_.back().current);
    return true;
}

/// Move numbers are the only witness to a move that was left out.
void PgnGameParser::takeNumber(const PgnToken& token) {
    const Position& position = lines_.back().current;
    const std::int64_t written = token.number;
    missingMove_.reset();
    if (!numberingShift_)
        numberingShift_ = fen_ ? written - position.moveNumber() : 0;
    const std::int64_t expected = position.moveNumber() + *numberingShift_;
    const bool whiteToMove = position.sideToMove() == Color::White;
    if (written == expected && (token.dots < 3 || !whiteToMove))
        return;
    if (moves_ == 0 && !fen_)
        return fail(token.offset, phrase("the moves start at %1, but no FEN tag gives that position",
                                         inQuotes(token.text)));
    if (written == expected || (written == expected + 1 && !whiteToMove && token.dots < 3)) {
        // It is an error only if a move follows: "41. 1-0" leaves nothing out.
        missingMove_ = {std::string(token.text), token.offset};
        return;
    }
    warn(token.offset,
         phrase("the move number %1 stands where %2 was expected; check that no move is missing",
                inQuotes(token.text), std::to_string(expected)));
    if (lines_.size() == 1)
        numberingShift_ = written - position.moveNumber();
}

void PgnGameParser::takeWordToken(const PgnToken& token) {
    if (const auto pattern = parseMove(token.text))
        return takeMove(token, *pattern);
    const auto remark = remarkOf(token.text);
    if (!remark)
        return fail(token.offset, describe(MoveError::Unreadable, lines_.back().current, token.text));
    if (remark == Remark::Novelty)
        takeGlyph(token, Nag::Novelty);
    else if (remark == Remark::Ending || (remark == Remark::Side && moves_ > 0))
        takeComment(token);
}

void PgnGameParser::takeMove(const PgnToken& token, const MovePattern& pattern) {
    Line& line = lines_.back();
    if (missingMove_)
        return fail(missingMove_->offset, phrase("illegal move %1: a move by %2 is missing before it",
                                                 inQuotes(missingMove_->text + ' ' + std::string(token.text)),
                                                 nameOf(line.current.sideToMove())));
    const auto move = resolveMove(line.current, pattern);
    if (!move)
        return fail(token.offset, describe(move.error(), line.current, token.text));
    if (++moves_ > pgn_limits::moves)
        return fail(token.offset, phrase("the game is longer than the limit of %1 plies",
                                         std::to_string(pgn_limits::moves)));
    checkLetterCase(token, pattern, *move);
    if (game_.error)
        return;
    line.previous = line.current;
    line.current.play(*move);
    game_.plies += lines_.size() == 1 ? 1 : 0;
    visitor_.move(*move, line.current);
}

/// "bxc3" is a pawn's move, unless the game writes its pieces in lower case: then it may be either.
void PgnGameParser::checkLetterCase(const PgnToken& token, const MovePattern& pattern, Move move) {
    sawUpperCasePiece_ = sawUpperCasePiece_ || pattern.letterCase == MovePattern::LetterCase::Upper;
    if (sawUpperCasePiece_)
        return;
    const Position& position = lines_.back().current;
    const bool byBishop = position.at(move.from()).is(PieceType::Bishop);
    sawLowerCasePiece_ = sawLowerCasePiece_ || pattern.letterCase == MovePattern::LetterCase::Lower ||
                         (pattern.mayBeBishop && byBishop);
    if (!pawnOrBishop_ && pattern.mayBeBishop && !byBishop && resolveMove(position, pattern.asBishop()))
        pawnOrBishop_ = {describe(MoveError::Ambiguous, position, token.text), token.offset};
    if (pawnOrBishop_ && sawLowerCasePiece_)
        fail(pawnOrBishop_->offset, pawnOrBishop_->text);
}

void PgnGameParser::takeGlyph(const PgnToken& token, Nag nag) {
    if (++glyphs_ > pgn_limits::glyphs)
        return fail(token.offset, phrase("the game has more than the limit of %1 glyphs",
                                         std::to_string(pgn_limits::glyphs)));
    visitor_.glyph(nag);
}

void PgnGameParser::openVariation(const PgnToken& token) {
    if (!lines_.back().previous)
        return fail(token.offset, phrase("the variation \"(\" opens before any move that it could replace"));
    if (lines_.size() > pgn_limits::nesting)
        return fail(token.offset, phrase("this variation is nested deeper than the limit of %1 levels",
                                         std::to_string(pgn_limits::nesting)));
    lines_.push_back({*lines_.back().previous, std::nullopt, token.offset});
    visitor_.beginVariation();
}

void PgnGameParser::closeVariation(const PgnToken& token) {
    if (lines_.size() > 1) {
        lines_.pop_back();
        missingMove_.reset();
        visitor_.endVariation();
    } else if (lastKind_ != Kind::Number) { // "1) e4" is a way of numbering
        fail(token.offset, phrase("\")\" closes no variation"));
    }
}

void PgnGameParser::finish() {
    if (!game_.error && begin() && lines_.size() > 1)
        fail(lines_.back().openedAt, phrase("the variation \"(\" is never closed"));
    if (lines_.empty())
        return;
    const Position& last = game_.finalPosition.emplace(lines_.front().current);
    if (game_.error)
        game_.result = Result::Unknown;
    else if (game_.result == Result::Unknown)
        game_.result = taggedResult_ == Result::Unknown && isCheckmate(last) ? winFor(!last.sideToMove())
                                                                             : taggedResult_;
}

void PgnGameParser::fail(std::size_t offset, std::string message) {
    game_.error = {PgnProblem::Severity::Error, lexer_.lineAt(offset), std::move(message)};
    problems_.push_back(*game_.error);
}

void PgnGameParser::warn(std::size_t offset, std::string message) {
    constexpr int mostPerGame = 3;
    if (++warnings_ <= mostPerGame)
        problems_.push_back({PgnProblem::Severity::Warning, lexer_.lineAt(offset), std::move(message)});
}

} // namespace sightline
