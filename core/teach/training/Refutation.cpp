#include "teach/training/Refutation.h"

#include "data/text/QtText.h"

namespace sightline {

Judgement refutationOf(const MoveReview& verdict) {
    constexpr std::size_t mostPlies = 3;
    Explanation why = verdict.withoutAnswer();
    why.line.resize(std::min(why.line.size(), mostPlies));
    return {Judgement::Kind::Wrong, qt(why.text), why.marks, why.line};
}

} // namespace sightline
