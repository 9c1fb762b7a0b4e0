#include "data/collection/GameQuery.h"

#include "chess/notation/Text.h"
#include "data/collection/IndexFile.h"
#include "data/collection/PositionSearch.h"
#include "data/text/QtText.h"
#include "data/text/SearchText.h"

#include <algorithm>
#include <span>
#include <unordered_map>

namespace sightline {
namespace {

/// The two ends of "a-b". Without a dash both are the whole text.
std::pair<std::string, std::string> endsOf(std::string_view typed) {
    std::string text = plainSpelling(typed);
    std::erase_if(text, isSpace);
    const std::size_t dash = text.find('-');
    return {text.substr(0, dash), dash == std::string::npos ? text : text.substr(dash + 1)};
}

/// The number that starts with these digits and goes on with `filler`.
std::optional<int> completed(std::string digits, std::size_t length, char filler) {
    if (digits.size() > length || !std::ranges::all_of(digits, isDigit))
        return std::nullopt;
    digits.resize(length, filler);
    return integerOf(digits);
}

std::optional<GameDate> dateBound(const std::string& text, char filler) {
    std::string digits;
    for (const QString& part : qt(text).replace(u'/', u'.').split(u'.', Qt::SkipEmptyParts))
        digits += (digits.empty() ? part : part.rightJustified(2, u'0')).toStdString();
    const auto value = completed(digits, 8, filler);
    return value ? std::optional(static_cast<GameDate>(std::max(1, *value))) : std::nullopt;
}

std::string foldedName(std::string_view name) {
    if (!std::ranges::all_of(name, isAscii))
        return searchForm(qt(name)).toStdString();
    std::string folded = lowered(name);
    std::erase(folded, '\'');
    return folded;
}

bool partsWords(char c) {
    return isAscii(c) && !isLetter(c) && !isDigit(c);
}

enum class WordFit : std::uint8_t { Beginning, Whole };

/// Tests names against the words of one field.
class NameTest {
public:
    NameTest(const QString& typed, WordFit fit) : fit_(fit) {
        constexpr std::size_t mostWords = 31;
        std::string folded = searchForm(typed).toStdString();
        std::ranges::replace_if(folded, partsWords, ' ');
        for (const std::string_view word : wordsOf(folded))
            if (words_.size() < mostWords)
                words_.emplace_back(word);
    }

    bool isEmpty() const { return words_.empty(); }
    /// A bit for each word.
    std::uint32_t all() const { return (1U << words_.size()) - 1; }
    std::uint32_t wordsIn(std::string_view folded) const {
        std::uint32_t found = 0;
        for (std::size_t word = 0; word < words_.size(); ++word) {
            std::size_t at = folded.find(words_[word]);
            while (at != std::string_view::npos && !fitsAt(folded, at, at + words_[word].size()))
                at = folded.find(words_[word], at + 1);
            found |= at == std::string_view::npos ? 0 : 1U << word;
        }
        return found;
    }

private:
    bool fitsAt(std::string_view name, std::size_t begin, std::size_t end) const {
        return (begin == 0 || partsWords(name[begin - 1])) &&
               (fit_ == WordFit::Beginning || end == name.size() || partsWords(name[end]));
    }

    WordFit fit_;
    std::vector<std::string> words_;
};

/// Tests one segment's rows. Its names are searched once, not once for each game.
class RowFilter {
public:
    explicit RowFilter(const GameQuery& query, WordFit fit = WordFit::Beginning)
        : query_(query), tests_{NameTest(query.words, fit), NameTest(query.names[Color::White], fit),
                                NameTest(query.names[Color::Black], fit), NameTest(query.player, fit)} {}

    void turnTo(const Segment& segment) {
        wordsIn_.assign(segment.nameEnds.size(), {});
        if (std::ranges::all_of(tests_, &NameTest::isEmpty))
            return;
        for (std::size_t id = 0; id < wordsIn_.size(); ++id) {
            const std::string name = foldedName(segment.name(static_cast<NameId>(id)));
            for (std::size_t field = 0; field < tests_.size(); ++field)
                wordsIn_[id][field] = tests_[field].wordsIn(name);
        }
    }

    bool passes(const GameRow& row) const {
        const auto rated = [this](int rating) { return query_.ratings->contains(rating); };
        return namesPass(row) && (!query_.dates || query_.dates->contains(row.date)) &&
               (!query_.ecos || query_.ecos->contains(row.eco)) &&
               (!query_.ratings || std::ranges::any_of(row.ratings.values, rated)) &&
               (!query_.result || query_.result == row.result);
    }

private:
    enum Field : std::uint8_t { Anywhere, AsWhite, AsBlack, AsEither, Fields };

    bool namesPass(const GameRow& row) const {
        const auto& white = wordsIn_[static_cast<std::size_t>(row.players[Color::White])];
        const auto& black = wordsIn_[static_cast<std::size_t>(row.players[Color::Black])];
        const auto& event = wordsIn_[static_cast<std::size_t>(row.event)];
        return (white[Anywhere] | black[Anywhere] | event[Anywhere]) == tests_[Anywhere].all() &&
               white[AsWhite] == tests_[AsWhite].all() && black[AsBlack] == tests_[AsBlack].all() &&
               (white[AsEither] == tests_[AsEither].all() || black[AsEither] == tests_[AsEither].all());
    }

    const GameQuery& query_;
    std::array<NameTest, Fields> tests_;
    std::vector<std::array<std::uint32_t, Fields>> wordsIn_;
};

using GameNumbers = std::vector<GameNumber>;

Expected<GameNumbers, FileError> gamesWith(const GameSet& games, const TraitPattern& pattern) {
    GameNumbers numbers;
    for (const auto& [first, segment] : games.parts()) {
        const auto trace = readTrace(games.index(), *segment, pattern.trait);
        if (!trace)
            return changedWhileOpen();
        for (const GameNumber number : gamesFitting(*trace, pattern))
            numbers.push_back(first + number);
    }
    return numbers;
}

/// The games that pass the tests which a row alone cannot answer. None if there is no such test.
Expected<std::optional<GameNumbers>, FileError> candidatesFor(const GameSet& games, const GameQuery& query,
                                                              const Duplicates& duplicates) {
    std::vector<Expected<GameNumbers, FileError>> lists;
    if (query.position)
        lists.push_back(gamesReaching(games, *query.position));
    for (const auto& pattern : {query.material, query.pawns})
        if (pattern)
            lists.push_back(gamesWith(games, *pattern));
    if (query.onlyDuplicates) {
        GameNumbers numbers;
        for (const auto& [number, keeper] : duplicates)
            numbers.push_back(number);
        lists.emplace_back(std::move(numbers));
    }
    std::optional<GameNumbers> common;
    for (auto& list : lists) {
        if (!list)
            return list.error();
        GameNumbers both;
        if (common)
            std::ranges::set_intersection(*common, *list, std::back_inserter(both));
        common = common ? std::move(both) : std::move(*list);
    }
    return common;
}

using SortKey = std::uint32_t;

/// Gives each name a number as it comes, and afterwards its place in the alphabet.
class NameRanks {
public:
    SortKey numberOf(std::string_view name) {
        return numbers_.try_emplace(name, static_cast<SortKey>(numbers_.size())).first->second;
    }
    std::vector<SortKey> ranks() const {
        std::vector<std::pair<std::string, SortKey>> names;
        names.reserve(numbers_.size());
        for (const auto& [name, number] : numbers_)
            names.emplace_back(name.empty() ? "\xFF" : foldedName(name), number);
        std::ranges::sort(names);
        std::vector<SortKey> byNumber(names.size());
        for (SortKey rank = 0; const auto& entry : names)
            byNumber[entry.second] = rank++;
        return byNumber;
    }

private:
    std::unordered_map<std::string_view, SortKey> numbers_;
};

SortKey sortKeyOf(const ListedGame& game, GameColumn column, NameRanks& names) {
    switch (column) {
    case GameColumn::White: return names.numberOf(game.player(Color::White));
    case GameColumn::Black: return names.numberOf(game.player(Color::Black));
    case GameColumn::Event: return names.numberOf(game.event());
    case GameColumn::WhiteRating: return game.row.ratings[Color::White];
    case GameColumn::BlackRating: return game.row.ratings[Color::Black];
    case GameColumn::Result: return static_cast<SortKey>(game.row.result);
    case GameColumn::Moves: return game.row.moves;
    case GameColumn::Date: return static_cast<SortKey>(game.row.date);
    case GameColumn::Eco: return static_cast<SortKey>(game.row.eco);
    case GameColumn::Number: break;
    }
    return 0;
}

void sortGames(std::vector<GameNumber>& numbers, const GameSet& games, GameColumn column) {
    NameRanks names;
    std::vector<std::pair<SortKey, GameNumber>> keyed;
    keyed.reserve(numbers.size());
    for (const GameNumber number : numbers)
        keyed.emplace_back(sortKeyOf(games[number], column, names), number);
    if (const std::vector<SortKey> ranks = names.ranks(); !ranks.empty())
        for (auto& entry : keyed)
            entry.first = ranks[entry.first];
    std::ranges::sort(keyed);
    std::ranges::transform(keyed, numbers.begin(), &std::pair<SortKey, GameNumber>::second);
}

} // namespace

std::optional<Range<GameDate>> datesIn(std::string_view text) {
    const auto [from, to] = endsOf(text);
    // "1972-07-11" is a day, not a range.
    if (from.size() == 4 && !to.empty() && (to.find('-') <= 2 || (to.size() == 2 && to <= "12")))
        return datesIn(from + '.' + qt(to).replace(u'-', u'.').toStdString());
    const auto least = dateBound(from, '0');
    const auto most = dateBound(to, '9');
    return least && most ? std::optional(Range<GameDate>{*least, *most}) : std::nullopt;
}

std::optional<Range<int>> ratingsIn(std::string_view text) {
    constexpr int anyRating = 9999;
    if (text.ends_with('+'))
        text.remove_suffix(1);
    const auto [from, to] = endsOf(text);
    const auto least = from.empty() ? 1 : ratingIn(from);
    const auto most =
        to.empty() || plainSpelling(text).find('-') == std::string::npos ? anyRating : ratingIn(to);
    return least && most ? std::optional(Range<int>{*least, *most}) : std::nullopt;
}

std::optional<Range<Eco>> ecosIn(std::string_view text) {
    const auto [from, to] = endsOf(text);
    const Eco least = ecoIn((from.empty() ? "A" : from) + "00");
    const Eco most = ecoIn((to.empty() ? "E" : (isDigit(to.front()) ? from.substr(0, 1) + to : to)) + "99");
    return least == Eco::Unknown || most == Eco::Unknown ? std::nullopt
                                                         : std::optional(Range<Eco>{least, most});
}

void putWholeNamesFirst(std::vector<GameNumber>& numbers, const GameSet& games, const GameQuery& query) {
    RowFilter filter(query, WordFit::Whole);
    const Segment* segment = nullptr;
    std::vector<GameNumber> others;
    std::erase_if(numbers, [&](GameNumber number) {
        const ListedGame game = games[number];
        if (std::exchange(segment, &game.segment) != &game.segment)
            filter.turnTo(game.segment);
        const bool isWhole = filter.passes(game.row);
        if (!isWhole)
            others.push_back(number);
        return !isWhole;
    });
    numbers.insert(numbers.end(), others.begin(), others.end());
}

std::optional<NodeId> nodeFoundBy(const GameQuery& query, const GameTree& tree) {
    std::optional<NodeId> best;
    int mostFitting = 0;
    for (std::optional node = NodeId::Root; node; node = tree.next(*node)) {
        const Position& position = tree[*node].position;
        int fitting = query.position && query.position->key() == position.key() ? 1 : 0;
        for (const auto& pattern : {query.material, query.pawns})
            fitting += pattern && pattern->fits(bitsOf(position, pattern->trait)) ? 1 : 0;
        if (fitting > mostFitting) {
            best = node;
            mostFitting = fitting;
        }
    }
    return best;
}

Expected<std::vector<GameNumber>, FileError> selectGames(const GameSet& games, const GameQuery& query,
                                                         const Progress& progress, Duplicates* copies) {
    auto duplicates = query.onlyDuplicates ? duplicatesIn(games, progress) : Duplicates();
    if (!duplicates)
        return duplicates.error();
    const auto candidates = candidatesFor(games, query, *duplicates);
    if (copies != nullptr)
        *copies = std::move(*duplicates);
    if (!candidates)
        return candidates.error();
    std::vector<GameNumber> selected;
    RowFilter filter(query);
    std::span<const GameNumber> rest = *candidates ? std::span(**candidates) : std::span<const GameNumber>();
    for (const auto& [first, segment] : games.parts()) {
        if (progress.cancelled())
            return FileError{FileError::Kind::Cancelled, {}};
        filter.turnTo(*segment);
        for (GameNumber number = first; const GameRow& row : segment->rows) {
            const bool candidate = !rest.empty() && rest.front() == number;
            rest = rest.subspan(candidate ? 1 : 0);
            if ((candidate || !*candidates) && filter.passes(row))
                selected.push_back(number);
            ++number;
        }
    }
    if (query.order != GameColumn::Number)
        sortGames(selected, games, query.order);
    if (query.descending)
        std::ranges::reverse(selected);
    return selected;
}

} // namespace sightline
