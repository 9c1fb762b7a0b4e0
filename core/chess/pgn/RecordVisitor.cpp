#include "chess/pgn/RecordVisitor.h"

#include "chess/notation/Text.h"
#include "chess/pgn/Comment.h"

#include <algorithm>
#include <utility>

namespace sightline {

void RecordVisitor::tag(std::string_view name, std::string_view value) {
    if (!isDerivedTag(name))
        record_.tags.add({std::string(name), std::string(value)});
    else if (equalsIgnoringCase(name, "Result") && !resultInTag(value))
        record_.tags.set("OriginalResult", value);
}

void RecordVisitor::start(const Position& position) {
    Annotation introduction = std::move(record_.tree.annotation(NodeId::Root));
    record_.tree = GameTree(position);
    record_.tree.annotation(NodeId::Root) = std::move(introduction);
}

void RecordVisitor::move(Move move, const Position& /*after*/) {
    current_ = record_.tree.add(current_, move);
    if (!waiting_.before.empty() || !waiting_.nags.empty())
        record_.tree.annotation(current_) = std::exchange(waiting_, {});
    place_ = Place::AfterMove;
}

void RecordVisitor::beginVariation() {
    settleWaiting();
    returns_.push_back(current_);
    current_ = record_.tree[current_].parent;
    place_ = Place::VariationStart;
}

void RecordVisitor::endVariation() {
    // What a variation without moves says is about the move that it follows.
    if (place_ != Place::VariationStart)
        settleWaiting();
    current_ = returns_.back();
    returns_.pop_back();
    settleWaiting();
    place_ = Place::AfterVariation;
}

void RecordVisitor::comment(std::string_view text) {
    appendComment(place_ == Place::AfterMove ? record_.tree.annotation(current_).comment : waiting_.before,
                  text);
}

void RecordVisitor::glyph(Nag nag) {
    const bool beforeAnyMove = place_ == Place::VariationStart || current_ == NodeId::Root;
    addGlyph(beforeAnyMove ? waiting_ : record_.tree.annotation(current_), nag);
}

void RecordVisitor::escapeLine(std::string_view line, int ply) {
    if (record_.escapes.empty() || record_.escapes.back().ply != ply)
        record_.escapes.push_back({ply});
    record_.escapes.back().text.append(line).append("\n");
}

GameRecord RecordVisitor::finish(Result result) {
    settleWaiting();
    record_.result = result;
    return std::move(record_);
}

void RecordVisitor::addGlyph(Annotation& annotation, Nag nag) {
    if (std::find(annotation.nags.begin(), annotation.nags.end(), nag) == annotation.nags.end())
        annotation.nags.push_back(nag);
}

/// No move came for what was waiting for one, so it goes to the last move.
void RecordVisitor::settleWaiting() {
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

} // namespace sightline
