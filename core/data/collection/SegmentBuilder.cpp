#include "data/collection/SegmentBuilder.h"

#include "chess/notation/Text.h"
#include "chess/pgn/Tags.h"

#include <algorithm>

namespace sightline {
namespace {

std::uint16_t listedRating(std::string_view tag) {
    return static_cast<std::uint16_t>(std::min(ratingIn(tag).value_or(0), 9999));
}

} // namespace

NameId SegmentBuilder::intern(std::string_view text) {
    constexpr std::size_t longestName = 400;
    if (text.empty() || text == "?")
        return NameId::None;
    const auto [entry, added] = ids_.try_emplace(std::string(text.substr(0, longestName)),
                                                 static_cast<NameId>(segment_.nameEnds.size()));
    if (added) {
        segment_.names += entry->first;
        segment_.nameEnds.push_back(static_cast<std::uint32_t>(segment_.names.size()));
    }
    return entry->second;
}

void SegmentBuilder::tag(std::string_view name, std::string_view value) {
    // The first of two tags counts, as it does in a record. That also bounds the names in a segment.
    const auto nameOnce = [&](NameId& id) { id = id == NameId::None ? intern(value) : id; };
    if (equalsIgnoringCase(name, "White"))
        nameOnce(row_.players[Color::White]);
    else if (equalsIgnoringCase(name, "Black"))
        nameOnce(row_.players[Color::Black]);
    else if (equalsIgnoringCase(name, "Event"))
        nameOnce(row_.event);
    else if (equalsIgnoringCase(name, "ChapterName"))
        nameOnce(chapter_);
    else if (equalsIgnoringCase(name, "Date") || equalsIgnoringCase(name, "UTCDate"))
        row_.date = row_.date == GameDate::Unknown ? dateIn(value) : row_.date;
    else if (equalsIgnoringCase(name, "WhiteElo"))
        row_.ratings[Color::White] = listedRating(value);
    else if (equalsIgnoringCase(name, "BlackElo"))
        row_.ratings[Color::Black] = listedRating(value);
    else if (equalsIgnoringCase(name, "ECO"))
        row_.eco = ecoIn(value);
}

void SegmentBuilder::start(const Position& position) {
    visit(position);
    material_.start(position);
    pawns_.start(position);
    men_ = position.occupied().count();
}

void SegmentBuilder::move(Move move, const Position& after) {
    if (depth_ > 0)
        return;
    if (awaitsMove_)
        visits_.back().next = move;
    visit(after);
    if (after.halfmoveClock() > 0)
        return;
    pawns_.follow(after);
    const int men = after.occupied().count();
    if (men != men_ || move.isPromotion())
        material_.follow(after);
    men_ = men;
}

void SegmentBuilder::visit(const Position& position) {
    // Beyond this a repeat is indexed twice, which only the explorer's counts could show.
    constexpr int farthestRepeat = 400;
    const auto reversible =
        std::min<std::size_t>(line_.size(), std::min(position.halfmoveClock(), farthestRepeat));
    awaitsMove_ = true;
    for (std::size_t back = 2; back <= reversible; back += 2)
        awaitsMove_ &= line_[line_.size() - back] != position.key();
    if (awaitsMove_)
        visits_.push_back({position.key(), Move(), static_cast<std::uint16_t>(segment_.rows.size())});
    line_.push_back(position.key());
}

void SegmentBuilder::endGame(const PgnGame& game, Offset begin, std::string_view text) {
    if (chapter_ != NameId::None && row_.players == ByColor<NameId>())
        row_.event = chapter_;
    chapter_ = NameId::None;
    row_.begin = begin;
    row_.length = static_cast<std::uint32_t>(text.size());
    row_.checksum = static_cast<std::uint32_t>(checksumOfBytes(text));
    row_.result = game.result;
    row_.moves = static_cast<std::uint8_t>(std::min((game.plies + 1) / 2, 255));
    row_.mended = game.mended;
    if (game.error) {
        row_.error = intern(game.error->message);
        row_.errorLine = static_cast<std::uint32_t>(game.error->line);
    }
    segment_.rows.push_back(std::exchange(row_, {}));
    line_.clear();
    material_.endGame();
    pawns_.endGame();
    depth_ = 0;
    if (segment_.rows.size() == Segment::mostGames)
        endChunk();
}

void SegmentBuilder::endChunk() {
    if (segment_.rows.empty())
        return;
    std::string body = encodePostings(std::exchange(visits_, {}), segment_.postings);
    for (const Trait trait : {Trait::Material, Trait::Pawns}) {
        const std::string trace = (trait == Trait::Material ? material_ : pawns_).take();
        segment_.traces[trait] = {static_cast<std::uint32_t>(trace.size()),
                                  static_cast<std::uint32_t>(checksumOfBytes(trace))};
        body += trace;
    }
    segment_.rows.shrink_to_fit();
    segment_.names.shrink_to_fit();
    built_.push_back({std::exchange(segment_, {}), std::move(body)});
    ids_.clear();
}

void SegmentBuilder::shiftLines(std::size_t count) {
    for (Built& each : built_)
        for (GameRow& row : each.segment.rows)
            if (row.error != NameId::None)
                row.errorLine += static_cast<std::uint32_t>(count);
}

} // namespace sightline
