#include "collection/GameQuery.h"

#include "collection/PositionSearch.h"
#include "library/QtText.h"
#include "library/SearchText.h"
#include "notation/Text.h"

#include <algorithm>
#include <numeric>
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

/// Tests one segment's rows. Its names are searched once, not once for each game.
class RowFilter {
public:
    RowFilter(const GameQuery& query, const Segment& segment) : query_(query) {
        const QStringList words =
            searchForm(query.words).replace(u',', u' ').split(u' ', Qt::SkipEmptyParts).mid(0, 31);
        allWords_ = (1U << words.size()) - 1;
        std::vector<std::string> needles;
        for (const QString& word : words)
            needles.push_back(word.toStdString());
        wordsIn_.resize(segment.nameEnds.size());
        for (std::size_t id = 0; id < wordsIn_.size() && !needles.empty(); ++id) {
            const std::string name = foldedName(segment.name(static_cast<NameId>(id)));
            for (std::size_t word = 0; word < needles.size(); ++word)
                wordsIn_[id] |= name.find(needles[word]) == std::string::npos ? 0 : 1U << word;
        }
    }

    bool passes(const GameRow& row) const {
        const auto words = [this](NameId id) { return wordsIn_[static_cast<std::size_t>(id)]; };
        const auto rated = [this](int rating) { return query_.ratings->contains(rating); };
        return (words(row.players[Color::White]) | words(row.players[Color::Black]) | words(row.event)) ==
                   allWords_ &&
               (!query_.dates || query_.dates->contains(row.date)) &&
               (!query_.ecos || query_.ecos->contains(row.eco)) &&
               (!query_.ratings || std::ranges::any_of(row.ratings.values, rated)) &&
               (!query_.result || query_.result == row.result);
    }

private:
    const GameQuery& query_;
    std::uint32_t allWords_ = 0;
    std::vector<std::uint32_t> wordsIn_;
};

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
    const auto least = from.empty() ? 1 : integerOf(from);
    const auto most =
        to.empty() || plainSpelling(text).find('-') == std::string::npos ? anyRating : integerOf(to);
    return least && most ? std::optional(Range<int>{*least, *most}) : std::nullopt;
}

std::optional<Range<Eco>> ecosIn(std::string_view text) {
    const auto [from, to] = endsOf(text);
    const Eco least = ecoIn((from.empty() ? "A" : from) + "00");
    const Eco most = ecoIn((to.empty() ? "E" : (isDigit(to.front()) ? from.substr(0, 1) + to : to)) + "99");
    return least == Eco::Unknown || most == Eco::Unknown ? std::nullopt
                                                         : std::optional(Range<Eco>{least, most});
}

Expected<std::vector<GameNumber>, FileError> selectGames(const GameSet& games, const GameQuery& query,
                                                         const Progress& progress) {
    const auto reaching = query.position ? gamesReaching(games, *query.position) : std::vector<GameNumber>();
    if (!reaching)
        return reaching;
    std::vector<GameNumber> selected;
    auto candidate = reaching->begin();
    for (const auto& [first, segment] : games.parts()) {
        if (progress.cancelled())
            return FileError{FileError::Kind::Cancelled, {}};
        const RowFilter filter(query, *segment);
        for (GameNumber number = first; const GameRow& row : segment->rows) {
            const bool reaches = candidate != reaching->end() && *candidate == number;
            candidate += reaches ? 1 : 0;
            if ((reaches || !query.position) && filter.passes(row))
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
