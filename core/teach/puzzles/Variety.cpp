#include "teach/puzzles/Variety.h"

#include <algorithm>

namespace sightline {
namespace {

constexpr int longestRunOfTheme = 2;
constexpr std::size_t longestRunOfColour = 3;

/// These say where and how long, and not what is to be found.
constexpr Themes settingThemes{Theme::Opening, Theme::Middlegame, Theme::Endgame, Theme::OneMove,
                               Theme::Short,   Theme::Long,       Theme::VeryLong};

std::vector<PositionKey> positionsOfPuzzle(const Puzzle& puzzle) {
    Position position = puzzle.start();
    std::vector<PositionKey> keys{position.key()};
    for (const Move move : puzzle.solution) {
        position = position.after(move);
        keys.push_back(position.key());
    }
    return keys;
}

} // namespace

void Variety::note(const Puzzle& puzzle) {
    latest_.push_front({puzzle.start().sideToMove(), puzzle.themes});
    if (latest_.size() > longestRunOfColour)
        latest_.pop_back();
    for (const PositionKey key : positionsOfPuzzle(puzzle))
        seen_.insert(key);
}

Themes Variety::tiredThemes(Themes wanted) const {
    Themes tired;
    if (wanted.list().size() == 1 || std::ssize(latest_) < longestRunOfTheme)
        return tired;
    for (const Theme theme : latest_.front().themes.list()) {
        const auto hasIt = [theme](const Given& given) { return given.themes.has(theme); };
        if (!settingThemes.has(theme) &&
            std::all_of(latest_.begin(), latest_.begin() + longestRunOfTheme, hasIt))
            tired.add(theme);
    }
    return tired;
}

bool Variety::repeats(const Puzzle& puzzle) const {
    const auto run =
        static_cast<std::size_t>(std::ranges::count(latest_, puzzle.start().sideToMove(), &Given::side));
    return run == longestRunOfColour ||
           std::ranges::any_of(positionsOfPuzzle(puzzle),
                               [this](PositionKey key) { return seen_.contains(key); });
}

} // namespace sightline
