#include "chess/notation/PlainSan.h"
#include "chess/notation/Text.h"
#include "chess/pgn/PgnGameParser.h"
#include "chess/pgn/PgnLimits.h"
#include "data/platform/Processor.h"

#include <cstring>

namespace sightline {
namespace {

constexpr std::size_t wordBytes = sizeof(std::uint64_t);

/// The number of bytes before the first space or control character, of the eight at `bytes`.
std::size_t plainWordLength(const char* bytes) {
    if constexpr (std::endian::native != std::endian::little)
        return wordBytes;
    std::uint64_t eight = 0;
    std::memcpy(&eight, bytes, wordBytes);
    const std::uint64_t low = (eight - 0x2121212121212121ULL) & ~eight & 0x8080808080808080ULL;
    return static_cast<std::size_t>(std::countr_zero(low)) / 8;
}

} // namespace

/// Races through numbers and moves as programs write them, and stops before anything that needs thought.
SIGHTLINE_HOT void PgnGameParser::takePlainMoves() {
    constexpr std::size_t longestNumber = 4;
    const std::string_view text = lexer_.text();
    Line& line = lines_.back();
    std::size_t end = lexer_.offset();
    const std::size_t movesBefore = moves_;
    for (std::size_t at = end; at + 3 * wordBytes < text.size() && moves_ < pgn_limits::moves;) {
        if (isSpace(text[at])) {
            ++at;
            continue;
        }
        if (const bool byWhite = line.current.sideToMove() == Color::White; byWhite || isDigit(text[at])) {
            const std::size_t digitsStart = at;
            int number = 0;
            for (; isDigit(text[at]) && at < digitsStart + longestNumber; ++at)
                number = 10 * number + text[at] - '0';
            if (number < 2 || text[digitsStart] == '0' || text[at] != '.' ||
                (!byWhite && text.substr(at, 3) != "...") ||
                number != line.current.moveNumber() + *numberingShift_)
                break;
            at += byWhite ? 1 : 3;
            for (int gap = 0; gap < 2 && isSpace(text[at]); ++gap)
                ++at;
        }
        const std::string_view word(&text[at], plainWordLength(&text[at]));
        // Until a capital has been seen, "bxc3" may be a bishop's move.
        if (word.size() == wordBytes || !isSpace(text[at + word.size()]) ||
            (!sawUpperCasePiece_ && word.starts_with('b')))
            break;
        const auto move = plainMove(line.current, word);
        if (!move)
            break;
        sawUpperCasePiece_ |= isUpper(word.front());
        ++moves_;
        line.previous = line.current;
        line.current.play(*move);
        visitor_.move(*move, line.current);
        end = at + word.size();
        at = end + 1;
    }
    if (moves_ == movesBefore)
        return;
    game_.plies += lines_.size() == 1 ? static_cast<int>(moves_ - movesBefore) : 0;
    game_.span.end = end;
    lastKind_ = Kind::Word;
    lexer_.seek(end);
}

} // namespace sightline
