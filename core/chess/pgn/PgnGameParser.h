#pragma once

#include "chess/notation/MovePattern.h"
#include "chess/pgn/PgnLexer.h"
#include "chess/pgn/PgnVisitor.h"

#include <forward_list>

namespace sightline {

/// The variant that a Variant tag names, if we play it.
std::optional<Variant> variantNamed(std::string_view name);

/// Reads one game, from the lexer's offset to the game's end, and checks every move.
class PgnGameParser {
public:
    PgnGameParser(PgnLexer& lexer, PgnVisitor& visitor, std::vector<PgnProblem>& problems);

    /// For a game that opens with a line of FEN or EPD in place of tags, with or without a title above it.
    void takeTitleLine();
    void takeFenLine();
    PgnGame parse();
    bool foundOnlyComments() const { return tagNames_.empty() && !fen_ && !inMoveText_ && !game_.error; }

private:
    using Kind = PgnToken::Kind;
    static constexpr int mostProblemsOfAKind = 5;
    struct Line {
        Position current;
        std::optional<Position> previous;
        std::size_t openedAt = 0;
    };
    struct Located {
        std::string text;
        std::size_t offset = 0;
    };

    bool startsNextGame(const PgnToken& token) const;
    bool startsTagsOver(const PgnToken& token) const;
    bool startsListEntry(std::size_t offset) const;
    Kind kindAfter(std::size_t offset) const;
    bool repeatsOddResult(const PgnToken& token) const;
    bool endsGame(const PgnToken& token);

    std::string takeLine();
    void skip(const PgnToken& token);
    void take(const PgnToken& token);
    void takePlainMoves();
    void takeTag(const PgnToken& token);
    void takeEscapeLinesBefore(const PgnToken& token);
    void takeComment(const PgnToken& token);
    void warnOfMovesInComment(const PgnToken& token);
    void takeClosingWord(const PgnToken& token);
    bool fillsEmptyColumn(const PgnToken& token) const;
    void takeNumber(const PgnToken& token);
    void takeWordToken(const PgnToken& token);
    void takeMove(const PgnToken& token, const MovePattern& pattern);
    void checkLetterCase(const PgnToken& token, const MovePattern& pattern, Move move);
    void takeGlyph(const PgnToken& token, Nag nag);
    void openVariation(const PgnToken& token);
    void closeVariation(const PgnToken& token);
    void takeTrailingComments();
    bool begin();
    void finish();
    void fail(std::size_t offset, std::string message);
    void failLine(std::size_t offset, std::string message);
    void passOver(const PgnToken& token, std::string message);
    void warn(std::size_t offset, std::string message);

    PgnLexer& lexer_;
    PgnVisitor& visitor_;
    std::vector<PgnProblem>& problems_;
    PgnGame game_;

    std::vector<std::string_view> tagNames_;
    std::optional<Located> fen_, variant_;
    std::forward_list<std::string> mendedNames_;
    bool titled_ = false;
    std::optional<Result> taggedResult_;
    std::string oddResult_;
    // Words such as "White wins", and how many moves came before them.
    std::string closingWords_;
    std::optional<std::size_t> closingWordsAt_;

    std::vector<Line> lines_; // the main line, then each open variation
    // After an error in a variation: where its unread rest begins, and how many brackets are open in that.
    std::optional<std::size_t> skippingFrom_;
    std::size_t skippedOpen_ = 0;
    bool inMoveText_ = false;
    Kind lastKind_ = Kind::End;
    std::size_t moves_ = 0, glyphs_ = 0, commentBytes_ = 0;
    std::optional<std::int64_t> numberingShift_; // a game from a FEN may count its moves from 1
    int lastDots_ = 0;
    int warnings_ = 0, lineErrors_ = 0;
    bool sawUpperCasePiece_ = false, sawLowerCasePiece_ = false;
    std::optional<Located> pawnOrBishop_, missingMove_;
};

} // namespace sightline
