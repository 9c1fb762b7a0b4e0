#include "data/collection/GameSet.h"

#include "chess/notation/Phrase.h"
#include "chess/pgn/RecordBuilder.h"

#include <QCoreApplication>

#include <algorithm>

namespace sightline {

std::string ListedGame::error() const {
    return row.error == NameId::None
               ? std::string()
               : phrase("line %1: %2", std::to_string(row.errorLine), segment.name(row.error));
}

void GameSet::add(std::shared_ptr<const Segment> segment) {
    parts_.push_back({size_, std::move(segment)});
    size_ += static_cast<GameNumber>(parts_.back().segment->rows.size());
}

ListedGame GameSet::operator[](GameNumber number) const {
    const Part& part = *std::prev(std::ranges::upper_bound(parts_, number, {}, &Part::first));
    return {*part.segment, part.segment->rows[number - part.first]};
}

std::optional<std::string> GameSet::textOf(const GameRow& row) const {
    std::string text = text_->store().read(row.begin, row.length);
    return static_cast<std::uint32_t>(checksumOfBytes(text)) == row.checksum ? std::optional(std::move(text))
                                                                             : std::nullopt;
}

std::optional<GameRecord> GameSet::recordOf(const GameRow& row) const {
    const auto text = textOf(row);
    if (!text)
        return std::nullopt;
    PgnReader reader(*text, encoding());
    auto game = readRecord(reader);
    return game ? std::move(game->record) : GameRecord();
}

FileError changedWhileOpen() {
    return {FileError::Kind::ChangedOnDisk, QCoreApplication::translate("Files", "It has changed on disk")};
}

} // namespace sightline
