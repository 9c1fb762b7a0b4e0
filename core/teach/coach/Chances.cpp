#include "teach/coach/Chances.h"

#include "chess/notation/Phrase.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace sightline {
namespace {

double accuracyOfMove(Chances loss) {
    constexpr double benefitOfDoubt = 1;
    return std::clamp(103.1668 * std::exp(-0.04354 * loss) - 3.1669 + benefitOfDoubt, 0.0, 100.0);
}

/// For accuracy a lead of more than ten pawns, and a mate, count as ten.
Chances cappedForAccuracy(Chances chances) {
    const Chances most = chancesOf({EngineScore::Unit::Centipawns, 1000});
    return std::clamp(chances, 100 - most, most);
}

Chances chancesBefore(const MoveCost& move) {
    return move.chancesForWhite + (move.mover == Color::White ? move.loss : -move.loss);
}

double deviationOf(std::span<const Chances> values) {
    double sum = 0;
    double squares = 0;
    for (const Chances value : values) {
        sum += value;
        squares += value * value;
    }
    const auto count = static_cast<double>(values.size());
    return std::sqrt(std::max(0.0, squares / count - sum * sum / (count * count)));
}

} // namespace

Chances chancesOf(EngineScore score) {
    constexpr double centipawnsPerLogit = 1 / 0.00368208;
    if (score.isMate())
        return score.value > 0 ? 100 : 0;
    return 100 / (1 + std::exp(-score.value / centipawnsPerLogit));
}

Grade gradeOf(Chances loss) {
    for (const Grade grade : {Grade::Blunder, Grade::Mistake, Grade::Inaccuracy})
        if (loss >= leastLoss[grade])
            return grade;
    return Grade::Sound;
}

std::string nameOf(Grade grade) {
    switch (grade) {
    case Grade::Sound: return phrase("Sound");
    case Grade::Inaccuracy: return phrase("Inaccuracy");
    case Grade::Mistake: return phrase("Mistake");
    case Grade::Blunder: break;
    }
    return phrase("Blunder");
}

Nag glyphOf(Grade grade) {
    if (grade == Grade::Blunder)
        return Nag::Blunder;
    return grade == Grade::Mistake ? Nag::Mistake : Nag::Dubious;
}

/// The mean of two means. One weighs each move by how much the chances were swinging, so that easy moves in a
/// decided game count little. The other is harmonic, so that many easy moves do not hide one that lost.
std::optional<double> accuracyOf(const std::vector<MoveCost>& moves, Color side) {
    if (std::ranges::find(moves, side, &MoveCost::mover) == moves.end())
        return std::nullopt;
    std::vector<Chances> chances{cappedForAccuracy(chancesBefore(moves.front()))};
    for (const MoveCost& move : moves)
        chances.push_back(cappedForAccuracy(move.chancesForWhite));
    const std::size_t window = std::clamp<std::size_t>(moves.size() / 10, 2, 8);

    double weighted = 0;
    double weights = 0;
    double reciprocals = 0;
    int count = 0;
    for (std::size_t index = 0; index < moves.size(); ++index) {
        if (moves[index].mover != side)
            continue;
        const std::size_t start = std::max(index + 2, window) - window;
        const double weight = std::clamp(deviationOf(std::span(chances).subspan(start, window)), 0.5, 12.0);
        const Chances loss = std::abs(cappedForAccuracy(chancesBefore(moves[index])) - chances[index + 1]);
        const double accuracy = accuracyOfMove(loss);
        weighted += weight * accuracy;
        weights += weight;
        reciprocals += 1 / std::max(1.0, accuracy);
        ++count;
    }
    return (weighted / weights + count / reciprocals) / 2;
}

} // namespace sightline
