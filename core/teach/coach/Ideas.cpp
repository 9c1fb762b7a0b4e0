#include "teach/coach/Ideas.h"

#include "chess/notation/Phrase.h"
#include "chess/sight/NoWayOut.h"
#include "teach/coach/IdeaFinder.h"

#include <algorithm>

namespace sightline {

std::vector<Idea> ideasOf(const Position& before, Move move, std::optional<Square> lastCapture) {
    if (move.isNull())
        return {};
    IdeaFinder finder(before, move, lastCapture);
    return finder.find();
}

Explanation purposeOf(const Position& before, Move move, std::optional<Square> lastCapture) {
    Explanation purpose;
    std::vector<std::string> clauses;
    for (const Idea& idea : ideasOf(before, move, lastCapture)) {
        // The slighter ideas are worth a mention only where there is little else to say.
        const std::size_t most =
            idea.kind >= Idea::Kind::Supports ? 1 : (idea.kind >= Idea::Kind::FreesBishop ? 2 : 3);
        if (clauses.size() >= most)
            break;
        clauses.push_back(idea.clause);
        purpose.marks.insert(purpose.marks.end(), idea.marks.begin(), idea.marks.end());
    }
    purpose.text = clauses.empty() ? phrase("It is a quiet move.") : phrase("It %1.", listOf(clauses));
    if (const auto end = move.isNull() ? std::nullopt : explainNoWayOut(before.after(move)))
        purpose.text += ' ' + end->summary;
    return purpose;
}

} // namespace sightline
