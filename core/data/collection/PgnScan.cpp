#include "data/collection/PgnScan.h"

#include "chess/notation/Phrase.h"
#include "chess/notation/Text.h"
#include "chess/pgn/PgnLimits.h"
#include "chess/pgn/PgnReader.h"
#include "data/storage/PgnFile.h"

#include <QCoreApplication>

#include <condition_variable>
#include <map>
#include <system_error>
#include <thread>

namespace sightline {
namespace {

constexpr std::size_t lookBehind = 256;

/// The games that start in one stretch of the text.
struct Chunk {
    Offset begin = 0;
    /// Where the next game starts.
    Offset end = 0;
    std::size_t lineEnds = 0;
    std::size_t games = 0;
    std::unique_ptr<ChunkSink> sink;
    std::vector<PgnProblem> problems;
};

/// A tag line that follows something other than a tag probably starts a game.
std::optional<std::size_t> guessGameStart(std::string_view text, std::size_t from, std::size_t to) {
    for (std::size_t at = text.find('[', from); at < std::min(to, text.size() - 1);
         at = text.find('[', at + 1)) {
        const std::size_t before = text.find_last_not_of(" \t\r\n", at - 1);
        if ((text[at - 1] == '\n' || text[at - 1] == '\r') && isLetter(text[at + 1]) && before < at &&
            text[before] != ']')
            return at;
    }
    return std::nullopt;
}

/// It may belong to the game before, and only a longer window can tell.
bool opensEndlessComment(std::string_view rest) {
    return rest.starts_with('{') && rest.find('}') == std::string_view::npos;
}

/// Each thread guesses where the first game of a chunk starts, and reads on from there. The guess is checked
/// against where the chunk before really ended, and after a wrong one the chunk is read again.
class Scan {
public:
    Scan(PgnText& text, const ScanPlan& plan, Progress& progress, ScanPoint from, Offset until)
        : text_(text), plan_(plan), progress_(progress), origin_(from.offset), until_(until),
          reached_(from.offset), lineEnds_(from.lineEnds), foundAnything_(from.offset > 0) {}

    ScanPoint reached() const { return {reached_, lineEnds_}; }

    void work() {
        try {
            readChunks();
        } catch (const std::bad_alloc&) {
            const std::lock_guard lock(mutex_);
            outOfMemory_ = true;
            room_.notify_all();
        }
    }
    bool ranOutOfMemory() const { return outOfMemory_; }
    bool foundTooMany() const { return games_ > plan_.mostGames; }

    void finish() {
        if (!foundAnything_)
            plan_.deliver(*plan_.makeSink(), {PgnReader::noGameFound(withheld_)});
    }

private:
    void readChunks() {
        std::string window;
        std::unique_lock lock(mutex_);
        while (!isOver()) {
            if (taken_ >= merged_ + 2 * static_cast<Offset>(plan_.threads)) {
                room_.wait(lock);
                continue;
            }
            const Offset number = taken_++;
            lock.unlock();
            std::optional<Chunk> chunk = guess(number, window);
            lock.lock();
            ready_.emplace(number, std::move(chunk));
            while (ready_.contains(merged_) && !isOver())
                merge(std::move(ready_.extract(merged_).mapped()), window);
            room_.notify_all();
        }
    }

    bool isOver() const {
        return outOfMemory_ || foundTooMany() || reached_ >= until_ || progress_.cancelled();
    }

    std::optional<Chunk> guess(Offset number, std::string& window) const {
        const Offset from = origin_ + number * plan_.chunkBytes;
        if (from >= until_)
            return std::nullopt;
        const std::size_t length = std::min<Offset>(plan_.chunkBytes, until_ - from);
        const std::size_t behind = std::min<Offset>(from, lookBehind);
        const std::size_t wanted = behind + length + 2 * scanLookahead;
        text_.read(from - behind, wanted, window);
        const auto start = number == 0 ? behind : guessGameStart(window, behind, behind + length);
        return start ? parse(window, window.size() < wanted, from - behind, *start, behind + length)
                     : std::nullopt;
    }

    /// None if the window was too short to be sure.
    std::optional<Chunk> parse(std::string_view window, bool isLast, Offset origin, std::size_t start,
                               std::size_t limit) const {
        Chunk chunk{.begin = origin + start, .sink = plan_.makeSink()};
        PgnReader reader(window, text_.encoding(), std::min(start, window.size()));
        do {
            const auto game = reader.next(*chunk.sink);
            if (!game)
                break;
            ++chunk.games;
            chunk.sink->endGame(*game, origin + game->span.begin,
                                window.substr(game->span.begin, game->span.end - game->span.begin));
        } while ((reader.skipToNextGame() < limit || opensEndlessComment(window.substr(reader.offset()))) &&
                 chunk.games <= plan_.mostGames);

        const bool atEnd = reader.gaveUp() || (isLast && reader.offset() == window.size());
        if (!atEnd && !isLast && reader.offset() + scanLookahead > window.size())
            return std::nullopt;
        chunk.end = atEnd ? endOfText : origin + reader.offset();
        chunk.lineEnds = reader.line() - 1;
        chunk.problems = reader.takeProblems();
        chunk.sink->endChunk();
        return chunk;
    }

    Chunk readSurely(Offset limit, std::string& window) const {
        const std::size_t behind = std::min<Offset>(reached_, lookBehind);
        const std::size_t span = behind + limit - reached_;
        for (std::size_t extra = 2 * scanLookahead; extra <= 2 * pgn_limits::gameBytes; extra *= 4) {
            text_.read(reached_ - behind, span + extra, window);
            if (auto chunk = parse(window, window.size() < span + extra, reached_ - behind, behind, span))
                return std::move(*chunk);
        }
        return {.end = endOfText,
                .sink = plan_.makeSink(),
                .problems = {{PgnProblem::Severity::Error, 1,
                              phrase("from here on, no game ends within the limit of %1 MB",
                                     std::to_string(pgn_limits::gameBytes >> 20))}}};
    }

    void merge(std::optional<Chunk> chunk, std::string& window) {
        const Offset limit = std::min(origin_ + ++merged_ * plan_.chunkBytes, until_);
        if (reached_ >= limit)
            return;
        if (!chunk || chunk->begin != reached_)
            chunk = readSurely(limit, window);
        if (warnedOfEncoding_)
            std::erase_if(chunk->problems, [](const PgnProblem& problem) { return problem.aboutEncoding; });
        for (PgnProblem& problem : chunk->problems) {
            warnedOfEncoding_ = warnedOfEncoding_ || problem.aboutEncoding;
            problem.line += lineEnds_;
            foundAnything_ = foundAnything_ || problem.severity == PgnProblem::Severity::Error;
        }
        foundAnything_ = foundAnything_ || chunk->games > 0;
        chunk->sink->shiftLines(lineEnds_);
        if (foundAnything_)
            plan_.deliver(*chunk->sink, chunk->problems);
        else
            withheld_ = std::move(chunk->problems);
        games_ += chunk->games;
        lineEnds_ += chunk->lineEnds;
        reached_ = chunk->end;
        text_.reportProgress(std::min(reached_, text_.store().size()), progress_);
    }

    PgnText& text_;
    const ScanPlan& plan_;
    Progress& progress_;
    const Offset origin_, until_;

    std::mutex mutex_;
    std::condition_variable room_;
    std::map<Offset, std::optional<Chunk>> ready_;
    Offset taken_ = 0, merged_ = 0;
    Offset reached_;
    std::size_t lineEnds_;
    std::size_t games_ = 0;
    bool foundAnything_;
    bool outOfMemory_ = false;
    bool warnedOfEncoding_ = false;
    std::vector<PgnProblem> withheld_;
};

} // namespace

std::optional<FileError> scanPgn(PgnText& text, const ScanPlan& plan, Progress& progress) {
    ScanPoint start;
    return scanPgn(text, plan, progress, start, endOfText);
}

std::optional<FileError> scanPgn(PgnText& text, const ScanPlan& plan, Progress& progress, ScanPoint& at,
                                 Offset until) {
    Scan scan(text, plan, progress, at, until);
    {
        std::vector<std::jthread> helpers;
        try {
            for (int count = 1; count < plan.threads; ++count)
                helpers.emplace_back([&scan] { scan.work(); });
        } catch (const std::system_error&) {
            // The system allows no more threads, and those that it gave will do.
        }
        scan.work();
    }
    at = scan.reached();
    if (scan.ranOutOfMemory())
        return FileError{FileError::Kind::TooLarge,
                         QCoreApplication::translate("Files", "There is not enough memory to read it")};
    if (scan.foundTooMany())
        return FileError{FileError::Kind::TooLarge, QString::fromStdString(tooManyGames(plan.mostGames))};
    if (progress.cancelled())
        return FileError{FileError::Kind::Cancelled, {}};
    if (!text.error())
        scan.finish();
    return text.error();
}

int usualThreads() {
    return std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, 12);
}

} // namespace sightline
