#pragma once

#include "chess/pgn/Mark.h"
#include "chess/rules/Position.h"

#include <QFont>
#include <QImage>
#include <QMarginsF>
#include <QPageLayout>
#include <QRectF>

#include <functional>
#include <vector>

class QPagedPaintDevice;
class QPainter;

/// What all printed pages share. Lengths are in 96ths of an inch, whatever the device.
namespace sightline::paper {

/// In millimetres.
inline constexpr QMarginsF margins(16, 16, 16, 16);

inline constexpr int unitsPerInch = 96;
/// A4, or Letter where that is usual.
QPageLayout usualPage();

/// Scales a painter that has begun, and returns the size of a page.
QSize usePaperUnits(QPainter& painter);
QFont font(int size, bool bold = false);

/// For a photocopier: black on white and one light grey, with the coordinates outside and a disc in the
/// colour of the side to move. `area` is square, and holds all of that.
void paintDiagram(QPainter& painter, const QRectF& area, const Position& position, Color bottom);

/// Arrows and circles on such a diagram.
void paintMarks(QPainter& painter, const QRectF& area, const std::vector<Mark>& marks, Color bottom);

/// Paints all the pages of something, which have this size. Any thread may call it.
using Pages = std::function<void(QPainter& painter, QSize page, const std::function<void()>& newPage)>;

/// False if the device cannot be painted on.
bool print(QPagedPaintDevice& device, const Pages& pages);

struct Preview {
    /// The first few.
    std::vector<QImage> pictures;
    int pageCount = 0;
};
/// On the paper that is usual here, in pictures of this width.
Preview previewOf(const Pages& pages, int width);

/// What `print` paints, on the paper that is usual here. Empty if that returns false.
QByteArray pdfOf(const std::function<bool(QPagedPaintDevice&)>& print);

} // namespace sightline::paper
