#include "play/document/Locating.h"

#include "data/collection/Collection.h"
#include "data/storage/PgnFile.h"
#include "data/storage/PgnOnDisk.h"
#include "play/document/Opening.h"

#include <algorithm>

namespace sightline {
namespace {

/// How many games begin before the place, and how many there are.
struct GameCounts {
    std::size_t before = 0;
    std::size_t all = 0;
};

std::optional<GameCounts> countInSmallFile(const GamePlace& place, Progress& progress) {
    auto bytes = readFile(place.path, progress);
    if (!bytes)
        return std::nullopt;
    const PgnFile file(std::move(*bytes), progress, place.encoding);
    // By its text, since in a wide encoding the reader's offsets are not the file's.
    auto index = file.indexOf(place.text);
    for (std::size_t twin = 0; twin < file.games().size(); ++twin)
        if (static_cast<qint64>(file.games()[twin].span.begin) == place.offset &&
            file.textOf(twin) == place.text)
            index = twin;
    return index ? std::optional(GameCounts{*index, file.games().size()}) : std::nullopt;
}

std::optional<GameCounts> countInLargeFile(const GamePlace& place, Progress& progress) {
    Collection collection(place.path, indexFolder(), place.encoding);
    if (collection.load(progress, usualThreads()))
        return std::nullopt;
    const GameSet games = collection.games();
    for (const GameSet::Part& part : games.parts()) {
        const std::vector<GameRow>& rows = part.segment->rows;
        const auto row = std::ranges::find(rows, static_cast<Offset>(place.offset), &GameRow::begin);
        if (row != rows.end() && games.textOf(*row) == place.text)
            return GameCounts{part.first + static_cast<std::size_t>(row - rows.begin()), games.size()};
    }
    return std::nullopt;
}

} // namespace

Origin located(const Origin& origin, Progress& progress) {
    PgnOnDisk file(origin.place.path, origin.place.encoding);
    const auto range = file.find(origin.place.text, origin.place.offset, 0, progress);
    const bool isWhereItWas = range && range->begin == origin.place.offset && !origin.isMissing;
    if (isWhereItWas || file.error() || progress.cancelled())
        return origin;
    Origin now = origin;
    now.isMissing = !range;
    now.index.reset();
    if (!range)
        return now;
    now.place.offset = range->begin;
    const auto count = file.size() > largestSmallFile ? countInLargeFile : countInSmallFile;
    if (const auto counts = count(now.place, progress)) {
        now.index = counts->before;
        now.amongOthers = counts->all > 1;
    }
    return progress.cancelled() ? origin : now;
}

} // namespace sightline
