#pragma once

#include "notation/MovePattern.h"
#include "record/PgnLexer.h"
#include "record/PgnVisitor.h"

namespace sightline {

/// The variant that a Variant tag names, if we play it.
std::optional<Variant> variantNamed(std::string_view name);

/// Reads one game, from the lexer's offset to the game's end, and checks every move.
class PgnGameParser {
public:
    PgnGameParser(PgnLexer& lexer, PgnVisitor& visitor, std::vector<PgnProblem>& problems);

    /// For a game that opens with a bare FEN in place of tags.
    void setFen(std::string_view fen);
    PgnGame parse();
    bool foundOnlyComments() const { return tagNames_.empty() && !fen_ && !inMoveText_ && !game_.error; }

private:
    using Kind = PgnToken::Kind;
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
    bool endsGame(const PgnToken& token);
    void take(const PgnToken& token);
    void takePlainMoves();
    void takeTag(const PgnToken& token);
    void takeComment(const PgnToken& token);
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
    void warn(std::size_t offset, std::string message);

    PgnLexer& lexer_;
    PgnVisitor& visitor_;
    std::vector<PgnProblem>& problems_;
    PgnGame game_;

    std::vector<std::string_view> tagNames_;
    std::optional<Located> fen_, variant_;
    Result taggedResult_ = Result::Unknown;

    std::vector<Line> lines_; // the main line, then each open variation
    bool inMoveText_ = false;
    Kind lastKind_ = Kind::End;
    std::size_t moves_ = 0, glyphs_ = 0, commentBytes_ = 0;
    std::optional<std::int64_t> numberingShift_; // a game from a FEN may count its moves from 1
    int warnings_ = 0;
    bool sawUpperCasePiece_ = false, sawLowerCasePiece_ = false;
    std::optional<Located> pawnOrBishop_, missingMove_;
};

} // namespace sightline
