#pragma once

#include "chess/pgn/Mark.h"

#include <QColor>
#include <QPalette>

/// The board's colours. They do not follow the palette, so that each always means the same.
namespace sightline::theme {

/// A colour for light squares and one for dark, so that the chequering shows through every tint.
struct Tint {
    QColor onLight, onDark;

    QColor on(Square square) const { return square.isLight() ? onLight : onDark; }
};

/// None is blue, green or red.
enum class Board : std::uint8_t { Walnut, Slate, Sand, Plum };

struct Choice {
    Board board = Board::Walnut;
    bool colourBlind = false;
    bool highContrast = false;
};

/// For the whole program. Any thread may go on painting meanwhile.
void choose(Choice choice);

Tint board();
Tint coordinates();
Tint safe();
Tint traded();
Tint lost();
QColor ink(Ink which);

inline constexpr Tint lastMove{{0xF1, 0xE0, 0x8F}, {0xCD, 0xB4, 0x5E}};
inline constexpr Tint selected{{0xB4, 0xCF, 0xEE}, {0x86, 0xA9, 0xD6}};
inline constexpr QColor drawn(0x9A, 0x98, 0x96);
inline constexpr QColor pin(0x6B, 0x2F, 0xB5);
inline constexpr QColor probe(0x4A, 0x25, 0x8C);
inline constexpr QColor warning(0xB8, 0x5C, 0x00);
inline constexpr QColor shadow(0x22, 0x26, 0x4A, 72);
inline constexpr QChar mateSign = u'#';
inline constexpr QChar stalemateSign = u'½';
inline constexpr ByColor<QColor> sides{{QColor(0xFF, 0xFD, 0xF6), QColor(0x2B, 0x2A, 0x2E)}};

inline QColor faded(QColor color, float opacity) {
    color.setAlphaF(opacity);
    return color;
}

/// Text that matters less, on any palette.
QColor mutedText(const QPalette& palette);

} // namespace sightline::theme
