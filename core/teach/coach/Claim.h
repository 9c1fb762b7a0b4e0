#pragma once

#include "chess/tactics/Patterns.h"
#include "teach/coach/Ideas.h"

#include <variant>

// What the coach may say, as squares, moves and points. It holds no words.

namespace sightline {

struct Mates {
    int moves = 1;
};

/// What changes hands, less the even trades. The dearest come first.
struct Spoils {
    std::vector<PieceType> taken;
    std::vector<PieceType> given;
    bool promotes = false;
};

struct Wins {
    enum class Measure : std::uint8_t {
        Exactly,
        AtLeast, ///< the witness loses more than the spoils, which another defence holds it to

        AtBest,   ///< a defence that the engine rates no better keeps the material for now
        Regained, ///< it only makes up for what the other side has just taken
    };

    Points points = 0;
    Spoils spoils;
    Measure measure = Measure::Exactly;
    std::optional<Pattern> pattern;
    /// Whether the board proves it, or only the engine, which may give material up by choice.
    bool isForced = false;
};

/// The first move offers a piece that cannot well be taken. The witness takes it, and is punished.
struct Baits {
    std::variant<Mates, Wins> punishment;
};

/// If the other side passed after the first move, `next` would mate or win material by force.
struct Threatens {
    Move next;
    bool mates = false;
    std::optional<Pattern::Kind> pattern;
};

struct Draws {
    enum class Way : std::uint8_t { Stalemate, Perpetual, DeadPosition };

    Way way = Way::Stalemate;
};

/// Something that is exactly so in the witness.
struct BoardFact {
    enum class Kind : std::uint8_t {
        MatingAttack, ///< the engine finds a mate that is too long to show
        LostEnding,   ///< the last pieces come off, and the pawn ending is won for the winner
        DrawnEnding,  ///< or it is level
        Promotion,    ///< the pawn on `square` promotes, and the new queen stays
        PassedPawn,   ///< the pawn on `square` is passed, or becomes so, and runs
        LuredKing,    ///< the king takes a sacrifice, and is checked again
        BaredKing,    ///< the king loses pawns of its cover, and is checked
        KingHunt,     ///< checks drive the king about
        Onslaught,    ///< more pieces bear on the king, and a check or a threat of mate follows
        Lever,        ///< a pawn attacks the one on `square`, which shelters its king
        LostCastling, ///< a check makes the king move
        BrokenPawns,  ///< taking back on `square` leaves doubled pawns that no pawn can guard, or a bare king
        Chase,        ///< the piece that has just moved is attacked, and moves again
        Deeds,        ///< the first move does what `ideas` say
    };

    Kind kind = Kind::Deeds;
    Square square;
    std::vector<Idea::Kind> ideas;
};

using Claim = std::variant<Mates, Wins, Baits, Threatens, Draws, BoardFact>;

/// A claim with the moves that show it. As with a memento, only its maker can make one.
class Proven {
public:
    const Claim& claim() const { return claim_; }
    template <class Kind>
    const Kind* as() const {
        return std::get_if<Kind>(&claim_);
    }
    const MoveLine& witness() const { return witness_; }
    /// The ply of the first move by the side that the claim favours. The moves before it are given.
    int first() const { return first_; }
    Color winner() const { return witness_.position(first_).sideToMove(); }
    /// Where the move before that one captured, if it did.
    std::optional<Square> lastCapture() const { return lastCapture_; }

private:
    friend class Prover;

    Proven(Claim claim, MoveLine witness, int first, std::optional<Square> lastCapture)
        : claim_(std::move(claim)), witness_(std::move(witness)), first_(first), lastCapture_(lastCapture) {}

    Claim claim_;
    MoveLine witness_;
    int first_;
    std::optional<Square> lastCapture_;
};

} // namespace sightline
