#pragma once

#include "record/PgnLexer.h"
#include "record/PgnVisitor.h"

namespace sightline {

/// Reads the games of a PGN text one after another. A bad game never costs its neighbours.
class PgnReader {
public:
    /// The text must outlive the reader. UTF-16 and UTF-32 go through decodeWide first.
    explicit PgnReader(std::string_view text) : lexer_(text) {}

    std::optional<PgnGame> next(PgnVisitor& visitor);

    /// The errors and warnings since the last call, in the order found.
    std::vector<PgnProblem> takeProblems();

    std::size_t offset() const { return lexer_.offset(); }

private:
    enum class Opening : std::uint8_t { Game, Fen, Title, Foreign };

    Opening classify(std::string_view line);
    void report(PgnProblem::Severity severity, std::string message);

    PgnLexer lexer_;
    std::vector<PgnProblem> problems_;
    bool foundAnything_ = false;
};

} // namespace sightline
