#include "ui/art/Diagram.h"

#include "chess/pgn/Comment.h"
#include "chess/pgn/Sheet.h"
#include "data/text/QtText.h"
#include "ui/art/BoardPainter.h"
#include "ui/art/GifWriter.h"

#include <QBuffer>
#include <QPainter>
#include <QSvgGenerator>

namespace sightline {
namespace {

QSize diagramSize(int squareSize) {
    return {8 * squareSize, 8 * squareSize + squareSize / 2};
}

void paintDiagram(QPaintDevice& device, const Diagram& diagram, int squareSize, PieceSet& pieces) {
    QPainter painter(&device);
    QFont font = painter.font();
    font.setPixelSize(squareSize / 4);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    painter.setFont(font);
    const QRect strip(0, 8 * squareSize, 8 * squareSize, squareSize / 2);
    painter.fillRect(strip, QColor(0x2B, 0x2A, 0x2E));
    BoardPainter(painter, diagram.board, squareSize).paintAll(pieces);

    QString caption = diagram.caption.left(400);
    caption.removeIf([](QChar c) {
        return c.category() == QChar::Other_Control || c.isNonCharacter();
    }); // XML forbids them
    caption = painter.fontMetrics().elidedText(caption, Qt::ElideMiddle, strip.width() - squareSize / 3);
    painter.setPen(Qt::white);
    painter.drawText(QPoint(squareSize / 6, strip.top() + squareSize / 3), caption);
}

} // namespace

Diagram Diagram::of(const GameRecord& record, NodeId node, Color bottom) {
    const GameTree& tree = record.tree;
    Diagram diagram{BoardViewState::of(tree[node].position, tree[node].move), qt(playersOf(record))};
    diagram.board.bottom = bottom;
    diagram.board.marks = marksOf(tree[node].annotation.comment);
    if (node != NodeId::Root)
        diagram.caption += QStringLiteral(" · ") + qt(numberedLabelOf(tree, node, Notation::San));
    return diagram;
}

QImage Diagram::image(int squareSize, PieceSet& pieces) const {
    QImage picture(diagramSize(squareSize), QImage::Format_RGB32);
    paintDiagram(picture, *this, squareSize, pieces);
    return picture;
}

QByteArray Diagram::png() const {
    PieceSet pieces;
    QBuffer buffer;
    image(128, pieces).save(&buffer, "PNG");
    return buffer.data();
}

QByteArray Diagram::svg() const {
    constexpr int squareSize = 80;
    PieceSet pieces;
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setSize(diagramSize(squareSize));
    generator.setViewBox(QRect({}, diagramSize(squareSize)));
    generator.setResolution(72);
    generator.setTitle(QObject::tr("Chess diagram"));
    generator.setDescription(QObject::tr("Made with Sightline"));
    paintDiagram(generator, *this, squareSize, pieces);
    return buffer.data();
}

QByteArray gifOf(const GameRecord& record, NodeId last, Color bottom, Progress& progress) {
    using namespace std::chrono_literals;
    constexpr int squareSize = 60;
    std::vector<NodeId> frames = record.tree.pathTo(last);
    frames.insert(frames.begin(), NodeId::Root);
    PieceSet pieces;
    GifWriter writer(diagramSize(squareSize));
    for (std::size_t index = 0; index < frames.size(); ++index) {
        if (progress.cancelled())
            return {};
        writer.add(Diagram::of(record, frames[index], bottom).image(squareSize, pieces),
                   frames[index] == last ? 4000ms : 900ms);
        progress.report(index, frames.size());
    }
    return writer.finish();
}

} // namespace sightline
