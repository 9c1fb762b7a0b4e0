#pragma once

#include "engine/search/MovePicker.h"
#include "engine/search/SearchControl.h"
#include "engine/search/TranspositionTable.h"

#include <functional>

namespace sightline::engine {

using ReportHandler = std::function<void(const Report&)>;

/// What all the threads of one search are given.
struct Assignment {
    GameLine game;
    /// Legal, and at least one.
    std::vector<Move> candidates;
    int lineCount = 1;
    /// Empty, or for each candidate what a level adds to its score for no reason.
    std::vector<Score> whims;
};

/// One thread's search. Deepening.cpp holds the root, and AlphaBeta.cpp the tree below it.
class Searcher {
public:
    /// The leader reports and decides when to stop. Helpers only fill the table.
    enum class Role : std::uint8_t { Leader, Helper };

    Searcher(const Assignment& assignment, Role role, SearchControl& control, TranspositionTable& table,
             History& history);

    Report run(const ReportHandler& onReport);

private:
    struct RootMove {
        Variation line;
        Score whim = 0;
        /// The latest score, or upper bound, with the whim.
        Score appeal = -infiniteScore;
        std::uint64_t nodes = 0;
    };

    /// What the search keeps for each ply of the line that it is in.
    struct Frame {
        Move arrival;
        Sequels* sequels = nullptr;
        Move killer;
        Move excluded;
        std::optional<Score> evaluation;
        int doubleExtensions = 0;
        int lineLength = 0;
        std::array<Move, maxPly + 1> line;
    };

    struct Node {
        const Position& position;
        int ply;
        int depth;
        Score alpha, beta;
        bool expectsCutoff;
        bool principal = beta - alpha > 1;
        bool inCheck = position.inCheck();
        bool improving = false;
        Score rawEvaluation = 0;
        std::optional<Finding> known;

        Move tableMove() const { return known ? known->move : Move(); }
    };

    void searchLine(std::size_t rank, int depth);
    Score searchRoot(std::size_t rank, int depth, Score alpha, Score beta);
    double effortDeserved(int stableIterations, Score drop) const;
    bool hasProvedMate(int depth) const;
    Report report(int depth);

    Score search(const Position& position, int ply, int depth, Score alpha, Score beta, bool expectsCutoff);
    Score quiesce(const Position& position, int ply, Score alpha, Score beta);
    std::optional<Score> settleAtOnce(Node& node);
    Score estimate(Node& node);
    std::optional<Score> cutOffEarly(const Node& node, Score estimated);
    Score searchMoves(Node& node);
    bool isFutile(const Node& node, Move move, int moveCount, MovePicker& picker);
    int singularExtension(const Node& node, Move move, std::optional<Score>& cutoff);
    int reductionFor(const Node& node, Move move, int moveCount, bool givesCheck);
    Score searchChild(const Node& node, const Position& child, int depth, int reduction, bool first);
    void learnFromCutoff(const Node& node, Move best, const MoveList& failed);
    void remember(const Node& node, Move best, Score score);

    Position descend(const Position& position, int ply, Move move);
    void extendLine(int ply, Move move);
    bool isDraw(const Position& position, int ply) const;
    void countNode(int ply);
    void publishNodes();

    Frame& frame(int ply) { return frames_[ply + framesBeforeRoot]; }
    RecentSequels recentSequels(int ply) { return {frame(ply).sequels, frame(ply - 1).sequels}; }

    static constexpr int framesBeforeRoot = 2;

    const Assignment& assignment_;
    Role role_;
    SearchControl& control_;
    TranspositionTable& table_;
    History& history_;
    std::vector<RootMove> rootMoves_;
    std::vector<Frame> frames_;
    /// The game's positions, then those of the line being searched.
    std::vector<PositionKey> keys_;
    int rootIndex_;
    int rootDepth_ = 0;
    int selectiveDepth_ = 0;
    std::uint64_t nodes_ = 0;
    std::uint64_t publishedNodes_ = 0;
    bool aborted_ = false;
};

} // namespace sightline::engine
