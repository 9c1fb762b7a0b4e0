#include "teach/coach/Prover.h"

#include "chess/rules/MoveGen.h"
#include "chess/rules/Status.h"
#include "chess/tactics/Captures.h"
#include "chess/tactics/ForcingSearch.h"
#include "chess/tactics/MateSearch.h"

#include <algorithm>

namespace sightline {
namespace {

constexpr int positionsForMateProof = 20'000;
/// So long a mate is looked for even where no engine has seen one.
constexpr int longestMateSought = 3;
constexpr int positionsForThreat = 10'000;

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

bool matesWithin(EngineScore score, int moves) {
    return score.isMate() && score.value > 0 && score.value <= moves;
}

/// Only the first open query is noted, as its answer decides what is worth asking next.
std::vector<Opinion> Prover::ask(const Query& query) {
    const auto found = std::ranges::find(findings_, query, &Finding::query);
    if (found != findings_.end())
        return found->opinions;
    if (queries_.empty() && countLegalMoves(MoveLine(start_, query.moves).last()) > 0)
        queries_.push_back(query);
    return {};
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

std::optional<Proven> Prover::bait(const Path& path, const std::vector<Move>& proposal) {
    if (proposal.size() < 2 || (!proposal[1].isNull() && proposal[1].to() == proposal[0].to()))
        return std::nullopt;
    const int first = static_cast<int>(path.size());
    const Path offered = joinedPath(path, {proposal.front()});
    const auto capture = bestCapture(MoveLine(start_, offered).last(), proposal.front().destination());
    if (!capture || capture->gain <= 0)
        return std::nullopt;
    const Path taken = joinedPath(offered, {capture->move});
    for (const Opinion& opinion : ask({taken})) {
        if (const auto mated = mate(taken, opinion))
            return proven(Baits{*mated->as<Mates>()}, mated->witness(), first, mated->witness().size());
        const auto won = win(taken, opinion.line, {1, first});
        if (!won)
            continue;
        // The point may lie in the offer itself, as when the piece that takes is pinned.
        const MoveLine& line = won->witness();
        Wins wins = *won->as<Wins>();
        const std::vector<Pattern> patterns =
            patternsIn(line, {first, line.size(), wins.points, captureBefore(line, first)});
        const auto named = std::ranges::find(patterns, false, &Pattern::isPlainCapture);
        wins.pattern = named == patterns.end() ? std::nullopt : std::optional(*named);
        return proven(Baits{wins}, line, first, line.size());
    }
    return std::nullopt;
}

std::optional<Proven> Prover::threat(const Path& path, const std::vector<Move>& proposal,
                                     Points least) const {
    const int first = static_cast<int>(path.size());
    const MoveLine line = lineOf(path, proposal);
    if (proposal.size() < 2 || line.checks(first) ||
        (line.captures(first) && proposal[1].to() == proposal[0].to()))
        return std::nullopt;
    const Position& before = line.position(first);
    const Position again = line.position(first + 1).after(Move());
    const int end = line.restAfter(first + 2);

    const MateAim mateAim{longestMateSought, 0};
    if (const auto mating = MateSearch(positionsForThreat).mate(again, mateAim))
        return proven(Threatens{mating->front(), true}, line, first, end);
    const ForcingAim aim{.moves = 2, .least = least, .quietMoves = 1};
    const auto winning = ForcingSearch(positionsForThreat).win(again, aim);
    if (!winning)
        return std::nullopt;
    const Move next = winning->line.front();
    if (isLegalOrNull(before, next) && ForcingSearch(positionsForThreat).winBy(before, next, aim))
        return std::nullopt;
    const std::vector<Pattern> patterns = patternsIn(again, winning->line);
    // An attack on a piece that the engine calmly leaves where it is explains nothing.
    const bool isIgnored = again.captured(next) && !line.captures(first + 1) &&
                           winningsOn(line.position(first + 2), next.to()) >= least;
    if (isIgnored || (line.captures(first + 1) && line.move(first + 1).to() == line.move(first).to()))
        return std::nullopt;
    if (exchangeGain(again, next) >= least)
        return proven(
            Threatens{next, false, again.captured(next) ? Pattern::Kind::Hanging : Pattern::Kind::Promotion},
            line, first, end);
    const bool isNamed =
        !patterns.empty() && patterns.front().ply == 0 && patterns.front().kind <= Pattern::Kind::Outnumbered;
    if (!isNamed && !winning->mates())
        return std::nullopt;
    return proven(
        Threatens{next, winning->mates(), isNamed ? std::optional(patterns.front().kind) : std::nullopt},
        line, first, end);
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
