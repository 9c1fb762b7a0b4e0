#include "play/document/Content.h"

#include "chess/pgn/ChapterTags.h"
#include "chess/pgn/RecordBuilder.h"
#include "data/storage/Files.h"

#include <QFileInfo>

namespace sightline {

Content Content::reference(GameRecord record) {
    Content content = copy(std::move(record));
    content.origin.kind = Origin::Kind::Reference;
    return content;
}

Content Content::copy(GameRecord record) {
    Content content{.record = std::move(record), .mode = Match::Mode::Study};
    if (orientationOf(content.record.tags) == Color::Black)
        content.view["bottom"] = "black";
    return content;
}

Content Content::ofFile(GamePlace place, std::size_t index) {
    // A file that has been converted since its encoding was chosen says so itself.
    if (!place.path.isEmpty())
        place.encoding = Encoding::ofFile(readExcerpt(place.path, 0, encodingSample), place.encoding);
    PgnReader reader(place.text, place.encoding.isWide() ? Encoding() : place.encoding);
    auto game = readRecord(reader);
    Content content = copy(game ? std::move(game->record) : GameRecord());
    place.path = QFileInfo(place.path).absoluteFilePath();
    content.origin = {Origin::Kind::File, std::move(place), index, true};
    return content;
}

Content Content::list(const QString& path, const Encoding& encoding) {
    return {.mode = Match::Mode::Study,
            .origin = {Origin::Kind::File, {QFileInfo(path).absoluteFilePath(), encoding}},
            .kind = Kind::List};
}

} // namespace sightline
