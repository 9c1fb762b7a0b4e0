#include "teach/coach/Praise.h"

#include "chess/notation/Names.h"
#include "chess/notation/Phrase.h"
#include "chess/rules/MoveGen.h"
#include "teach/coach/Ideas.h"
#include "teach/coach/Narrator.h"
#include "teach/coach/Patterns.h"

#include <algorithm>

namespace sightline {
namespace {

constexpr Chances leadOfOnlyMove = 18;
constexpr Chances leadOfBestMove = 9;
constexpr std::size_t mostPliesOfReason = 7;

/// The piece that the move offers for at least two points less than it is worth, and does not simply win
/// back.
std::optional<Square> offeredBy(const PlayedLine& line) {
    const Position& before = line.position(0);
    const auto capture = richestCapture(line.position(1));
    if (!capture || givenAwayBy(before, line.move(0)) < 2 || before.inCheck() || line.move(0).isPromotion())
        return std::nullopt;
    const Square square = capture->move.captureSquare();
    const bool wasLost = winningsOn(before.after(Move()), line.originOf(square, 1, 0)) > 0;
    if (square != line.move(0).destination() || wasLost || line.size() < 3)
        return std::nullopt;
    const bool regained =
        line.captures(2) && line.profitOf(2) >= capture->gain - gainOf(before, line.move(0));
    return regained && !line.endsInMate() ? std::nullopt : std::optional(square);
}

/// The line wins something.
std::string spoilsIn(const Position& before, const std::vector<Move>& moves) {
    const PlayedLine line = PlayedLine::untilQuiet(before, moves);
    return line.spoilsOf(before.sideToMove(), 0, line.harvestsOf(before.sideToMove()).front());
}

/// Says what was wrong with the piece that is taken.
Explanation punishingCapture(const Position& before, Move move, const Explanation& win) {
    const std::string victim = thePieceOn(before, move.captureSquare());
    Explanation told{Motif::None, {}, {ringOn(move.to(), Ink::Green)}};
    if (win.motif == Motif::Hanging)
        told.text = phrase("It takes %1, which nothing guarded.", victim);
    else if (win.motif == Motif::CheaperAttacker)
        told.text = phrase("It takes %1 with a piece that is worth less.", victim);
    else
        told.text = phrase("It wins %1, which had too few guards.", victim);
    return told;
}

} // namespace

bool isObvious(const Position& before, Move move, std::optional<Square> lastCapture) {
    if (move.isNull() || before.inCheck() || countLegalMoves(before) == 1 || lastCapture == move.to() ||
        move.isPromotion())
        return true;
    const bool flees = winningsOn(before.after(Move()), move.from()) > 1;
    return flees || (before.captured(move) && winningsOn(before, move.captureSquare()) > 0);
}

std::pair<Praise, Explanation> praiseFor(const Position& before, const Opinion& line,
                                         std::optional<Square> lastCapture, Merits merits) {
    const Move move = line.line.front();
    const Chances chances = chancesOf(line.score);
    auto win = explainWin(before, line, lastCapture);
    if (win && (win->line.size() > mostPliesOfReason ||
                (isPlainCapture(win->motif) && lastCapture == move.to() && !merits.followsMistake)))
        win.reset();
    Explanation reason = purposeOf(before, move, lastCapture);
    if (win && win->line.size() > 1 && !isPlainCapture(win->motif)) {
        const PlayedLine shown(before, win->line);
        const std::string result = win->motif == Motif::Mate
                                       ? phrase("Checkmate follows.")
                                       : phrase("That wins %1.", spoilsIn(before, line.line));
        reason.text += ' ' + Narrator(shown, 1, before.sideToMove()).withMoves(result, shown.size());
        reason.line = shown.moves(1, shown.size());
    }

    const auto offered = offeredBy(PlayedLine::untilQuiet(before, line.line));
    const bool mattered = chances < 90 || (win && win->motif == Motif::Mate) || merits.followsMistake;
    // An offer that the engine declines needs a tactic to show why.
    const bool taken = offered && line.line.size() > 1 && line.line[1].to() == *offered;
    const bool hasPoint = taken || (win && isClassic(win->motif) && !isPlainCapture(win->motif));
    if (offered && hasPoint && chances >= 50 && mattered) {
        const std::string offer = phrase("You offer %1.", thePieceOn(before.after(move), *offered));
        reason.text = win || !ideasOf(before, move).empty() ? offer + ' ' + reason.text : offer;
        return {Praise::Sacrifice, reason};
    }
    if (merits.followsMistake && win && isClassic(win->motif) && chances >= 50) {
        if (!isPlainCapture(win->motif))
            return {Praise::Punished, reason};
        if (gainOf(before, move) > 1)
            return {Praise::Punished, punishingCapture(before, move, *win)};
    }
    const std::vector<Idea> ideas = ideasOf(before, move, lastCapture);
    // That a move trades, takes or checks does not say why it is good.
    const bool hasReason =
        win || std::ranges::any_of(ideas, [](const Idea& idea) {
            using enum Idea::Kind;
            return idea.kind < Develops && idea.kind != Trades && idea.kind != Takes && idea.kind != Checks;
        });
    if (!merits.lead || *merits.lead < leadOfBestMove || !hasReason)
        return {};
    return {*merits.lead >= leadOfOnlyMove ? Praise::OnlyMove : Praise::Best, reason};
}

} // namespace sightline
