#include "chess/notation/MovePattern.h"

#include "chess/notation/Names.h"
#include "chess/notation/Text.h"

namespace sightline {
namespace {

constexpr bool isFileLetter(char c) {
    return toLower(c) >= 'a' && toLower(c) <= 'h';
}
constexpr bool isRankDigit(char c) {
    return c >= '1' && c <= '8';
}
constexpr Bitboard fileNamed(char letter) {
    return Bitboard::ofFile(toLower(letter) - 'a');
}

bool dropSuffix(std::string_view& text, std::string_view suffix) {
    if (text.size() <= suffix.size() || !equalsIgnoringCase(text.substr(text.size() - suffix.size()), suffix))
        return false;
    text.remove_suffix(suffix.size());
    return true;
}

/// Check, mate and en passant follow from the position, so their marks add nothing.
std::string_view withoutMarks(std::string_view text) {
    constexpr std::string_view marks[] = {"+", "#", ".", "ch", "dis", "dbl", "mate", "e.p", "ep"};
    while (!isRankDigit(text.back())) {
        bool dropped = false;
        for (const std::string_view mark : marks)
            dropped = dropped || dropSuffix(text, mark);
        if (!dropped)
            break;
    }
    return text;
}

std::optional<MovePattern> parseCastling(std::string_view text) {
    int circles = 0;
    for (const char c : text) {
        if (c == 'O' || c == 'o' || c == '0')
            ++circles;
        else if (c != '-')
            return std::nullopt;
    }
    if ((circles != 2 && circles != 3) || text.back() == '-')
        return std::nullopt;
    return MovePattern{.kind = MovePattern::Kind::Castling, .wing = circles == 2 ? Wing::King : Wing::Queen};
}

std::optional<PieceType> takePromotion(std::string_view& text) {
    std::string_view rest = text;
    const bool bracketed = dropSuffix(rest, ")");
    const auto type = pieceTypeOf(toUpper(rest.back()));
    rest.remove_suffix(1);
    if (!type || type == PieceType::King || type == PieceType::Pawn || (bracketed && !dropSuffix(rest, "(")))
        return std::nullopt;
    if (!dropSuffix(rest, "="))
        dropSuffix(rest, "/");
    if (rest.empty() || !isRankDigit(rest.back()))
        return std::nullopt;
    text = rest;
    return type;
}

/// The last file and rank. A pawn's capture may leave out the rank: "exd", "ed".
bool takeDestination(std::string_view& text, MovePattern& pattern) {
    if (text.size() >= 2 && isRankDigit(text.back()) && isFileLetter(text[text.size() - 2])) {
        pattern.to = Square(toLower(text[text.size() - 2]) - 'a', text.back() - '1');
        text.remove_suffix(2);
        return true;
    }
    const bool shortCapture = text.size() == 2 || (text.size() == 3 && (text[1] == 'x' || text[1] == ':'));
    if (!shortCapture || !isFileLetter(text.front()) || !isFileLetter(text.back()) ||
        !isLower(text.front()) || std::abs(text.front() - text.back()) != 1)
        return false;
    pattern.to = fileNamed(text.back());
    text.remove_suffix(1);
    return true;
}

void takePiece(std::string_view& text, MovePattern& pattern) {
    // A lower-case b is a file, unless another file follows it, as in "bfc5".
    if (text.empty() || (text.front() == 'b' && (text.size() == 1 || !isFileLetter(text[1]))))
        return;
    pattern.piece = pieceTypeOf(toUpper(text.front()));
    if (pattern.piece) {
        pattern.letterCase =
            isUpper(text.front()) ? MovePattern::LetterCase::Upper : MovePattern::LetterCase::Lower;
        text.remove_prefix(1);
    }
}

std::optional<MovePattern> parseStep(std::string_view text) {
    MovePattern pattern;
    if (!isRankDigit(text.back()))
        pattern.promotion = takePromotion(text);
    const std::string_view whole = text;
    if (!takeDestination(text, pattern))
        return std::nullopt;
    if (!text.empty() && (toLower(text.back()) == 'x' || text.back() == ':' || text.back() == '-')) {
        text.remove_suffix(1);
        if (text.empty())
            return std::nullopt;
    }
    // In capitals, "B2B4" is a pawn's move; otherwise a capital that is no piece is a foreign one ("Dd4").
    const bool capitals = whole.size() >= 2 && isUpper(whole[whole.size() - 2]);
    if (!capitals || text.size() != 2 || text.front() != 'B' || !isRankDigit(text.back()))
        takePiece(text, pattern);
    const bool hasFile = !text.empty() && isFileLetter(text.front()) && (capitals || isLower(text.front()));
    if (hasFile) {
        pattern.mayBeBishop = !pattern.piece && text == "b" && !pattern.promotion && !pattern.to.several();
        pattern.from = fileNamed(text.front());
        text.remove_prefix(1);
    }
    const bool hasRank = !text.empty() && isRankDigit(text.front()) && (hasFile || pattern.piece);
    if (hasRank) {
        pattern.from &= Bitboard::ofRank(text.front() - '1');
        text.remove_prefix(1);
    }
    if (!text.empty())
        return std::nullopt;
    if (pattern.mayBeBishop && pattern.from.has(pattern.to.first()))
        return pattern.asBishop(); // no pawn move is written "bb5"
    if (!pattern.piece && !hasRank) {
        pattern.piece = PieceType::Pawn;
        if (!hasFile)
            pattern.from = Bitboard::ofFile(pattern.to.first().file());
    }
    return pattern;
}

} // namespace

MovePattern MovePattern::asBishop() const {
    return {.piece = PieceType::Bishop, .to = to, .letterCase = LetterCase::Lower};
}

std::optional<MovePattern> parseMove(std::string_view text) {
    if (text.size() < 2)
        return std::nullopt;
    text = withoutMarks(text);
    if (text == "--" || text == "---" || text == "Z0" || text == "0000")
        return MovePattern{.kind = MovePattern::Kind::Null};
    if (text.front() == 'O' || text.front() == 'o' || text.front() == '0')
        return parseCastling(text);
    return parseStep(text);
}

} // namespace sightline
