#include "engine/search/Engine.h"

#include "chess/rules/MoveGen.h"
#include "engine/search/Book.h"

namespace sightline::engine {
namespace {

/// A book move is searched a little, so that it too comes with a score and a line.
constexpr int bookMoveDepth = 5;

std::vector<Move> candidatesOf(const Request& request) {
    std::vector<Move> candidates;
    for (const Move move : legalMoves(request.game.position()))
        if (request.candidates.empty() || std::ranges::count(request.candidates, move) > 0)
            candidates.push_back(move);
    return candidates;
}

} // namespace

std::optional<int> Settings::humanRating() const {
    if (limitStrength)
        return rating;
    return level <= lastHumanLevel ? std::optional(levelNumbered(level).rating) : std::nullopt;
}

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

/// Applies a searching level and the book, which narrow both the moves and the limits.
void Engine::holdBack(Assignment& assignment, Limits& limits, bool mayUseBook) {
    const Position& position = assignment.game.position();
    const Level& level = levelNumbered(settings.level);
    if (mayUseBook && position.variant() == Variant::Standard && position.moveNumber() <= level.bookMoves) {
        if (const auto move = chooseFromBook(position)) {
            assignment.candidates = {*move};
            limits.depth = std::min(limits.depth, bookMoveDepth);
        }
    }
    if (settings.isFullStrength())
        return;
    limits.depth = std::min(limits.depth, level.depth);
    limits.nodes = std::min<std::uint64_t>(limits.nodes, level.nodes);
    const int whim = level.whim * settings.variety / people::fullVariety;
    while (assignment.whims.size() < assignment.candidates.size())
        assignment.whims.push_back(static_cast<Score>(random_() % (2 * whim + 1)) - whim);
}

void Engine::start(const Request& request, ReportHandler onReport, ReportHandler onDone) {
    stop();
    applySettings();
    table_.beginSearch();
    Assignment assignment{request.game, candidatesOf(request), settings.lineCount};
    Limits limits = request.limits;
    std::optional<people::Person> person;
    const bool analysing = request.purpose == Purpose::Analyse;
    if (const auto rating = settings.humanRating(); rating && !analysing)
        person.emplace(*rating, settings.variety, random_());
    else if (!analysing)
        holdBack(assignment, limits, settings.ownBook && request.candidates.empty());
    const int threads = analysing || settings.isFullStrength() ? settings.threads : 1;

    control_ = std::make_unique<SearchControl>(limits, request.purpose);
    leader_ = std::thread([this, assignment = std::move(assignment), person, threads,
                           onReport = std::move(onReport), onDone = std::move(onDone)] {
        if (assignment.candidates.empty())
            onDone({});
        else if (person)
            onDone(playLike(*person, assignment, onReport));
        else
            onDone(searchTogether(assignment, threads, onReport));
    });
}

/// Only the chosen move's line is reported, so that what is shown is what is played.
Report Engine::playLike(people::Person person, const Assignment& assignment, const ReportHandler& onReport) {
    const auto search = [&](const std::vector<Move>& moves, int lineCount, int nodes) {
        control_->limitNodes(nodes);
        return searchTogether({assignment.game, moves, lineCount}, 1, [](const Report&) {});
    };
    Report report = person.choose(assignment.game, assignment.candidates, search);
    onReport(report);
    return report;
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
