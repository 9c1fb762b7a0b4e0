#include "teach/training/Exercise.h"

#include "chess/notation/Phrase.h"
#include "data/text/QtText.h"

namespace sightline {

int Exercise::stars(const Line& /*line*/, const Score& score) const {
    if (score.isClean())
        return 3;
    return !score.revealed && score.misses + score.hints <= 2 ? 2 : 1;
}

Guidance guidanceFor(Move answer, const QString& idea) {
    Guidance guidance{.answer = answer};
    if (!idea.isEmpty())
        guidance.hints.push_back({idea});
    guidance.hints.push_back(
        {qt(phrase("Move the piece in the circle.")), {{answer.from(), answer.from(), Ink::Blue}}});
    guidance.hints.push_back(
        {qt(phrase("Follow the arrow.")), {{answer.from(), answer.destination(), Ink::Blue}}});
    return guidance;
}

} // namespace sightline
