#pragma once

#include "chess/pgn/Encoding.h"
#include "chess/pgn/GameRecord.h"
#include "data/storage/Files.h"

#include <unordered_map>

namespace sightline {

/// Moves from a starting position.
struct PreparedLine {
    Position start;
    std::vector<Move> moves;

    /// "1. e4 c5 2. Nf3"
    std::string text() const;
};

/// Where a game went its own way.
struct Departure {
    /// The move that left it, or the last one of a game that kept to it.
    NodeId node;
    /// None if the repertoire or the game ended first.
    std::optional<Color> by;
};

/// The openings that one side has prepared. It is kept by position, so lines that transpose share their
/// moves.
class Repertoire {
public:
    static constexpr std::size_t mostPositions = 200'000;
    /// A drill follows a line no further.
    static constexpr std::size_t longestLine = 120;

    explicit Repertoire(Color side) : side_(side) {}
    /// Any PGN with variations. A game with an error is an error, because a drill would hide what is missing.
    static Expected<Repertoire, FileError> read(const QString& path, const Encoding& chosen, Color side,
                                                Progress& progress);

    /// Every line of the game, up to any null move or any move of its own side that the author calls wrong.
    void add(const GameRecord& record);
    /// About a chapter that was skipped; mostly empty.
    const std::string& remark() const { return remark_; }

    Color side() const { return side_; }
    bool has(const Position& position) const { return entries_.contains(position.key()); }
    /// In the file's order.
    std::vector<Move> movesAt(const Position& position) const;
    /// The note after the move that led here.
    std::string noteAt(const Position& position) const;
    std::string hintAt(const Position& position) const;
    /// The note on a move that the author calls wrong, which may be empty. None for any other move.
    std::optional<std::string> mistakeAt(const Position& position, Move move) const;
    /// Whether the position is prepared, but not by this move from `before`, or also by another.
    bool transposes(const Position& before, Move move) const;

    /// Together they hold each of its moves. Each ends in a move of its own side, and one that transposes
    /// goes on in the other's first moves.
    std::vector<PreparedLine> lines() const;
    /// The shortest way to each position in which the opponent has prepared moves, the nearest first.
    std::vector<PreparedLine> opponentsTurns(std::size_t most) const;

    /// For the main line. Leaving and coming back by another order is no departure. None if the game never
    /// was in it.
    std::optional<Departure> departureOf(const GameTree& game) const;
    std::string describe(const GameTree& game, const Departure& departure) const;

private:
    struct Mistake {
        Move move;
        std::string note;
    };
    struct Entry {
        std::vector<Move> moves;
        std::vector<Mistake> mistakes;
        std::string note;
        std::string hint;
        int waysIn = 0;
    };

    void ruleOut(const Position& position, Mistake mistake);
    void finishLine(PreparedLine line, Position position, std::vector<PreparedLine>& lines) const;

    Color side_;
    std::string remark_;
    std::vector<Position> starts_;
    std::unordered_map<PositionKey, Entry> entries_;
};

} // namespace sightline
