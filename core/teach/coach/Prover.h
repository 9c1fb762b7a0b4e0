#pragma once

#include "teach/coach/Aim.h"
#include "teach/coach/Claim.h"

namespace sightline {

/// Moves from the prover's position. The side to move after them is the one that a claim favours.
using Path = std::vector<Move>;

/// In centipawns. Beyond this a game is decided, and a difference of scores says little.
inline constexpr int decidedScore = 700;
/// In centipawns.
inline constexpr int winningScore = 200;
/// In centipawns. So near to the best, a move is as good.
inline constexpr int asGoodMargin = 50;
int boundedWorthOf(EngineScore score);
/// What the move played costs, in those.
int fallOf(const Evidence& evidence);

/// The lines that are within `margin` of the best of them.
std::vector<Opinion> goodOnesOf(std::vector<Opinion> opinions, int margin = asGoodMargin);

/// In centipawns: the bounds of a fair fall. In an endgame without queens a pawn may decide, so none is
/// great.
inline constexpr int leastFairFall = 180;
inline constexpr int greatestFairFall = 270;
/// How much there is to explain. Time and position explain a slight fall, and a pawn a fair one.
enum class Weight : std::uint8_t { Slight, Fair, Great };

/// A longer mate is too much to follow, and is better explained by what is won on the way.
inline constexpr int longestMateShown = 5;
bool matesWithin(EngineScore score, int moves);

/// The aim that a threat rests on, if it has one.
std::optional<Aim> aimBehind(const Proven& threat);

/// Which wins of material count.
struct Stake {
    Points least = 1;
    /// The ply from which material is counted.
    int from = 0;
    /// Whether that leaves out something that the other side took, and was not owed.
    bool regains = false;
    /// Whether a slow win counts too, which another defence puts off. It is then only told as one that can
    /// come.
    bool isPatient = false;
    /// Whether more is known to be at stake, so that a mere pawn is not named.
    bool isFloor = false;
    /// Whether the other move wins, or loses, some of it too.
    bool isSurplus = false;
};

/// Tests proposals against the board, and where that is not enough, against what an engine has found. What it
/// would need to know and has not been told, it notes as a query, and leaves unproved.
class Prover {
public:
    Prover(const Position& start, std::optional<Square> lastCapture, std::vector<Finding> findings = {})
        : start_(start), lastCapture_(lastCapture), findings_(std::move(findings)) {}

    /// By the mate search, or by an engine's mate that is played out to its end.
    std::optional<Proven> mate(const Path& path, const Opinion& proposal);
    /// That the proposal's first move wins material against every reply: each loses it in the forcing search,
    /// or the engine rates it no better than one that does.
    std::optional<Proven> win(const Path& path, const std::vector<Move>& proposal, Stake stake);
    /// Either of those for a line from the start, which is known to be good, and has no score.
    std::optional<Proven> mateOrWin(const std::vector<Move>& proposal);
    /// That the proposal's first move offers a piece, and that taking it is met by a blow.
    std::optional<Proven> bait(const Path& path, const Opinion& proposal);
    /// That the proposal's first move has an aim, which the other side cannot ignore, or leads to one.
    std::optional<Proven> threat(const Path& path, const Opinion& proposal, Weight weight);
    /// That after it the engine gives material up for good, in each of at least two looks.
    std::optional<Proven> pressure(const Path& path, const Opinion& proposal, Weight weight);
    /// That it takes something and is still ahead once the captures are over.
    std::optional<Proven> grab(const Path& path, const std::vector<Move>& proposal) const;
    std::optional<Proven> draw(const Path& path, const Opinion& proposal) const;
    /// That the proposal shows something of this kind.
    std::optional<Proven> fact(const Path& path, const Opinion& proposal, BoardFact::Kind kind) const;

    /// The proposal, and the lines of other looks that begin with its first move and meet it as well as can
    /// be.
    std::vector<MoveLine> linesSeen(const Path& path, const std::vector<Move>& proposal) const;
    /// The engine's lines, or none.
    std::vector<Opinion> ask(const Query& query);
    /// Notes these together, as neither answer waits for the other.
    void askAll(const std::vector<Query>& queries);
    const std::vector<Query>& queries() const { return queries_; }

    /// The path and then these moves, played on until nothing more is taken.
    MoveLine lineOf(const Path& path, const std::vector<Move>& moves = {}) const;

private:
    class Trial;

    /// As linesSeen, and it asks for a look at the defences.
    std::vector<MoveLine> linesLike(const Path& path, const std::vector<Move>& proposal);
    Proven proven(Claim claim, const MoveLine& line, int first, int end) const;
    std::optional<Square> captureBefore(const MoveLine& line, int ply) const;

    Position start_;
    std::optional<Square> lastCapture_;
    std::vector<Finding> findings_;
    std::vector<Query> queries_;
};

} // namespace sightline
