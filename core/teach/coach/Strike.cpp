#include "teach/coach/Strike.h"

#include "chess/rules/MoveGen.h"
#include "teach/coach/Patterns.h"

#include <algorithm>

namespace sightline {
namespace {

/// Examines one of the winner's moves.
class Strike {
public:
    Strike(const Combination& combination, int ply)
        : combination_(combination), line_(combination.line), ply_(ply), end_(combination.harvest.plies),
          move_(line_.move(ply)), landing_(move_.destination()), before_(line_.position(ply)),
          after_(line_.position(ply + 1)), us_(before_.sideToMove()) {}

    void addTo(std::vector<Tactic>& tactics) const {
        for (const auto test : {&Strike::capture, &Strike::pinnedGuard, &Strike::discovery, &Strike::fork,
                                &Strike::skewer, &Strike::pin, &Strike::removedDefender, &Strike::deflection,
                                &Strike::attraction, &Strike::inBetween, &Strike::trap, &Strike::promotion,
                                &Strike::mateThreat, &Strike::doubleAttack, &Strike::siege, &Strike::mate})
            if (auto tactic = (this->*test)())
                tactics.push_back(std::move(*tactic));
    }

private:
    using Form = Tactic::Form;
    using Found = std::optional<Tactic>;

    Tactic found(Motif motif, Points points, std::vector<Square> victims, Form form = Form::Plain) const {
        return {motif, form, ply_, points, landing_, std::move(victims)};
    }

    Points worth(Square square) const { return worthOf(after_.at(square)); }
    Bitboard attackedBy(Square from) const {
        return attacksOf(after_.at(from), from, after_.occupied()) & after_.pieces(!us_);
    }
    bool hasSequel() const { return ply_ + 2 < end_; }
    bool isTaken() const { return ply_ + 1 < line_.size() && line_.move(ply_ + 1).to() == landing_; }
    Points payOf(int ply) const {
        return isCheckmate(line_.position(ply + 1)) ? mateWorth : line_.profitOf(ply);
    }

    /// The capture of this piece, if it wins something: with our next move, or after one more that is forced.
    std::optional<PlayedLine::Fall> fallOf(Square square) const {
        const bool forced = hasSequel() && (combination_.decisive || line_.captures(ply_ + 2) ||
                                            line_.checks(ply_ + 2) || line_.checks(ply_ + 1));
        const auto fall = line_.fallOf(square, ply_ + 1, std::min(end_, ply_ + (forced ? 5 : 3)));
        return fall && payOf(fall->ply) > 0 ? fall : std::nullopt;
    }
    Points winsBy(Square captor, Square square) const {
        const auto fall = fallOf(square);
        return fall && fall->captor == captor ? payOf(fall->ply) : 0;
    }

    /// Where the loser captured with the move before this one.
    std::optional<Square> owedSquare() const {
        return ply_ == combination_.first ? combination_.lastCapture
                                          : captureSquareOf(line_.position(ply_ - 1), line_.move(ply_ - 1));
    }

    /// A piece that was there for the taking from the start.
    Found capture() const {
        const Square square = move_.captureSquare();
        if (!line_.captures(ply_) || line_.originOf(square, ply_, combination_.first) != square)
            return std::nullopt;
        if (ply_ == combination_.first && winningsOn(before_, square) == 0 && !isTaken() &&
            line_.size() > ply_ + 3 && legalCaptors(after_, landing_))
            return found(Motif::Miscount, line_.profitOf(ply_), {square}, Form::FalseGuard);
        const Points points = std::min(winningsOn(before_, square), line_.profitOf(ply_));
        if (points <= 0 || winningsOn(line_.position(combination_.first), square) == 0)
            return std::nullopt;
        return found(motifOfCapture(before_, move_), points, {square});
    }

    /// The piece lands where only a pinned piece could take it, or one that leaves a dearer one to be taken.
    Found pinnedGuard() const {
        const Bitboard guards = after_.attackersOf(landing_, !us_) - after_.king(!us_);
        const Bitboard captors = legalCaptors(after_, landing_);
        for (const Square guard : guards) {
            Tactic tactic = found(Motif::Pin, combination_.harvest.gain, {}, Form::PinnedGuard);
            if (const auto pinner = pinnerOf(after_, guard); pinner && !captors && *pinner != landing_) {
                tactic.agent = *pinner;
                tactic.victims = {guard, after_.king(!us_)};
                return tactic;
            }
            if (!hasSequel() || !isTaken() || line_.move(ply_ + 1).from() != guard)
                continue;
            const Move sequel = line_.move(ply_ + 2);
            if (between(sequel.from(), sequel.to()).has(guard) && after_.at(sequel.to()).is(!us_) &&
                worth(sequel.to()) > worth(guard) && line_.captures(ply_ + 2) &&
                (payOf(ply_ + 2) > 0 || line_.profitOf(ply_) < 0)) {
                tactic.agent = sequel.from();
                tactic.victims = {guard, sequel.to()};
                return tactic;
            }
        }
        return std::nullopt;
    }

    Found discovery() const {
        if (move_.isCastling())
            return std::nullopt;
        Points ownPay = line_.captures(ply_) ? payOf(ply_) : 0;
        for (const Square other : attackedBy(landing_))
            ownPay = std::max(ownPay, winsBy(landing_, other));
        const Bitboard sliders = (after_.diagonalSliders() | after_.straightSliders()) & after_.pieces(us_);
        for (const Square slider : sliders - landing_) {
            for (const Square target : attackedBy(slider)) {
                if (!between(slider, target).has(move_.from()))
                    continue;
                const bool checks = target == after_.king(!us_);
                const bool compels = worth(target) > 1 && targetsOf(after_, slider).has(target);
                const Points points = checks ? combination_.harvest.gain
                                             : std::max(winsBy(slider, target), compels ? ownPay : 0);
                if (points <= 0 || (worth(target) == 1 && line_.captures(ply_)))
                    continue;
                Tactic tactic = found(Motif::Discovery, points, {target}, checks ? Form::Check : Form::Plain);
                tactic.agent = slider;
                return tactic;
            }
        }
        return std::nullopt;
    }

    Found fork() const {
        const Bitboard targets = targetsOf(after_, landing_);
        Points points = 0;
        Points least = 3;
        for (const Square target : targets) {
            Points pay = winsBy(landing_, target);
            // The best defence may be to take the forker and be taken back.
            if (isTaken() && line_.move(ply_ + 1).from() == target && fallOf(target))
                pay = line_.profitOf(ply_);
            if (pay > points) {
                points = pay;
                least = std::min(3, worth(target));
            }
        }
        std::vector<Square> victims;
        for (const Square target : targets)
            if (worth(target) >= least)
                victims.push_back(target);
        if (points <= 0 || victims.size() < 2)
            return std::nullopt;
        std::ranges::stable_sort(victims, std::greater(), [this](Square square) { return worth(square); });
        return found(Motif::Fork, points, victims);
    }

    Found skewer() const {
        for (const Square front : attackedBy(landing_)) {
            const auto back = pieceBehind(after_, landing_, front);
            if (!back || worth(front) < worth(*back) || worth(front) == 1)
                continue;
            if (const Points points = winsBy(landing_, *back); points > 0)
                return found(Motif::Skewer, points, {front, *back});
        }
        return std::nullopt;
    }

    /// The move makes the pin, or attacks what is pinned already.
    Found pin() const {
        for (const Square front : attackedBy(landing_)) {
            for (const Square pinner : after_.attackersOf(front, us_)) {
                const auto back = pieceBehind(after_, pinner, front);
                // Where the pinned piece takes, it is a guard that fails.
                const bool takes = isTaken() && line_.move(ply_ + 1).from() == front && pinner != landing_;
                if (!back || worth(*back) <= worth(front) || takes)
                    continue;
                const bool binds = worth(*back) > worth(pinner) || !(after_.attackersOf(*back, !us_) - front);
                const auto fall = fallOf(front);
                const bool held = fall && lineThrough(pinner, front).has(line_.move(fall->ply).to());
                const Points points = std::max(held ? payOf(fall->ply) : 0, winsBy(pinner, *back));
                if (!binds || points <= 0 ||
                    (after_.inCheck() && pinner == landing_ && (!held || worth(front) == 1)))
                    continue;
                Tactic tactic = found(Motif::Pin, points, {front, *back},
                                      pinner == landing_ ? Form::Plain : Form::Pressure);
                tactic.agent = pinner;
                return tactic;
            }
        }
        return std::nullopt;
    }

    Found removedDefender() const {
        if (!line_.captures(ply_) || !hasSequel())
            return std::nullopt;
        const Square ward = line_.move(ply_ + 2).to();
        const Points points = payOf(ply_ + 2);
        if (ward == landing_ || !after_.at(ward).is(!us_) || !line_.captures(ply_ + 2) || points <= 0 ||
            !before_.attackersOf(ward, !us_).has(landing_) || winningsOn(before_, ward) >= points)
            return std::nullopt;
        return found(Motif::RemovedDefender, points, {ward});
    }

    /// The answer, a capture or a way out of an attack, takes a defender from its post.
    Found deflection() const {
        if (!hasSequel())
            return std::nullopt;
        const Move answer = line_.move(ply_ + 1);
        if (!isTaken() && !line_.checks(ply_) && !targetsOf(after_, landing_).has(answer.from()))
            return std::nullopt;
        const Move sequel = line_.move(ply_ + 2);
        const Square ward = sequel.to();
        const Position& then = line_.position(ply_ + 2);
        const Bitboard guarded = attacksOf(after_.at(answer.from()), answer.from(), after_.occupied());
        const bool heldPawn = sequel.isPromotion() && (guarded.has(sequel.from()) || answer.from() == ward);
        const Points points = payOf(ply_ + 2);
        if (ward == landing_ || ward == answer.destination() ||
            !(after_.at(ward).is(!us_) || sequel.isPromotion() || points == mateWorth) || points <= 0 ||
            !(guarded.has(ward) || heldPawn) || then.attackersOf(ward, !us_).has(answer.destination()) ||
            winningsOn(before_, ward) >= points)
            return std::nullopt;
        if (!isTaken() && !line_.checks(ply_) && canFleeAndGuard(answer.from(), ward))
            return std::nullopt;
        const bool overloaded = isTaken() && line_.captures(ply_) && line_.profitOf(ply_) >= 0;
        return found(Motif::Deflection, points, {answer.from(), ward},
                     overloaded ? Form::Overload : Form::Plain);
    }

    bool canFleeAndGuard(Square defender, Square ward) const {
        return std::ranges::any_of(legalMoves(after_), [&](Move move) {
            return move.from() == defender && exchangeAfter(after_, move).value_or(Exchange()).balance >= 0 &&
                   after_.after(move).attackersOf(ward, !us_).has(move.destination());
        });
    }

    /// What takes our piece is attacked on that square, and suffers for it.
    Found attraction() const {
        if (!hasSequel() || !isTaken())
            return std::nullopt;
        const Square lured = line_.move(ply_ + 1).from();
        const Square attacker = line_.move(ply_ + 2).destination();
        if (worth(lured) < pointsOf(PieceType::Rook) || attacker == landing_ || isPawnEnding(before_) ||
            !line_.position(ply_ + 3).attackersOf(landing_, us_).has(attacker))
            return std::nullopt;
        const auto fall = line_.fallOf(landing_, ply_ + 2, std::min(end_, ply_ + 5));
        if (lured != after_.king(!us_) && !(fall && line_.move(fall->ply).to() == landing_))
            return std::nullopt;
        return found(Motif::Attraction, combination_.harvest.gain, {lured});
    }

    /// We could take back, do something forcing first, and take back after all.
    Found inBetween() const {
        const auto owed = owedSquare();
        if (!owed || !hasSequel() || landing_ == *owed || !before_.at(*owed).is(!us_) ||
            !legalCaptors(before_, *owed))
            return std::nullopt;
        const Move sequel = line_.move(ply_ + 2);
        const bool forces = line_.checks(ply_) || line_.captures(ply_) || targetsOf(after_, landing_);
        const bool couldHave = legalCaptors(before_, *owed).has(sequel.from());
        // If the answer takes a guard away, it is a deflection.
        const bool deflects = after_.attackersOf(*owed, !us_).has(line_.move(ply_ + 1).from());
        if (sequel.to() != *owed || !line_.captures(ply_ + 2) || !forces || !couldHave || deflects)
            return std::nullopt;
        return found(Motif::InBetween, combination_.harvest.gain, {*owed});
    }

    std::ptrdiff_t safeMovesFrom(Square from) const {
        return std::ranges::count_if(legalMoves(after_), [&](Move move) {
            return move.from() == from && exchangeAfter(after_, move).value_or(Exchange()).balance >= 0;
        });
    }

    /// The few squares that look safe are not, if the best defence is to let the piece go.
    Found trap() const {
        if (after_.inCheck())
            return std::nullopt;
        const Position again = after_.after(Move());
        for (const Square prey : after_.pieces(!us_) - after_.pieces(PieceType::Pawn) - after_.king(!us_)) {
            const auto fall = fallOf(prey);
            // A move does not trap what was there for the taking already.
            if (!fall || winningsOn(again, prey) <= winningsOn(before_, prey) || pinnerOf(after_, prey))
                continue;
            // A hunt that has yet to be prepared is too far off to be the cause.
            if (const auto escapes = safeMovesFrom(prey); escapes <= (ply_ == combination_.first ? 2 : 0))
                return found(Motif::Trap, payOf(fall->ply), {prey},
                             escapes == 0 ? Form::Plain : Form::Cornered);
        }
        return std::nullopt;
    }

    /// After the move two things can be won, by different pieces or with check, and one of them is.
    Found doubleAttack() const {
        const Position again = after_.after(Move());
        std::vector<Square> victims;
        Points points = 0;
        bool fresh = after_.inCheck();
        if (after_.inCheck())
            victims.push_back(after_.king(!us_));
        for (const Square prey : after_.pieces(!us_) - after_.king(!us_)) {
            const bool loose = after_.inCheck()
                                   ? after_.attackersOf(prey, us_) && !after_.attackersOf(prey, !us_)
                                   : winningsOn(again, prey) > 0;
            const auto fall = loose ? fallOf(prey) : std::nullopt;
            if (!loose || (!fall && worth(prey) == 1 && combination_.harvest.gain > 1))
                continue;
            victims.push_back(prey);
            fresh = fresh || winningsOn(before_, prey) == 0;
            points = std::max(points, fall && fall->ply == ply_ + 2 ? payOf(fall->ply) : 0);
        }
        if (victims.size() != 2 || !fresh || points == 0 || isTaken())
            return std::nullopt;
        return found(Motif::DoubleAttack, points, victims);
    }

    /// One more attacker, on something that can neither move nor be guarded again.
    Found siege() const {
        for (const Square prey : attackedBy(landing_) - after_.king(!us_)) {
            const auto fall = fallOf(prey);
            if (fall && fall->ply == ply_ + 2 && line_.move(fall->ply).to() == prey &&
                winningsOn(before_, prey) == 0 && !after_.inCheck() &&
                (worth(prey) == 1 || safeMovesFrom(prey) == 0) && winningsOn(after_.after(Move()), prey) > 0)
                return found(Motif::Siege, payOf(fall->ply), {prey});
        }
        return std::nullopt;
    }

    /// Found at the pawn's first step. It queens, or a piece has to be given for it.
    Found promotion() const {
        if (!before_.at(move_.from()).is(PieceType::Pawn) ||
            line_.originOf(move_.from(), ply_, combination_.first) != move_.from())
            return std::nullopt;
        for (int ply = ply_; ply < end_; ply += 2) {
            const Move step = line_.move(ply);
            if (line_.originOf(step.from(), ply, ply_) != move_.from())
                continue;
            const bool costs = step.to().rank() == rankFrom(us_, 6) && ply + 2 < end_ &&
                               line_.move(ply + 2).to() == step.to() && line_.profitOf(ply) > 1;
            if ((step.isPromotion() && payOf(ply) > 0) || costs)
                return found(Motif::Promotion, payOf(ply), {});
        }
        return std::nullopt;
    }

    Found mateThreat() const {
        if (!hasSequel() || end_ > ply_ + 6 || before_.at(move_.from()).is(PieceType::King) ||
            line_.endsInMate() || !threatenedMate(after_))
            return std::nullopt;
        return found(Motif::MateThreat, combination_.harvest.gain, {after_.king(!us_)});
    }

    Found mate() const {
        if (!isCheckmate(after_))
            return std::nullopt;
        return found(Motif::Mate, mateWorth, {after_.king(!us_)},
                     isBackRankCheck(after_) ? Form::BackRank : Form::Plain);
    }

    const Combination& combination_;
    const PlayedLine& line_;
    int ply_;
    int end_;
    Move move_;
    Square landing_;
    const Position& before_;
    const Position& after_;
    Color us_;
};

} // namespace

void addStrikes(const Combination& combination, int ply, std::vector<Tactic>& tactics) {
    Strike(combination, ply).addTo(tactics);
}

} // namespace sightline
