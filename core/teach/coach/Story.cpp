#include "teach/coach/Story.h"

#include "chess/notation/Names.h"
#include "chess/notation/Phrase.h"
#include "chess/rules/MoveGen.h"

#include <algorithm>

namespace sightline {
namespace {

constexpr Chances clearLead = 15;

std::optional<Color> leaderAfter(const MoveReview& verdict) {
    if (std::abs(verdict.chancesForWhite - 50) < clearLead)
        return std::nullopt;
    return verdict.chancesForWhite > 50 ? Color::White : Color::Black;
}

std::string numberOfMove(const MoveReview& verdict) {
    return std::to_string(verdict.before.moveNumber());
}

std::string beginningOf(const std::vector<MoveReview>& verdicts) {
    const auto tipped =
        std::ranges::find_if(verdicts, [](const MoveReview& each) { return leaderAfter(each).has_value(); });
    if (tipped == verdicts.end())
        return phrase("Neither side was ever clearly on top.");
    const std::string leader = nameOf(*leaderAfter(*tipped));
    if (tipped == verdicts.begin())
        return phrase("%1 stood better from the start.", leader);
    return phrase("Nobody was clearly on top until move %1, when %2 pulled ahead.", numberOfMove(*tipped),
                  leader);
}

/// The mistake that cost most, of those by a side that did not go on to win if there are any.
std::string turnOf(const std::vector<MoveReview>& verdicts, Result result) {
    const MoveReview& worst = *std::ranges::max_element(verdicts, {}, [result](const MoveReview& each) {
        const bool bad = each.grade >= Grade::Mistake;
        return std::tuple(bad, result != winFor(each.mover()), each.loss);
    });
    if (worst.grade < Grade::Mistake)
        return phrase("Neither side made a serious mistake.");
    const Explanation& told = worst.explanation;
    if (told.motif == Motif::Hanging && !told.missed && told.steps.size() > 1)
        if (const Piece lost = worst.before.after(worst.move).captured(told.steps[1].move);
            lost && told.size >= pointsOf(lost.type()) - 1)
            return phrase("The big moment came when %1 gave away %2 (%3).", nameOf(worst.mover()),
                          lost.is(PieceType::Queen) ? phrase("the queen")
                                                    : phrase("a %1", nameOf(lost.type())),
                          worst.label());
    return phrase("The big moment came when %1 overlooked %2 (%3).", nameOf(worst.mover()),
                  nameOf(told.motif), worst.label());
}

std::string endOf(const MoveReview& last, Result result) {
    if (isCheckmate(last.before.after(last.move)))
        return phrase("%1 gave checkmate on move %2.", nameOf(last.mover()), numberOfMove(last));
    if (result == Result::Draw)
        return phrase("It ended in a draw on move %1.", numberOfMove(last));
    const auto leader = leaderAfter(last);
    for (const Color side : bothColors) {
        if (result != winFor(side))
            continue;
        return leader == !side ? phrase("%1 won, although the position was worse.", nameOf(side))
                               : phrase("%1 won on move %2.", nameOf(side), numberOfMove(last));
    }
    return leader ? phrase("%1 now has the better game.", nameOf(*leader))
                  : phrase("The game is now about level.");
}

} // namespace

std::string storyOf(const std::vector<MoveReview>& verdicts, Result result) {
    if (verdicts.empty())
        return {};
    return beginningOf(verdicts) + ' ' + turnOf(verdicts, result) + ' ' + endOf(verdicts.back(), result);
}

} // namespace sightline
