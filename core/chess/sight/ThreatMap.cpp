#include "chess/sight/ThreatMap.h"

#include "chess/notation/MoveWriter.h"
#include "chess/notation/Names.h"
#include "chess/notation/Phrase.h"
#include "chess/rules/MoveGen.h"
#include "chess/tactics/Captures.h"
#include "chess/tactics/ForcingSearch.h"

#include <cassert>
#include <functional>

namespace sightline {
namespace {

constexpr int positionsForThreats = 20'000;

bool isGrave(const Position& position, const Pin& pin) {
    const Points shielded = worthOf(position.at(pin.behind));
    return shielded >= pointsOf(PieceType::Queen) && shielded > worthOf(position.at(pin.pinner));
}

/// A fork counts only if it wins more than the move itself takes, against every reply.
std::optional<Threat> forkBy(const Position& position, Move move, ForcingSearch& search) {
    const Position after = position.after(move);
    const Bitboard targets = targetsOf(after, move.destination()) - after.pieces(PieceType::Pawn);
    if (!targets.several())
        return std::nullopt;
    // What could be had without it is not the fork's doing.
    const Points anyway = std::max(gainOf(position, move), richestCapture(position).value_or(Capture()).gain);
    const auto win = search.winBy(position, move, {.moves = 1, .least = anyway + 1});
    return win ? std::optional(Threat{Threat::Kind::Fork, move, win->points, targets}) : std::nullopt;
}

std::vector<Threat> threatsIn(const Position& passed, const std::vector<Capture>& captures) {
    std::vector<Threat> threats;
    ForcingSearch search(positionsForThreats);
    for (const Move move : legalMoves(passed)) {
        if (isCheckmate(passed.after(move)))
            threats.push_back({Threat::Kind::Mate, move});
        else if (const auto fork = forkBy(passed, move, search))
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
    for (const Color side : bothColors)
        for (const Pin& pin : pinsOn(position, side))
            if (isGrave(position, pin))
                map.pins.push_back(pin);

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
