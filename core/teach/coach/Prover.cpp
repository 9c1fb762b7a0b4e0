#include "teach/coach/Prover.h"

#include "chess/rules/MoveGen.h"
#include "chess/rules/Status.h"
#include "chess/tactics/Captures.h"
#include "chess/tactics/MateSearch.h"
#include "teach/coach/Aim.h"
#include "teach/coach/Structure.h"

#include <algorithm>

namespace sightline {
namespace {

constexpr int positionsForMateProof = 20'000;
/// So long a mate is looked for even where no engine has seen one.
constexpr int longestMateSought = 3;

constexpr int longestDrawShown = 9;
/// In centipawns: what an engine reports for a draw that it sees to the end.
constexpr int drawnScore = 15;

Path joinedPath(Path path, const std::vector<Move>& further) {
    path.insert(path.end(), further.begin(), further.end());
    return path;
}

} // namespace

int boundedWorthOf(EngineScore score) {
    return std::clamp(score.worth(), -decidedScore, decidedScore);
}

int fallOf(const Evidence& evidence) {
    return boundedWorthOf(evidence.best.score) + boundedWorthOf(evidence.reply.score);
}

std::vector<Opinion> goodOnesOf(std::vector<Opinion> opinions, int margin) {
    // An engine that is stopped in mid-search may give its lines out of order.
    std::ranges::stable_sort(opinions, std::greater(),
                             [](const Opinion& each) { return each.score.worth(); });
    while (opinions.size() > 1 && opinions.back().score.worth() < opinions.front().score.worth() - margin)
        opinions.pop_back();
    return opinions;
}

bool matesWithin(EngineScore score, int moves) {
    return score.isMate() && score.value > 0 && score.value <= moves;
}

std::vector<Opinion> Prover::ask(const Query& query) {
    askAll({query});
    return answerTo(query, findings_);
}

/// Only the first open queries are noted, as their answers decide what is worth asking next.
void Prover::askAll(const std::vector<Query>& queries) {
    if (!queries_.empty())
        return;
    for (const Query& query : queries)
        if (std::ranges::count(findings_, query, &Finding::query) == 0 &&
            countLegalMoves(MoveLine(start_, query.moves).last()) > 0)
            queries_.push_back(query);
}

MoveLine Prover::lineOf(const Path& path, const std::vector<Move>& moves) const {
    return MoveLine::untilQuiet(start_, joinedPath(path, moves));
}

std::optional<Square> Prover::captureBefore(const MoveLine& line, int ply) const {
    return ply == 0 ? lastCapture_ : captureSquareOf(line.position(ply - 1), line.move(ply - 1));
}

Proven Prover::proven(Claim claim, const MoveLine& line, int first, int end) const {
    return {std::move(claim), MoveLine(start_, line.movesUntil(end)), first, captureBefore(line, first)};
}

std::optional<Proven> Prover::mate(const Path& path, const Opinion& proposal) {
    const Position position = MoveLine(start_, path).last();
    const int first = static_cast<int>(path.size());
    const auto shown = [&](const std::vector<Move>& moves) {
        const MoveLine line(start_, joinedPath(path, moves));
        return proven(Mates{(line.size() - first + 1) / 2}, line, first, line.size());
    };
    // 1. The engine's own line, where it is whole and as long as the score says.
    const bool announced = matesWithin(proposal.score, longestMateShown);
    const auto isWhole = [&](const std::vector<Move>& moves) {
        return std::ssize(moves) == 2 * proposal.score.value - 1 && MoveLine(position, moves).endsInMate();
    };
    if (announced && isWhole(proposal.line))
        return shown(proposal.line);

    // 2. The search. The better move is the one to be shown, but any reply may punish a mistake.
    const MateAim aim{announced ? proposal.score.value : longestMateSought, announced ? 2 : 0};
    MateSearch search(positionsForMateProof);
    const bool isBound = path.empty() && !proposal.line.empty();
    if (const auto found =
            isBound ? search.mateBy(position, proposal.line.front(), aim) : search.mate(position, aim))
        return shown(*found);

    // 3. The rest of a line that the engine cut short.
    if (announced && !proposal.line.empty())
        for (const Opinion& rest : ask({joinedPath(path, {proposal.line.front()}), 1, true}))
            if (const auto moves = joinedPath({proposal.line.front()}, rest.line); isWhole(moves))
                return shown(moves);
    return std::nullopt;
}

std::optional<Proven> Prover::mateOrWin(const std::vector<Move>& proposal) {
    if (proposal.empty() || proposal.front().isNull())
        return std::nullopt;
    const bool endsInMate = proposal.size() % 2 == 1 && MoveLine(start_, proposal).endsInMate();
    const int moves = std::min(static_cast<int>(proposal.size() + 1) / 2, longestMateShown);
    const MateAim aim = endsInMate ? MateAim{moves, std::min(moves, 3)} : MateAim{longestMateSought, 1};
    if (const auto found = MateSearch(positionsForMateProof).mateBy(start_, proposal.front(), aim))
        return proven(Mates{static_cast<int>(found->size() + 1) / 2}, MoveLine(start_, *found), 0,
                      static_cast<int>(found->size()));
    return win({}, proposal, {});
}

std::optional<Proven> Prover::bait(const Path& path, const Opinion& proposal) {
    if (proposal.line.size() < 2)
        return std::nullopt;
    const int first = static_cast<int>(path.size());
    const MoveLine line = lineOf(path, proposal.line);
    const Move offer = line.move(first);
    const auto capture = bestCapture(line.position(first + 1), offer.destination());
    const bool isAccepted = line.captures(first + 1) && line.move(first + 1).to() == offer.destination();
    const bool offersPawn = line.position(first).at(offer.from()).is(PieceType::Pawn);
    // A pawn is bait only for a blow that it makes room for.
    const bool opensLine = isAccepted && line.size() > first + 2 && !line.captures(first) &&
                           attackOf(line.position(first + 2), line.move(first + 2)) &&
                           !line.position(first + 2).at(line.move(first + 2).from()).is(PieceType::Pawn) &&
                           !line.captures(first + 2);
    const bool isGift =
        capture && (!offersPawn || opensLine) && capture->gain > gainOf(line.position(first), offer);
    const Position& later = line.position(line.restAfter(std::min(line.size(), first + 2)));
    const Color winner = line.position(first).sideToMove();
    const bool seemsTrade = capture && capture->gain > 0 && line.captures(first) && !isAccepted &&
                            materialLead(later, winner) > materialLead(line.position(first), winner);
    if (!isGift && !seemsTrade)
        return std::nullopt;

    // 1. What follows if it is taken.
    const Path taken = joinedPath(path, {offer, isAccepted ? line.move(first + 1) : capture->move});
    const std::vector<Opinion> sequels =
        isAccepted ? std::vector{Opinion{proposal.score, {proposal.line.begin() + 2, proposal.line.end()}}}
                   : ask({taken});
    if (sequels.empty() || sequels.front().line.empty())
        return std::nullopt;
    const Opinion& sequel = sequels.front();
    const MoveLine shown = lineOf(taken, sequel.line);
    const int blow = first + 2;
    if ((shown.move(blow).to() == offer.to() && !shown.checks(blow)) || (!isGift && isEvenTrade(shown, blow)))
        return std::nullopt;

    // 2. A mate or a win, or else a forcing move that keeps the score.
    if (const auto mated = mate(taken, sequel))
        return proven(Baits{*mated->as<Mates>()}, mated->witness(), first, mated->witness().size());
    if (const auto won = isAccepted ? std::nullopt : win(taken, sequel.line, {1, first})) {
        Wins wins = *won->as<Wins>();
        if (wins.pattern && wins.pattern->kind == Pattern::Kind::InBetween)
            wins.pattern.reset(); // nothing is owed for a piece that was offered
        return proven(Baits{wins}, won->witness(), first, won->witness().size());
    }
    const bool forces =
        shown.checks(blow) || shown.captures(blow) || aimOf(shown.position(blow), shown.move(blow));
    if (!isGift || !forces || boundedWorthOf(sequel.score) < boundedWorthOf(proposal.score) - asGoodMargin)
        return std::nullopt;
    return proven(Baits{}, shown, first, shown.restAfter(std::min(shown.size(), blow + 5)));
}

std::optional<Proven> Prover::draw(const Path& path, const Opinion& proposal) const {
    if (proposal.score.isMate() || std::abs(proposal.score.value) > drawnScore)
        return std::nullopt;
    const int first = static_cast<int>(path.size());
    const MoveLine line(start_, joinedPath(path, proposal.line));
    const int horizon = std::min(line.size(), first + longestDrawShown);
    bool onlyChecks = true;
    for (int ply = first; ply <= horizon; ++ply) {
        const Position& now = line.position(ply);
        if (statusOf(now, 1) == Status::Stalemate)
            return proven(Draws{Draws::Way::Stalemate}, line, first, ply);
        if (hasInsufficientMaterial(now))
            return proven(Draws{Draws::Way::DeadPosition}, line, first, ply);
        for (int earlier = first; earlier < ply && onlyChecks; ++earlier)
            if (line.position(earlier).key() == now.key())
                return proven(Draws{Draws::Way::Perpetual}, line, first, ply);
        if (ply < horizon && (ply - first) % 2 == 0)
            onlyChecks = onlyChecks && line.checks(ply);
    }
    return std::nullopt;
}

} // namespace sightline
