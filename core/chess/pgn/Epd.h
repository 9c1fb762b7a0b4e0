#pragma once

#include "chess/pgn/GameRecord.h"

namespace sightline {

/// One of EPD's notes on a position: `bm Nf3 e4` or `id "Set 1"`.
struct EpdOperation {
    std::string code;
    /// Without their quotes.
    std::vector<std::string> operands;
};

/// A line that starts with a position. A plain FEN has no operations.
struct EpdLine {
    /// For readFen, with the counters that `hmvc` and `fmvn` give.
    std::string fen;
    /// As they were written.
    std::string operations;
};
EpdLine splitEpd(std::string_view line);

/// Whether a comment holds EPD's operations, and not words for people.
bool isEpdOperations(std::string_view comment);
std::vector<EpdOperation> operationsIn(std::string_view text);
/// Those of the first operation with this code.
std::vector<std::string> operandsIn(std::string_view text, std::string_view code);

/// The best moves of a position that was read from EPD: each of them solves it. PgnReader keeps the
/// operations as the comment before the first move.
std::vector<Move> solutionOf(const GameRecord& record);

} // namespace sightline
