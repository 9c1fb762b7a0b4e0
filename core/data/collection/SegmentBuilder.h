#pragma once

#include "data/collection/PgnScan.h"
#include "data/collection/Postings.h"

#include <unordered_map>

namespace sightline {

/// Turns the games of one chunk into segments.
class SegmentBuilder final : public ChunkSink {
public:
    struct Built {
        Segment segment;
        /// Its postings and traces.
        std::string body;
    };

    void tag(std::string_view name, std::string_view value) override;
    void start(const Position& position) override;
    void move(Move move, const Position& after) override;
    void beginVariation() override { ++depth_; }
    void endVariation() override { --depth_; }
    void endGame(const PgnGame& game, Offset begin, std::string_view text) override;
    void endChunk() override;
    void shiftLines(std::size_t count) override;

    std::vector<Built> take() { return std::move(built_); }

private:
    NameId intern(std::string_view text);
    void visit(const Position& position);

    std::vector<Built> built_;
    Segment segment_;
    std::unordered_map<std::string, NameId> ids_;
    std::vector<Visit> visits_;

    GameRow row_;
    /// It stands for the event of a game that has no players.
    NameId chapter_ = NameId::None;
    std::vector<PositionKey> line_;
    TraceWriter material_{Trait::Material}, pawns_{Trait::Pawns};
    int men_ = 0;
    bool awaitsMove_ = false;
    int depth_ = 0;
};

} // namespace sightline
