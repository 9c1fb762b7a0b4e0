#include "teach/puzzles/Classifier.h"

#include "chess/rules/MoveGen.h"
#include "chess/tactics/Captures.h"
#include "chess/tactics/Geometry.h"
#include "chess/tactics/Patterns.h"

#include <array>

namespace sightline {
namespace {

std::optional<Theme> themeOfPattern(Pattern::Kind kind) {
    using Kind = Pattern::Kind;
    switch (kind) {
    case Kind::InBetween: return Theme::Intermezzo;
    case Kind::Hanging:
    case Kind::CheaperAttacker:
    case Kind::Outnumbered: return Theme::HangingPiece;
    case Kind::Trap: return Theme::TrappedPiece;
    case Kind::Attraction: return Theme::Attraction;
    case Kind::Discovery: return Theme::DiscoveredAttack;
    case Kind::Skewer: return Theme::Skewer;
    case Kind::Fork: return Theme::Fork;
    case Kind::Overload:
    case Kind::Deflection: return Theme::Deflection;
    case Kind::RemovedGuard: return Theme::CapturingDefender;
    case Kind::Promotion: return Theme::Promotion;
    case Kind::Pin:
    case Kind::PinnedGuard: return Theme::Pin;
    case Kind::MateThreat:
    case Kind::DoubleAttack: break;
    }
    return std::nullopt;
}

/// The best explanation first.
std::vector<Theme> tacticalThemes(const Puzzle& puzzle) {
    std::vector<Theme> themes;
    for (const Pattern& pattern : patternsIn(puzzle.start(), puzzle.wholeLine(), puzzle.lastCapture()))
        if (const auto theme = themeOfPattern(pattern.kind))
            themes.push_back(*theme);
    return themes;
}

void addMateThemes(const Position& mated, int moves, Themes& themes) {
    using enum Theme;
    constexpr std::array byLength{MateIn1, MateIn2, MateIn3, MateIn4, MateIn5};
    themes.add(Mate);
    themes.add(byLength[std::min(static_cast<std::size_t>(moves), byLength.size()) - 1]);

    const Color loser = mated.sideToMove();
    const Square king = mated.king(loser);
    const Square checker = mated.checkers().first();
    const Bitboard room = kingAttacks(king) - mated.pieces(loser);
    if (!room && mated.at(checker).is(PieceType::Knight))
        themes.add(SmotheredMate);
    if (isBackRankCheck(mated))
        themes.add(BackRankMate);
}

void addMoveThemes(const MoveLine& line, int ply, Themes& themes) {
    const Move move = line.move(ply);
    const Position& before = line.position(ply);
    const Position& after = line.position(ply + 1);
    const Color solver = before.sideToMove();
    if (move.isPromotion())
        themes.add(Theme::Promotion);
    if (move.isPromotion() && move.promotion() != PieceType::Queen)
        themes.add(Theme::UnderPromotion);
    if (move.isEnPassant())
        themes.add(Theme::EnPassant);
    if (move.isCastling())
        themes.add(Theme::Castling);
    if (after.checkers().several())
        themes.add(Theme::DoubleCheck);
    const bool advancesPawn =
        before.at(move.from()).is(PieceType::Pawn) && rankFrom(solver, move.to().rank()) >= 6;
    if (advancesPawn)
        themes.add(Theme::AdvancedPawn);
    if (ply > 0 && materialLead(after, solver) <= materialLead(line.position(0), solver) - 2)
        themes.add(Theme::Sacrifice);

    const Square landing = move.destination();
    const bool attacks = static_cast<bool>(attackedFrom(after, landing));
    if (!before.inCheck() && !after.inCheck() && !line.captures(ply) && !attacks && !advancesPawn &&
        !after.at(landing).is(PieceType::King))
        themes.add(Theme::QuietMove);
}

void addPhaseThemes(const Position& start, Themes& themes) {
    constexpr int mostPiecesInEndgame = 6;
    constexpr int lastOpeningMove = 12;
    const Bitboard pieces = start.occupied() - start.pieces(PieceType::Pawn) - start.pieces(PieceType::King);
    if (pieces.count() <= mostPiecesInEndgame)
        themes.add(Theme::Endgame);
    else if (start.moveNumber() <= lastOpeningMove && pieces.count() > 10)
        themes.add(Theme::Opening);
    else
        themes.add(Theme::Middlegame);
    if (!pieces)
        themes.add(Theme::PawnEndgame);
    else if (pieces == start.pieces(PieceType::Rook))
        themes.add(Theme::RookEndgame);
}

} // namespace

Themes themesOf(const Puzzle& puzzle) {
    const MoveLine line(puzzle.start(), puzzle.solution);
    Themes themes;
    for (const Theme theme : tacticalThemes(puzzle))
        themes.add(theme);
    if (line.endsInMate())
        addMateThemes(line.position(line.size()), puzzle.movesToFind(), themes);
    for (int ply = 0; ply < line.size(); ply += 2)
        addMoveThemes(line, ply, themes);
    addPhaseThemes(line.position(0), themes);
    constexpr std::array byLength{Theme::OneMove, Theme::Short, Theme::Long, Theme::VeryLong};
    themes.add(byLength[std::min(static_cast<std::size_t>(puzzle.movesToFind()), byLength.size()) - 1]);
    return themes;
}

std::optional<Theme> mainThemeOf(const Puzzle& puzzle) {
    using enum Theme;
    const Themes seen = themesOf(puzzle);
    for (const Theme mate : {SmotheredMate, BackRankMate, MateIn1, MateIn2, MateIn3, MateIn4, MateIn5})
        if (seen.has(mate))
            return mate;
    if (const std::vector<Theme> tactics = tacticalThemes(puzzle); !tactics.empty())
        return tactics.front();
    for (const Theme theme : trainableThemes())
        if (theme < Mate && puzzle.themes.has(theme))
            return theme;
    return std::nullopt;
}

} // namespace sightline
