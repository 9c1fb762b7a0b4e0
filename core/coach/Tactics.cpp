#include "coach/Tactics.h"

#include "notation/MoveWriter.h"
#include "notation/Names.h"
#include "notation/Phrase.h"
#include "rules/MoveGen.h"
#include "sight/Exchange.h"
#include "sight/ThreatMap.h"

namespace sightline {
namespace {

Points worthOf(Piece piece) {
    return piece.is(PieceType::King) ? 100 : pointsOf(piece.type());
}

/// Examines one move of a line.
class Strike {
public:
    Strike(const PlayedLine& line, int ply, PlayedLine::Harvest harvest)
        : line_(line), ply_(ply), harvest_(harvest), move_(line.move(ply)), landing_(move_.destination()),
          before_(line.position(ply)), after_(line.position(ply + 1)), us_(before_.sideToMove()) {}

    std::optional<Tactic> identify() const {
        for (const auto test :
             {&Strike::hanging, &Strike::discovery, &Strike::fork, &Strike::skewer, &Strike::pin,
              &Strike::removedDefender, &Strike::trap, &Strike::promotion, &Strike::mateThreat})
            if (auto tactic = (this->*test)())
                return tactic;
        return std::nullopt;
    }

private:
    Tactic found(Motif motif, std::string clause, std::vector<Mark> marks) const {
        marks.insert(marks.begin(), {move_.from(), landing_, Ink::Red});
        return {motif, ply_, std::move(clause), std::move(marks)};
    }

    std::string piece(Square square) const { return thePieceOn(after_, square); }
    /// A pawn picked up on the way does not explain the loss of a rook.
    bool explainsHarvest(Points points) const { return 2 * points >= harvest_.gain; }

    /// Within our next two moves.
    std::optional<PlayedLine::Fall> fallOf(Square square) const {
        if (after_.at(square).is(PieceType::King) || !explainsHarvest(worthOf(after_.at(square))))
            return std::nullopt;
        return line_.fallOf(square, ply_ + 1, std::min(harvest_.plies, ply_ + 5));
    }

    bool fallsTo(Square square, Square captor) const {
        const auto fall = fallOf(square);
        return fall && fall->captor == captor;
    }

    /// What the piece attacks that is the king, dearer than itself, or undefended.
    Bitboard targetsOf(Square from) const {
        const Piece attacker = after_.at(from);
        Bitboard targets;
        for (const Square target : attacksOf(attacker, from, after_.occupied()) & after_.pieces(!us_))
            if (worthOf(after_.at(target)) > worthOf(attacker) || !after_.attackersOf(target, !us_))
                targets |= target;
        return targets;
    }

    /// The enemy piece that `front` shields from the slider.
    std::optional<Square> behind(Square slider, Square front) const {
        const Piece attacker = after_.at(slider);
        const Bitboard revealed = attacksOf(attacker, slider, after_.occupied() - front) -
                                  attacksOf(attacker, slider, after_.occupied());
        const Bitboard hit = revealed & after_.pieces(!us_);
        return hit ? std::optional(hit.first()) : std::nullopt;
    }

    std::optional<Tactic> hanging() const {
        const Square square = move_.captureSquare();
        const auto capture = before_.captured(move_) ? bestCapture(before_, square) : std::nullopt;
        if (!capture || capture->gain <= 0 || !explainsHarvest(capture->gain))
            return std::nullopt;
        const std::string victim = thePieceOn(before_, square);
        const Mark ring{square, square, Ink::Red};
        const Bitboard defenders = after_.attackersOf(landing_, !us_);
        if (!defenders)
            return found(Motif::Hanging,
                         phrase("which takes %1, left hanging with nothing to take back", victim), {ring});
        if (worthOf(before_.at(move_.from())) < worthOf(before_.captured(move_)))
            return found(Motif::Hanging, phrase("which takes %1 with a cheaper piece", victim), {ring});
        if (const Square king = after_.king(!us_); !legalCaptors(after_, landing_) && !defenders.has(king)) {
            const Square defender = defenders.first();
            const Bitboard pinners =
                after_.attackersOf(king, us_, after_.occupied() - defender) - after_.checkers();
            if (!pinners)
                return std::nullopt;
            return found(Motif::Pin, phrase("which takes %1 because %2 is pinned", victim, piece(defender)),
                         {ring, {pinners.first(), king, Ink::Yellow}});
        }
        return found(Motif::Hanging, phrase("which takes %1, where it has too few defenders", victim),
                     {ring});
    }

    std::optional<Tactic> discovery() const {
        const Bitboard sliders = (after_.diagonalSliders() | after_.straightSliders()) & after_.pieces(us_);
        for (const Square slider : sliders - landing_) {
            for (const Square target : targetsOf(slider)) {
                if (!between(slider, target).has(move_.from()))
                    continue;
                bool pays = fallsTo(target, slider) || explainsHarvest(gainOf(before_, move_));
                for (const Square other : targetsOf(landing_))
                    pays = pays || fallsTo(other, landing_);
                if (pays)
                    return found(
                        Motif::Discovery,
                        target == after_.king(!us_)
                            ? phrase("a discovered check from %1", piece(slider))
                            : phrase("a discovered attack by %1 on %2", piece(slider), piece(target)),
                        {{slider, target, Ink::Yellow}});
            }
        }
        return std::nullopt;
    }

    std::optional<Tactic> fork() const {
        Bitboard targets;
        std::vector<Mark> marks;
        bool pays = false;
        for (const Square target : targetsOf(landing_)) {
            if (!explainsHarvest(worthOf(after_.at(target))))
                continue;
            targets |= target;
            marks.push_back({landing_, target, Ink::Yellow});
            // The best defence may be to take the forker and be taken back.
            const auto forker = line_.fallOf(landing_, ply_ + 1, ply_ + 2);
            pays =
                pays || fallsTo(target, landing_) || (forker && forker->captor == target && fallOf(target));
        }
        if (!targets.several() || !pays)
            return std::nullopt;
        return found(Motif::Fork, phrase("a fork of %1", thePiecesOn(after_, targets)), marks);
    }

    std::optional<Tactic> skewer() const {
        for (const Square front : targetsOf(landing_)) {
            const auto back = behind(landing_, front);
            if (back && worthOf(after_.at(front)) >= worthOf(after_.at(*back)) && fallsTo(*back, landing_))
                return found(Motif::Skewer, phrase("a skewer through %1 to %2", piece(front), piece(*back)),
                             {{landing_, *back, Ink::Yellow}});
        }
        return std::nullopt;
    }

    /// The move makes the pin, or attacks what is pinned already.
    std::optional<Tactic> pin() const {
        for (const Square front :
             attacksOf(after_.at(landing_), landing_, after_.occupied()) & after_.pieces(!us_)) {
            for (const Square pinner : after_.attackersOf(front, us_)) {
                const auto back = behind(pinner, front);
                if (!back || worthOf(after_.at(*back)) <= worthOf(after_.at(front)) ||
                    worthOf(after_.at(*back)) <= worthOf(after_.at(pinner)))
                    continue;
                const auto fall = fallOf(front);
                const bool held = fall && lineThrough(pinner, front).has(line_.move(fall->ply).to());
                if (!held && !fallsTo(*back, pinner))
                    continue;
                return found(Motif::Pin,
                             pinner == landing_ ? phrase("which pins %1 to %2", piece(front), piece(*back))
                                                : phrase("which attacks %1 while it is pinned to %2",
                                                         piece(front), piece(*back)),
                             {{pinner, *back, Ink::Yellow}, {front, front, Ink::Red}});
            }
        }
        return std::nullopt;
    }

    std::optional<Tactic> removedDefender() const {
        if (!before_.captured(move_) || ply_ + 2 >= harvest_.plies)
            return std::nullopt;
        const Square ward = line_.move(ply_ + 2).to();
        if (ward == landing_ || !before_.at(ward).is(!us_) || !fallOf(ward) ||
            !before_.attackersOf(ward, !us_).has(landing_) ||
            bestCapture(before_, ward).value_or(Capture()).gain > 0 ||
            bestCapture(line_.position(ply_ + 2), ward).value_or(Capture()).gain <= 0)
            return std::nullopt;
        return found(Motif::RemovedDefender, phrase("which removes the defender of %1", piece(ward)),
                     {{landing_, ward, Ink::Yellow}, {ward, ward, Ink::Red}});
    }

    bool hasSafeMove(Square from) const {
        for (const Move move : legalMoves(after_))
            if (move.from() == from && exchangeAfter(after_, move).value_or(Exchange()).balance >= 0)
                return true;
        return false;
    }

    std::optional<Tactic> trap() const {
        if (after_.inCheck())
            return std::nullopt;
        const Position again = after_.after(Move());
        // A move does not trap what was there for the taking already.
        const auto isWon = [](const Position& position, Square prey) {
            return bestCapture(position, prey).value_or(Capture()).gain > 0;
        };
        for (const Square prey :
             after_.pieces(!us_) - after_.pieces(PieceType::Pawn) - after_.pieces(PieceType::King))
            if (fallOf(prey) && isWon(again, prey) && !isWon(before_, prey) && !hasSafeMove(prey))
                return found(Motif::Trap, phrase("which traps %1", piece(prey)), {{prey, prey, Ink::Red}});
        return std::nullopt;
    }

    std::optional<Tactic> promotion() const {
        Square pawn = move_.from();
        for (int ply = ply_; ply < harvest_.plies && line_.move(ply).from() == pawn; ply += 2) {
            pawn = line_.move(ply).to();
            if (line_.move(ply).isPromotion())
                return found(Motif::Promotion, phrase("and the pawn promotes on %1", pawn.name()),
                             {{pawn, pawn, Ink::Yellow}});
        }
        return std::nullopt;
    }

    std::optional<Tactic> mateThreat() const {
        const std::vector<Threat> threats = threatMapOf(after_).threats;
        if (threats.empty() || threats.front().kind != Threat::Kind::Mate || harvest_.plies > ply_ + 5)
            return std::nullopt;
        const Move mate = threats.front().move;
        return found(Motif::MateThreat, phrase("which threatens %1", localSanOf(after_.after(Move()), mate)),
                     {{mate.from(), mate.destination(), Ink::Yellow}});
    }

    const PlayedLine& line_;
    int ply_;
    PlayedLine::Harvest harvest_;
    Move move_;
    Square landing_;
    const Position& before_;
    const Position& after_;
    Color us_;
};

} // namespace

std::optional<Tactic> tacticIn(const PlayedLine& line, int ply, PlayedLine::Harvest harvest) {
    bool forced = true;
    for (int strike = ply; strike < std::min(harvest.plies, ply + 7); strike += 2) {
        if (auto tactic = Strike(line, strike, harvest).identify()) {
            // Taking back is no tactic, nor is taking what a later, unforced reply has left loose.
            const bool takesBack = strike > ply && line.move(strike).to() == line.move(strike - 1).to();
            if (strike > ply) // the board that would be drawn on is not the one shown
                tactic->marks = {{line.move(ply).from(), line.move(ply).destination(), Ink::Red}};
            if (tactic->motif != Motif::Hanging || (forced && !takesBack))
                return tactic;
        }
        forced = forced &&
                 (line.position(strike).captured(line.move(strike)) || line.position(strike + 1).inCheck());
    }
    return std::nullopt;
}

} // namespace sightline
