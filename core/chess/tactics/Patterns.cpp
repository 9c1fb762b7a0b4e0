#include "chess/tactics/Patterns.h"

#include "chess/rules/MoveGen.h"
#include "chess/tactics/Captures.h"
#include "chess/tactics/ForcingSearch.h"
#include "chess/tactics/Geometry.h"
#include "chess/tactics/MateSearch.h"

#include <tuple>

namespace sightline {
namespace {

/// Looks at one of the winner's moves. Each test asks whether the shape is on the board, and then whether the
/// line wins by it.
class PatternFinder {
public:
    PatternFinder(const MoveLine& line, const WinningPart& part, int ply)
        : line_(line), part_(part), ply_(ply), move_(line.move(ply)), landing_(move_.destination()),
          before_(line.position(ply)), after_(line.position(ply + 1)), us_(before_.sideToMove()) {}

    void addTo(std::vector<Pattern>& patterns) const {
        using Self = PatternFinder;
        for (const auto test :
             {&Self::capture, &Self::inBetween, &Self::trap, &Self::attraction, &Self::discovery,
              &Self::skewer, &Self::fork, &Self::deflection, &Self::removedGuard, &Self::promotion,
              &Self::pin, &Self::pinnedGuard, &Self::mateThreat, &Self::doubleAttack})
            if (auto pattern = (this->*test)())
                patterns.push_back(std::move(*pattern));
    }

private:
    using Kind = Pattern::Kind;
    using Found = std::optional<Pattern>;

    Points worth(Square square) const { return worthOf(after_.at(square)); }
    bool isPawn(Square square) const { return after_.at(square).is(PieceType::Pawn); }
    Square theirKing() const { return after_.king(!us_); }

    /// Whether the winner has another move in the winning part. Only then are there `answer` and `sequel`.
    bool hasSequel() const { return ply_ + 2 < part_.end; }
    Move answer() const { return line_.move(ply_ + 1); }
    Move sequel() const { return line_.move(ply_ + 2); }
    bool isTaken() const { return ply_ + 1 < line_.size() && answer().to() == landing_; }
    bool isTakenBy(Square square) const { return isTaken() && answer().from() == square; }

    Points payOf(int ply) const {
        return isCheckmate(line_.position(ply + 1)) ? matePoints : line_.profitOf(ply);
    }
    /// The capture of this piece with one of the winner's next two moves, if that wins something.
    std::optional<MoveLine::Fall> fallOf(Square square) const {
        const auto fall = line_.fallOf(square, ply_ + 1, std::min(part_.end, ply_ + 5));
        return fall && payOf(fall->ply) > 0 ? fall : std::nullopt;
    }
    Points winsBy(Square captor, Square square) const {
        const auto fall = fallOf(square);
        return fall && fall->captor == captor ? payOf(fall->ply) : 0;
    }

    /// Something that was there for the taking. Later in the line, that is only the result of a pattern.
    Found capture() const {
        if (ply_ != part_.first || !line_.captures(ply_))
            return std::nullopt;
        const Square square = move_.captureSquare();
        const Points points = std::min(winningsOn(before_, square), line_.profitOf(ply_));
        const bool onlyTakesBack = square == part_.lastCapture && hasSequel() && points < part_.points;
        if (points <= 0 || onlyTakesBack)
            return std::nullopt;
        const bool cheaper = worthOf(before_.at(move_.from())) < worthOf(before_.at(square));
        const Kind guarded = cheaper ? Kind::CheaperAttacker : Kind::Outnumbered;
        const Kind kind = after_.attackersOf(landing_, !us_) ? guarded : Kind::Hanging;
        return Pattern{kind, ply_, points, move_.from(), {square}};
    }

    Found inBetween() const {
        const auto owed = ply_ == part_.first
                              ? part_.lastCapture
                              : captureSquareOf(line_.position(ply_ - 1), line_.move(ply_ - 1));
        if (!owed || !hasSequel() || landing_ == *owed || !before_.at(*owed).is(!us_))
            return std::nullopt;
        const bool forces = line_.checks(ply_) || line_.captures(ply_) || targetsOf(after_, landing_);
        const bool takesBack = sequel().to() == *owed && line_.captures(ply_ + 2);
        const bool couldHave = legalCaptors(before_, *owed).has(sequel().from());
        const bool deflects = after_.attackersOf(*owed, !us_).has(answer().from());
        if (!forces || !takesBack || !couldHave || deflects)
            return std::nullopt;
        return Pattern{Kind::InBetween, ply_, part_.points, landing_, {*owed}};
    }

    Found trap() const {
        if (after_.inCheck())
            return std::nullopt;
        const Position again = after_.after(Move());
        for (const Square prey : after_.pieces(!us_) - after_.pieces(PieceType::Pawn) - theirKing()) {
            const auto fall = fallOf(prey);
            if (!fall || pinnerOf(after_, prey))
                continue;
            // A move does not trap what was there for the taking already.
            const bool isOwnWork = !before_.inCheck() || attackedFrom(after_, landing_).has(prey);
            if (isOwnWork && winningsOn(again, prey) > winningsOn(before_, prey) && !canEscape(prey))
                return Pattern{Kind::Trap, ply_, payOf(fall->ply), landing_, {prey}};
        }
        return std::nullopt;
    }

    bool canEscape(Square prey) const { return safeMovesOf(after_, prey) > 0; }

    Found attraction() const {
        if (!hasSequel() || !isTaken() || (ply_ == part_.first && line_.profitOf(ply_) > 0))
            return std::nullopt;
        const Square lured = answer().from();
        const Square attacker = sequel().destination();
        if (worth(lured) < pointsOf(PieceType::Rook) || attacker == landing_ ||
            !line_.position(ply_ + 3).attackersOf(landing_, us_).has(attacker))
            return std::nullopt;
        const auto fall = line_.fallOf(landing_, ply_ + 2, std::min(part_.end, ply_ + 5));
        if (lured != theirKing() && !(fall && line_.move(fall->ply).to() == landing_))
            return std::nullopt;
        return Pattern{Kind::Attraction, ply_, part_.points, landing_, {lured}};
    }

    /// The uncovered piece wins its target, or keeps the opponent busy while the moved piece wins something.
    Found discovery() const {
        if (move_.isCastling())
            return std::nullopt;
        Points ownPay = line_.captures(ply_) ? payOf(ply_) : 0;
        for (const Square other : attackedFrom(after_, landing_))
            ownPay = std::max(ownPay, winsBy(landing_, other));
        const Bitboard sliders = (after_.diagonalSliders() | after_.straightSliders()) & after_.pieces(us_);
        for (const Square slider : sliders - landing_) {
            for (const Square target : attackedFrom(after_, slider)) {
                const bool uncovers = static_cast<bool>(between(slider, target) & before_.occupied());
                if (!uncovers || (isPawn(target) && line_.captures(ply_)))
                    continue;
                const bool compels = !isPawn(target) && targetsOf(after_, slider).has(target);
                const Points points = target == theirKing()
                                          ? part_.points
                                          : std::max(winsBy(slider, target), compels ? ownPay : 0);
                if (points > 0)
                    return Pattern{Kind::Discovery, ply_, points, slider, {target}};
            }
        }
        return std::nullopt;
    }

    Found skewer() const {
        for (const Square front : attackedFrom(after_, landing_) - after_.pieces(PieceType::Pawn)) {
            const auto back = pieceBehind(after_, landing_, front);
            if (back && worth(front) >= worth(*back) && winsBy(landing_, *back) > 0)
                return Pattern{Kind::Skewer, ply_, winsBy(landing_, *back), landing_, {front, *back}};
        }
        return std::nullopt;
    }

    Found fork() const {
        Bitboard targets = targetsOf(after_, landing_);
        Points points = 0;
        std::optional<Square> won;
        for (const Square target : targets) {
            // The best defence may be to take the forker and be taken back.
            const Points pay =
                isTakenBy(target) && fallOf(target) ? line_.profitOf(ply_) : winsBy(landing_, target);
            if (pay > points) {
                points = pay;
                won = target;
            }
        }
        // A pawn is no threat that makes anyone give up a piece.
        if (won && !isPawn(*won))
            targets -= after_.pieces(PieceType::Pawn);
        if (!won || !targets.several())
            return std::nullopt;
        Pattern pattern{Kind::Fork, ply_, points, landing_};
        for (const Square target : targets)
            pattern.victims.push_back(target);
        std::ranges::stable_sort(pattern.victims, std::greater(),
                                 [this](Square square) { return worth(square); });
        return pattern;
    }

    /// The answer, a capture or a way out of an attack, takes a guard from its post.
    Found deflection() const {
        if (!hasSequel())
            return std::nullopt;
        const Square guard = answer().from();
        const Square ward = sequel().to();
        const Points points = payOf(ply_ + 2);
        const bool compelled = isTaken() || line_.checks(ply_) ||
                               (targetsOf(after_, landing_).has(guard) && !canFleeAndGuard(guard, ward));
        const Bitboard guarded = attacksOf(after_.at(guard), guard, after_.occupied());
        const bool heldPawn = sequel().isPromotion() && (guarded.has(sequel().from()) || guard == ward);
        const bool stillGuards = line_.position(ply_ + 2).attackersOf(ward, !us_).has(answer().destination());
        const bool isPrize = after_.at(ward).is(!us_) || sequel().isPromotion() || points == matePoints;
        if (!compelled || !(guarded.has(ward) || heldPawn) || stillGuards || !isPrize || ward == landing_ ||
            ward == answer().destination() || points <= winningsOn(before_, ward))
            return std::nullopt;
        const bool overloaded = isTaken() && line_.captures(ply_) && line_.profitOf(ply_) >= 0;
        return Pattern{overloaded ? Kind::Overload : Kind::Deflection, ply_, points, landing_, {guard, ward}};
    }

    bool canFleeAndGuard(Square guard, Square ward) const {
        return std::ranges::any_of(legalMoves(after_), [&](Move move) {
            return move.from() == guard && exchangeGain(after_, move) >= 0 &&
                   after_.after(move).attackersOf(ward, !us_).has(move.destination());
        });
    }

    Found removedGuard() const {
        if (!line_.captures(ply_) || !hasSequel() || !line_.captures(ply_ + 2))
            return std::nullopt;
        const Square ward = sequel().to();
        const Points points = payOf(ply_ + 2);
        if (ward == landing_ || !after_.at(ward).is(!us_) || !before_.attackersOf(ward, !us_).has(landing_) ||
            points <= winningsOn(before_, ward))
            return std::nullopt;
        return Pattern{Kind::RemovedGuard, ply_, points, landing_, {ward}};
    }

    /// Found at the pawn's first step.
    Found promotion() const {
        const Square pawn = move_.from();
        if (!before_.at(pawn).is(PieceType::Pawn) || line_.originOf(pawn, ply_, part_.first) != pawn)
            return std::nullopt;
        for (int ply = ply_; ply < part_.end; ply += 2) {
            const Move step = line_.move(ply);
            if (line_.originOf(step.from(), ply, ply_) != pawn)
                continue;
            const bool costsPiece = step.to().rank() == rankFrom(us_, 6) && ply + 2 < part_.end &&
                                    line_.move(ply + 2).to() == step.to() && line_.profitOf(ply) > 1;
            if ((step.isPromotion() && payOf(ply) > 0) || costsPiece)
                return Pattern{Kind::Promotion, ply_, payOf(ply), landing_};
        }
        return std::nullopt;
    }

    /// The move makes the pin, or attacks what is pinned already.
    Found pin() const {
        for (const auto [pinner, front, back] : pinsOn(after_, !us_)) {
            const bool makesPin = pinner == landing_;
            const bool backsPinner =
                attacksOf(after_.at(landing_), landing_, after_.occupied() - pinner).has(front);
            if (!(attackedFrom(after_, landing_).has(front) || backsPinner) ||
                (!makesPin && isTakenBy(front)))
                continue;
            const auto fall = fallOf(front);
            const bool held = fall && lineThrough(pinner, front).has(line_.move(fall->ply).to());
            const Points points = std::max(held ? payOf(fall->ply) : 0, winsBy(pinner, back));
            // Where the pinner checks too, the check is what wins the piece behind.
            const bool winsByCheck = makesPin && after_.inCheck() && (!held || isPawn(front));
            if (points > 0 && !winsByCheck)
                return Pattern{Kind::Pin, ply_, points, pinner, {front, back}};
        }
        return std::nullopt;
    }

    /// The piece lands where only a pinned piece could take it: that is illegal, or costs what is behind.
    Found pinnedGuard() const {
        const Bitboard guards = after_.attackersOf(landing_, !us_);
        for (const auto [pinner, guard, back] : pinsOn(after_, !us_)) {
            if (!guards.has(guard) || pinner == landing_)
                continue;
            const bool cannotTake = back == theirKing() && !legalCaptors(after_, landing_);
            const bool paysForIt =
                hasSequel() && isTakenBy(guard) && sequel().from() == pinner && sequel().to() == back;
            if (cannotTake || paysForIt)
                return Pattern{Kind::PinnedGuard, ply_, part_.points, pinner, {guard, back}};
        }
        return std::nullopt;
    }

    Found mateThreat() const {
        if (!hasSequel() || part_.points == matePoints || before_.at(move_.from()).is(PieceType::King) ||
            !threatenedMate(after_))
            return std::nullopt;
        return Pattern{Kind::MateThreat, ply_, part_.points, landing_, {theirKing()}};
    }

    /// After the move two things can be won, or one with check, and the next move wins one.
    Found doubleAttack() const {
        if (!hasSequel() || isTaken() || !line_.captures(ply_ + 2) || payOf(ply_ + 2) <= 0)
            return std::nullopt;
        const Position again = after_.after(Move());
        Bitboard victims = after_.inCheck() ? theirKing() : Bitboard();
        bool fresh = after_.inCheck();
        for (const Square prey : after_.pieces(!us_) - theirKing()) {
            const bool loose = after_.inCheck()
                                   ? after_.attackersOf(prey, us_) && !after_.attackersOf(prey, !us_)
                                   : winningsOn(again, prey) > 0;
            if (!loose || (isPawn(prey) && prey != sequel().to()))
                continue;
            victims |= prey;
            fresh = fresh || winningsOn(before_, prey) == 0;
        }
        if (victims.count() != 2 || !fresh || !victims.has(sequel().to()))
            return std::nullopt;
        const Square other = (victims - sequel().to()).first();
        return Pattern{Kind::DoubleAttack, ply_, payOf(ply_ + 2), landing_, {other, sequel().to()}};
    }

    const MoveLine& line_;
    const WinningPart& part_;
    int ply_;
    Move move_;
    Square landing_;
    const Position& before_;
    const Position& after_;
    Color us_;
};

} // namespace

std::vector<Pattern> patternsIn(const MoveLine& line, const WinningPart& part) {
    assert(part.first >= 0 && part.end <= line.size());
    std::vector<Pattern> patterns;
    for (int ply = part.first; ply < part.end; ply += 2)
        PatternFinder(line, part, ply).addTo(patterns);
    // A pawn picked up on the way does not explain the loss of a rook.
    const Points stake = std::min(part.points, pointsOf(PieceType::Queen));
    std::erase_if(patterns, [stake](const Pattern& pattern) { return 3 * pattern.points < stake; });
    std::ranges::stable_sort(patterns, {}, [stake](const Pattern& pattern) {
        const bool onlyDescribes = pattern.kind >= Pattern::Kind::Outnumbered;
        return std::tuple(2 * pattern.points < stake, onlyDescribes, pattern.ply, pattern.kind);
    });
    return patterns;
}

std::vector<Pattern> patternsIn(const Position& start, const std::vector<Move>& moves,
                                std::optional<Square> lastCapture) {
    const MoveLine line = MoveLine::untilQuiet(start, moves);
    const auto end = static_cast<int>(moves.size());
    const Color winner = start.sideToMove();
    const Points won = materialLead(line.position(line.size()), winner) - materialLead(start, winner);
    return patternsIn(line, {0, end, line.endsInMate() ? matePoints : std::max(won, 1), lastCapture});
}

std::optional<Square> captureSquareOf(const Position& before, Move move) {
    return before.captured(move) ? std::optional(move.to()) : std::nullopt;
}

} // namespace sightline
