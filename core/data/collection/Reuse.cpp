#include "data/collection/Reuse.h"

#include "chess/notation/Text.h"
#include "chess/pgn/PgnReader.h"

#include <algorithm>

namespace sightline {
namespace {

bool holdsGame(std::string_view text, std::size_t at, const GameRow& row) {
    return at + row.length <= text.size() &&
           static_cast<std::uint32_t>(checksumOfBytes(text.substr(at, row.length))) == row.checksum;
}

} // namespace

std::optional<UnchangedSegment> findUnchanged(const Segment& old, std::int64_t shift, PgnText& text,
                                              bool mayNotBeUnicode, std::string& window) {
    const Offset oldBegin = old.rows.front().begin;
    const Offset begin = oldBegin + static_cast<Offset>(shift);
    text.read(begin, old.rows.front().length, window);
    if (!holdsGame(window, 0, old.rows.front()))
        return std::nullopt;
    text.read(begin, old.rows.back().begin + old.rows.back().length - oldBegin + 2 * scanLookahead, window);

    UnchangedSegment found{old};
    PgnLexer lines(window, text.encoding());
    std::size_t end = 0;
    for (GameRow& row : found.segment.rows) {
        const std::size_t at = row.begin - oldBegin;
        if (!holdsGame(window, at, row) || !trimmed(std::string_view(window).substr(end, at - end)).empty())
            return std::nullopt;
        end = at + row.length;
        row.begin = begin + at;

        // Where a bad game or the last one ends depends on what follows, and problems have lines to be
        // counted.
        const bool last = &row == &found.segment.rows.back();
        const bool foreign = mayNotBeUnicode && !found.encodingLine &&
                             !isUtf8(std::string_view(window).substr(at, row.length));
        if (!last && !foreign && row.error == NameId::None)
            continue;
        PgnReader reader(std::string_view(window).substr(0, end + 2 * scanLookahead), text.encoding(), at);
        PgnVisitor nobody;
        const auto game = reader.next(nobody);
        if (!game || game->span.end != end || game->error.has_value() != (row.error != NameId::None))
            return std::nullopt;
        const std::size_t linesBefore = lines.lineAt(at) - 1;
        if (game->error)
            row.errorLine = static_cast<std::uint32_t>(linesBefore + game->error->line);
        for (const PgnProblem& problem : reader.takeProblems())
            if (problem.aboutEncoding && !found.encodingLine)
                found.encodingLine = linesBefore + problem.line;
        if (last) {
            const std::size_t next = reader.skipToNextGame();
            if (next > end + scanLookahead || window[next] == '{')
                return std::nullopt; // a comment out there may yet turn out to be this game's
            found.end = {begin + next, lines.lineAt(next) - 1};
        }
    }
    return found;
}

} // namespace sightline
