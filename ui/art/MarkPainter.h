#pragma once

#include "chess/rules/Bitboard.h"
#include "ui/art/BoardGeometry.h"
#include "ui/art/Theme.h"

class QPainter;

/// The shapes that give a square its meaning. Each differs in outline as well as in colour.
namespace sightline::marks {

// The selected piece's sight. A safe square has a tint and no shape, so that the red ones stand out.
enum class Danger : std::uint8_t { Mild, Grave };
void paintThreatened(QPainter& painter, const QRectF& square, QColor tint, Danger danger);
void paintLegalDot(QPainter& painter, const QRectF& square);
void paintCaptureRing(QPainter& painter, const QRectF& square);
void paintForbiddenCross(QPainter& painter, const QRectF& square);

/// A disc with a sign on it, as large as `disc`.
void paintBadge(QPainter& painter, const QRectF& disc, const QString& sign, QColor colour);
/// Where a square wears its badge.
QRectF badgeOf(const QRectF& square);

void paintCheck(QPainter& painter, const QRectF& square);
/// A no-entry sign, as large as `disc`.
void paintBlocked(QPainter& painter, const QRectF& disc);
/// Dark on light, so that it shows on any square.
void paintCursor(QPainter& painter, const QRectF& square);

// Exercises
void paintStar(QPainter& painter, const QRectF& square);
void paintTick(QPainter& painter, const QRectF& disc);

// Probes
void paintProbeOrigin(QPainter& painter, const QRectF& square);
void paintFootprint(QPainter& painter, const QRectF& square);
void paintAttacker(QPainter& painter, const QRectF& square);

// The threat map
/// Darkens the squares, and draws a border round them as one region.
void paintShadow(QPainter& painter, const BoardGeometry& geometry, Bitboard squares);
/// Attackers in red and defenders in green, side by side in `pill`.
void paintContest(QPainter& painter, const QRectF& pill, int attackers, int defenders);
void paintHanging(QPainter& painter, const QRectF& square);
void paintPinned(QPainter& painter, const QRectF& square);

enum class Stroke : std::uint8_t { Probe, Attack, Pin };
void paintLine(QPainter& painter, const BoardGeometry& geometry, Square from, Square to, Stroke stroke);

enum class Weight : std::uint8_t { Hair, Fine, Bold };
void paintMark(QPainter& painter, const BoardGeometry& geometry, const Mark& mark, Weight weight);

} // namespace sightline::marks
