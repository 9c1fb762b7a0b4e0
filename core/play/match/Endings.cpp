#include "play/match/Endings.h"

#include "chess/pgn/ChapterTags.h"

#include <cassert>

namespace sightline {
namespace {

std::optional<Outcome> outcomeOnTheBoard(const GameTree& tree, NodeId node) {
    return automaticOutcome(tree.statusAt(node), tree[node].position.sideToMove());
}

bool hasStandingDeclaration(const MatchState& state) {
    return state.declaration && !state.declaration->withdrawn;
}

} // namespace

std::optional<Outcome> outcomeAtCursor(const Game& game, const MatchState& state) {
    if (hasStandingDeclaration(state) && state.declaration->node == game.cursor())
        return state.declaration->outcome;
    if (state.mode == MatchState::Mode::Study && game.redoNode())
        return std::nullopt; // old games go on past an automatic draw
    const auto automatic = automaticOutcome(game.status(), game.position().sideToMove());
    if (state.recorded == Result::Unknown || game.cursor() != game.tree().endOfLine(NodeId::Root) ||
        (automatic && automatic->result == state.recorded))
        return automatic;
    return Outcome{state.recorded, causeInTermination(game.record().tags.value("Termination"))};
}

std::optional<Outcome> outcomeAtLiveEnd(const Game& game, const MatchState& state) {
    if (hasStandingDeclaration(state))
        return state.declaration->outcome;
    return outcomeOnTheBoard(game.tree(), state.head);
}

Result resultOfMainLine(const GameRecord& record, const MatchState& state) {
    if (hasStandingDeclaration(state))
        return state.declaration->outcome.result;
    const auto automatic = outcomeOnTheBoard(record.tree, record.tree.endOfLine(NodeId::Root));
    const bool isExercise =
        state.mode == MatchState::Mode::Study && isGamebook(record.tags); // and so no game
    if (automatic && !isExercise &&
        (state.recorded == Result::Unknown || automatic->cause == Cause::Checkmate))
        return automatic->result;
    return state.recorded;
}

Outcome outcomeOfResignation(const Position& position, Color resigner) {
    return {couldMate(position, !resigner) ? winFor(!resigner) : Result::Draw, Cause::Resignation};
}

Outcome outcomeOfClaim(Status status) {
    assert(allowsDrawClaim(status));
    return {Result::Draw, status == Status::ThreefoldClaimable ? Cause::Threefold : Cause::FiftyMoves};
}

} // namespace sightline
