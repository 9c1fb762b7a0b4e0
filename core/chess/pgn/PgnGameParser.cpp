#include "chess/pgn/PgnGameParser.h"

#include "chess/notation/Fen.h"
#include "chess/notation/MoveReader.h"
#include "chess/notation/Names.h"
#include "chess/notation/Phrase.h"
#include "chess/notation/Text.h"
#include "chess/pgn/Epd.h"
#include "chess/pgn/PgnLimits.h"
#include "chess/pgn/PgnWords.h"

#include <algorithm>
#include <utility>

namespace sightline {

std::optional<Variant> variantNamed(std::string_view name) {
    std::string key = lowered(name);
    std::erase_if(key, [](char c) { return !isLetter(c) && !isDigit(c); });
    for (const std::string_view usual : {"", "standard", "normal", "regular", "chess", "classical",
                                         "orthodox", "fromposition", "odds", "oddschess"})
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

std::string PgnGameParser::takeLine() {
    const std::size_t start = lexer_.offset();
    game_.span.end = lexer_.endOfLine(start);
    lexer_.seek(game_.span.end);
    const std::size_t length = std::min(game_.span.end - start, pgn_limits::tagBytes);
    if (length < game_.span.end - start)
        fail(start, phrase("this line is longer than the limit of %1 KB", std::to_string(length >> 10)));
    return std::string(trimmed(lexer_.asUtf8(lexer_.text().substr(start, length))));
}

void PgnGameParser::takeTitleLine() {
    visitor_.tag("Event", takeLine());
    titled_ = true;
    lexer_.skipSpace();
}

void PgnGameParser::takeFenLine() {
    const std::size_t offset = lexer_.offset();
    const EpdLine line = splitEpd(takeLine());
    fen_ = {line.fen, offset};
    if (game_.cutShort || line.operations.empty())
        return;
    if (const auto id = operandsIn(line.operations, "id"); !id.empty() && !titled_)
        visitor_.tag("Event", id.front());
    takeComment({.text = line.operations, .offset = offset});
    if (!begin())
        return;
    const Position& start = lines_.back().current;
    for (const std::string& best : operandsIn(line.operations, "bm"))
        if (const auto move = readMove(start, best); !move)
            warn(offset, describe(move.error(), start, best));
}

PgnGame PgnGameParser::parse() {
    for (PgnToken token = lexer_.next(); token.kind != Kind::End; token = lexer_.next()) {
        if (startsNextGame(token)) {
            lexer_.seek(token.offset);
            break;
        }
        if (repeatsOddResult(token)) {
            lexer_.seek(token.offset + oddResult_.size());
            token = {.kind = Kind::Termination, .offset = token.offset};
        }
        inMoveText_ = inMoveText_ || (token.kind != Kind::Tag && token.kind != Kind::BrokenTag &&
                                      token.kind != Kind::Comment && token.kind != Kind::SpareBracket);
        takeEscapeLinesBefore(token);
        game_.span.end = lexer_.offset();
        if (token.kind == Kind::Termination && endsGame(token))
            break;
        // After an error the tokens are still walked, to find where the next game starts.
        if (!game_.cutShort)
            skippingFrom_ ? skip(token) : take(token);
        if (token.kind == Kind::Tag && tagNames_.size() <= pgn_limits::tags)
            tagNames_.push_back(token.mended ? mendedNames_.emplace_front(token.tagName) : token.tagName);
        lastKind_ = token.kind;
        if (numberingShift_ && !game_.cutShort && !skippingFrom_ && !missingMove_ && lexer_.isBetweenWords())
            takePlainMoves();
    }
    finish();
    return std::move(game_);
}

/// Walks to the end of a variation that went wrong, and keeps what was not read as a comment.
void PgnGameParser::skip(const PgnToken& token) {
    if (token.kind == Kind::OpenVariation)
        ++skippedOpen_;
    if (token.kind != Kind::CloseVariation)
        return;
    if (skippedOpen_ > 0) {
        --skippedOpen_;
        return;
    }
    const std::size_t from = *std::exchange(skippingFrom_, std::nullopt);
    const std::string unread = lexer_.decoded(lexer_.text().substr(from, token.offset - from));
    takeComment({.text = phrase("Could not be read: %1", unread), .offset = from});
    closeVariation(token);
}

void PgnGameParser::take(const PgnToken& token) {
    if (inMoveText_ && !begin())
        return;
    switch (token.kind) {
    case Kind::Tag: return takeTag(token);
    case Kind::Comment: warnOfMovesInComment(token); return takeComment(token);
    case Kind::Termination: return takeComment(token); // a result that closes a variation
    case Kind::Number: return takeNumber(token);
    case Kind::Word: return takeWordToken(token);
    case Kind::Glyph: return takeGlyph(token, token.nag);
    case Kind::OpenVariation: return openVariation(token);
    case Kind::CloseVariation: return closeVariation(token);
    case Kind::SpareBracket:
        return passOver(token, phrase("%1 closes no comment or tag, and is left out", inQuotes(token.text)));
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
    if (token.mended)
        passOver(token, phrase("this tag has a slip in it, and is read as [%1 %2]", token.tagName,
                               inQuotes(token.text)));
    if (equalsIgnoringCase(token.tagName, "FEN") && !trimmed(token.text).empty()) {
        if (fen_ && fen_->text != token.text)
            return fail(token.offset, phrase("ambiguous start: a second FEN, %1", inQuotes(token.text)));
        fen_ = {std::string(token.text), token.offset};
    } else if (equalsIgnoringCase(token.tagName, "Variant")) {
        if (!variant_ || variantNamed(variant_->text) == Variant::Standard)
            variant_ = {std::string(token.text), token.offset};
    } else if (equalsIgnoringCase(token.tagName, "Result")) {
        const auto result = resultInTag(token.text);
        oddResult_ = result ? std::string_view() : trimmed(token.text);
        if (result != Result::Unknown || trimmed(token.text) == "*")
            taggedResult_ = result;
    }
    visitor_.tag(token.tagName, token.text);
}

/// The lexer has passed over them as it does over spaces.
void PgnGameParser::takeEscapeLinesBefore(const PgnToken& token) {
    const std::string_view text = lexer_.text();
    for (std::size_t at = game_.span.end; at < token.offset; ++at) {
        if (text[at] != '%' || !lexer_.startsLine(at))
            continue;
        const std::size_t end = lexer_.endOfLine(at);
        visitor_.escapeLine(lexer_.decoded(text.substr(at, end - at)), game_.plies);
        at = end;
    }
}

void PgnGameParser::takeComment(const PgnToken& token) {
    commentBytes_ += token.text.size();
    if (commentBytes_ > pgn_limits::commentBytes)
        return fail(token.offset, phrase("this comment takes the game past the limit of %1 MB of comments",
                                         std::to_string(pgn_limits::commentBytes >> 20)));
    visitor_.comment(token.text);
}

/// People part their moves with semicolons, not knowing that PGN makes the rest of the line a comment.
void PgnGameParser::warnOfMovesInComment(const PgnToken& token) {
    if (lines_.empty() || lexer_.text()[token.offset] != ';')
        return;
    const std::string line = plainSpelling(token.text.substr(0, 100));
    for (std::string_view run : wordsOf(line)) {
        run = run.substr(0, run.find(';'));
        PgnToken word = takeWord(run);
        if (word.kind == Kind::Number)
            word = takeWord(run);
        if (word.kind == Kind::End)
            continue;
        if (word.kind == Kind::Word && readMove(lines_.back().current, word.text))
            warn(token.offset, phrase("after \";\" the rest of the line is a comment, so %1 is not played",
                                      inQuotes(trimmed(token.text))));
        return;
    }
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
    lastDots_ = token.dots;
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
    if (token.text == "---" && fillsEmptyColumn(token))
        return;
    if (const auto pattern = parseMove(token.text))
        return takeMove(token, *pattern);
    const auto remark = remarkOf(token.text);
    const bool closing = closingWordsAt_ == moves_ && lastKind_ == Kind::Word && isPlainWord(token.text);
    if (remark == PgnRemark::Novelty)
        takeGlyph(token, Nag::Novelty);
    else if (remark == PgnRemark::Diagram)
        takeComment({.text = "[#]", .offset = token.offset});
    else if (closing || remark == PgnRemark::Ending || (remark == PgnRemark::Side && moves_ > 0))
        takeClosingWord(token);
    else if (!remark)
        failLine(token.offset, describe(MoveError::Unreadable, lines_.back().current, token.text));
}

/// On a sheet, dashes also stand where a side has no move: before Black's first, and after White's last.
bool PgnGameParser::fillsEmptyColumn(const PgnToken& token) const {
    if (lines_.back().current.sideToMove() == Color::White)
        return false;
    if (lastKind_ == Kind::Number)
        return lastDots_ < 3;
    const Kind following = kindAfter(std::max(lexer_.offset(), token.offset));
    return lines_.size() == 1 &&
           (following == Kind::Termination || following == Kind::End || following == Kind::Tag);
}

void PgnGameParser::takeClosingWord(const PgnToken& token) {
    takeComment(token);
    if (closingWordsAt_ != moves_)
        closingWords_.clear();
    closingWordsAt_ = moves_;
    if (lines_.size() == 1)
        closingWords_.append(token.text).append(" ");
}

void PgnGameParser::takeMove(const PgnToken& token, const MovePattern& pattern) {
    Line& line = lines_.back();
    if (missingMove_)
        return failLine(missingMove_->offset,
                        phrase("illegal move %1: a move by %2 is missing before it",
                               inQuotes(missingMove_->text + ' ' + std::string(token.text)),
                               nameOf(line.current.sideToMove())));
    const auto move = resolveMove(line.current, pattern);
    if (!move)
        return failLine(token.offset, describe(move.error(), line.current, token.text));
    if (++moves_ > pgn_limits::moves)
        return fail(token.offset, phrase("the game is longer than the limit of %1 plies",
                                         std::to_string(pgn_limits::moves)));
    checkLetterCase(token, pattern, *move);
    if (game_.cutShort)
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
    if (!lines_.back().previous) {
        skippedOpen_ = 1;
        return failLine(token.offset,
                        phrase("the variation \"(\" opens before any move that it could replace"));
    }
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
        passOver(token, phrase("\")\" closes no variation"));
    }
}

/// Ends the game.
void PgnGameParser::fail(std::size_t offset, std::string message) {
    game_.error = {.line = lexer_.lineAt(offset), .message = std::move(message), .inGame = true};
    game_.cutShort = true;
    problems_.push_back(*game_.error);
}

/// Ends the line of play that is being read.
void PgnGameParser::failLine(std::size_t offset, std::string message) {
    if (lines_.size() == 1)
        return fail(offset, std::move(message));
    skippingFrom_ = offset;
    if (++lineErrors_ > mostProblemsOfAKind)
        return;
    problems_.push_back({.line = lexer_.lineAt(offset), .message = std::move(message), .inGame = true});
    if (!game_.error)
        game_.error = problems_.back();
}

void PgnGameParser::passOver(const PgnToken& token, std::string message) {
    game_.mended = true;
    warn(token.offset, std::move(message));
}

void PgnGameParser::warn(std::size_t offset, std::string message) {
    if (++warnings_ <= mostProblemsOfAKind)
        problems_.push_back({.severity = PgnProblem::Severity::Warning,
                             .line = lexer_.lineAt(offset),
                             .message = std::move(message),
                             .inGame = true});
}

} // namespace sightline
