#include "engine/Engine.h"

#include "engine/Book.h"
#include "engine/Endgames.h"
#include "rules/MoveGen.h"

namespace sightline::engine {
namespace {

/// A book move is searched a little, so that it too comes with a score and a line.
constexpr int bookMoveDepth = 5;

/// Even a beginner looks harder when only a king is left to catch. Otherwise such games would never end.
Level levelFor(const Position& position, Level level) {
    if (hasBareKing(position)) {
        level.depth += 2;
        level.lapses /= 4;
        level.whim /= 8;
    }
    return level;
}

} // namespace

void Engine::newGame() {
    stop();
    table_.clear();
    histories_.clear();
    seedInUse_.reset();
    applySettings();
}

void Engine::applySettings() {
    if (tableMegabytes_ != settings.hashMegabytes) {
        try {
            table_ = TranspositionTable(settings.hashMegabytes);
            tableMegabytes_ = settings.hashMegabytes;
        } catch (const std::bad_alloc&) {
            settings.hashMegabytes = tableMegabytes_;
        }
    }
    while (std::ssize(histories_) < settings.threads)
        histories_.push_back(std::make_unique<History>());
    if (seedInUse_ != settings.seed)
        random_.seed(settings.seed != 0 ? static_cast<unsigned>(settings.seed) : std::random_device()());
    seedInUse_ = settings.seed;
}

std::optional<Move> Engine::chooseFromBook(const Position& position) {
    std::optional<Move> chosen;
    std::uint64_t total = 0;
    for (const auto [move, weight] : bookMoves(settings.bookFile, position)) {
        total += weight;
        if (random_() % total < static_cast<std::uint64_t>(weight))
            chosen = move;
    }
    return chosen;
}

/// Applies the level and the book, which narrow both the moves and the limits.
Assignment Engine::assign(const Request& request, Limits& limits) {
    const Position& position = request.game.position();
    Assignment assignment{request.game, {}, settings.lineCount};
    for (const Move move : legalMoves(position))
        if (request.candidates.empty() ||
            std::count(request.candidates.begin(), request.candidates.end(), move) > 0)
            assignment.candidates.push_back(move);
    if (request.purpose == Purpose::Analyse)
        return assignment;

    const Level level = levelFor(position, levelNumbered(settings.level));
    if (settings.level < levelCount) {
        limits.depth = std::min(limits.depth, level.depth);
        limits.nodes = std::min<std::uint64_t>(limits.nodes, level.nodes);
        assignment.blindness = Blindness(level, random_());
    }
    if (settings.ownBook && request.candidates.empty() && position.variant() == Variant::Standard &&
        position.moveNumber() <= level.bookMoves) {
        if (const auto move = chooseFromBook(position)) {
            assignment.candidates = {*move};
            limits.depth = std::min(limits.depth, bookMoveDepth);
        }
    }
    std::vector<Move> noticed = assignment.candidates;
    std::erase_if(noticed, [&](Move move) {
        return assignment.blindness.overlooks(position, move, request.game.lastMove(), 0);
    });
    // With few moves to choose from, a person looks at them all.
    if (noticed.size() > 3 && !position.inCheck())
        assignment.candidates = noticed;
    return assignment;
}

void Engine::start(const Request& request, ReportHandler onReport, ReportHandler onDone) {
    stop();
    applySettings();
    table_.beginSearch();
    Limits limits = request.limits;
    Assignment assignment = assign(request, limits);
    const bool fullStrength = settings.level == levelCount || request.purpose == Purpose::Analyse;
    control_ = std::make_unique<SearchControl>(limits, request.purpose);
    leader_ =
        std::thread([this, assignment = std::move(assignment), threads = fullStrength ? settings.threads : 1,
                     onReport = std::move(onReport), onDone = std::move(onDone)] {
            onDone(assignment.candidates.empty() ? Report() : searchTogether(assignment, threads, onReport));
        });
}

/// Every thread searches the same tree, and they speed each other up through the table.
Report Engine::searchTogether(const Assignment& assignment, std::size_t threads,
                              const ReportHandler& onReport) {
    const auto searchAs = [&](Searcher::Role role, std::size_t thread) {
        return Searcher(assignment, role, *control_, table_, *histories_[thread]).run(onReport);
    };
    std::vector<std::jthread> helpers;
    for (std::size_t thread = 1; thread < threads; ++thread)
        helpers.emplace_back(searchAs, Searcher::Role::Helper, thread);
    Report result = searchAs(Searcher::Role::Leader, 0);
    control_->stop();
    return result;
}

void Engine::stop() {
    if (!leader_.joinable())
        return;
    control_->stop();
    leader_.join();
}

void Engine::ponderHit() {
    if (control_)
        control_->ponderHit();
}

Report Engine::think(const Request& request) {
    Report result;
    start(
        request, [](const Report&) {}, [&result](const Report& report) { result = report; });
    leader_.join();
    return result;
}

} // namespace sightline::engine
