#include "tests/fuzz/Fuzz.h"

#include "chess/notation/Fen.h"
#include "chess/rules/MoveGen.h"
#include "chess/sight/Verdict.h"

using namespace sightline;

// Any text is a legal move, or gets an explanation.
void fuzz(std::string_view input) {
    static const Position positions[] = {
        Position::initial(),
        *readFen("r3k2r/1P4P1/2n2n2/2pPp3/1b6/2N2N2/1p1B1p2/R3K2R w KQkq c6 0 9"),
        *readFen("1rk3r1/8/8/Q2Q4/2pP4/Q7/6p1/R1K4R b gb d3 0 9"),
        *readFen("7k/5Q2/6K1/8/8/8/8/8 b"),
    };
    for (const Position& position : positions) {
        const auto move = readMove(position, input);
        const auto verdict = judge(position, input);
        require(!move || legalMoves(position).contains(*move));
        require(static_cast<bool>(move) == (verdict && verdict->legal()));
        require(!(verdict ? verdict->text : describe(verdict.error(), position, input)).empty());
    }
}
