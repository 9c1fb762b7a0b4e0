#include "ui/sheet/SheetPrinter.h"

#include "library/QtText.h"
#include "notation/Fen.h"
#include "ui/sheet/SheetLayout.h"

#include <QPagedPaintDevice>
#include <QPainter>
#include <QPalette>

namespace sightline {
namespace {

constexpr qreal unitsPerInch = 96;
constexpr int gutter = 24;

QFont printFont(int pixels, bool bold = false) {
    QFont font;
    font.setPixelSize(pixels);
    font.setBold(bold);
    font.setHintingPreference(QFont::PreferNoHinting); // so that widths hold at the printer's resolution
    return font;
}

/// Returns its height.
int printHeading(QPainter& painter, const GameRecord& record, int width) {
    int y = 0;
    const auto line = [&](std::string_view text, const QFont& font) {
        if (text.empty())
            return;
        QRect used;
        painter.setFont(font);
        painter.drawText(QRect(0, y, width, 120), Qt::TextWordWrap, qt(text).left(200), &used);
        y += std::min(120, used.height()) + 2;
    };
    const std::string_view title = record.tags.value("Title");
    line(title, printFont(22, true));
    line(playersOf(record), printFont(title.empty() ? 22 : 16, true));
    line(occasionOf(record), printFont(13));
    if (const std::string_view annotator = record.tags.value("Annotator"); !annotator.empty())
        line(QObject::tr("Notes: %1").arg(qt(annotator)).toStdString(), printFont(13));
    if (record.tree.start() != Position::initial())
        line(fenOf(record.tree.start()), printFont(13));
    painter.drawLine(0, y + 6, width, y + 6);
    return y + 16;
}

} // namespace

bool printSheet(QPagedPaintDevice& device, const GameRecord& record, SheetFormat format, Progress& progress) {
    QPainter painter;
    if (!painter.begin(&device))
        return false;
    const qreal scale = device.logicalDpiX() / unitsPerInch;
    const QSize page = QSize(device.width(), device.height()) / scale;
    painter.scale(scale, scale);

    SheetLayout layout(record);
    const int columnWidth = (page.width() - gutter) / 2;
    layout.layOut({format, printFont(13), columnWidth});
    const QPalette ink(Qt::black, Qt::white, Qt::white, Qt::black, Qt::gray, Qt::black, Qt::white);

    int top = printHeading(painter, record, page.width());
    std::span<const SheetCell> rest = layout.cells();
    for (int column = 0; !rest.empty() && !progress.cancelled(); ++column) {
        if (column > 0 && column % 2 == 0) {
            device.newPage();
            top = 0;
        }
        const int start = rest.front().rect.top();
        const auto end = std::find_if(rest.begin() + 1, rest.end(), [&](const SheetCell& cell) {
            return cell.rect.bottom() - start > page.height() - top;
        });
        painter.save();
        painter.translate(column % 2 * (columnWidth + gutter), top - start);
        layout.paint(painter, {rest.begin(), end}, ink, NodeId::Root);
        painter.restore();
        rest = {end, rest.end()};
        progress.report(layout.cells().size() - rest.size(), layout.cells().size());
    }
    return painter.end();
}

} // namespace sightline
