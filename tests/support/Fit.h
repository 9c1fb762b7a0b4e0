#pragma once

#include <QStringList>

class QWidget;

namespace sightline::test {

/// Everything visible in the window that is cut off, overlaps a neighbour, or scrolls inside something that
/// scrolls.
QStringList misfitsIn(const QWidget& window);

} // namespace sightline::test
