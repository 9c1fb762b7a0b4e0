#include "ui/board/MoveInput.h"

#include "chess/notation/Names.h"
#include "chess/notation/Phrase.h"
#include "chess/notation/Text.h"
#include "chess/tactics/Captures.h"

#include <algorithm>
#include <cstdlib>

namespace sightline {
namespace {

/// The reply may clear the way or bring something to capture, so only what no reply can mend is refused.
bool isHopeless(const Verdict& premove) {
    using enum Reason;
    constexpr std::array hopeless{NoPiece, NotHowItMoves, PawnBackwards, PawnDoubleStep, CastlingRightLost};
    return std::ranges::find(hopeless, premove.reason) != hopeless.end();
}

} // namespace

MoveInput::MoveInput(const Match& match) : match_(match) {
    connect(&match.game(), &Game::cursorMoved, this, [this] {
        if (!match_.isPlayingForMachine())
            cancel();
    });
    connect(&match, &Match::machinePlayed, this, &MoveInput::followMachine);
}

void MoveInput::setRules(const MoveRules* rules) {
    rules_ = rules;
    cancel();
}

void MoveInput::setLocked(bool locked) {
    locked_ = locked;
    if (locked && (selected_ || promotion_ || premove_))
        cancel();
}

Color MoveInput::mover() const {
    if (rules_ != nullptr)
        return rules_->mover();
    const auto person = match_.ownSide();
    return person && match_.game().cursor() == match_.state().head ? *person : position().sideToMove();
}

Bitboard MoveInput::recaptures() const {
    if (!selected_ || !isPremoving())
        return {};
    const Bitboard protectedPieces =
        attacksOf(position().at(*selected_), *selected_, position().occupied()) & position().pieces(mover());
    Bitboard squares;
    for (const Square square : protectedPieces - position().king(mover()))
        if (legalCaptors(position(), square))
            squares |= square;
    return squares;
}

/// A piece in the hand stays there through the machine's reply, unless that has captured it.
void MoveInput::followMachine() {
    const std::optional<Premove> waiting = premove_;
    premove_.reset();
    const std::optional<Square> inHand = promotion_ ? promotion_->from : selected_;
    if (!match_.acceptsMoves() || (inHand && !position().at(*inHand).is(mover())))
        cancel();
    else if (!waiting)
        emit changed();
    else if (waiting->typed.isEmpty())
        attempt(waiting->path->from, waiting->path->to, waiting->promotion);
    else
        type(waiting->typed);
}

void MoveInput::holdPremove(const Verdict& asIfOurTurn, Premove premove) {
    if (isHopeless(asIfOurTurn))
        return conclude(asIfOurTurn);
    cancel();
    premove_ = std::move(premove);
    emit changed();
}

void MoveInput::press(Square square) {
    if (locked_) {
        emit pressedWhileLocked(square);
        return;
    }
    if (promotion_)
        return choosePromotion(square);
    if (inspecting_ && !selected_ && (!picksUp(square) || !match_.acceptsMoves())) {
        cancel();
        emit inspected(square);
        return;
    }
    if (!selected_ && !placement()[square] && rules_ != nullptr) // a learner has clicked the goal first
        return attempt(square, square);
    if (!selected_ && (!placement()[square] || (premove_ && premove_->path && premove_->path->to == square)))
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

/// A click on one's own piece selects it, unless it premoves a recapture there or castles with that rook.
bool MoveInput::picksUp(Square square) const {
    if (!placement()[square].is(mover()) || recaptures().has(square))
        return false;
    if (rules_ != nullptr)
        return true;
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
    if (locked_ || refuseIfNobodyMayMove())
        return;
    if (rules_ != nullptr)
        return typeByRules(text);
    std::string typed = withEnglishLetters(text.toStdString());
    if (const auto piece = typed.size() == 1 ? pieceTypeOf(toUpper(typed.front())) : std::nullopt;
        promotion_ && piece && piece != PieceType::Pawn && piece != PieceType::King)
        return attempt(promotion_->from, promotion_->to, piece);
    const auto verdict = judge(ourTurn(), typed, castlingPast());
    if (!verdict && verdict.error() == MoveError::Unreadable)
        return refuseUnreadable(text);
    if (!verdict && verdict.error() == MoveError::PromotionMissing) {
        MovePattern pattern = parseTypedMove(typed).value();
        pattern.promotion = PieceType::Queen;
        const Move move = *resolveMove(ourTurn(), pattern);
        return alwaysQueen_ ? attempt(move.from(), move.to()) : offerPromotion(move.from(), move.to());
    }
    if (isPremoving()) {
        Premove premove{.typed = text};
        if (const auto move = verdict ? verdict->move : std::nullopt) {
            premove.path = {move->from(), move->destination()};
            if (move->isPromotion())
                premove.promotion = move->promotion();
        }
        return holdPremove(verdict ? *verdict : Verdict(), premove);
    }
    if (verdict)
        return conclude(*verdict);
    conclude({Reason::NotHowItMoves, capitalised(describe(verdict.error(), position(), typed)) + '.'});
}

void MoveInput::typeByRules(const QString& text) {
    const auto pattern = parseTypedMove(withEnglishLetters(text.toStdString()));
    if (!pattern || pattern->kind != MovePattern::Kind::Step || pattern->to.count() != 1)
        return refuseUnreadable(text);
    const Square to = pattern->to.first();
    Bitboard named;
    Bitboard able;
    for (const Square from : pattern->from) {
        const Piece piece = placement()[from];
        if (!piece.is(mover()) || piece.type() != pattern->piece.value_or(piece.type()))
            continue;
        named |= from;
        if (rules_->reach(from).has(to))
            able |= from;
    }
    if (!named || able.several())
        return conclude({Reason::NoPiece, phrase("Type the two squares of the move, such as a1a5.")});
    attempt((able ? able : named).first(), to);
}

void MoveInput::refuseUnreadable(const QString& text) {
    conclude({Reason::NotHowItMoves,
              phrase("%1 is not a move. Type one such as e4, Nf3 or O-O.", inQuotes(text.toStdString()))});
}

void MoveInput::cancel() {
    selected_.reset();
    promotion_.reset();
    premove_.reset();
    held_ = false;
    emit changed();
}

bool MoveInput::refuseIfNobodyMayMove() {
    if (rules_ != nullptr)
        return false;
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

/// Whoever puts a pawn on the enemy pawn beside it means to take that en passant.
Square MoveInput::squareMeant(Square from, Square to) const {
    const Color side = mover();
    const bool isBeside = from.rank() == rankFrom(side, 4) && to.rank() == from.rank() &&
                          std::abs(to.file() - from.file()) == 1;
    if (!isBeside || placement()[from] != Piece(side, PieceType::Pawn) ||
        placement()[to] != Piece(!side, PieceType::Pawn))
        return to;
    const Square behind(to.file(), rankFrom(side, 5));
    return placement()[behind] ? to : behind;
}

void MoveInput::attempt(Square from, Square to, std::optional<PieceType> promotion) {
    to = squareMeant(from, to);
    if (alwaysQueen_ && !promotion)
        promotion = PieceType::Queen;
    if (rules_ != nullptr)
        return conclude(rules_->judge(from, to));
    Verdict verdict = judge(ourTurn(), from, to, castlingPast());
    const bool promotes =
        position().at(from) == Piece(mover(), PieceType::Pawn) && to.rank() == rankFrom(mover(), 7);
    const bool mayBePlayed = isPremoving() ? !isHopeless(verdict) : verdict.legal();
    if (promotes && mayBePlayed && !promotion)
        return offerPromotion(from, to);
    if (isPremoving()) {
        Premove premove{.path = SightLine{from, to}, .promotion = promotes ? promotion : std::nullopt};
        // Held as written, since in Chess960 the king's destination alone may mean a plain step.
        if (verdict.move && verdict.move->isCastling())
            premove = {SightLine{from, verdict.move->destination()},
                       QString::fromLatin1(verdict.move->wing() == Wing::King ? "O-O" : "O-O-O")};
        return holdPremove(verdict, premove);
    }
    if (promotes && mayBePlayed)
        verdict.move = Move(from, to, *promotion);
    conclude(verdict);
}

void MoveInput::offerPromotion(Square from, Square to) {
    selected_.reset();
    premove_.reset();
    promotion_ = {from, to, mover()};
    emit changed();
}

void MoveInput::choosePromotion(Square square) {
    const PromotionChoice choice = *promotion_;
    for (std::size_t index = 0; index < promotionTypes.size(); ++index)
        if (choice.squareOf(index) == square)
            return attempt(choice.from, choice.to, promotionTypes[index]);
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
