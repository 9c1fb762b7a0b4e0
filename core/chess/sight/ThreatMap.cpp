#include "chess/sight/ThreatMap.h"

#include "chess/notation/MoveWriter.h"
#include "chess/notation/Names.h"
#include "chess/notation/Phrase.h"
#include "chess/rules/MoveGen.h"
#include "chess/sight/Exchange.h"

#include <cassert>
#include <functional>

namespace sightline {
namespace {

/// The captures by which the side to move wins material.
std::vector<Capture> winningCaptures(const Position& position) {
    std::vector<Capture> captures;
    const Color prey = !position.sideToMove();
    for (const Square target : position.pieces(prey) - position.king(prey))
        if (const auto capture = bestCapture(position, target); capture && capture->gain > 0)
            captures.push_back(*capture);
    return captures;
}

void addPinsAgainst(const Position& position, Square behind, std::vector<Pin>& pins) {
    const Piece shielded = position.at(behind);
    Bitboard pinners =
        (bishopRays(behind) & position.diagonalSliders()) | (rookRays(behind) & position.straightSliders());
    if (shielded.is(PieceType::Queen))
        pinners -= position.pieces(PieceType::Queen);
    for (const Square pinner : pinners& position.pieces(!shielded.color())) {
        const Bitboard shields = between(pinner, behind) & position.occupied();
        if (!shields.several() &&
            (shields & position.pieces(shielded.color())) - position.pieces(PieceType::King))
            pins.push_back({pinner, shields.first(), behind});
    }
}

/// What the piece on `from` attacks that cannot simply be left where it is.
Bitboard worthwhileTargets(const Position& position, Square from) {
    const Piece attacker = position.at(from);
    const Color prey = !attacker.color();
    Bitboard targets;
    for (const Square target : (attacksOf(attacker, from, position.occupied()) & position.pieces(prey)) -
                                   position.pieces(PieceType::Pawn)) {
        const PieceType type = position.at(target).type();
        const bool dearer = !attacker.is(PieceType::King) && pointsOf(type) > pointsOf(attacker.type());
        if (type == PieceType::King || dearer || !position.attackersOf(target, prey))
            targets |= target;
    }
    return targets;
}

/// A fork counts only if every reply leaves a winning capture of a target, or of the piece that took the
/// forker.
std::optional<Threat> forkBy(const Position& position, Move move, const Position& after) {
    const Bitboard targets = worthwhileTargets(after, move.destination());
    if (!targets.several())
        return std::nullopt;
    std::optional<Points> least;
    for (const Move reply : legalMoves(after)) {
        const Position next = after.after(reply);
        Points regained = 0;
        for (const Square target :
             ((targets | reply.to()) & next.pieces(after.sideToMove())) - next.pieces(PieceType::King))
            regained = std::max(regained, bestCapture(next, target).value_or(Capture()).gain);
        const Points gain = regained - gainOf(after, reply);
        if (gain <= 0)
            return std::nullopt;
        least = std::min(gain, least.value_or(gain));
    }
    return least ? std::optional(Threat{Threat::Kind::Fork, move, *least + gainOf(position, move), targets})
                 : std::nullopt;
}

std::vector<Threat> threatsIn(const Position& passed, const std::vector<Capture>& captures) {
    std::vector<Threat> threats;
    for (const Move move : legalMoves(passed)) {
        const Position after = passed.after(move);
        if (isCheckmate(after))
            threats.push_back({Threat::Kind::Mate, move});
        else if (const auto fork = forkBy(passed, move, after))
            threats.push_back(*fork);
    }
    const auto isMate = [](const Threat& threat) { return threat.kind == Threat::Kind::Mate; };
    if (std::any_of(threats.begin(), threats.end(), isMate)) {
        std::erase_if(threats, std::not_fn(isMate));
        return threats;
    }
    for (const Capture& capture : captures)
        if (std::none_of(threats.begin(), threats.end(),
                         [&](const Threat& known) { return known.move == capture.move; }))
            threats.push_back({Threat::Kind::Capture, capture.move, capture.gain});
    std::stable_sort(threats.begin(), threats.end(),
                     [](const Threat& a, const Threat& b) { return a.gain > b.gain; });
    return threats;
}

std::string threatInWords(const Position& passed, const Threat& threat) {
    const std::string san = localSanOf(passed, threat.move);
    switch (threat.kind) {
    case Threat::Kind::Mate: return phrase("checkmate with %1", san);
    case Threat::Kind::Capture:
        return phrase("to win material by taking %1", thePieceOn(passed, threat.move.captureSquare()));
    case Threat::Kind::Fork: break;
    }
    return phrase("%1, a fork of %2", san, thePiecesOn(passed, threat.targets));
}

} // namespace

ThreatMap threatMapOf(const Position& position) {
    ThreatMap map;
    for (const Square from : position.occupied())
        for (const Square square : attacksOf(position.at(from), from, position.occupied()))
            ++map.control[position.at(from).color()][square];
    for (const Square behind : position.pieces(PieceType::King) | position.pieces(PieceType::Queen))
        addPinsAgainst(position, behind, map.pins);

    const Position passed = position.after(Move());
    const std::vector<Capture> theirs = winningCaptures(passed);
    for (const auto& captures : {theirs, winningCaptures(position)})
        for (const Capture& capture : captures)
            map.hanging |= capture.move.captureSquare();
    if (!position.inCheck())
        map.threats = threatsIn(passed, theirs);
    return map;
}

std::string describeThreats(const Position& position, const std::vector<Threat>& threats) {
    const std::string opponent = nameOf(!position.sideToMove());
    if (position.inCheck())
        return phrase("%1 is in check from %2.", nameOf(position.sideToMove()),
                      thePiecesOn(position, position.checkers()));
    if (threats.empty())
        return phrase("%1 threatens no mate in one, winning capture or fork.", opponent);
    const Position passed = position.after(Move());
    const std::string first = threatInWords(passed, threats.front());
    if (threats.size() == 1)
        return phrase("%1 threatens %2.", opponent, first);
    return phrase("%1 threatens %2, and also %3.", opponent, first, threatInWords(passed, threats[1]));
}

std::string describeContest(const Position& position, Square square) {
    const Color owner = position.at(square).color();
    const Bitboard attackers = position.attackersOf(square, !owner);
    const Bitboard defenders = position.attackersOf(square, owner);
    assert(attackers);
    const std::string piece = thePieceOn(position, square);
    if (!defenders)
        return capitalised(
            phrase("%1 is attacked by %2, and nothing defends it.", piece, thePiecesOn(position, attackers)));
    return capitalised(phrase("%1 is attacked by %2, and defended by %3.", piece,
                              thePiecesOn(position, attackers), thePiecesOn(position, defenders)));
}

} // namespace sightline
