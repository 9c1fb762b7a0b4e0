#pragma once

#include "chess/pgn/PgnLexer.h"
#include "chess/pgn/PgnVisitor.h"

namespace sightline {

class PgnGameParser;

/// Reads the games of a PGN text one after another. A bad game never costs its neighbours.
class PgnReader {
public:
    /// The text must outlive the reader. A wide encoding must be decoded first; in any other, spans
    /// count the text's own bytes.
    explicit PgnReader(std::string_view text, const Encoding& encoding = {}) : lexer_(text, encoding) {}
    /// For a stretch of a longer text, from the start of a game. Lines count from there, and finding no game
    /// is no error.
    PgnReader(std::string_view text, const Encoding& encoding, std::size_t start)
        : lexer_(text, encoding, start), foundAnything_(true) {}

    std::optional<PgnGame> next(PgnVisitor& visitor);

    /// The errors and warnings since the last call, in the order found.
    std::vector<PgnProblem> takeProblems();

    std::size_t offset() const { return lexer_.offset(); }
    std::size_t line() { return lexer_.lineAt(offset()); }
    /// Returns the new offset.
    std::size_t skipToNextGame();
    /// Whether the rest of the text turned out to be no PGN at all.
    bool gaveUp() const { return gaveUp_; }

    /// The error for a text without a game, given the warnings about it.
    static PgnProblem noGameFound(const std::vector<PgnProblem>& warnings);
    /// The warning for a text that is read as Windows-1252 from this line on.
    static PgnProblem encodingAssumed(std::size_t line);

private:
    enum class Opening : std::uint8_t { Game, Fen, TitledFen, Title, Foreign };

    static PgnGame parse(PgnGameParser& parser, Opening opening);
    bool nextGameIsUtf8(Opening opening);
    void warnOfEncoding();
    Opening classify(std::string_view line);
    void report(PgnProblem::Severity severity, std::string message);

    PgnLexer lexer_;
    std::vector<PgnProblem> problems_;
    bool foundAnything_ = false;
    bool gaveUp_ = false;
    /// Known from the first game on. Mostly it is, and then no game needs a look of its own.
    std::optional<bool> restIsUtf8_;
    std::size_t nextNonAscii_ = 0;
    bool warnedOfEncoding_ = false;
};

} // namespace sightline
