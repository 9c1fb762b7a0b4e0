#pragma once

#include "chess/tactics/Patterns.h"
#include "teach/coach/Explanation.h"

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
        AtLeast,  ///< the witness loses more than the spoils, which another defence holds it to
        AtBest,   ///< a defence that the engine rates no better keeps the material for now
        More,     ///< the other move wins or loses a part of it too
        Regained, ///< it only makes up for what the other side has just taken
    };

    Points points = 0;
    Spoils spoils;
    Measure measure = Measure::Exactly;
    std::optional<Pattern> pattern;
    /// Whether the board proves it, or only the engine, which may give material up by choice.
    bool isForced = false;
};

/// The first move offers a piece. The witness takes it, and shows the blow that makes up for it.
struct Baits {
    /// Where nothing is won by force, the engine still rates the offer as good as before.
    std::variant<std::monostate, Mates, Wins> punishment;
};

/// The first move has an Aim, or takes something, or leads to either. Nothing is won by force.
struct Threatens {
    /// What the engine's best defence comes to.
    enum class Sequel : std::uint8_t {
        None,
        SecondAim,    ///< the first move is a check or a trade, and the second has the aim
        FollowUp,     ///< the first move forces or prepares the second, which has an aim or wins something
        GainOfTime,   ///< the piece that is attacked moves away
        NoGoodAnswer, ///< whatever it does, the other side is winning
        Loss,         ///< each of its lines gives material up
    };

    Sequel sequel = Sequel::None;
    /// The piece that is lost in all of them, if there is one.
    std::optional<Square> target;
};

struct Draws {
    enum class Way : std::uint8_t { Stalemate, Perpetual, DeadPosition };

    Way way = Way::Stalemate;
};

/// Something that comes about in the witness, and lasts in the engine's line.
struct BoardFact {
    enum class Kind : std::uint8_t {
        MatingAttack,  ///< the engine finds a mate that is too long to show
        EndlessChecks, ///< the engine finds checks, and a level score
        LostEnding,    ///< the last pieces come off, and the pawn ending is won for the winner
        DrawnEnding,   ///< or it is level
        Promotion,     ///< the pawn on `square` promotes, and the new queen stays
        KingHunt,      ///< it is checked again and again
        KingStuck,     ///< it stays in the middle, and can no longer castle
        BadExchange,   ///< two pieces are given for a rook and a pawn
        Post,          ///< a knight settles on `square`, where no pawn can chase it
        PassedPawn,    ///< the pawn on `square` runs, or becomes passed there
        DoubledPawns,
        Traded,      ///< pieces come off, which helps the winner
        Undeveloped, ///< pieces stay at home
        Wedge,       ///< a pawn drives the piece on `square` away, and stays in the other side's half
        Invasion,    ///< the piece on `square` gets in among the pawns, and takes one
        BishopPair,  ///< one of two bishops goes for a knight
        BestPiece,   ///< the well-placed piece on `square` is traded for one that did less
    };

    Kind kind = Kind::MatingAttack;
    Square square;
    /// The move that brings it about. That may be the mistake itself.
    int ply = 0;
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
