#include "data/collection/PositionSearch.h"

#include "chess/pgn/PgnReader.h"
#include "data/collection/Postings.h"

#include <algorithm>
#include <set>
#include <span>
#include <tuple>

namespace sightline {
namespace {

/// Replays a game for the move that followed its first visit to a position.
struct VisitFinder final : PgnVisitor {
    VisitFinder(const Position& position, std::uint32_t bucketBits)
        : wanted(position), storedBits(bucketBits + Posting::tagBits) {}

    void start(const Position& position) override { look(position); }
    void move(Move move, const Position& after) override {
        if (depth > 0)
            return;
        if (found && !next)
            next = move;
        look(after);
    }
    void beginVariation() override { ++depth; }
    void endVariation() override { --depth; }
    void look(const Position& position) {
        const auto difference =
            static_cast<std::uint64_t>(position.key()) ^ static_cast<std::uint64_t>(wanted.key());
        found = found || (difference == 0 && position.placement() == wanted.placement());
        if (difference >> (64 - storedBits) == 0 && position.key() < wanted.key())
            lesserTwins.insert(position.key());
    }

    const Position& wanted;
    std::uint32_t storedBits;
    int depth = 0;
    bool found = false;
    std::optional<Move> next;
    /// The game's other positions that the index cannot tell from the wanted one, and sorts before it.
    std::set<PositionKey> lesserTwins;
};

bool isAmong(const GameMask* only, std::size_t game) {
    return only == nullptr || (game < only->size() && (*only)[game]);
}

/// Keeps the strongest of the games that it is shown.
class StrongestGames {
public:
    void consider(GameNumber number, const GameRow& row) {
        const Entry entry{-row.ratings[Color::White] - row.ratings[Color::Black], -static_cast<int>(row.date),
                          number};
        if (kept_.size() == Exploration::mostListed && entry > *kept_.rbegin())
            return;
        kept_.insert(entry);
        if (kept_.size() > Exploration::mostListed)
            kept_.erase(std::prev(kept_.end()));
    }
    std::vector<GameNumber> numbers() const {
        std::vector<GameNumber> numbers;
        numbers.reserve(kept_.size());
        for (const Entry& entry : kept_)
            numbers.push_back(std::get<GameNumber>(entry));
        return numbers;
    }

private:
    using Entry = std::tuple<int, int, GameNumber>;
    std::set<Entry> kept_;
};

class SegmentSearch {
public:
    SegmentSearch(const GameSet& games, const GameSet::Part& part, const Position& position)
        : games_(games), part_(part), position_(position) {
        auto nearby = postingsNear(position.key(), games.index(), part.segment->postings);
        const std::size_t count = part.segment->rows.size();
        failed_ =
            !nearby || std::ranges::any_of(*nearby, [count](Posting each) { return each.game() >= count; });
        if (!failed_)
            near_ = std::move(*nearby);
        for (std::span<const Posting> rest = near_; !rest.empty() && hits_.empty();) {
            const auto run = takeRun(rest, &Posting::startsPosition);
            const VisitFinder finder = replay(run.front());
            if (finder.found && finder.lesserTwins.size() == runsBefore(run, run.front().game()))
                hits_ = run;
        }
    }

    bool failed() const { return failed_; }

    void addGames(std::vector<GameNumber>& numbers) const {
        std::array<std::uint64_t, Segment::mostGames / 64> reached{};
        for (const Posting posting : hits_)
            reached[posting.game() / 64] |= std::uint64_t{1} << posting.game() % 64;
        for (GameNumber word = 0; word < reached.size(); ++word)
            for (std::uint64_t bits = reached[word]; bits != 0; bits &= bits - 1)
                numbers.push_back(part_.first + 64 * word + static_cast<GameNumber>(std::countr_zero(bits)));
    }

    void addContinuations(std::vector<Continuation>& continuations, const GameMask* only) {
        const auto counts = [&](Posting posting) { return isAmong(only, part_.first + posting.game()); };
        for (std::span<const Posting> rest = hits_; !rest.empty();) {
            const auto run = takeRun(rest, &Posting::startsMove);
            const Move move =
                std::ranges::any_of(run, counts) ? replay(run.front()).next.value_or(Move()) : Move();
            if (move.isNull())
                continue;
            auto known = std::ranges::find(continuations, move, &Continuation::move);
            if (known == continuations.end())
                known = continuations.insert(known, {move});
            for (const Posting posting : run)
                if (counts(posting))
                    count(*known, part_.segment->rows[posting.game()]);
        }
    }

private:
    void count(Continuation& continuation, const GameRow& row) const {
        const int rating = row.ratings[position_.sideToMove()];
        ++continuation.results[row.result];
        continuation.ratingSum += rating;
        continuation.rated += rating > 0 ? 1 : 0;
        continuation.lastYear = std::max(continuation.lastYear, yearOf(row.date));
    }

    static std::span<const Posting> takeRun(std::span<const Posting>& rest, bool (Posting::*starts)() const) {
        const std::span run(rest.begin(), std::ranges::find_if(rest.begin() + 1, rest.end(), starts));
        rest = rest.subspan(run.size());
        return run;
    }

    /// How many of the earlier positions this game is listed under.
    std::size_t runsBefore(std::span<const Posting> run, std::size_t game) const {
        std::size_t count = 0;
        for (std::span<const Posting> rest(near_.data(), run.data()); !rest.empty();)
            count +=
                std::ranges::count(takeRun(rest, &Posting::startsPosition), game, &Posting::game) > 0 ? 1 : 0;
        return count;
    }

    VisitFinder replay(Posting posting) {
        VisitFinder finder(position_, part_.segment->postings.bucketBits);
        if (const auto text = games_.textOf(part_.segment->rows[posting.game()]))
            PgnReader(*text, games_.encoding()).next(finder);
        else
            failed_ = true;
        return finder;
    }

    const GameSet& games_;
    const GameSet::Part& part_;
    const Position& position_;
    std::vector<Posting> near_;
    std::span<const Posting> hits_;
    bool failed_ = false;
};

} // namespace

Expected<std::vector<GameNumber>, FileError> gamesReaching(const GameSet& games, const Position& position) {
    std::vector<GameNumber> numbers;
    for (const GameSet::Part& part : games.parts()) {
        const SegmentSearch search(games, part, position);
        if (search.failed())
            return changedWhileOpen();
        search.addGames(numbers);
    }
    return numbers;
}

Expected<Exploration, FileError> explore(const GameSet& games, const Position& position,
                                         const Progress& progress, const GameMask* only) {
    Exploration found;
    StrongestGames strongest;
    std::vector<GameNumber> reaching;
    for (const GameSet::Part& part : games.parts()) {
        if (progress.cancelled())
            return FileError{FileError::Kind::Cancelled, {}};
        SegmentSearch search(games, part, position);
        reaching.clear();
        search.addGames(reaching);
        for (const GameNumber number : reaching) {
            if (!isAmong(only, number))
                continue;
            found.games.push_back(number);
            strongest.consider(number, part.segment->rows[number - part.first]);
        }
        search.addContinuations(found.continuations, only);
        if (search.failed())
            return changedWhileOpen();
    }
    found.strongest = strongest.numbers();
    std::ranges::stable_sort(found.continuations, std::greater(), &Continuation::games);
    return found;
}

std::optional<int> Continuation::scoreFor(Color side) const {
    const std::uint64_t finished = games() - results[Result::Unknown];
    const std::uint64_t halfPoints = 2 * std::uint64_t{results[winFor(side)]} + results[Result::Draw];
    if (finished == 0)
        return std::nullopt;
    return static_cast<int>((100 * halfPoints + finished) / (2 * finished));
}

std::optional<int> Continuation::meanRating() const {
    if (rated == 0)
        return std::nullopt;
    return static_cast<int>((ratingSum + rated / 2) / rated);
}

NodeId nodeReaching(const GameTree& tree, PositionKey key) {
    for (std::optional<NodeId> id = NodeId::Root; id; id = tree.next(*id))
        if (tree[*id].position.key() == key)
            return *id;
    return NodeId::Root;
}

} // namespace sightline
