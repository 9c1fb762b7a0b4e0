#include "engine/search/MovePicker.h"

#include "chess/rules/Generator.h"
#include "data/platform/Processor.h"
#include "engine/search/StaticExchange.h"

namespace sightline::engine {
namespace {

struct Sorter {
    Bitboard enemies;
    Bitboard quietTargets;
    MoveList& captures;
    MoveList& quiets;

    void pieceMoves(Square from, Bitboard targets) {
        for (const Square to : targets& enemies)
            captures.add({from, to});
        for (const Square to : targets& quietTargets)
            quiets.add({from, to});
    }
    void pawnMoves(int step, Bitboard targets) {
        for (const Square to : targets&(enemies | quietTargets))
            (step % 8 == 0 ? quiets : captures).add({Square(to.index() - step), to});
    }
    void promotions(int step, Bitboard targets) {
        for (const Square to : targets)
            for (const PieceType type : promotionTypes)
                if (type == PieceType::Queen || quietTargets)
                    (type == PieceType::Queen ? captures : quiets).add({Square(to.index() - step), to, type});
    }
    void special(Move move) {
        if (move.isEnPassant())
            captures.add(move);
        else if (quietTargets)
            quiets.add(move);
    }
};

SIGHTLINE_HOT void sortMoves(const Position& position, Sorter& sorter) {
    generate(position, sorter);
}

} // namespace

MovePicker::MovePicker(const Position& position, Scope scope, History& history, const Hints& hints)
    : position_(position), scope_(scope), history_(history), hints_(hints) {
    Sorter sorter{position.pieces(!position.sideToMove()),
                  scope == Scope::AllMoves ? ~position.occupied() : Bitboard(), captures_, quiets_};
    sortMoves(position, sorter);
}

void MovePicker::rankCaptures() {
    for (std::size_t i = 0; i < captures_.size(); ++i) {
        const Move move = captures_[i];
        const Score gain =
            capturedValue(position_, move) + (move.isPromotion() ? exchangeValues[move.promotion()] : 0);
        ranks_[i] = 32 * gain + history_.ofCapture(position_, move).value() / 2 -
                    static_cast<int>(position_.at(move.from()).type());
    }
}

void MovePicker::rankQuiets() {
    const Color them = !position_.sideToMove();
    const Bitboard unsafe = allPawnAttacks(them, position_.pieces(them, PieceType::Pawn));
    for (std::size_t i = 0; i < quiets_.size(); ++i) {
        const Move move = quiets_[i];
        ranks_[i] =
            history_.ofQuiet(position_, move, hints_.recent) + (move == hints_.killer ? 4 * Merit::limit : 0);
        if (!position_.at(move.from()).is(PieceType::Pawn))
            ranks_[i] += Merit::limit / 2 * (unsafe.has(move.from()) - unsafe.has(move.to()));
    }
}

Move MovePicker::takeBest(MoveList& moves) {
    while (taken_ < moves.size()) {
        const auto best = std::max_element(&ranks_[taken_], &ranks_[moves.size()]) - ranks_.data();
        std::swap(ranks_[best], ranks_[taken_]);
        std::swap(moves.begin()[best], moves.begin()[taken_]);
        if (const Move move = moves[taken_++]; move != hints_.tableMove)
            return move;
    }
    return {};
}

Move MovePicker::next() {
    switch (stage_) {
    case Stage::TableMove:
        stage_ = Stage::RankCaptures;
        if (const Move move = hints_.tableMove;
            !move.isNull() && (captures_.contains(move) || quiets_.contains(move)))
            return move;
        [[fallthrough]];
    case Stage::RankCaptures:
        rankCaptures();
        stage_ = Stage::Captures;
        [[fallthrough]];
    case Stage::Captures:
        for (Move move; !(move = takeBest(captures_)).isNull();) {
            if (exchangeYields(position_, move, 0))
                return move;
            if (scope_ == Scope::AllMoves)
                losingCaptures_.add(move);
        }
        if (!skipQuiets_)
            rankQuiets();
        taken_ = 0;
        stage_ = Stage::Quiets;
        [[fallthrough]];
    case Stage::Quiets:
        if (const Move move = skipQuiets_ ? Move() : takeBest(quiets_); !move.isNull())
            return move;
        taken_ = 0;
        stage_ = Stage::LosingCaptures;
        [[fallthrough]];
    case Stage::LosingCaptures: break;
    }
    return taken_ < losingCaptures_.size() ? losingCaptures_[taken_++] : Move();
}

} // namespace sightline::engine
