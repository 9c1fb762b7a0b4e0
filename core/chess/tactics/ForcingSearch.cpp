#include "chess/tactics/ForcingSearch.h"

#include "chess/rules/MoveGen.h"
#include "chess/tactics/Captures.h"
#include "chess/tactics/Geometry.h"
#include "chess/tactics/MateSearch.h"

#include <span>

namespace sightline {
namespace {

constexpr int mostForcingMoves = 8;
constexpr int mostCapturePlies = 12;
/// After so many plies of captures, one that loses on its own square is no longer tried.
constexpr int pliesWithSacrifices = 3;
/// A check by the defender only puts a loss off, so answering this many costs the winner no move.
constexpr int freeAnswersToChecks = 2;

/// The net gain of the side to move since the search began, and the line to it, from its last move back.
struct Tried {
    Points points = 0;
    std::size_t length = 0;
    std::array<Move, 2 * (mostForcingMoves + freeAnswersToChecks) + mostCapturePlies + 2> backwards;

    /// As the side sees it that made `move` to get here.
    Tried& before(Move move) {
        points = -points;
        backwards.at(length++) = move;
        return *this;
    }
};

/// Only gains above `alpha` and below `beta` need to be exact.
struct Bounds {
    Points alpha;
    Points beta;

    Bounds operator-() const { return {-beta, -alpha}; }
    /// Keeps the better of the two, and says whether that is good enough to stop.
    bool improve(Tried& best, const Tried& tried) {
        const bool holdsOutLonger = tried.points == -matePoints && tried.length > best.length;
        if (tried.points > best.points || (tried.points == best.points && holdsOutLonger))
            best = tried;
        alpha = std::max(alpha, best.points);
        return alpha >= beta;
    }
};

/// What the winner may still do.
struct MovesLeft {
    int forcing;
    int quiet;
    int answers = freeAnswersToChecks;
};

/// Puts captures and promotions first, the richest by the cheapest piece ahead. Returns them.
std::span<Move> sortCapturesFirst(const Position& position, MoveList& moves) {
    Move* const end =
        std::partition(moves.begin(), moves.end(), [&](Move move) { return gainOf(position, move) > 0; });
    std::ranges::sort(moves.begin(), end, std::greater(), [&](Move move) {
        return 16 * gainOf(position, move) - pointsOf(position.at(move.from()).type());
    });
    return {moves.begin(), end};
}

/// A quick look, which spares most quiet moves the real test: the piece attacks something or comes near the
/// king, a line opens, or a pawn is about to promote.
bool mayThreaten(const Position& position, Move move) {
    const Color us = position.sideToMove();
    const Piece mover = position.at(move.from());
    if (mover.is(PieceType::Pawn) && move.to().rank() == rankFrom(us, 6))
        return true;
    const Bitboard occupied = position.occupied() - move.from();
    const Bitboard prey = position.pieces(!us) | kingAttacks(position.king(!us));
    const Bitboard fresh =
        attacksOf(mover, move.destination(), occupied) - attacksOf(mover, move.from(), occupied);
    if (fresh & prey)
        return exchangeGain(position, move) >= 0;
    const Bitboard diagonals = bishopAttacks(move.from(), occupied);
    const Bitboard straights = rookAttacks(move.from(), occupied);
    const Bitboard sliders =
        (diagonals & position.diagonalSliders()) | (straights & position.straightSliders());
    for (const Square slider : sliders& position.pieces(us))
        if ((diagonals | straights) & prey & lineThrough(slider, move.from()))
            return true;
    return false;
}

/// Alpha-beta on material. `lead` is always the net gain of the side to move since the search began.
class MaterialSearch {
public:
    explicit MaterialSearch(Budget& budget) : budget_(budget) {}

    /// Either side may stop instead of capturing, unless it is in check.
    Tried captures(const Position& position, Points lead, Bounds bounds, int ply = 0) {
        if (!budget_.spend() || ply == mostCapturePlies)
            return {lead};
        const bool inCheck = position.inCheck();
        if (!inCheck && lead >= bounds.beta)
            return {countLegalMoves(position) == 0 ? 0 : lead};
        MoveList moves = legalMoves(position);
        if (const auto end = ending(position, moves))
            return *end;
        Tried best{inCheck ? -matePoints : lead};
        bounds.improve(best, best);
        const std::span<Move> taking = sortCapturesFirst(position, moves);
        const CheckTest checks(position);
        for (const Move move : inCheck ? std::span(moves.begin(), moves.end()) : taking) {
            const Points reached = lead + gainOf(position, move);
            const bool fallsShort = reached <= bounds.alpha && !checks(move);
            if (!inCheck && (fallsShort || (ply >= pliesWithSacrifices && exchangeGain(position, move) < 0)))
                continue;
            if (bounds.improve(best, captures(position.after(move), -reached, -bounds, ply + 1).before(move)))
                break;
        }
        return best;
    }

    /// The winner's turn.
    Tried attack(const Position& position, Points lead, Bounds bounds, MovesLeft left) {
        if (!budget_.spend())
            return {lead};
        MoveList moves = legalMoves(position);
        if (const auto end = ending(position, moves))
            return *end;
        const bool inCheck = position.inCheck();
        Tried best = inCheck ? Tried{-matePoints} : keep(position, moves, lead, bounds);
        if (bounds.improve(best, best))
            return best;
        if (inCheck && left.answers > 0)
            left = {left.forcing + 1, left.quiet + 1, left.answers - 1};
        const std::span<Move> taking = sortCapturesFirst(position, moves);
        const CheckTest checks(position);
        Move* const quiet = std::partition(moves.begin() + taking.size(), moves.end(), checks);
        for (const Move move : std::span(moves.begin(), quiet)) {
            const bool isTried = inCheck || left.forcing > 0 || gainOf(position, move) > 0;
            if (isTried && bounds.improve(best, play(position, move, lead, bounds, left)))
                return best;
        }
        if (!inCheck && std::min(left.forcing, left.quiet) <= 0)
            return best;
        for (const Move move : std::span(quiet, moves.end())) {
            const bool isTried = inCheck || threatens(position, move, lead, bounds.alpha);
            if (isTried && bounds.improve(best, play(position, move, lead, bounds, left)))
                break;
        }
        return best;
    }

    /// One move of the winner's.
    Tried play(const Position& position, Move move, Points lead, Bounds bounds, MovesLeft left) {
        const Points reached = lead + gainOf(position, move);
        if (left.forcing == 0)
            return captures(position.after(move), -reached, -bounds).before(move);
        return defend(position.after(move), -reached, -bounds,
                      {left.forcing - 1, left.quiet - 1, left.answers})
            .before(move);
    }

private:
    /// The game is over, or the side to move mates at once.
    static std::optional<Tried> ending(const Position& position, const MoveList& moves) {
        if (moves.empty())
            return Tried{position.inCheck() ? -matePoints : 0};
        if (const auto mate = matingMove(position, moves))
            return Tried{-matePoints}.before(*mate);
        return std::nullopt;
    }

    bool threatens(const Position& position, Move move, Points lead, Points toBeat) {
        return mayThreaten(position, move) &&
               captures(position.after(move).after(Move()), lead, {toBeat, toBeat + 1}).points > toBeat;
    }

    /// What the winner has if it stops here: its lead, less what no quiet move can save.
    Tried keep(const Position& position, const MoveList& moves, Points lead, Bounds bounds) {
        if (lead <= bounds.alpha ||
            captures(position.after(Move()), -lead, {-lead, 1 - lead}).points <= -lead)
            return {lead};
        bounds.beta = std::min(bounds.beta, lead);
        Tried best{-matePoints};
        for (const Move move : moves)
            if (gainOf(position, move) == 0 &&
                bounds.improve(best, captures(position.after(move), -lead, -bounds).before(move)))
                return {bounds.beta};
        return best;
    }

    /// The defender's turn: every move is tried.
    Tried defend(const Position& position, Points lead, Bounds bounds, MovesLeft left) {
        MoveList moves = legalMoves(position);
        if (const auto end = ending(position, moves))
            return *end;
        // The likeliest defences first: captures that lose nothing, then moves out of an attack.
        const std::span<Move> taking = sortCapturesFirst(position, moves);
        Move* const others =
            std::stable_partition(moves.begin(), moves.begin() + taking.size(),
                                  [&](Move move) { return exchangeGain(position, move) >= 0; });
        const Color winner = !position.sideToMove();
        std::partition(others, moves.end(), [&](Move move) {
            return position.attackersOf(move.from(), winner) && !position.attackersOf(move.to(), winner);
        });
        Tried best{-matePoints};
        for (const Move move : moves) {
            const Points reached = lead + gainOf(position, move);
            if (bounds.improve(best, attack(position.after(move), -reached, -bounds, left).before(move)) ||
                budget_.ranOut())
                break;
        }
        return best;
    }

    Budget& budget_;
};

/// Without the quiet moves at its end, which win nothing.
std::vector<Move> lineOf(Position position, const Tried& tried) {
    std::vector<Move> line;
    std::size_t needed = std::min<std::size_t>(tried.length, 1);
    for (std::size_t index = tried.length; index-- > 0;) {
        line.push_back(tried.backwards[index]);
        if (gainOf(position, line.back()) > 0 || std::abs(tried.points) == matePoints)
            needed = line.size();
        position.play(line.back());
    }
    line.resize(needed);
    return line;
}

/// Searches one move deeper each time. A deeper answer replaces the last only if it counts otherwise.
template <class Search>
std::optional<Win> deepen(const Position& position, ForcingAim aim, const Budget& budget, Search search) {
    assert(aim.moves >= 0 && aim.moves <= mostForcingMoves && aim.least <= aim.enough);
    std::optional<Win> win;
    for (int moves = std::min(aim.moves, 1); moves <= aim.moves; ++moves) {
        const Tried tried = search(Bounds{aim.least - 1, aim.enough}, MovesLeft{moves, aim.quietMoves});
        if (budget.ranOut())
            break;
        if (tried.points >= aim.enough)
            return Win{tried.points == matePoints ? matePoints : aim.enough, lineOf(position, tried)};
        if (tried.points < aim.least)
            win.reset();
        else if (!win || win->points != tried.points)
            win = Win{tried.points, lineOf(position, tried)};
    }
    return win;
}

} // namespace

std::optional<Win> ForcingSearch::win(const Position& position, ForcingAim aim) {
    return deepen(position, aim, budget_, [&](Bounds bounds, MovesLeft left) {
        return MaterialSearch(budget_).attack(position, 0, bounds, left);
    });
}

std::optional<Win> ForcingSearch::winBy(const Position& position, Move move, ForcingAim aim) {
    return deepen(position, aim, budget_, [&](Bounds bounds, MovesLeft left) {
        return MaterialSearch(budget_).play(position, move, 0, bounds, left);
    });
}

} // namespace sightline
