#include "chess/pgn/RecordBuilder.h"

#include "chess/notation/Text.h"
#include "chess/pgn/Comment.h"

#include <algorithm>
#include <utility>

namespace sightline {
namespace {

class RecordBuilder final : public PgnVisitor {
public:
    void tag(std::string_view name, std::string_view value) override {
        if (!isDerivedTag(name))
            record_.tags.add({std::string(name), std::string(value)});
        else if (equalsIgnoringCase(name, "Result") && !resultInTag(value))
            record_.tags.set("OriginalResult", value);
    }

    void start(const Position& position) override {
        Annotation introduction = std::move(record_.tree.annotation(NodeId::Root));
        record_.tree = GameTree(position);
        record_.tree.annotation(NodeId::Root) = std::move(introduction);
    }

    void move(Move move, const Position& /*after*/) override {
        current_ = record_.tree.add(current_, move);
        record_.tree.annotation(current_) = std::exchange(waiting_, {});
        place_ = Place::AfterMove;
    }

    void beginVariation() override {
        settleWaiting();
        returns_.push_back(current_);
        current_ = record_.tree[current_].parent;
        place_ = Place::VariationStart;
    }

    void endVariation() override {
        // What a variation without moves says is about the move that it follows.
        if (place_ != Place::VariationStart)
            settleWaiting();
        current_ = returns_.back();
        returns_.pop_back();
        settleWaiting();
        place_ = Place::AfterVariation;
    }

    void comment(std::string_view text) override {
        appendComment(
            place_ == Place::AfterMove ? record_.tree.annotation(current_).comment : waiting_.before, text);
    }

    void glyph(Nag nag) override {
        const bool beforeAnyMove = place_ == Place::VariationStart || current_ == NodeId::Root;
        addGlyph(beforeAnyMove ? waiting_ : record_.tree.annotation(current_), nag);
    }

    void escapeLine(std::string_view line, int ply) override {
        if (record_.escapes.empty() || record_.escapes.back().ply != ply)
            record_.escapes.push_back({ply});
        record_.escapes.back().text.append(line).append("\n");
    }

    GameRecord finish(Result result) {
        settleWaiting();
        record_.result = result;
        return std::move(record_);
    }

private:
    enum class Place : std::uint8_t { AfterMove, VariationStart, AfterVariation };

    static void addGlyph(Annotation& annotation, Nag nag) {
        if (std::find(annotation.nags.begin(), annotation.nags.end(), nag) == annotation.nags.end())
            annotation.nags.push_back(nag);
    }

    /// No move came for what was waiting for one, so it goes to the last move.
    void settleWaiting() {
        Annotation& annotation = record_.tree.annotation(current_);
        appendComment(annotation.comment, waiting_.before);
        for (const Nag nag : waiting_.nags) {
            if (current_ == NodeId::Root)
                appendComment(annotation.comment, signOf(nag));
            else
                addGlyph(annotation, nag);
        }
        waiting_ = {};
    }

    GameRecord record_;
    NodeId current_ = NodeId::Root;
    Place place_ = Place::AfterMove;
    std::vector<NodeId> returns_;
    Annotation waiting_;
};

} // namespace

std::optional<LoadedGame> readRecord(PgnReader& reader) {
    RecordBuilder builder;
    auto game = reader.next(builder);
    if (!game)
        return std::nullopt;
    return LoadedGame{builder.finish(game->result), std::move(*game)};
}

} // namespace sightline
