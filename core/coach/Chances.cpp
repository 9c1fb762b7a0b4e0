#include "coach/Chances.h"

#include "notation/Phrase.h"

#include <cmath>

namespace sightline {

Chances chancesOf(EngineScore score) {
    constexpr double centipawnsPerLogit = 272;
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

/// The harmonic mean keeps many easy moves from hiding one that lost the game.
std::optional<double> accuracyOf(const std::vector<Chances>& losses) {
    if (losses.empty())
        return std::nullopt;
    double sum = 0;
    double reciprocals = 0;
    for (const Chances loss : losses) {
        const double accuracy = std::max(10.0, 100 * std::exp(-loss / 22));
        sum += accuracy;
        reciprocals += 1 / accuracy;
    }
    const auto count = static_cast<double>(losses.size());
    return (sum / count + count / reciprocals) / 2;
}

} // namespace sightline
