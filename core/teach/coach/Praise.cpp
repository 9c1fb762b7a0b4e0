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

/// What is proved, after a word on the piece that is given for it.
std::string sacrificeFor(const Proven& win) {
    const MoveLine& line = win.witness();
    const std::string offer =
        phrase("You offer %1.", thePieceOn(line.position(1), line.move(0).destination()));
    if (const Mates* mates = win.as<Mates>())
        return offer + ' ' +
               counted("That forces checkmate in %1 move.", "That forces checkmate in %1 moves.",
                       mates->moves);
    const Wins* wins = win.as<Wins>();
    return offer + ' ' +
           (wins != nullptr ? outcomeOf(*wins, true)
                            : phrase("That starts an attack that ends in checkmate."));
}

/// No engine is asked again for a praise, so its first look must bear a gain out. One pawn must be all, be
/// taken at once, and be kept.
bool isShownBy(const Opinion& opinion, const Proven& win) {
    const Wins* wins = win.as<Wins>();
    if (wins == nullptr)
        return true;
    const MoveLine line = MoveLine::untilQuiet(win.witness().position(0), opinion.line);
    // What could simply have been taken is no merit of another move.
    if (!line.captures(0) && richestCapture(line.position(0)).value_or(Capture()).gain >= wins->points)
        return false;
    const bool isNamed =
        wins->pattern && wins->pattern->ply == 0 && wins->pattern->kind <= Pattern::Kind::Outnumbered;
    const bool isSameLine =
        win.witness().size() == 1 || (line.size() > 1 && line.move(1) == win.witness().move(1));
    if (!isNamed && (!isSameLine || wins->points == 1))
        return false;
    if (wins->points > 1)
        return line.firstGain(win.winner(), wins->points - 1).has_value();
    return line.captures(0) && line.firstGain(win.winner(), 1, 0, line.size()) &&
           !line.firstGain(win.winner(), 2);
}

/// What a move that wins nothing by force goes for, if that is hard to meet and the move is no defence.
std::optional<Proven> pointOf(Prover& prover, const Opinion& opinion) {
    const MoveLine line = prover.lineOf({}, opinion.line);
    const Position& before = line.position(0);
    const auto danger = before.inCheck() ? std::nullopt : richestCapture(before.after(Move()));
    if (before.inCheck() || threatenedMate(before) || (danger && danger->gain > 1) || !aimOf(line, 0))
        return std::nullopt;
    auto threat = prover.threat({}, opinion, Weight::Great);
    const auto aim = threat ? aimOf(threat->witness(), 0) : std::nullopt;
    return aim && aim->isGrave() ? threat : std::nullopt;
}

/// A move that wins nothing is praised for what it stops, or for a tactic. That it takes, checks or attacks
/// does not say why no other move would do.
bool hasReason(const std::vector<Idea>& ideas) {
    using enum Idea::Kind;
    constexpr std::array reasons{StopsMate, StopsThreat, Defends, Forks, Pins, TakesOpposition};
    return std::ranges::find_first_of(ideas, reasons, {}, &Idea::kind) != ideas.end();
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
    if ((!offers && !leads && !merits.followsMistake) || countLegalMoves(before) == 1)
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
    if (offers && win && !isPlain && (chances < wonChances || mates || merits.followsMistake)) {
        reason.text = sacrificeFor(*win);
        return {Praise::Sacrifice, reason};
    }
    if (const auto bait = offers && !win && chances < wonChances ? prover.bait({}, line) : std::nullopt)
        return {Praise::Sacrifice, tell(*bait, {before.sideToMove(), Listener::Chance::Taken})};
    if (merits.followsMistake && win && chances >= 50 && (!isPlain || win->as<Wins>()->points > 1))
        return {Praise::Punished, reason};
    if (!leads || !(point || hasReason(ideasOf(before, move, lastCapture))))
        return {};
    return {*merits.lead >= leadOfOnlyMove ? Praise::OnlyMove : Praise::Best, reason};
}

} // namespace sightline
