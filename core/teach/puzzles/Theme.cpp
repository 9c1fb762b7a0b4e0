#include "teach/puzzles/Theme.h"

#include "chess/notation/Phrase.h"
#include "chess/notation/Text.h"

#include <algorithm>
#include <array>

namespace sightline {
namespace {

constexpr Table<Theme, std::string_view, themeCount> themeKeys{{"hangingPiece",
                                                                "fork",
                                                                "pin",
                                                                "skewer",
                                                                "discoveredAttack",
                                                                "doubleCheck",
                                                                "trappedPiece",
                                                                "capturingDefender",
                                                                "deflection",
                                                                "attraction",
                                                                "intermezzo",
                                                                "sacrifice",
                                                                "quietMove",
                                                                "promotion",
                                                                "underPromotion",
                                                                "advancedPawn",
                                                                "enPassant",
                                                                "castling",
                                                                "mate",
                                                                "mateIn1",
                                                                "mateIn2",
                                                                "mateIn3",
                                                                "mateIn4",
                                                                "mateIn5",
                                                                "backRankMate",
                                                                "smotheredMate",
                                                                "opening",
                                                                "middlegame",
                                                                "endgame",
                                                                "pawnEndgame",
                                                                "rookEndgame",
                                                                "oneMove",
                                                                "short",
                                                                "long",
                                                                "veryLong",
                                                                "defensiveMove",
                                                                "zugzwang",
                                                                "clearance",
                                                                "interference",
                                                                "xRayAttack"}};

struct ThemeWords {
    std::string title;
    std::string meaning;
};

ThemeWords wordsFor(Theme theme) {
    using enum Theme;
    switch (theme) {
    case HangingPiece: return {phrase("Hanging piece"), phrase("Take what is not defended enough.")};
    case Fork: return {phrase("Fork"), phrase("Attack two things with one piece.")};
    case Pin: return {phrase("Pin"), phrase("A piece cannot leave, for what stands behind it.")};
    case Skewer: return {phrase("Skewer"), phrase("Chase one piece, and take the one behind.")};
    case DiscoveredAttack:
        return {phrase("Discovered attack"), phrase("Move one piece to let another strike.")};
    case DoubleCheck: return {phrase("Double check"), phrase("Two pieces check, so the king must move.")};
    case TrappedPiece: return {phrase("Trapped piece"), phrase("Attack a piece that has nowhere to go.")};
    case CapturingDefender:
        return {phrase("Take the defender"), phrase("First the guard, then what it guarded.")};
    case Deflection: return {phrase("Deflection"), phrase("Draw a guard away from its post.")};
    case Attraction: return {phrase("Attraction"), phrase("Lure a piece onto a bad square.")};
    case Intermezzo: return {phrase("In-between move"), phrase("Put in a threat before you capture.")};
    case Sacrifice: return {phrase("Sacrifice"), phrase("Give something up to win more.")};
    case QuietMove: return {phrase("Quiet move"), phrase("No check and no capture, yet it wins.")};
    case Promotion: return {phrase("Promotion"), phrase("Get a pawn through to the last rank.")};
    case Mate: return {phrase("Checkmate"), {}};
    case MateIn1: return {phrase("Mate in one"), phrase("One move ends the game.")};
    case MateIn2: return {phrase("Mate in two"), phrase("Force the reply, then give mate.")};
    case MateIn3: return {phrase("Mate in three"), phrase("Hunt the king for three moves.")};
    case MateIn4: return {phrase("Mate in four"), phrase("Hunt the king for four moves.")};
    case MateIn5: return {phrase("Mate in five or more"), phrase("Hunt the king to the end.")};
    case BackRankMate: return {phrase("Back-rank mate"), phrase("The king is shut in by his own pawns.")};
    case SmotheredMate: return {phrase("Smothered mate"), phrase("A knight mates a king who has no room.")};
    case Opening: return {phrase("In the opening"), phrase("Punish a slip in the first moves.")};
    case Endgame: return {phrase("In the endgame"), phrase("Few pieces are left, and each counts.")};
    case PawnEndgame: return {phrase("Pawn endings"), phrase("Only kings and pawns are left.")};
    case RookEndgame: return {phrase("Rook endings"), phrase("Only rooks and pawns are left.")};
    case DefensiveMove: return {phrase("Defence"), phrase("Find the one move that holds.")};
    case Zugzwang: return {phrase("Zugzwang"), phrase("Leave your opponent only bad moves.")};
    case Clearance: return {phrase("Clearance"), phrase("Free a square or a line for another piece.")};
    case Interference: return {phrase("Interference"), phrase("Step between a piece and its guard.")};
    case XRayAttack: return {phrase("X-ray"), phrase("Strike right through an enemy piece.")};
    default: return {};
    }
}

} // namespace

std::vector<Theme> Themes::list() const {
    std::vector<Theme> themes;
    for (std::size_t index = 0; index < themeCount; ++index)
        if (has(static_cast<Theme>(index)))
            themes.push_back(static_cast<Theme>(index));
    return themes;
}

std::string_view keyOf(Theme theme) {
    return themeKeys[theme];
}

std::optional<Theme> themeWithKey(std::string_view key) {
    const auto found = std::ranges::find(themeKeys.values, key);
    if (found == themeKeys.values.end())
        return std::nullopt;
    return static_cast<Theme>(found - themeKeys.values.begin());
}

std::string keysOf(Themes themes) {
    std::vector<Theme> sorted = themes.list();
    std::ranges::sort(sorted, {}, [](Theme theme) { return keyOf(theme); });
    std::string text;
    for (const Theme theme : sorted) {
        text += text.empty() ? "" : " ";
        text += keyOf(theme);
    }
    return text;
}

Themes themesNamedIn(std::string_view text) {
    Themes themes;
    std::size_t start = 0;
    for (std::size_t end = 0; end <= text.size(); ++end) {
        if (end < text.size() && (isLetter(text[end]) || isDigit(text[end])))
            continue;
        if (const auto theme = themeWithKey(text.substr(start, end - start)))
            themes.add(*theme);
        start = end + 1;
    }
    return themes;
}

std::string titleOf(Theme theme) {
    return wordsFor(theme).title;
}

std::string meaningOf(Theme theme) {
    return wordsFor(theme).meaning;
}

std::span<const Theme> trainableThemes() {
    using enum Theme;
    static constexpr std::array themes{
        MateIn1,          HangingPiece,  BackRankMate, MateIn2,           Fork,       Skewer,     Pin,
        DiscoveredAttack, Promotion,     TrappedPiece, CapturingDefender, Deflection, Attraction, Intermezzo,
        DoubleCheck,      SmotheredMate, MateIn3,      MateIn4,           MateIn5,    Sacrifice,  QuietMove,
        Clearance,        Interference,  XRayAttack,   DefensiveMove,     Zugzwang,   Opening,    Endgame,
        RookEndgame,      PawnEndgame};
    return themes;
}

std::optional<Theme> themeOf(Motif motif) {
    switch (motif) {
    case Motif::Mate:
    case Motif::MateThreat: return Theme::Mate;
    case Motif::Hanging:
    case Motif::CheaperAttacker:
    case Motif::Miscount: return Theme::HangingPiece;
    case Motif::Fork: return Theme::Fork;
    case Motif::Pin: return Theme::Pin;
    case Motif::Skewer: return Theme::Skewer;
    case Motif::Discovery: return Theme::DiscoveredAttack;
    case Motif::Trap: return Theme::TrappedPiece;
    case Motif::RemovedDefender: return Theme::CapturingDefender;
    case Motif::Promotion: return Theme::Promotion;
    case Motif::Deflection: return Theme::Deflection;
    case Motif::Attraction: return Theme::Attraction;
    case Motif::InBetween: return Theme::Intermezzo;
    default: return std::nullopt;
    }
}

} // namespace sightline
