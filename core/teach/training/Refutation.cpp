#include "teach/training/Refutation.h"

#include "data/text/QtText.h"

namespace sightline {

Judgement refutationOf(const MoveReview& verdict) {
    const Explanation why = verdict.withoutAnswer();
    return {Judgement::Kind::Wrong, qt(why.text), why.marks, why.replies()};
}

} // namespace sightline
