#include "engine/search/people/Person.h"

#include "chess/rules/Status.h"
#include "engine/search/people/Blindness.h"

#include <algorithm>
#include <cassert>
#include <cmath>

namespace sightline::people {
namespace {

/// Fitted so that each rating errs as people of that rating do, and beats the level below: see
/// docs/developers/engine.md. Ratings in between are interpolated.
constexpr std::array<Temperament, 8> temperaments{{
    {leastRating, 1.2, 0.4, 0, 500},
    {600, 1.0, 0.08, 0, 500},
    {850, 0.95, 0, 0, 500},
    {1100, 0.95, 0, 0.4, 500},
    {1350, 0.85, 0, 1.5, 500},
    {1600, 0.77, 0, 3.3, 1000},
    {1850, 0.74, 0, 5.5, 1500},
    {mostRating, 0.7, 0, 11, 2500},
}};

/// A person looks at a few moves only.
constexpr std::size_t mostIdeasWeighed = 5;
constexpr double faintestIdeaWeighed = 0.03;

// Finishing a won game
constexpr Points winningLead = 3;
constexpr int pliesWithoutProgress = 20;
constexpr int nodesToFinish = 4000;
constexpr int nodesAgainstLoneKing = 1000;
constexpr double cautionAgainstLoneKing = 8;

/// The share of the point that a score promises. It keeps rising where a game is already decided, so that
/// a piece and a quick mate still count there.
double promiseOf(engine::Score score) {
    constexpr double scorePerLogit = 220;
    if (const auto moves = engine::movesToMate(score))
        return 0.5 + (score > 0 ? 1 : -1) * (1 + 0.3 / std::abs(*moves));
    return 1 / (1 + std::exp(-score / scorePerLogit)) + std::clamp(score, -4000, 4000) / 8000.0;
}

/// The model knows no plans, so left alone it may shuffle a won game into a draw.
bool isGettingNowhere(const engine::GameLine& game) {
    const Position& position = game.position();
    const Color us = position.sideToMove();
    return materialOf(position, us) - materialOf(position, !us) >= winningLead &&
           (position.halfmoveClock() >= pliesWithoutProgress || game.occurrences() > 1);
}

bool facesLoneKing(const Position& position) {
    return !position.pieces(!position.sideToMove()).several();
}

std::vector<MoveChance> among(std::vector<MoveChance> chances, const std::vector<Move>& allowed) {
    std::erase_if(chances,
                  [&](const MoveChance& each) { return std::ranges::count(allowed, each.move) == 0; });
    return chances;
}

} // namespace

Temperament temperamentOf(int rating) {
    assert(rating >= leastRating && rating <= mostRating);
    std::size_t next = 1;
    while (temperaments[next].rating < rating)
        ++next;
    const Temperament& below = temperaments[next - 1];
    const Temperament& above = temperaments[next];
    const double share = static_cast<double>(rating - below.rating) / (above.rating - below.rating);
    const auto blend = [&](double Temperament::*trait) {
        return std::lerp(below.*trait, above.*trait, share);
    };
    return {rating, blend(&Temperament::temperature), blend(&Temperament::lapses),
            blend(&Temperament::caution), blend(&Temperament::nodes)};
}

Person::Person(int rating, int variety, std::uint64_t seed)
    : temperament_(temperamentOf(rating)), variety_(variety), random_(seed) {
    assert(variety >= 0 && variety <= fullVariety);
}

engine::Report Person::choose(const engine::GameLine& game, const std::vector<Move>& allowed,
                              const Search& search) {
    assert(!allowed.empty());
    const int nodes = static_cast<int>(temperament_.nodes);
    if (variety_ > 0 && isGettingNowhere(game))
        return search(allowed, 1, nodesToFinish);
    const std::vector<MoveChance> ideas = ideasIn(game, allowed);
    if (facesLoneKing(game.position()))
        return weigh(ideas, std::max(temperament_.caution, cautionAgainstLoneKing),
                     std::max(nodes, nodesAgainstLoneKing), search);
    // A single move is searched only so that it comes with a score and a line.
    if (temperament_.caution == 0)
        return search({draw(ideas)}, 1, nodes);
    return weigh(ideas, temperament_.caution, nodes, search);
}

/// The moves that come to mind, likeliest first, with weights of which the first is 1.
std::vector<MoveChance> Person::ideasIn(const engine::GameLine& game, const std::vector<Move>& allowed) {
    std::vector<MoveChance> ideas;
    const double lapses = temperament_.lapses * variety_ / fullVariety;
    if (const Bitboard missed = overlookedMen(game.position(), game.lastMove(), lapses, random_))
        if (const auto misread = boardWithout(game.position(), missed))
            ideas = among(chancesOf(engine::GameLine(*misread), temperament_.rating), allowed);
    if (ideas.empty())
        ideas = among(chancesOf(game, temperament_.rating), allowed);
    const double likeliest = ideas.front().chance;
    for (MoveChance& idea : ideas)
        idea.chance = std::pow(idea.chance / likeliest, 1 / temperament_.temperature);
    return ideas;
}

Move Person::draw(const std::vector<MoveChance>& ideas) {
    const auto [favourite, greatest] = std::ranges::max(ideas, {}, &MoveChance::chance);
    if (variety_ == 0)
        return favourite;
    const double sharpness = static_cast<double>(fullVariety) / variety_;
    std::vector<double> totals;
    double total = 0;
    for (const MoveChance& idea : ideas) {
        total += std::pow(idea.chance / greatest, sharpness);
        totals.push_back(total);
    }
    return ideas[std::ranges::lower_bound(totals, drawShare(random_) * total) - totals.begin()].move;
}

/// The likeliest few ideas, and one drawn from the others that stands for them all.
std::vector<MoveChance> Person::shortlistOf(std::vector<MoveChance> ideas) {
    std::size_t kept = 1;
    while (kept < std::min(ideas.size(), mostIdeasWeighed) && ideas[kept].chance >= faintestIdeaWeighed)
        ++kept;
    const std::vector<MoveChance> others(ideas.begin() + static_cast<std::ptrdiff_t>(kept), ideas.end());
    ideas.resize(kept);
    if (others.empty() || variety_ < fullVariety)
        return ideas;
    MoveChance outsider{draw(others)};
    for (const MoveChance& other : others)
        outsider.chance += other.chance;
    ideas.push_back(outsider);
    return ideas;
}

engine::Report Person::weigh(std::vector<MoveChance> ideas, double caution, int nodes, const Search& search) {
    ideas = shortlistOf(std::move(ideas));
    std::vector<Move> moves(ideas.size());
    std::ranges::transform(ideas, moves.begin(), &MoveChance::move);
    engine::Report report = search(moves, static_cast<int>(moves.size()), nodes);
    const auto lineOf = [&report](Move move) {
        return *std::ranges::find(report.lines, move, [](const auto& line) { return line.moves.front(); });
    };
    for (MoveChance& idea : ideas)
        idea.chance *= std::exp(caution * promiseOf(lineOf(idea.move).score));
    report.lines = {lineOf(draw(ideas))};
    return report;
}

} // namespace sightline::people
