#pragma once

#include "chess/pgn/GameRecord.h"
#include "chess/pgn/PgnVisitor.h"

namespace sightline {

/// Builds the record of one game as it is read.
class RecordVisitor final : public PgnVisitor {
public:
    void tag(std::string_view name, std::string_view value) override;
    void start(const Position& position) override;
    void move(Move move, const Position& after) override;
    void beginVariation() override;
    void endVariation() override;
    void comment(std::string_view text) override;
    void glyph(Nag nag) override;
    void escapeLine(std::string_view line, int ply) override;

    GameRecord finish(Result result);

private:
    enum class Place : std::uint8_t { AfterMove, VariationStart, AfterVariation };

    static void addGlyph(Annotation& annotation, Nag nag);
    void settleWaiting();

    GameRecord record_;
    NodeId current_ = NodeId::Root;
    Place place_ = Place::AfterMove;
    std::vector<NodeId> returns_;
    Annotation waiting_;
};

} // namespace sightline
