#include "engine/hosting/SearchRequest.h"

#include "chess/rules/MoveGen.h"

namespace sightline {
namespace {

SearchRequest startingAfter(SearchRequest request, std::ptrdiff_t plies) {
    const auto cut = request.moves.begin() + plies;
    std::for_each(request.moves.begin(), cut, [&](Move move) { request.start.play(move); });
    request.moves.erase(request.moves.begin(), cut);
    return request;
}

} // namespace

Position SearchRequest::position() const {
    return startingAfter(*this, std::ssize(moves)).start;
}

bool SearchRequest::isSearchable() const {
    Position reached = start;
    for (const Move move : moves) {
        if (move.isNull() ? reached.inCheck() : !legalMoves(reached).contains(move))
            return false;
        reached.play(move);
    }
    return countLegalMoves(reached) > 0;
}

SearchRequest SearchRequest::withoutNullMoves() const {
    return startingAfter(*this, moves.rend() - std::find(moves.rbegin(), moves.rend(), Move()));
}

SearchRequest SearchRequest::withoutHistory() const {
    Setup setup = position().setup();
    setup.halfmoveClock = 0;
    const auto fresh = Position::from(setup);
    return {fresh ? *fresh : position(), {}, limits};
}

std::optional<SearchRequest> SearchRequest::asStandardChess() const {
    SearchRequest rest = *this;
    while (rest.start.castlingRooks() && !rest.moves.empty())
        rest = startingAfter(std::move(rest), 1);
    Setup setup = rest.start.setup();
    setup.variant = Variant::Standard;
    const auto standard = Position::from(setup);
    if (setup.castlingRooks || !standard)
        return std::nullopt;
    rest.start = *standard;
    return rest;
}

} // namespace sightline
