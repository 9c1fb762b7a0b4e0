#pragma once

#include "engine/search/people/MoveModel.h"

#include <functional>
#include <random>

namespace sightline::people {

/// The range of UCI_Elo.
inline constexpr int leastRating = 400;
inline constexpr int mostRating = 2100;
inline constexpr int fullVariety = 100;

/// How the model's chances become the play of one rating.
struct Temperament {
    int rating = 0;
    /// Below 1 it favours the likelier moves. At 1 the model errs more than people do, because its own
    /// errors add to theirs.
    double temperature = 1;
    /// See `overlookedMen`.
    double lapses = 0;
    /// A move is e times less likely for each 1 / `caution` of a point that the search finds it to lose.
    double caution = 0;
    double nodes = 0;
};

Temperament temperamentOf(int rating);

/// Chooses one move as a person of some rating might: the model proposes, and a short search objects.
class Person {
public:
    /// Gives the best `lineCount` of these moves a line each, best first, in about that many nodes.
    using Search = std::function<engine::Report(const std::vector<Move>& moves, int lineCount, int nodes)>;

    /// `variety` is from 0, for the likeliest move, to `fullVariety`.
    Person(int rating, int variety, std::uint64_t seed);

    /// The report has one line, for one of `allowed`. These are legal, and at least one.
    engine::Report choose(const engine::GameLine& game, const std::vector<Move>& allowed,
                          const Search& search);

private:
    std::vector<MoveChance> ideasIn(const engine::GameLine& game, const std::vector<Move>& allowed);
    Move draw(const std::vector<MoveChance>& ideas);
    std::vector<MoveChance> shortlistOf(std::vector<MoveChance> ideas);
    engine::Report weigh(std::vector<MoveChance> ideas, double caution, int nodes, const Search& search);

    Temperament temperament_;
    int variety_;
    std::mt19937_64 random_;
};

} // namespace sightline::people
