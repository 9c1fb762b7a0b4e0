#pragma once

#include "ui/art/BoardGeometry.h"
#include "ui/art/Theme.h"

class QPainter;

/// The shapes that give a square its meaning. Each differs in outline as well as in colour.
namespace sightline::marks {

void paintSafe(QPainter& painter, const QRectF& square, QColor tint);

enum class Danger : std::uint8_t { Mild, Grave };
void paintThreatened(QPainter& painter, const QRectF& square, QColor tint, Danger danger);

void paintLegalDot(QPainter& painter, const QRectF& square);
void paintCaptureRing(QPainter& painter, const QRectF& square);
void paintForbiddenCross(QPainter& painter, const QRectF& square);
void paintCheck(QPainter& painter, const QRectF& square);

/// Dark on light, so that it shows on any square.
void paintCursor(QPainter& painter, const QRectF& square);
void paintAskedFrame(QPainter& painter, const QRectF& square);
/// One pip for each of this side's pieces that covers the square, in a corner of its own.
void paintControl(QPainter& painter, const QRectF& square, Color side, int count);
void paintHanging(QPainter& painter, const QRectF& square);
void paintPinned(QPainter& painter, const QRectF& square);

enum class Stroke : std::uint8_t { Solid, Dotted };
void paintLine(QPainter& painter, const BoardGeometry& geometry, const Mark& line, Stroke stroke);

enum class Weight : std::uint8_t { Fine, Bold };
void paintMark(QPainter& painter, const BoardGeometry& geometry, const Mark& mark, Weight weight);

} // namespace sightline::marks
