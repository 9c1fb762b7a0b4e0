#include "teach/coach/Praise.h"

#include "chess/notation/Names.h"
#include "chess/notation/Phrase.h"
#include "chess/rules/MoveGen.h"
#include "chess/tactics/Captures.h"
#include "chess/tactics/MateSearch.h"
#include "teach/coach/Aim.h"
#include "teach/coach/Ideas.h"
#include "teach/coach/Prover.h"
#include "teach/coach/Structure.h"
#include "teach/coach/Telling.h"

#include <algorithm>

namespace sightline {
namespace {

constexpr Chances leadOfOnlyMove = 18;
constexpr Chances leadOfBestMove = 9;
/// Above this the game is won, and a sacrifice is only showing off.
constexpr Chances wonChances = 90;
constexpr Points leastSacrifice = 2;

/// Whether the move offers the piece that makes it for clearly less than it is worth, and of its own will.
bool offersPiece(const Position& before, Move move) {
    return !before.inCheck() && !move.isPromotion() && exchangeGain(before, move) <= -leastSacrifice &&
           winningsOn(before.after(Move()), move.from()) == 0;
}

/// Whether the line takes what is offered, and it is not won back with the next moves.
bool staysGivenUp(const MoveLine& line) {
    const Color mover = line.position(0).sideToMove();
    const auto gain = line.firstGain(!mover, leastSacrifice);
    return gain && gain->ply == 1;
}

/// What was proved, with a word on the piece that is given for it.
Explanation asSacrifice(const Position& before, Move move, Explanation reason) {
    const std::string offer = phrase("You offer %1.", thePieceOn(before.after(move), move.destination()));
    reason.text = offer + ' ' + reason.text;
    return reason;
}

std::string pointOfSacrifice(const std::optional<Proven>& win) {
    if (!win)
        return phrase("You get enough play for it.");
    if (const Mates* mates = win->as<Mates>())
        return counted("That forces checkmate in %1 move.", "That forces checkmate in %1 moves.",
                       mates->moves);
    const Wins* wins = win->as<Wins>();
    return wins != nullptr ? outcomeOf(*wins, true) : phrase("That starts an attack that ends in checkmate.");
}

/// No engine is asked again for a praise, so its first look must bear a gain out. One pawn must be all, and
/// be kept.
bool isShownBy(const Opinion& opinion, const Proven& win) {
    const Wins* wins = win.as<Wins>();
    if (wins == nullptr)
        return true;
    const MoveLine line = MoveLine::untilQuiet(win.witness().position(0), opinion.line);
    const bool isNamed =
        wins->pattern && wins->pattern->ply == 0 && wins->pattern->kind <= Pattern::Kind::Outnumbered;
    const bool isSameLine =
        win.witness().size() == 1 || (line.size() > 1 && line.move(1) == win.witness().move(1));
    if (!isNamed && (!isSameLine || wins->points == 1))
        return false;
    if (wins->points > 1)
        return line.firstGain(win.winner(), 1).has_value();
    return line.firstGain(win.winner(), 1, 0, line.size()) && !line.firstGain(win.winner(), 2);
}

/// What a move that wins nothing by force goes for, if that is hard to meet and the move is no defence.
std::optional<Proven> pointOf(const Prover& prover, const Opinion& opinion) {
    const MoveLine line = prover.lineOf({}, opinion.line);
    const Position& before = line.position(0);
    const auto danger = before.inCheck() ? std::nullopt : richestCapture(before.after(Move()));
    if (before.inCheck() || threatenedMate(before) || (danger && danger->gain > 1) || !aimOf(line, 0))
        return std::nullopt;
    if (auto pressure = prover.pressure({}, opinion.line);
        pressure && pressure->as<Threatens>()->sequel == Threatens::Sequel::TargetFalls)
        return pressure;
    auto threat = prover.threat({}, opinion.line);
    const auto aim = threat ? aimOf(threat->witness(), 0) : std::nullopt;
    return aim && aim->isGrave() ? threat : std::nullopt;
}

/// That a move trades, takes or checks does not say why it is good.
bool hasReason(const std::vector<Idea>& ideas) {
    return std::ranges::any_of(ideas, [](const Idea& idea) {
        using enum Idea::Kind;
        return idea.kind < Develops && idea.kind != Trades && idea.kind != Takes && idea.kind != Checks;
    });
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
    const bool offers = offersPiece(before, move) && chances >= 50;
    const bool leads = merits.lead >= leadOfBestMove;
    if (!offers && !leads && !merits.followsMistake)
        return {};

    Prover prover(before, lastCapture);
    auto win = matesWithin(line.score, longestMateShown) ? prover.mate({}, line) : std::nullopt;
    if (!win)
        win = prover.fact({}, line, BoardFact::Kind::MatingAttack);
    if (!win)
        win = prover.win({}, line.line, {});
    if (win && (onlyTakesBack(*win) || !isShownBy(line, *win)))
        win.reset();
    const auto point = win ? win : pointOf(prover, line);
    Explanation reason = point ? tell(*point, {before.sideToMove(), Listener::Chance::Taken})
                               : purposeOf(before, move, lastCapture);

    const bool mates = win && win->as<Mates>();
    const bool isPlain = win && patternOf(*win) && patternOf(*win)->isPlainCapture();
    if (offers && (chances < wonChances || mates || merits.followsMistake) &&
        (win ? !isPlain : staysGivenUp(prover.lineOf({}, line.line)))) {
        reason.text = pointOfSacrifice(win);
        return {Praise::Sacrifice, asSacrifice(before, move, reason)};
    }
    if (merits.followsMistake && win && chances >= 50 && (!isPlain || win->as<Wins>()->points > 1))
        return {Praise::Punished, reason};
    if (!leads || !(point || hasReason(ideasOf(before, move, lastCapture))))
        return {};
    return {*merits.lead >= leadOfOnlyMove ? Praise::OnlyMove : Praise::Best, reason};
}

} // namespace sightline
