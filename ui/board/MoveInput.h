#pragma once

#include "chess/sight/Verdict.h"
#include "play/match/Match.h"
#include "ui/art/BoardViewState.h"
#include "ui/board/MoveRules.h"

namespace sightline {

/// Turns presses, releases and typed text into legal moves or refusals. It has no widgets and plays nothing.
class MoveInput : public QObject {
    Q_OBJECT

public:
    explicit MoveInput(const Match& match);

    void press(Square square);
    void release(std::optional<Square> square);
    void type(const QString& text);
    void cancel();
    /// While inspecting, a click on a square with nothing to pick up asks about it, and is not refused.
    void setInspecting(bool inspecting) { inspecting_ = inspecting; }
    /// Null for the match's position.
    void setRules(const MoveRules* rules);
    const MoveRules* rules() const { return rules_; }
    void setLocked(bool locked);
    /// A pawn becomes a queen unasked, unless another piece is typed.
    void setAlwaysQueen(bool always) { alwaysQueen_ = always; }

    std::optional<Square> selected() const { return selected_; }
    /// A move chosen while the machine thinks, to be tried as soon as it has replied.
    struct Premove {
        /// Unknown for some typed moves.
        std::optional<SightLine> path;
        QString typed;
        std::optional<PieceType> promotion;
    };
    const std::optional<Premove>& premove() const { return premove_; }
    bool isPremoving() const { return rules_ == nullptr && mover() != position().sideToMove(); }
    /// While premoving: the mover's attacked pieces that the selected one protects.
    Bitboard recaptures() const;
    /// Whose pieces can be picked up.
    Color mover() const;
    /// The position with that side to move.
    Position ourTurn() const { return isPremoving() ? position().after(Move()) : position(); }
    const std::optional<PromotionChoice>& promotion() const { return promotion_; }

signals:
    void changed();
    void inspected(sightline::Square square);
    void pressedWhileLocked(sightline::Square square);
    void moveChosen(sightline::Move move);
    void refused(const sightline::Verdict& verdict);

private:
    bool refuseIfNobodyMayMove();
    void holdPremove(const Verdict& asIfOurTurn, Premove premove);
    void followMachine();
    bool picksUp(Square square) const;
    Square squareMeant(Square from, Square to) const;
    void attempt(Square from, Square to, std::optional<PieceType> promotion = std::nullopt);
    void typeByRules(const QString& text);
    void refuseUnreadable(const QString& text);
    void choosePromotion(Square square);
    void offerPromotion(Square from, Square to);
    void conclude(const Verdict& verdict);
    CastlingPast castlingPast() const;
    const Position& position() const { return match_.game().position(); }
    const Placement& placement() const {
        return rules_ != nullptr ? rules_->placement() : position().placement();
    }

    const Match& match_;
    const MoveRules* rules_ = nullptr;
    bool locked_ = false;
    bool alwaysQueen_ = false;
    std::optional<Square> selected_;
    std::optional<PromotionChoice> promotion_;
    std::optional<Premove> premove_;
    bool inspecting_ = false;
    bool held_ = false;
    bool pressedAgain_ = false; // a second click on the selected piece puts it down
};

} // namespace sightline
