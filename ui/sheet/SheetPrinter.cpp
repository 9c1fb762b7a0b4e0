#include "ui/sheet/SheetPrinter.h"

#include "data/famous/KeyMoments.h"
#include "data/text/QtText.h"
#include "ui/art/Paper.h"
#include "ui/sheet/SheetLayout.h"

#include <QObject>
#include <QPagedPaintDevice>
#include <QPainter>
#include <QPalette>

#include <algorithm>

namespace sightline {
namespace {

constexpr int gutter = 24;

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
    line(title, paper::font(22, true));
    line(playersOf(record), paper::font(title.empty() ? 22 : 16, true));
    line(occasionOf(record), paper::font(13));
    if (const std::string_view annotator = record.tags.value("Annotator"); !annotator.empty())
        line(QObject::tr("Notes: %1").arg(qt(annotator)).toStdString(), paper::font(13));
    painter.drawLine(0, y + 6, width, y + 6);
    return y + 16;
}

/// Hands out room in two columns to a page.
class ColumnFlow {
public:
    ColumnFlow(QPagedPaintDevice& device, QSize page, int top)
        : device_(device), page_(page), top_(top), y_(top) {}

    int width() const { return (page_.width() - gutter) / 2; }

    /// `gap` is left above it, unless it begins a column.
    QPoint place(int height, int gap) {
        if (y_ > top_ && y_ + gap + height > page_.height()) {
            if (inSecondColumn_) {
                device_.newPage();
                top_ = 0;
            }
            inSecondColumn_ = !inSecondColumn_;
            y_ = top_;
        }
        const QPoint corner(inSecondColumn_ ? width() + gutter : 0, y_ > top_ ? y_ + gap : y_);
        y_ = corner.y() + height;
        return corner;
    }

private:
    QPagedPaintDevice& device_;
    QSize page_;
    int top_;
    int y_;
    bool inSecondColumn_ = false;
};

void printDiagram(QPainter& painter, ColumnFlow& flow, const Position& position, const QString& caption) {
    constexpr int captionHeight = 24;
    const int side = std::min(flow.width(), 250);
    const QPoint corner = flow.place(side + captionHeight, 6);
    paper::paintDiagram(painter, QRectF(corner.x() + (flow.width() - side) / 2.0, corner.y(), side, side),
                        position, Color::White);
    painter.setPen(Qt::black);
    painter.setFont(paper::font(12));
    painter.drawText(QRect(corner.x(), corner.y() + side - 4, flow.width(), captionHeight),
                     Qt::AlignHCenter | Qt::AlignTop, caption);
}

} // namespace

bool printSheet(QPagedPaintDevice& device, const GameRecord& record, SheetFormat format, Progress& progress) {
    QPainter painter;
    if (!painter.begin(&device))
        return false;
    const QSize page = paper::usePaperUnits(painter);
    ColumnFlow flow(device, page, printHeading(painter, record, page.width()));
    SheetLayout layout(record);
    layout.layOut({format, paper::font(13), flow.width()});
    const QPalette ink(Qt::black, Qt::white, Qt::white, Qt::black, Qt::gray, Qt::black, Qt::white);

    const GameTree& tree = record.tree;
    if (const Position& start = tree.start(); start != Position::initial())
        printDiagram(painter, flow, start,
                     start.sideToMove() == Color::White ? QObject::tr("White to move")
                                                        : QObject::tr("Black to move"));

    const std::vector<NodeId> moments = keyMomentsOf(record);
    auto moment = moments.begin();
    std::span<const SheetCell> rest = layout.cells();
    for (int reached = 0; !rest.empty() && !progress.cancelled();) {
        const QRect first = rest.front().rect;
        const auto end =
            std::ranges::find_if(rest, [&](const SheetCell& cell) { return cell.rect.top() > first.top(); });
        const std::span row(rest.begin(), end);
        const QPoint corner = flow.place(first.height(), first.top() - reached);
        painter.save();
        painter.translate(corner.x(), corner.y() - first.top());
        layout.paint(painter, row, ink, NodeId::Root);
        painter.restore();
        reached = first.top() + first.height();

        for (const SheetCell& cell : row) {
            if (moment == moments.end() || !cell.isMove() || cell.node != *moment)
                continue;
            printDiagram(painter, flow, tree[cell.node].position,
                         QObject::tr("After %1").arg(qt(numberedLabelOf(tree, cell.node, format.notation))));
            ++moment;
        }
        rest = {end, rest.end()};
        progress.report(layout.cells().size() - rest.size(), layout.cells().size());
    }
    return painter.end();
}

} // namespace sightline
