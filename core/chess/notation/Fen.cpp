#include "chess/notation/Fen.h"

#include "chess/notation/Names.h"
#include "chess/notation/Phrase.h"
#include "chess/notation/Text.h"
#include "chess/rules/Chess960.h"

#include <algorithm>
#include <charconv>

namespace sightline {
namespace {

using FenFault = std::optional<std::string>;

constexpr std::size_t longestFen = 1000;
constexpr int largestCounter = 1'000'000'000;

Color colorOfLetter(char letter) {
    return isUpper(letter) ? Color::White : Color::Black;
}

char letterFor(Color side, char letter) {
    return side == Color::White ? toUpper(letter) : toLower(letter);
}

FenFault readRank(std::string_view text, int rank, Placement& placement) {
    int file = 0;
    for (const char letter : text) {
        const auto type = pieceTypeOf(toUpper(letter));
        if (!type && (letter < '1' || letter > '8'))
            return phrase("rank %1, %2, holds something that is no piece", std::to_string(rank + 1),
                          inQuotes(text));
        if (type && file < 8)
            placement[{file, rank}] = {colorOfLetter(letter), *type};
        file += type ? 1 : letter - '0';
    }
    if (file != 8)
        return phrase("rank %1, %2, has %3 squares instead of 8", std::to_string(rank + 1), inQuotes(text),
                      std::to_string(file));
    return std::nullopt;
}

FenFault readPlacement(std::string_view text, Placement& placement) {
    if (std::count(text.begin(), text.end(), '/') != 7)
        return phrase("the board %1 does not have eight ranks with \"/\" between them", inQuotes(text));
    for (int rank = 7; rank >= 0; --rank) {
        const std::string_view row = text.substr(0, text.find('/'));
        if (FenFault fault = readRank(row, rank, placement))
            return fault;
        text.remove_prefix(std::min(text.size(), row.size() + 1));
    }
    return std::nullopt;
}

/// What K or Q means in X-FEN.
Bitboard outermostRook(const Setup& setup, Color side, Wing wing) {
    const Bitboard home = Bitboard::ofRank(rankFrom(side, 0));
    const Bitboard king = setup.squaresOf({side, PieceType::King}) & home;
    const Bitboard rooks = setup.squaresOf({side, PieceType::Rook}) & home;
    if (!king || !rooks)
        return {};
    const Square rook = wing == Wing::King ? rooks.last() : rooks.first();
    return Move(king.first(), rook).wing() == wing ? Bitboard(rook) : Bitboard();
}

FenFault readCastling(std::string_view text, Setup& setup) {
    if (text == "-")
        return std::nullopt;
    for (const char letter : text) {
        const Color side = colorOfLetter(letter);
        const char right = toLower(letter);
        if (right == 'k' || right == 'q') {
            setup.castlingRooks |= outermostRook(setup, side, right == 'k' ? Wing::King : Wing::Queen);
        } else if (const auto rook = Square::ifOnBoard(right - 'a', rankFrom(side, 0))) {
            setup.castlingRooks |= *rook;
            setup.variant = Variant::Chess960;
        } else {
            return phrase("%1 are not castling rights", inQuotes(text));
        }
    }
    return std::nullopt;
}

FenFault readCounter(std::string_view text, int least, int& counter) {
    const auto value = integerOf(text);
    if (!value || *value < 0 || *value > largestCounter)
        return phrase("%1 is not a move counter", inQuotes(text));
    counter = std::max(least, *value);
    return std::nullopt;
}

FenFault readFields(std::vector<std::string_view> fields, Setup& setup) {
    constexpr std::array<std::string_view, 6> defaults{"", "w", "-", "-", "0", "1"};
    if (fields.size() > defaults.size())
        return phrase("%1 follows the last field", inQuotes(fields[defaults.size()]));
    fields.insert(fields.end(), defaults.begin() + std::ssize(fields), defaults.end());

    if (FenFault fault = readPlacement(fields[0], setup.placement))
        return fault;
    const std::string side = lowered(fields[1]);
    if (side != "w" && side != "b")
        return phrase("the board must be followed by the side to move, \"w\" or \"b\"");
    setup.sideToMove = side == "w" ? Color::White : Color::Black;
    if (FenFault fault = readCastling(fields[2], setup))
        return fault;
    setup.enPassant = Square::named(lowered(fields[3]));
    if (!setup.enPassant && fields[3] != "-")
        return phrase("%1 is not an en-passant square", inQuotes(fields[3]));
    if (FenFault fault = readCounter(fields[4], 0, setup.halfmoveClock))
        return fault;
    return readCounter(fields[5], 1, setup.moveNumber);
}

std::string placementText(const Position& position) {
    std::string text;
    for (int rank = 7; rank >= 0; --rank) {
        for (const Square square : Bitboard::ofRank(rank)) {
            if (const Piece piece = position.at(square))
                text += letterFor(piece.color(), letterOf(piece.type()));
            else if (!text.empty() && isDigit(text.back()))
                ++text.back();
            else
                text += '1';
        }
        text += rank > 0 ? "/" : "";
    }
    return text;
}

enum class RightsAs : std::uint8_t { XFen, Files };

std::string castlingText(const Position& position, RightsAs style) {
    std::string text;
    const Setup setup = position.setup();
    for (const Color side : bothColors) {
        for (const Wing wing : {Wing::King, Wing::Queen}) {
            if (const auto rook = position.castlingRook(side, wing)) {
                const char usual = wing == Wing::King ? 'k' : 'q';
                const bool plain = style == RightsAs::XFen && outermostRook(setup, side, wing).has(*rook);
                text += letterFor(side, plain ? usual : rook->fileLetter());
            }
        }
    }
    return text.empty() ? "-" : text;
}

std::string castlingText(const Position& position) {
    std::string text = castlingText(position, RightsAs::XFen);
    if (position.variant() == Variant::Standard || text.find_first_not_of("KQkq-") != std::string::npos)
        return text;
    Setup asRead = position.setup();
    asRead.variant = Variant::Standard;
    const bool lost =
        position.castlingRooks() - asRead.possibleCastlingRooks() && !chess960Number(asRead.placement);
    return lost ? castlingText(position, RightsAs::Files) : text;
}

bool isLink(std::string_view text) {
    for (const std::string_view start : {"https://", "http://", "www.", "lichess.org/"})
        if (text.starts_with(start))
            return true;
    return false;
}

/// Undoes "%2F", and the "_" and "+" that stand for spaces.
std::string unescapedLink(std::string_view link) {
    std::string plain;
    for (std::size_t at = 0; at < link.size(); ++at) {
        unsigned char code = 0;
        const char* digits = link.data() + at + 1;
        const bool escape = link[at] == '%' && at + 2 < link.size() &&
                            std::from_chars(digits, digits + 2, code, 16).ptr == digits + 2;
        const char sign = escape ? static_cast<char>(code) : link[at];
        plain += sign == '_' || sign == '+' ? ' ' : sign;
        at += escape ? 2 : 0;
    }
    return plain;
}

struct LinkedFen {
    std::string fen;
    /// What the link's path says just before the FEN.
    std::string page;
};

/// Sites put it after "fen=", or at the end of the path.
std::optional<LinkedFen> fenInLink(std::string_view link) {
    link = link.substr(0, link.find('#'));
    if (const std::size_t key = link.find("fen="); key != std::string_view::npos)
        return LinkedFen{unescapedLink(link.substr(key + 4, link.find('&', key) - key - 4)), "analysis"};
    const std::string path = unescapedLink(link.substr(0, link.find('?')));
    constexpr int ranks = 8;
    if (std::ranges::count(path, '/') <= ranks)
        return std::nullopt;
    std::size_t start = path.size();
    for (int rank = 0; rank < ranks; ++rank)
        start = path.rfind('/', start - 1);
    const std::size_t page = path.rfind('/', start - 1) + 1;
    return LinkedFen{path.substr(start + 1), lowered(path.substr(page, start - page))};
}

Expected<Setup, FenError> readLink(std::string_view link, Variant variant) {
    const auto linked = fenInLink(link);
    if (!linked || isLink(trimmed(linked->fen)))
        return FenError{phrase("invalid FEN: the link %1 holds no position", inQuotes(link))};
    if (linked->page == "chess960")
        return readSetup(linked->fen, Variant::Chess960);
    for (const std::string_view usual : {"analysis", "editor", "standard", "fromposition"})
        if (linked->page == usual)
            return readSetup(linked->fen, variant);
    return FenError{phrase("Sightline does not play the variant %1", inQuotes(linked->page))};
}

} // namespace

Expected<Setup, FenError> readSetup(std::string_view text, Variant variant) {
    if (text.size() > longestFen)
        return FenError{phrase("invalid FEN: %1 is far too long", inQuotes(text))};
    const std::string plain = plainSpelling(text);
    if (isLink(trimmed(plain)))
        return readLink(trimmed(plain), variant);
    Setup setup{.variant = variant};
    const std::vector<std::string_view> fields = wordsOf(plain);
    if (const FenFault fault = readFields(fields, setup))
        return FenError{phrase("invalid FEN: %1", *fault)};
    if (fields.size() == 1 && !Position::from(setup)) {
        // A board alone, on which Black may be in check.
        setup.sideToMove = Color::Black;
        if (!Position::from(setup))
            setup.sideToMove = Color::White;
    }
    if (chess960Number(setup.placement).value_or(usualStartNumber) != usualStartNumber)
        setup.variant = Variant::Chess960;
    return setup;
}

Expected<Position, FenError> readFen(std::string_view text, Variant variant) {
    const auto setup = readSetup(text, variant);
    if (!setup)
        return setup.error();
    const auto position = Position::from(*setup);
    if (!position)
        return FenError{phrase("impossible FEN: %1", describe(position.error()))};
    return *position;
}

std::string fenOf(const Position& position) {
    return placementText(position) + (position.sideToMove() == Color::White ? " w " : " b ") +
           castlingText(position) + ' ' + (position.enPassant() ? position.enPassant()->name() : "-") + ' ' +
           std::to_string(position.halfmoveClock()) + ' ' + std::to_string(position.moveNumber());
}

bool looksLikeFen(std::string_view text) {
    text = trimmed(text);
    const std::string_view first = text.substr(0, text.find_first_of(" \t\r\n"));
    if (isLink(first))
        return fenInLink(first).has_value();
    return std::count(first.begin(), first.end(), '/') >= 4 &&
           first.find_first_of("[{:.") == std::string::npos;
}

} // namespace sightline
