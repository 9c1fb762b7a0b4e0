#pragma once

#include "teach/coach/Ideas.h"

namespace sightline {

/// Compares the board before and after one move. Threats are in TacticalIdeas.cpp, and plans in
/// QuietIdeas.cpp.
class IdeaFinder {
public:
    IdeaFinder(const Position& before, Move move, std::optional<Square> lastCapture);

    std::vector<Idea> find();

private:
    using Kind = Idea::Kind;

    void findCapture();
    void findDefence();
    void findGuard();
    void findAim();
    void findPressure();

    void findDevelopment();
    void findCentre();
    void findPassedPawn();
    void findPawnPlay();
    void findRookPlay();
    void findPost();
    void findKingPlay();

    void add(Kind kind, std::string clause, std::vector<Mark> marks = {});
    bool has(Kind kind) const;
    /// Whether the move wins material against every reply.
    bool winsByForce() const;
    bool moves(PieceType type) const { return before_.at(move_.from()).is(type); }
    /// "the pawn on e5", as it stands after the move.
    std::string piece(Square square) const;
    std::vector<Mark> arrowsTo(Bitboard squares, Ink ink) const;
    Bitboard reach() const;

    const Position& before_;
    Move move_;
    std::optional<Square> lastCapture_;
    Position after_;
    Square landing_;
    Color us_;
    /// Whether the opponent wins nothing by taking the piece that moved. If it does, its threats are empty.
    bool safe_;
    /// The opponent's pieces that an idea has named already.
    Bitboard named_;
    std::vector<Idea> ideas_;
};

} // namespace sightline
