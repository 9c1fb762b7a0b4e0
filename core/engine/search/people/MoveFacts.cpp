#include "chess/rules/MoveGen.h"
#include "engine/search/Evaluation.h"
#include "engine/search/Geometry.h"
#include "engine/search/people/Scene.h"

#include <cassert>

namespace sightline::people {
namespace {

/// The facts about one move, in groups.
class MoveFacts {
public:
    MoveFacts(const Scene& scene, Move move, RowWriter<Row*>& writer)
        : scene_(scene), writer_(writer), before_(scene.position), after_(before_.after(move)),
          survey_(after_), move_(move), us_(scene.us), from_(move.from()), to_(move.destination()),
          piece_(before_.at(from_).type()), victim_(before_.captured(move)),
          oldReach_(attacksOf(before_.at(from_), from_, before_.occupied())),
          reach_(attacksOf(after_.at(to_), to_, after_.occupied())),
          safe_(!survey_.danger[us_].men.has(to_)) {}

    void noteShape() {
        note(piece_, scene_.seen(to_));
        note(piece_, scene_.seen(from_));
        const int forward = rankFrom(us_, to_.rank()) - rankFrom(us_, from_.rank());
        note(piece_, Digit(std::abs(to_.file() - from_.file()), 6), Digit(forward + 5, 12));
        note(Digit(static_cast<int>(move_.kind()), 4), move_.isCastling() && move_.wing() == Wing::Queen,
             move_.isPromotion() && move_.promotion() != PieceType::Queen, safe_);
        note(scene_.openingOf(after_));
    }

    void noteExchanges(Points gain) {
        const Points risk = lossOn(after_, to_);
        note(piece_, victim_, stakeOf(risk));
        note(piece_, stakeOf(lossOn(before_, from_)), safe_, static_cast<bool>(victim_));
        noteContest(before_, from_);
        noteContest(after_, to_);
        note(graded(gain, std::array{-20, -7, -4, -3, -2, -1, 0, 1, 2, 3, 4, 6, 20}), safe_,
             static_cast<bool>(victim_));
        note(graded(scene_.bestGain - gain, std::array{1, 2, 3, 4, 6, 9, 20}), stakeOf(scene_.bestGain));
        // What is left of the change in the evaluation once the victim is paid for.
        const int material = victim_ ? 100 * pointsOf(victim_.type()) : 0;
        const int change = -engine::evaluate(after_) - scene_.evaluation - material;
        note(graded(change, std::array{-250, -180, -140, -115, -95, -80, -70, -60, -50, -40, -30, -20, -5, 15,
                                       45, 90}),
             static_cast<bool>(victim_));
    }

    void noteDefence() {
        const Survey::Danger& was = scene_.survey.danger[us_];
        const Survey::Danger& is = survey_.danger[us_];
        note(stakeOf(was.worst), stakeOf(is.worst), safe_);
        const Bitboard rescued = was.men - is.men - from_;
        note(dearestOf(before_, rescued), static_cast<bool>(rescued & reach_), piece_);
        const Bitboard abandoned = is.men - was.men - to_;
        note(dearestOf(after_, abandoned), static_cast<bool>(abandoned & oldReach_),
             static_cast<bool>(victim_));
        const Bitboard pressed = after_.pieces(us_) & survey_.attacked[!us_];
        note(piece_, Digit((pressed & (reach_ - oldReach_)).count(), 3),
             Digit((pressed & (oldReach_ - reach_)).count(), 3));

        // A threat from afar, or from behind, is easier to miss.
        const Square captor = is.men ? cheapestOf(after_, after_.attackersOf(is.square, !us_)) : is.square;
        note(is.men ? after_.at(captor) : Piece(), Digit(engine::kingSteps(captor, is.square) - 1, 5),
             rankFrom(us_, captor.rank()) < rankFrom(us_, is.square.rank()), is.worst > 2);
        note(scene_.mateThreatened, canMateAtOnce(after_), Digit(safeChecks(before_, scene_.survey, !us_), 3),
             Digit(safeChecks(after_, survey_, !us_), 3));
        note(piece_, shielded(before_, from_), shielded(after_, to_));
    }

    void noteAttack() {
        const Survey::Danger& was = scene_.survey.danger[!us_];
        const Survey::Danger& is = survey_.danger[!us_];
        const Bitboard checkers = after_.checkers();
        const int replies = countLegalMoves(after_);
        const int check = !checkers ? 0 : checkers == Bitboard(to_) ? 1 : 2;
        note(Digit(check, 3), Digit(replies, 5), piece_, safe_);
        note(!checkers && canMateAtOnce(after_.after(Move())), safe_,
             Digit(safeChecks(before_, scene_.survey, us_), 3), Digit(safeChecks(after_, survey_, us_), 3));
        note(stakeOf(was.worst), stakeOf(is.worst), safe_);

        const Bitboard targets = reach_ & after_.pieces(!us_);
        const Bitboard prey = targets & (is.men | after_.king(!us_));
        note(piece_, dearestOf(after_, prey - after_.king(!us_)), Digit(prey.count() - 1, 2), safe_);
        note(piece_, dearestOf(after_, targets - prey - oldReach_), safe_);
        const Bitboard uncovered = (survey_.attacked[us_] - scene_.survey.attacked[us_] - reach_);
        note(dearestOf(after_, uncovered & after_.pieces(!us_)), static_cast<bool>(is.men - was.men - reach_),
             graded(uncovered.count(), std::array{1, 3, 5}));
        noteSkewer(targets);
        const Bitboard zone = kingAttacks(after_.king(!us_));
        note(piece_, Digit((oldReach_ & zone).count(), 3), Digit((reach_ & zone).count(), 4),
             static_cast<bool>(reach_ & zone & (scene_.survey.attacked[us_] - oldReach_)));
    }

    void notePlacement() {
        for (const Color side : bothColors) {
            const Square king = before_.king(side == Color::White ? us_ : !us_);
            const int distance = engine::kingSteps(to_, king);
            note(piece_, Digit(distance - 1, 7),
                 Digit(engine::rookSteps(to_, king) - engine::rookSteps(from_, king) + 2, 5));
        }
        constexpr std::array freedom{1, 3, 5, 8, 12};
        note(piece_, graded((oldReach_ - before_.pieces(us_)).count(), freedom),
             graded((reach_ - after_.pieces(us_)).count(), freedom));
        note(piece_, fileOf(before_, from_), fileOf(after_, to_), isPast(after_, to_));
        const Digit kind(piece_ == PieceType::Pawn ? 0 : piece_ == PieceType::King ? 1 : 2, 3);
        note(kind, neighbour(to_, -1, 1), neighbour(to_, 0, 1), neighbour(to_, 1, 1));
        note(kind, neighbour(to_, -1, 0), neighbour(to_, 0, -1), neighbour(to_, 1, 0));
        note(kind, neighbour(from_, -1, 1), neighbour(from_, 0, -1), neighbour(from_, 1, 1));
        const Bitboard passers = passedPawns();
        const auto nearest = [&passers](Square square) {
            int steps = 8;
            for (const Square pawn : passers)
                steps = std::min(steps, engine::kingSteps(square, pawn));
            return steps;
        };
        note(piece_, Digit(nearest(to_) - nearest(from_) + 1, 3),
             static_cast<bool>(engine::aheadOf(!us_, passers & before_.pieces(!us_)) & (reach_ | to_)),
             static_cast<bool>(engine::aheadOf(us_, passers & before_.pieces(us_)) & reach_));
    }

    void noteHistory() {
        const Move theirs = scene_.moveAgo(1);
        const Square focus = theirs.destination();
        const bool known = !theirs.isNull();
        const bool chased = known && before_.attackersOf(from_, !us_).has(focus);
        note(stepsFrom(theirs, to_), piece_, chased, known && reach_.has(focus));
        const Bitboard struck = known ? attacksOf(before_.at(focus), focus, before_.occupied()) : Bitboard();
        note(stepsFrom(theirs, from_), struck.has(to_),
             static_cast<bool>(struck & reach_ & after_.pieces(us_)), known && oldReach_.has(theirs.from()),
             known && between(from_, to_).has(theirs.from()));

        const Move ours = scene_.moveAgo(2);
        const bool returns = !ours.isNull() && to_ == ours.from();
        const bool unblocked = !ours.isNull() && between(from_, to_).has(ours.from());
        const bool supported = !ours.isNull() && before_.attackersOf(to_, us_).has(ours.destination());
        note(stepsFrom(ours, to_),
             Digit(returns     ? 1
                   : unblocked ? 2
                               : 0,
                   3),
             supported, !ours.isNull() && from_ == ours.destination());
        note(piece_, Digit(turnsAtRest(), 6), Digit(turnsDeclined(), 3), static_cast<bool>(victim_));
        note(repeats(), graded(scene_.balance, std::array{-2, 0, 1, 3}));
    }

private:
    template <class... Digits>
    void note(Digits... digits) {
        writer_.note(digits...);
    }

    static Piece dearestOf(const Position& position, Bitboard men) {
        for (auto type = allPieceTypes.rbegin(); men && type != allPieceTypes.rend(); ++type)
            if (const Bitboard found = men & position.pieces(*type))
                return position.at(found.first());
        return {};
    }

    static Digit stepsFrom(Move earlier, Square square) {
        return {earlier.isNull() ? 6 : std::min(engine::kingSteps(earlier.destination(), square), 5), 7};
    }

    /// The unguarded squares from which `side` could give check.
    static int safeChecks(const Position& position, const Survey& survey, Color side) {
        const Bitboard open = ~(position.pieces(side) | survey.attacked[!side]);
        Bitboard squares;
        for (const Square square : position.pieces(side) - position.pieces(PieceType::Pawn)) {
            const Piece piece = position.at(square);
            squares |= attacksOf(piece, square, position.occupied()) &
                       attacksOf(piece, position.king(!side), position.occupied());
        }
        return (squares & open).count();
    }

    void noteContest(const Position& position, Square square) {
        const Bitboard attackers = position.attackersOf(square, !us_);
        const Bitboard guards = position.attackersOf(square, us_);
        note(piece_, attackers ? position.at(cheapestOf(position, attackers)) : Piece(), attackers.several(),
             Digit(guards & position.pieces(PieceType::Pawn) ? 3 : std::min(guards.count(), 2), 4));
    }

    /// Whether the man on `square` is pinned to nothing, a rook, the queen or the king.
    Digit shielded(const Position& position, Square square) const {
        const Bitboard occupied = position.occupied();
        Bitboard behind;
        for (const Square slider : position.attackersOf(square, !us_))
            if (const Piece piece = position.at(slider); isSlider(piece.type()))
                behind |= attacksOf(piece, slider, occupied - square) - attacksOf(piece, slider, occupied);
        const Piece dearest = dearestOf(position, behind & position.pieces(us_));
        return {dearest ? static_cast<int>(dearest.type()) - static_cast<int>(PieceType::Bishop) : 0, 4};
    }

    /// The dearest man that the moved piece attacks through another, and that other.
    void noteSkewer(Bitboard targets) {
        const Bitboard hidden = attacksOf(after_.at(to_), to_, after_.occupied() - targets) - reach_;
        const Bitboard behind = hidden & after_.pieces(!us_);
        const Piece back = dearestOf(after_, behind);
        const Square far = back ? (behind & after_.pieces(back.type())).first() : to_;
        note(dearestOf(after_, between(to_, far) & targets), back, safe_);
    }

    /// Which sides have pawns on the square's file.
    Digit fileOf(const Position& position, Square square) const {
        const Bitboard pawns = (position.pieces(PieceType::Pawn) & Bitboard::ofFile(square.file())) - square;
        return {(pawns & position.pieces(us_) ? 1 : 0) + (pawns & position.pieces(!us_) ? 2 : 0), 4};
    }

    /// Whether no enemy pawn can ever attack the square.
    bool isPast(const Position& position, Square square) const {
        return !(engine::beside(engine::aheadOf(us_, square)) & position.pieces(!us_, PieceType::Pawn));
    }

    Bitboard passedPawns() const {
        Bitboard passers;
        for (const Color side : bothColors) {
            const Bitboard barred = engine::aheadOf(!side, before_.pieces(!side, PieceType::Pawn));
            passers |= before_.pieces(side, PieceType::Pawn) - barred - engine::beside(barred);
        }
        return passers - from_;
    }

    /// Empty, our pawn, our piece, their pawn, their piece, or off the board.
    Digit neighbour(Square square, int files, int forward) const {
        const auto next =
            Square::ifOnBoard(square.file() + files, square.rank() + forward * pawnStep(us_) / 8);
        if (!next)
            return {5, 6};
        const Piece piece = before_.at(*next);
        return {piece ? 1 + !piece.is(PieceType::Pawn) + 2 * !piece.is(us_) : 0, 6};
    }

    /// For how many of its side's turns the piece has stood still, up to five.
    int turnsAtRest() const {
        int turns = 0;
        for (; turns < 5; ++turns)
            if (const Move move = scene_.moveAgo(2 * turns + 2);
                !move.isNull() && move.destination() == from_)
                break;
        return turns;
    }

    /// On how many of the last two turns this move was already there, and was passed over.
    int turnsDeclined() const {
        int turns = 0;
        for (; turns < 2 && 2 * turns + 2 <= scene_.game.plies(); ++turns) {
            const Position& then = scene_.game.steps()[scene_.game.plies() - 2 * turns - 2].reached;
            if (then.at(from_) != before_.at(from_) || then.at(move_.to()) != before_.at(move_.to()) ||
                (between(from_, move_.to()) & then.occupied()))
                break;
        }
        return turns;
    }

    bool repeats() const {
        const auto& steps = scene_.game.steps();
        const int reversible = std::min(after_.halfmoveClock(), static_cast<int>(steps.size()));
        return std::any_of(steps.end() - reversible, steps.end(),
                           [this](const auto& step) { return step.reached.key() == after_.key(); });
    }

    const Scene& scene_;
    RowWriter<Row*>& writer_;
    const Position& before_;
    Position after_;
    Survey survey_;
    Move move_;
    Color us_;
    Square from_, to_;
    PieceType piece_;
    Piece victim_;
    Bitboard oldReach_, reach_;
    bool safe_;
};

} // namespace

int describeMove(const Scene& scene, Move move, Points gain, int firstRow, MoveRows& rows) {
    RowWriter<Row*> writer(rows.data(), firstRow);
    MoveFacts facts(scene, move, writer);
    facts.noteShape();
    facts.noteExchanges(gain);
    facts.noteDefence();
    facts.noteAttack();
    facts.notePlacement();
    facts.noteHistory();
    assert(writer.output() == rows.data() + rows.size());
    return writer.rowsTaken();
}

} // namespace sightline::people
