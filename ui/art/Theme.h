#pragma once

#include "record/Mark.h"

#include <QColor>
#include <QPalette>

/// The board's colours. They do not follow the palette: blue, green and red always mean the same.
namespace sightline::theme {

/// A colour for light squares and one for dark, so that the chequering shows through every tint.
struct Tint {
    QColor onLight, onDark;

    QColor on(Square square) const { return square.isLight() ? onLight : onDark; }
};

inline constexpr Tint board{{0xEF, 0xE3, 0xCC}, {0xB3, 0x92, 0x72}};
inline constexpr Tint lastMove{{0xF1, 0xE0, 0x8F}, {0xCD, 0xB4, 0x5E}};
inline constexpr Tint selected{{0xB4, 0xCF, 0xEE}, {0x86, 0xA9, 0xD6}};
inline constexpr Tint safe{{0xC2, 0xE5, 0xB0}, {0x9C, 0xC9, 0x8A}};
inline constexpr Tint traded{{0xF6, 0xCB, 0xBA}, {0xDB, 0x9F, 0x8A}};
inline constexpr Tint lost{{0xF2, 0x96, 0x88}, {0xE0, 0x78, 0x6A}};
inline constexpr Tint coordinates{{0x85, 0x66, 0x48}, {0xFB, 0xF4, 0xE4}};

inline constexpr Table<Ink, QColor, 4> inks{
    {QColor(0x1F, 0x84, 0x3A), QColor(0xC6, 0x22, 0x22), QColor(0x15, 0x5F, 0xD0), QColor(0xE8, 0x94, 0x00)}};
inline constexpr QColor drawn(0x9A, 0x98, 0x96);
inline constexpr QColor pin(0x6B, 0x2F, 0xB5);
inline constexpr ByColor<QColor> sides{{QColor(0xFF, 0xFD, 0xF6), QColor(0x2B, 0x2A, 0x2E)}};

inline QColor faded(QColor color, float opacity) {
    color.setAlphaF(opacity);
    return color;
}

/// Text that matters less, on any palette.
inline QColor mutedText(const QPalette& palette) {
    return faded(palette.color(QPalette::Text), 0.66F);
}

} // namespace sightline::theme
