#include "ui/art/Theme.h"

#include <atomic>

namespace sightline::theme {
namespace {

constexpr QColor rgb(int code) {
    return {code >> 16, code >> 8 & 0xFF, code & 0xFF};
}

QColor midway(const QColor& a, const QColor& b) {
    return {(a.red() + b.red()) / 2, (a.green() + b.green()) / 2, (a.blue() + b.blue()) / 2};
}

struct Signs {
    Tint safe, traded, lost;
    Table<Ink, QColor, 4> inks;
};

constexpr Signs usualSigns{{rgb(0xAEE0A2), rgb(0x84BE82)},
                           {rgb(0xF6CBBA), rgb(0xDB9F8A)},
                           {rgb(0xF29688), rgb(0xE0786A)},
                           {{rgb(0x1F843A), rgb(0xC62222), rgb(0x155FD0), rgb(0xE89400)}}};
/// Safe turns towards blue and danger towards orange, which every common form of colour blindness tells
/// apart.
constexpr Signs colourBlindSigns{{rgb(0xB4EBEF), rgb(0x84CDD6)},
                                 {rgb(0xFFD9A0), rgb(0xEDB866)},
                                 {rgb(0xF9A84D), rgb(0xE58A24)},
                                 {{rgb(0x00838F), rgb(0xA83C00), rgb(0x1A2FB0), rgb(0xB04A9C)}}};

std::atomic<Board> chosenBoard = Board::Walnut;
std::atomic<const Signs*> signs = &usualSigns;
std::atomic<bool> highContrast = false;

} // namespace

void choose(Choice choice) {
    chosenBoard = choice.board;
    signs = choice.colourBlind ? &colourBlindSigns : &usualSigns;
    highContrast = choice.highContrast;
}

Tint board() {
    constexpr Table<Board, Tint, 4> boards{{{{rgb(0xEFE3CC), rgb(0xB39272)},
                                             {rgb(0xE4E5E7), rgb(0x92969D)},
                                             {rgb(0xF7EFDD), rgb(0xD2B98C)},
                                             {rgb(0xECE5EE), rgb(0xA08CAB)}}}};
    return highContrast ? Tint{rgb(0xFFFFFF), rgb(0x8A8A8A)} : boards[chosenBoard];
}

Tint coordinates() {
    const Tint squares = board();
    if (highContrast)
        return {rgb(0x000000), rgb(0x000000)};
    return {squares.onDark.darker(145),
            squares.onDark.lightness() > 165 ? squares.onDark.darker(190) : squares.onLight.lighter(108)};
}

Tint safe() {
    // Half of the board's own colour stays, so that green is quiet beside red.
    const Tint green = signs.load()->safe;
    const Tint squares = board();
    return highContrast ? green
                        : Tint{midway(green.onLight, squares.onLight), midway(green.onDark, squares.onDark)};
}

Tint traded() {
    return signs.load()->traded;
}

Tint lost() {
    return signs.load()->lost;
}

QColor ink(Ink which) {
    return signs.load()->inks[which];
}

QColor mutedText(const QPalette& palette) {
    return faded(palette.color(QPalette::Text), highContrast ? 0.9F : 0.66F);
}

} // namespace sightline::theme
