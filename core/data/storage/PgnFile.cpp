#include "data/storage/PgnFile.h"

#include "chess/notation/Phrase.h"
#include "chess/pgn/PgnLimits.h"
#include "chess/pgn/Skeleton.h"

namespace sightline {
namespace {

constexpr std::size_t mostProblemsKept = 1000;

} // namespace

std::string tooManyGames(std::size_t limit) {
    return phrase("it holds more than the limit of %1 games for a file of its size", std::to_string(limit));
}

PgnFile::PgnFile(std::string bytes, Progress& progress, const Encoding& chosen)
    : bytes_(std::move(bytes)), encoding_(Encoding::ofFile(bytes_, chosen)) {
    if (encoding_.isWide())
        decoded_ = encoding_.decode(bytes_);
    PgnReader reader(text(), textEncoding());
    while (!progress.cancelled()) {
        PgnVisitor nobody;
        const auto game = reader.next(nobody);
        const bool isSkeleton =
            game && !game->finalPosition &&
            skeletonIn(text().substr(game->span.begin, game->span.end - game->span.begin));
        for (PgnProblem& problem : reader.takeProblems()) {
            problem.skipsChapter = isSkeleton && problem.inGame;
            if (problems_.size() < mostProblemsKept)
                problems_.push_back(std::move(problem));
        }
        if (!game)
            break;
        if (games_.size() == pgn_limits::gamesIn(bytes_.size())) {
            problems_.push_back({PgnProblem::Severity::Error, reader.line(), tooManyGames(games_.size())});
            break;
        }
        GameSummary& summary = games_.emplace_back();
        summary.result = game->result;
        summary.span = game->span;
        summary.whole = game->isWhole();
        if (game->error)
            summary.error = phrase("line %1: %2", std::to_string(game->error->line), game->error->message);
        progress.report(reader.offset(), text().size());
    }
}

std::string_view PgnFile::textOf(std::size_t index) const {
    const TextSpan span = games_.at(index).span;
    return text().substr(span.begin, span.end - span.begin);
}

GameRecord PgnFile::record(std::size_t index) const {
    PgnReader reader(textOf(index), textEncoding());
    auto game = readRecord(reader);
    return game ? std::move(game->record) : GameRecord();
}

std::optional<std::size_t> PgnFile::indexOf(std::string_view gameText) const {
    for (std::size_t index = 0; index < games_.size(); ++index)
        if (textOf(index) == gameText)
            return index;
    return std::nullopt;
}

} // namespace sightline
