#include "data/players/MyGames.h"

#include "chess/notation/Text.h"
#include "chess/pgn/RecordBuilder.h"
#include "data/storage/PgnFile.h"

#include <QFileInfo>

#include <memory>

namespace sightline {
namespace {

constexpr ByColor<std::string_view> levelTags{{"WhiteLevel", "BlackLevel"}};

Expected<std::shared_ptr<const PgnFile>, FileError> readMyGames(const QString& path, Progress& progress) {
    auto bytes = QFileInfo::exists(path) ? readFile(path, progress) : std::string();
    if (!bytes)
        return bytes.error();
    return std::make_shared<const PgnFile>(std::move(*bytes), progress);
}

} // namespace

void tagMachine(Tags& tags, Color side, int level) {
    tags.set(levelTags[side], std::to_string(level));
}

Expected<std::map<int, Tally>, FileError> resultsByLevel(const QString& path, Progress& progress) {
    const auto file = readMyGames(path, progress);
    if (!file)
        return file.error();
    std::map<int, Tally> results;
    for (std::size_t index = 0; index < (*file)->games().size() && !progress.cancelled(); ++index) {
        const GameRecord record = (*file)->record(index);
        // Swap Sides leaves this tag, and such a result is nobody's own.
        if (!record.tags.value("SidesSwapped").empty())
            continue;
        for (const Color machine : bothColors) {
            const auto level = integerOf(record.tags.value(levelTags[machine]));
            if (!level || record.result == Result::Unknown)
                continue;
            Tally& tally = results[*level];
            ++(record.result == Result::Draw ? tally.drawn
                                             : (record.result == winFor(machine) ? tally.lost : tally.won));
        }
    }
    return results;
}

} // namespace sightline
