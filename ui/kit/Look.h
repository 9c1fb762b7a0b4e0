#pragma once

#include <QColor>
#include <QFont>
#include <QPalette>

#include <cstdint>

class QPainter;

/// The few named values from which every page and dialog is drawn.
namespace sightline::look {

// Spacing, in pixels
inline constexpr int tight = 4;
inline constexpr int gap = 8;
inline constexpr int margin = 12;
inline constexpr int roomy = 24;

inline constexpr int controlRadius = 7;
inline constexpr int cardRadius = 11;

enum class Type : std::uint8_t { Caption, Body, Label, Lead, Heading, Title };
QFont font(Type type);

struct Colours {
    /// Behind everything.
    QColor canvas;
    QColor card;
    QColor line;
    QColor text;
    /// What is chosen, or should be pressed next. It is none of the board's three colours.
    QColor accent;
    QColor onAccent;
    QColor rail;
    QColor onRail;
    // For words and small signs, legible on a card
    QColor good;
    QColor bad;

    QColor muted() const;
    /// A faint fill for what is pointed at.
    QColor hover() const;
    /// A faint fill for what is chosen.
    QColor wash() const;
};

enum class Shade : std::uint8_t { Light, Dark, HighContrast };
/// Sets the colours, and the application's palette with them.
void choose(Shade shade);
Shade shade();
const Colours& colours();

/// Fills the rectangle, with a hairline just inside it if `outline` is valid.
void paintRounded(QPainter& painter, const QRectF& rect, qreal radius, const QColor& fill,
                  const QColor& outline = {});
void paintCard(QPainter& painter, const QRectF& rect);

} // namespace sightline::look
