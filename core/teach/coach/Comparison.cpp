#include "teach/coach/Comparison.h"

#include "chess/notation/Phrase.h"

namespace sightline {

Comparison::Comparison(const Evidence& facts, const PlayedLine& lineAllowed, const PlayedLine& lineMissed)
    : evidence(facts), allowed(lineAllowed), best(lineMissed), before(facts.before),
      after(allowed.position(1)), played(facts.played), reply(allowed.move(1)), better(best.move(0)),
      us(before.sideToMove()), narrator(allowed, 1, us), narratorOfBest(best, 0, us) {}

Explanation Comparison::told(Motif motif, const std::string& text, int until, std::vector<Mark> marks) const {
    until = std::min(until, allowed.size());
    marks.insert(marks.begin(), arrowOf(reply, Ink::Red));
    return {motif, narrator.withMoves(capitalised(text), until), std::move(marks), allowed.moves(1, until)};
}

Explanation Comparison::toldOfBest(Motif motif, const std::string& text, int until) const {
    until = std::min(until, best.size());
    return {motif,
            narratorOfBest.withMoves(capitalised(text), until),
            {arrowOf(better, Ink::Green)},
            best.moves(0, until),
            true};
}

int Comparison::checksBy(Color side, const PlayedLine& line, int plies) {
    int checks = 0;
    for (int ply = 0; ply < std::min(plies, line.size()); ++ply)
        checks += line.position(ply).sideToMove() == side && line.checks(ply) ? 1 : 0;
    return checks;
}

} // namespace sightline
