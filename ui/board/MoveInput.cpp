#include "ui/board/MoveInput.h"

#include "notation/Phrase.h"

namespace sightline {

MoveInput::MoveInput(const Match& match) : match_(match) {
    connect(&match.game(), &Game::cursorMoved, this, &MoveInput::cancel);
}

void MoveInput::press(Square square) {
    if (promotion_)
        return choosePromotion(square);
    if (inspecting_ && !selected_ && (!picksUp(square) || !match_.acceptsMoves())) {
        cancel();
        emit inspected(square);
        return;
    }
    if (!selected_ && !position().at(square))
        return cancel();
    if (refuseIfOver())
        return;
    if (!picksUp(square))
        return attempt(selected_.value_or(square), square);
    pressedAgain_ = selected_ == square;
    selected_ = square;
    held_ = true;
    emit changed();
}

/// A click on one's own piece selects it, unless the king was selected and it is a rook with a clear way.
bool MoveInput::picksUp(Square square) const {
    const Color us = position().sideToMove();
    if (!position().at(square).is(us))
        return false;
    const Square king = position().king(us);
    return selected_ != king || !moveInReach(position(), king, square);
}

void MoveInput::release(std::optional<Square> square) {
    if (!std::exchange(held_, false) || !selected_)
        return;
    if (square && square != selected_)
        attempt(*selected_, *square);
    else if (!square || pressedAgain_)
        cancel();
}

void MoveInput::type(const QString& text) {
    if (refuseIfOver())
        return;
    std::string typed = text.toStdString();
    if (promotion_ && typed.size() == 1)
        typed = promotion_->from.name() + promotion_->to.name() + typed;
    const auto verdict = judge(position(), typed, castlingPast());
    if (verdict)
        return conclude(*verdict);
    if (verdict.error() == MoveError::PromotionMissing) {
        MovePattern pattern = parseTypedMove(typed).value();
        pattern.promotion = PieceType::Queen;
        return offerPromotion(*resolveMove(position(), pattern));
    }
    conclude({Reason::NotHowItMoves, capitalised(describe(verdict.error(), position(), typed)) + '.'});
}

void MoveInput::cancel() {
    selected_.reset();
    promotion_.reset();
    held_ = false;
    emit changed();
}

bool MoveInput::refuseIfOver() {
    if (match_.acceptsMoves())
        return false;
    const auto outcome = match_.outcome();
    conclude({Reason::GameOver,
              phrase("The game is over. %1. Undo takes you back.", describe(outcome.value_or(Outcome())))});
    return true;
}

void MoveInput::attempt(Square from, Square to) {
    const Verdict verdict = judge(position(), from, to, castlingPast());
    if (verdict.legal() && verdict.move->isPromotion())
        offerPromotion(*verdict.move);
    else
        conclude(verdict);
}

void MoveInput::offerPromotion(Move move) {
    selected_.reset();
    promotion_ = {move.from(), move.to(), position().sideToMove()};
    emit changed();
}

void MoveInput::choosePromotion(Square square) {
    const PromotionChoice choice = *promotion_;
    for (std::size_t index = 0; index < promotionTypes.size(); ++index)
        if (choice.squareOf(index) == square)
            return conclude({.move = Move(choice.from, choice.to, promotionTypes[index])});
    cancel();
}

void MoveInput::conclude(const Verdict& verdict) {
    cancel();
    if (verdict.legal())
        emit moveChosen(*verdict.move);
    else
        emit refused(verdict);
}

CastlingPast MoveInput::castlingPast() const {
    CastlingPast past;
    const GameTree& tree = match_.game().tree();
    for (const NodeId id : tree.pathTo(match_.game().cursor()))
        past.record(tree.positionBefore(id), tree[id].move);
    return past;
}

} // namespace sightline
