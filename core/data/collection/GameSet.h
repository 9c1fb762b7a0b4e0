#pragma once

#include "chess/pgn/GameRecord.h"
#include "data/collection/PgnText.h"
#include "data/collection/Segment.h"

namespace sightline {

/// A game in the list. It is valid as long as its GameSet.
struct ListedGame {
    const Segment& segment;
    const GameRow& row;

    std::string_view player(Color side) const { return segment.name(row.players[side]); }
    std::string_view event() const { return segment.name(row.event); }
    /// Such a game is listed by its event, which for a chapter is its name.
    bool lacksPlayers() const { return row.players == ByColor<NameId>() && row.event != NameId::None; }
    /// "line 12: illegal move …", or nothing.
    std::string error() const;
};

/// The games of a collection, as far as they had been read at one moment. Any thread may use it.
class GameSet {
public:
    GameSet() = default;
    GameSet(std::shared_ptr<PgnText> text, std::shared_ptr<const ByteStore> index)
        : text_(std::move(text)), index_(std::move(index)) {}

    void add(std::shared_ptr<const Segment> segment);

    GameNumber size() const { return size_; }
    ListedGame operator[](GameNumber number) const;
    /// None if the file no longer holds the text that was indexed.
    std::optional<std::string> textOf(const GameRow& row) const;
    std::optional<GameRecord> recordOf(const GameRow& row) const;

    /// Whether the text is an unpacked copy, so that no game can be saved back into the file.
    bool isCopy() const { return text_->isCopy(); }

    /// What textOf() is read in.
    const Encoding& encoding() const { return text_->encoding(); }

    struct Part {
        GameNumber first;
        std::shared_ptr<const Segment> segment;
    };
    const std::vector<Part>& parts() const { return parts_; }
    const ByteStore& index() const { return *index_; }

private:
    std::shared_ptr<PgnText> text_;
    std::shared_ptr<const ByteStore> index_;
    std::vector<Part> parts_;
    GameNumber size_ = 0;
};

FileError changedWhileOpen();

} // namespace sightline
