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
        OrOther,  ///< another defence gives up other and fewer pieces than the spoils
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
        FollowUp,     ///< the second move has an aim too, or wins something
        NoRetreat,    ///< the piece that is attacked sells itself
        TargetFalls,  ///< the first move takes it, aims at it, or hits its guard
        TargetIsLeft, ///< it falls soon, whatever the first move does
        PieceFalls,   ///< the target moves, and falls much later
    };

    Sequel sequel = Sequel::None;
    /// With the last three: a piece that this defence gives up, though another may keep it.
    std::optional<Square> target;
};

struct Draws {
    enum class Way : std::uint8_t { Stalemate, Perpetual, DeadPosition };

    Way way = Way::Stalemate;
};

/// Something that is exactly so in the witness.
struct BoardFact {
    enum class Kind : std::uint8_t {
        MatingAttack,  ///< the engine finds a mate that is too long to show
        EndlessChecks, ///< the engine finds checks, and a level score
        LostEnding,    ///< the last pieces come off, and the pawn ending is won for the winner
        DrawnEnding,   ///< or it is level
        Promotion,     ///< the pawn on `square` promotes, and the new queen stays
        PassedPawn,    ///< the pawn on `square` is passed, or becomes so, and runs
        KingHunt,      ///< checks drive the king about
        Onslaught,     ///< more pieces bear on the king, and a check or a threat of mate follows
        Lever,         ///< a pawn attacks the one on `square`, which shelters its king, and they are traded
        LostCastling,  ///< a check makes the king move
        BrokenPawns, ///< taking back on `square` leaves doubled pawns that no pawn can guard, or a bare king
        Invasion,    ///< a piece gets to `square`, in the other side's half, and stays
        Centre,      ///< a pawn takes the centre, or attacks the one on `square` there
        Castling,
        Opposition,
        KingMarch, ///< the king heads for the middle, in an endgame
    };

    Kind kind = Kind::MatingAttack;
    Square square;
};

/// What is exactly so after the first move of the witness, lasts, and is not so after a better move.
struct Flaw {
    enum class Kind : std::uint8_t {
        KingMoved,    ///< it can no longer castle
        KingOpened,   ///< a pawn leaves its king, and the last move of the witness makes use of that
        KingStranded, ///< it stays in the middle
        WingLoosened, ///< the f-pawn moves, or a neighbour runs, where the king would castle
        BadExchange,  ///< two pieces are given for a rook and a pawn
        FileOpened,   ///< for the piece that comes to `square`
        PawnsDoubled,
        PawnPassed, ///< the opponent's, on `square`
        QueensTraded,
        TradeWhenBehind,
        BishopGiven,  ///< for a knight, and the opponent keeps both
        IdleCheck,    ///< the way out of it makes a threat
        Chased,       ///< the piece that moved is attacked, and moves again
        CastledBadly, ///< where pawns are missing, or the other side's are near
        Hole,         ///< no pawn can guard `square` any more, and the reply bears on it
        BishopShutIn, ///< on `square`
        Offside,      ///< the piece that moved has few squares
        Undeveloped,  ///< pieces stay at home
    };

    Kind kind = Kind::KingMoved;
    Square square;
};

using Claim = std::variant<Mates, Wins, Baits, Threatens, Draws, BoardFact, Flaw>;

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
