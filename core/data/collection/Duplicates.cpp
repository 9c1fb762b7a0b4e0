#include "data/collection/Duplicates.h"

#include "chess/notation/Text.h"
#include "data/collection/GameFacts.h"
#include "data/text/QtText.h"
#include "data/text/SearchText.h"

#include <algorithm>
#include <span>
#include <unordered_map>

namespace sightline {
namespace {

/// The same for "Berg, Anna" and "anna berg".
std::uint64_t personNamed(std::string_view name) {
    std::string folded =
        std::ranges::all_of(name, isAscii) ? lowered(name) : searchForm(qt(name)).toStdString();
    std::erase(folded, '\'');
    if (const std::size_t comma = folded.find(','); comma != std::string::npos)
        folded = folded.substr(comma + 1) + ' ' + folded.substr(0, comma);
    std::ranges::replace(folded, '.', ' ');
    return checksumOfBytes(singleSpaced(folded));
}

struct Meeting {
    std::uint64_t white, black;
    GameNumber number;
    GameDate date;

    auto operator<=>(const Meeting&) const = default; // NOLINT(modernize-use-nullptr): a false alarm
};

/// Sorted, so that the games of two players lie together in the file's order.
std::vector<Meeting> meetingsIn(const GameSet& games) {
    std::vector<Meeting> meetings;
    meetings.reserve(games.size());
    std::vector<std::uint64_t> persons;
    for (const auto& [first, segment] : games.parts()) {
        persons.resize(segment->nameEnds.size());
        for (std::size_t id = 0; id < persons.size(); ++id)
            persons[id] = personNamed(segment->name(static_cast<NameId>(id)));
        for (GameNumber number = first; const GameRow& row : segment->rows) {
            const auto person = [&](Color side) {
                return persons[static_cast<std::size_t>(row.players[side])];
            };
            if (row.isWhole())
                meetings.push_back({person(Color::White), person(Color::Black), number, row.date});
            ++number;
        }
    }
    std::ranges::sort(meetings);
    return meetings;
}

/// Those whose date agrees with another's. Only these need to be read.
std::vector<GameNumber> gamesOfSharedDates(std::span<const Meeting> meetings) {
    std::map<GameDate, int> exactly, within;
    for (const Meeting& game : meetings) {
        ++exactly[game.date];
        for (const GameDate wider : widerDatesOf(game.date))
            within[wider] += wider == game.date ? 0 : 1;
    }
    std::vector<GameNumber> numbers;
    for (const Meeting& game : meetings) {
        const auto isAnothers = [&](GameDate date) { return exactly[date] > (date == game.date ? 1 : 0); };
        if (within[game.date] > 0 || std::ranges::any_of(widerDatesOf(game.date), isAnothers))
            numbers.push_back(game.number);
    }
    return numbers;
}

/// Compares some games of the same players. Each is tried only against those that share its rarest fact, so
/// that thousands of games between two engines, or two unknown players, cost no more for each.
class CopyFinder {
public:
    CopyFinder(const GameSet& games, std::vector<GameNumber> numbers)
        : games_(games), numbers_(std::move(numbers)) {}

    std::optional<FileError> read(const Progress& progress) {
        for (const Facts which : {Facts::Fewest, Facts::All}) {
            for (const GameNumber number : numbers_) {
                if (progress.cancelled())
                    return FileError{FileError::Kind::Cancelled, {}};
                const GameRow& row = games_[number].row;
                const auto record = games_.recordOf(row);
                if (!record)
                    return changedWhileOpen();
                std::vector<Fact> facts = factsOf(*record, row.date, which);
                which == Facts::Fewest ? noteNeeds(std::move(facts)) : noteHoldings(facts);
            }
        }
        return std::nullopt;
    }

    void addTo(Duplicates& duplicates) const {
        std::vector<std::size_t> keepers(numbers_.size());
        for (std::size_t game = 0; game < keepers.size(); ++game)
            keepers[game] = betterCopyOf(game);
        for (std::size_t game = 0; game < keepers.size(); ++game) {
            while (keepers[keepers[game]] != keepers[game])
                keepers[game] = keepers[keepers[game]];
            if (keepers[game] != game)
                duplicates.emplace(numbers_[game], numbers_[keepers[game]]);
        }
    }

private:
    void noteNeeds(std::vector<Fact> facts) {
        for (const Fact fact : facts)
            holders_.try_emplace(fact);
        needs_.push_back(std::move(facts));
    }

    void noteHoldings(const std::vector<Fact>& facts) {
        std::vector<Fact>& held = holdings_.emplace_back();
        for (const Fact fact : facts) {
            if (const auto wanted = holders_.find(fact); wanted != holders_.end()) {
                wanted->second.push_back(static_cast<GameNumber>(holdings_.size() - 1));
                held.push_back(fact);
            }
        }
    }

    bool covers(std::size_t one, std::size_t another) const {
        return std::ranges::includes(holdings_[one], needs_[another]);
    }

    /// One that says more, or an earlier one that says the same; or else the game itself.
    std::size_t betterCopyOf(std::size_t game) const {
        const Fact rarest =
            std::ranges::min(needs_[game], {}, [this](Fact fact) { return holders_.at(fact).size(); });
        for (const std::size_t other : holders_.at(rarest))
            if (other != game && covers(other, game) && (other < game || !covers(game, other)))
                return other;
        return game;
    }

    const GameSet& games_;
    // The others name a game by its place in this.
    std::vector<GameNumber> numbers_;
    /// For each game, what a copy must have; and what it has of all that any game needs.
    std::vector<std::vector<Fact>> needs_, holdings_;
    std::unordered_map<Fact, std::vector<GameNumber>> holders_;
};

} // namespace

Expected<Duplicates, FileError> duplicatesIn(const GameSet& games, const Progress& progress) {
    const std::vector<Meeting> meetings = meetingsIn(games);
    Duplicates duplicates;
    for (auto first = meetings.begin(); first != meetings.end();) {
        const auto end = std::find_if(first, meetings.end(), [first](const Meeting& game) {
            return game.white != first->white || game.black != first->black;
        });
        if (end - first > 1) {
            CopyFinder finder(games, gamesOfSharedDates({first, end}));
            if (const auto error = finder.read(progress))
                return *error;
            finder.addTo(duplicates);
        }
        first = end;
    }
    return duplicates;
}

} // namespace sightline
