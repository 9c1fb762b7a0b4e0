#include "teach/coach/Ideas.h"

#include "chess/notation/Names.h"
#include "chess/notation/Phrase.h"
#include "chess/sight/NoWayOut.h"
#include "teach/coach/IdeaFinder.h"
#include "teach/coach/Patterns.h"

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
    if (clauses.empty() && !move.isNull() && givenAwayBy(before, move) > 1) {
        const Position after = before.after(move);
        const Square offered = richestCapture(after)->move.captureSquare();
        clauses.push_back(phrase("leaves %1 to be taken", thePieceOn(after, offered)));
        purpose.marks.push_back({offered, offered, Ink::Yellow});
    }
    purpose.text = clauses.empty() ? phrase("It is a quiet move that threatens nothing at once.")
                                   : phrase("It %1.", listOf(clauses));
    if (const auto end = move.isNull() ? std::nullopt : explainNoWayOut(before.after(move)))
        purpose.text += ' ' + end->summary;
    return purpose;
}

} // namespace sightline
