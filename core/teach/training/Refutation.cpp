#include "teach/training/Refutation.h"

#include "data/text/QtText.h"

namespace sightline {

Judgement refutationOf(const MoveReview& verdict) {
    constexpr std::size_t mostPlies = 3;
    Explanation why = verdict.withoutAnswer();
    std::vector<Move> replies = why.replies();
    replies.resize(std::min(replies.size(), mostPlies));
    return {Judgement::Kind::Wrong, qt(why.text), why.marks, replies};
}

} // namespace sightline
