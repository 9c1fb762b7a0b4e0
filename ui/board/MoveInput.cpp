#include "ui/board/MoveInput.h"

#include "notation/Names.h"
#include "notation/Phrase.h"
#include "notation/Text.h"

namespace sightline {

MoveInput::MoveInput(const Match& match) : match_(match) {
    connect(&match.game(), &Game::cursorMoved, this, [this] {
        if (!match_.isPlayingForMachine())
            cancel();
    });
    connect(&match, &Match::machinePlayed, this, &MoveInput::followMachine);
}

Color MoveInput::mover() const {
    const auto person = match_.ownSide();
    return person && match_.game().cursor() == match_.state().head ? *person : position().sideToMove();
}

/// A piece in the hand stays there through the machine's reply, unless that has captured it.
void MoveInput::followMachine() {
    const auto waiting = std::exchange(premove_, std::nullopt);
    if (!match_.acceptsMoves() || (selected_ && !position().at(*selected_).is(mover())))
        cancel();
    else if (!waiting)
        emit changed();
    else if (waiting->typed.isEmpty())
        attempt(waiting->path->from, waiting->path->to);
    else
        type(waiting->typed);
}

/// The reply may clear the way or bring something to capture, so only what no reply can mend is refused.
void MoveInput::holdPremove(const Verdict& asIfOurTurn, Premove premove) {
    using enum Reason;
    for (const Reason hopeless : {NoPiece, NotHowItMoves, PawnBackwards, PawnDoubleStep, CastlingRightLost})
        if (asIfOurTurn.reason == hopeless)
            return conclude(asIfOurTurn);
    cancel();
    premove_ = std::move(premove);
    emit changed();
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
    if (refuseIfNobodyMayMove())
        return;
    if (!selected_ && !picksUp(square) && isPremoving())
        return cancel();
    if (!picksUp(square))
        return attempt(selected_.value_or(square), square);
    premove_.reset();
    pressedAgain_ = selected_ == square;
    selected_ = square;
    held_ = true;
    emit changed();
}

/// A click on one's own piece selects it, unless the king was selected and it is a rook with a clear way.
bool MoveInput::picksUp(Square square) const {
    if (!position().at(square).is(mover()))
        return false;
    const Square king = position().king(mover());
    return selected_ != king || !moveInReach(ourTurn(), king, square);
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
    if (refuseIfNobodyMayMove())
        return;
    std::string typed = withEnglishLetters(text.toStdString());
    if (promotion_ && typed.size() == 1)
        typed = promotion_->from.name() + promotion_->to.name() + typed;
    const auto verdict = judge(ourTurn(), typed, castlingPast());
    if (isPremoving() && (verdict || verdict.error() != MoveError::Unreadable)) {
        const auto move = verdict ? verdict->move : std::nullopt;
        return holdPremove(
            verdict ? *verdict : Verdict(),
            {move ? std::optional(SightLine{move->from(), move->destination()}) : std::nullopt, text});
    }
    if (verdict)
        return conclude(*verdict);
    if (verdict.error() == MoveError::PromotionMissing) {
        MovePattern pattern = parseTypedMove(typed).value();
        pattern.promotion = PieceType::Queen;
        return offerPromotion(*resolveMove(position(), pattern));
    }
    if (verdict.error() == MoveError::Unreadable)
        return conclude({Reason::NotHowItMoves, phrase("%1 is not a move. Type one such as e4, Nf3 or O-O.",
                                                       inQuotes(text.toStdString()))});
    conclude({Reason::NotHowItMoves, capitalised(describe(verdict.error(), position(), typed)) + '.'});
}

void MoveInput::cancel() {
    selected_.reset();
    promotion_.reset();
    premove_.reset();
    held_ = false;
    emit changed();
}

bool MoveInput::refuseIfNobodyMayMove() {
    if (match_.isRefereed() && match_.isLookingBack()) {
        conclude({Reason::WrongTurn, phrase("You are looking back. Go to the last move to play on.")});
        return true;
    }
    if (match_.acceptsMoves()) {
        const bool machinesMove = match_.state().machines[mover()].has_value();
        if (machinesMove)
            conclude({Reason::WrongTurn, phrase("In this position it is the machine's move.")});
        return machinesMove;
    }
    const auto outcome = match_.outcome();
    conclude({Reason::GameOver,
              phrase("The game is over. %1. Undo takes you back.", describe(outcome.value_or(Outcome())))});
    return true;
}

void MoveInput::attempt(Square from, Square to) {
    const Verdict verdict = judge(ourTurn(), from, to, castlingPast());
    if (isPremoving())
        holdPremove(verdict, {SightLine{from, to}});
    else if (verdict.legal() && verdict.move->isPromotion())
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
