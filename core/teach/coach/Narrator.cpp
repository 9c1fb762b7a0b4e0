#include "teach/coach/Narrator.h"

#include "chess/notation/Names.h"
#include "chess/notation/Phrase.h"
#include "teach/coach/Patterns.h"

#include <cassert>

namespace sightline {
namespace {

/// As much as a beginner follows in print.
constexpr int mostPliesQuoted = 6;

} // namespace

Mark arrowOf(Move move, Ink ink) {
    return {move.from(), move.destination(), ink};
}

Mark ringOn(Square square, Ink ink) {
    return {square, square, ink};
}

std::string Narrator::piece(Square square, int ply) const {
    assert(line_.position(ply).at(square));
    const Square seenOn = line_.originOf(square, ply, first_);
    const Position& seen = line_.position(first_);
    const Piece man = seen.at(seenOn);
    // A square would mislead, for a piece that has left it by then.
    if (seenOn != square || man == Piece(listener_, PieceType::King))
        return man.is(listener_) ? phrase("your %1", nameOf(man.type()))
                                 : phrase("the %1", nameOf(man.type()));
    return man.is(listener_) ? phrase("your %1 on %2", nameOf(man.type()), square.name())
                             : thePieceOn(seen, square);
}

std::string Narrator::striker(const Tactic& tactic) const {
    return piece(line_.move(tactic.ply).from(), tactic.ply);
}

std::string Narrator::victim(const Tactic& tactic, std::size_t index) const {
    return piece(tactic.victims.at(index), isPlainCapture(tactic.motif) ? tactic.ply : tactic.ply + 1);
}

std::string Narrator::lead(const Tactic& tactic) const {
    const bool lures = tactic.motif == Motif::Attraction ||
                       (tactic.motif == Motif::Deflection && tactic.form == Tactic::Form::Plain);
    if ((tactic.ply == first_ && !lures) || tactic.motif == Motif::Promotion)
        return {};
    const std::string square = line_.move(first_).destination().name();
    const std::string mover = piece(line_.move(first_).from(), first_);
    const bool taken = line_.move(first_ + 1).to() == line_.move(first_).to();
    if (taken && line_.profitOf(first_) < 0)
        return phrase("First %1 is sacrificed on %2.", mover, square);
    if (taken && line_.captures(first_))
        return phrase("First comes an exchange on %1.", square);
    if (line_.captures(first_))
        return phrase("First %1 takes on %2.", mover, square);
    if (line_.checks(first_))
        return phrase("First %1 gives check from %2.", mover, square);
    if (const auto target = newTargetOf(line_.position(first_), line_.move(first_)))
        return phrase("First %1 attacks %2.", mover, piece(*target, first_ + 1));
    return phrase("First %1 goes to %2.", mover, square);
}

std::string Narrator::arrival(int ply) const {
    const Move move = line_.move(ply);
    const std::string mover = piece(move.from(), ply);
    const std::string square = move.destination().name();
    const auto target = newTargetOf(line_.position(ply), move);
    if (!target)
        return capitalised(phrase("%1 can go to %2.", mover, square));
    const std::string prey = piece(*target, ply + 1);
    return capitalised(line_.captures(ply) ? phrase("%1 can take on %2 and attack %3.", mover, square, prey)
                                           : phrase("%1 can go to %2 and attack %3.", mover, square, prey));
}

std::string Narrator::discovery(const Tactic& tactic) const {
    const Move move = line_.move(tactic.ply);
    const std::string slider = piece(tactic.agent, tactic.ply + 1);
    if (tactic.form == Tactic::Form::Check)
        return phrase("%1 can move away with a discovered check from %2.", striker(tactic), slider);
    const std::string uncovered = phrase("That uncovers an attack by %1 on %2.", slider, victim(tactic, 0));
    const std::string square = move.destination().name();
    if (line_.checks(tactic.ply))
        return phrase("%1 can give check from %2.", striker(tactic), square) + ' ' + uncovered;
    if (line_.captures(tactic.ply))
        return phrase("%1 can take on %2.", striker(tactic), square) + ' ' + uncovered;
    const bool hitsAnother = newTargetOf(line_.position(tactic.ply), move) != tactic.victims.front();
    return (hitsAnother ? arrival(tactic.ply) : phrase("%1 can go to %2.", striker(tactic), square)) + ' ' +
           uncovered;
}

std::string Narrator::sentences(const Tactic& tactic) const {
    const std::string start = lead(tactic);
    return start.empty() ? sentence(tactic) : start + ' ' + sentence(tactic);
}

std::string Narrator::pin(const Tactic& tactic) const {
    const std::string front = victim(tactic, 0);
    const std::string back = victim(tactic, 1);
    if (tactic.form == Tactic::Form::Plain)
        return phrase("%1 can pin %2 to %3.", striker(tactic), front, back);
    if (tactic.form == Tactic::Form::Pressure)
        return phrase("%1 can attack %2, which is pinned to %3.", striker(tactic), front, back);
    return phrase("%1 is pinned to %2, so it does not really guard %3.", front, back,
                  line_.move(tactic.ply).destination().name());
}

std::string Narrator::deflection(const Tactic& tactic) const {
    const std::string defender = victim(tactic, 0);
    const Square ward = tactic.victims.back();
    const Move sequel = line_.move(tactic.ply + 2);
    if (sequel.isPromotion())
        return phrase("%1 is drawn away, and then %2 promotes.", defender,
                      piece(sequel.from(), tactic.ply + 2));
    if (tactic.form == Tactic::Form::Overload)
        return phrase("%1 has too much to do: it cannot guard both %2 and %3.", defender,
                      line_.move(tactic.ply).to().name(), ward.name());
    if (!line_.position(tactic.ply + 1).at(ward))
        return phrase("%1 is drawn away from guarding the square %2.", defender, ward.name());
    return phrase("%1 is drawn away from guarding %2.", defender, victim(tactic, 1));
}

std::string Narrator::inBetween(const Tactic& tactic) const {
    const std::string square = tactic.victims.front().name();
    if (line_.checks(tactic.ply))
        return phrase("Taking back on %1 can wait: %2 gives a check in between.", square, striker(tactic));
    if (line_.captures(tactic.ply))
        return phrase("Taking back on %1 can wait: %2 makes another capture in between.", square,
                      striker(tactic));
    return phrase("Taking back on %1 can wait: %2 makes a threat in between.", square, striker(tactic));
}

std::string Narrator::sentence(const Tactic& tactic) const {
    const std::string actor = striker(tactic);
    const Move move = line_.move(tactic.ply);
    std::vector<std::string> victims;
    const std::size_t named = tactic.motif == Motif::Deflection ? 1 : tactic.victims.size();
    for (std::size_t index = 0; index < std::min<std::size_t>(named, 3); ++index)
        victims.push_back(victim(tactic, index));
    std::string text;
    switch (tactic.motif) {
    case Motif::Hanging: text = phrase("%1 can take %2, which nothing guards.", actor, victims[0]); break;
    case Motif::CheaperAttacker:
        text = phrase("%1 can take %2, which is worth more.", actor, victims[0]);
        break;
    case Motif::Miscount:
        text =
            tactic.form == Tactic::Form::Plain
                ? phrase("%1 can take %2, which has too few guards.", actor, victims[0])
                : phrase("%1 can take %2, and taking back would only make things worse.", actor, victims[0]);
        break;
    case Motif::Fork: text = phrase("%1 can fork %2.", actor, listOf(victims)); break;
    case Motif::Pin: text = pin(tactic); break;
    case Motif::Skewer:
        text = phrase("%1 can skewer %2 and win %3 behind it.", actor, victims[0], victims[1]);
        break;
    case Motif::Discovery: text = discovery(tactic); break;
    case Motif::Trap:
        text = tactic.form == Tactic::Form::Plain
                   ? phrase("%1 can trap %2, which has no safe square to go to.", actor, victims[0])
                   : phrase("%1 can go after %2, which has few squares to go to.", actor, victims[0]);
        break;
    case Motif::DoubleAttack:
        text = line_.captures(tactic.ply) ? phrase("%1 can take on %2.", actor, move.to().name())
                                          : phrase("%1 can go to %2.", actor, move.destination().name());
        text += ' ' + phrase("Then both %1 and %2 are attacked.", victims[0], victims[1]);
        break;
    case Motif::Siege:
        text = phrase("%1 can attack %2, and there is no good way to save it.", actor, victims[0]);
        break;
    case Motif::RemovedDefender:
        text = phrase("%1 can take %2, which guards %3.", actor, piece(move.captureSquare(), tactic.ply),
                      victims[0]);
        break;
    case Motif::Deflection: text = deflection(tactic); break;
    case Motif::Attraction:
        text = phrase("%1 is lured to %2, and attacked there.", victims[0], move.to().name());
        break;
    case Motif::InBetween: text = inBetween(tactic); break;
    case Motif::Promotion: text = phrase("%1 can go on to promote.", actor); break;
    case Motif::MateThreat:
        text = phrase("%1 can threaten checkmate, and stopping that is costly.", actor);
        break;
    default:
        assert(tactic.motif == Motif::Mate);
        text = tactic.form == Tactic::Form::BackRank
                   ? phrase("%1 can give checkmate on the back rank.", actor)
                   : phrase("%1 can give checkmate.", actor);
    }
    return capitalised(text);
}

std::vector<Mark> Narrator::marks(const Tactic& tactic, Ink ink) const {
    std::vector<Mark> marks{arrowOf(line_.move(first_), ink)};
    const bool drawsLines =
        tactic.ply == first_ && (tactic.motif == Motif::Fork || tactic.motif == Motif::Discovery);
    if (tactic.ply == first_ && (tactic.motif == Motif::Pin || tactic.motif == Motif::Skewer))
        marks.push_back({tactic.agent, tactic.victims.back(), Ink::Yellow});
    const int ply = isPlainCapture(tactic.motif) ? tactic.ply : tactic.ply + 1;
    for (const Square square : tactic.victims) {
        if (drawsLines)
            marks.push_back({tactic.agent, square, Ink::Yellow});
        else if (line_.position(ply).at(square))
            marks.push_back(ringOn(line_.originOf(square, ply, first_), Ink::Yellow));
    }
    if (tactic.motif == Motif::Promotion)
        marks.push_back(
            ringOn(line_.originOf(line_.move(tactic.ply).from(), tactic.ply, first_), Ink::Yellow));
    return marks;
}

std::string Narrator::withMoves(std::string sentence, int until) const {
    if (sentence.ends_with('.'))
        sentence.pop_back();
    const bool cut = until - first_ > mostPliesQuoted + 1;
    return sentence + " (" + line_.text(first_, cut ? first_ + mostPliesQuoted - 1 : until) +
           (cut ? " …)." : ").");
}

} // namespace sightline
