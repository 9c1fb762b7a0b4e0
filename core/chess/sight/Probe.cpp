#include "chess/sight/Probe.h"

namespace sightline {
namespace {

bool attacksBack(const Probe& probe, PieceType type, std::size_t distance) {
    switch (probe.kind) {
    case Probe::Kind::Leap: return type == PieceType::Knight;
    case Probe::Kind::PawnCapture: return type == PieceType::Pawn;
    case Probe::Kind::Ray: break;
    }
    const PieceType slider = directionOf(probe.link).isDiagonal() ? PieceType::Bishop : PieceType::Rook;
    return type == slider || type == PieceType::Queen || (type == PieceType::King && distance == 1);
}

} // namespace

ProbeReport Probe::run(const Placement& board) const {
    ProbeReport report;
    for (auto square = neighbours[origin][link]; square; square = neighbours[*square][link]) {
        report.squares_[report.length_++] = *square;
        if (const Piece piece = board[*square]) {
            const bool hostile = piece.color() == enemy && attacksBack(*this, piece.type(), report.length_);
            (hostile ? report.attacker_ : report.blocker_) = square;
            break;
        }
        if (kind != Kind::Ray)
            break;
    }
    return report;
}

std::array<Probe, 18> probesFrom(Square origin, Color enemy) {
    std::array<Probe, 18> probes;
    auto probe = probes.begin();
    for (std::uint8_t index = 0; index < linkCount; ++index)
        *probe++ = {index < rayDirections.size() ? Probe::Kind::Ray : Probe::Kind::Leap, origin, Link{index},
                    enemy};
    for (const Direction capture : pawnCaptureDirections(enemy))
        *probe++ = {Probe::Kind::PawnCapture, origin, linkFor(capture.reversed()), enemy};
    return probes;
}

Bitboard probeForAttackers(const Placement& board, Square origin, Color enemy) {
    Bitboard attackers;
    for (const Probe& probe : probesFrom(origin, enemy))
        if (const auto attacker = probe.run(board).attacker())
            attackers |= *attacker;
    return attackers;
}

} // namespace sightline
