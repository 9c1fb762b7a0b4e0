#include "ui/art/BoardPainter.h"

#include "ui/art/MarkPainter.h"

#include <QPaintEngine>
#include <QPainter>

namespace sightline {

void BoardPainter::paintAll(PieceSet& pieces) const {
    paintBelowPieces();
    paintPieces(pieces);
    paintAbovePieces(pieces);
}

void BoardPainter::paintBelowPieces() const {
    painter_.save();
    painter_.setRenderHint(QPainter::Antialiasing, false);
    for (const Square square : Bitboard::all())
        paintSquare(square);
    for (const Pin& pin : state_.pins) {
        marks::paintLine(painter_, geometry_, {pin.pinner, pin.behind}, marks::Stroke::Dotted);
        marks::paintPinned(painter_, geometry_.rectOf(pin.pinned));
    }
    if (const auto& probes = state_.probes)
        for (const Square head : probes->heads)
            marks::paintLine(painter_, geometry_,
                             {probes->origin, head, probes->hostile.has(head) ? Ink::Red : Ink::Green},
                             marks::Stroke::Solid);
    constexpr qreal smallestWithCoordinates = 28;
    if (geometry_.squareSize >= smallestWithCoordinates)
        paintCoordinates();
    painter_.restore();
}

void BoardPainter::paintSquare(Square square) const {
    const QRectF rect = geometry_.rectOf(square);
    const auto& probes = state_.probes;
    const Sight sight =
        probes ? Sight{.safe = probes->clear - probes->hostile, .losing = probes->hostile} : state_.sight;
    if (sight.safe.has(square))
        marks::paintSafe(painter_, rect, theme::safe().on(square));
    else if (sight.losing.has(square))
        marks::paintThreatened(painter_, rect, theme::lost().on(square), marks::Danger::Grave);
    else if (sight.threatened.has(square))
        marks::paintThreatened(painter_, rect, theme::traded().on(square), marks::Danger::Mild);
    else if (probes ? probes->origin == square : state_.selected == square)
        painter_.fillRect(rect, theme::selected.on(square));
    else
        painter_.fillRect(rect, (state_.lastMove.has(square) ? theme::lastMove : theme::board()).on(square));

    if (probes && probes->origin == square)
        marks::paintAskedFrame(painter_, rect);
    if (state_.hanging.has(square))
        marks::paintHanging(painter_, rect);
    if (state_.checkedKing == square)
        marks::paintCheck(painter_, rect);
    if ((sight.legal & sight.captures).has(square))
        marks::paintCaptureRing(painter_, rect);
}

void BoardPainter::paintCoordinates() const {
    QFont font = painter_.font();
    font.setPixelSize(std::max(9, qRound(geometry_.squareSize * 0.17)));
    font.setBold(true);
    painter_.setFont(font);
    const qreal inset = geometry_.squareSize * 0.04;
    const auto label = [&](Square square, char text, Qt::Alignment corner) {
        painter_.setPen(theme::coordinates().on(square));
        painter_.drawText(geometry_.rectOf(square).adjusted(inset, inset / 3, -inset, -inset / 3),
                          static_cast<int>(corner), QChar::fromLatin1(text));
    };
    const int edge = rankFrom(state_.bottom, 0);
    for (const Square square : Bitboard::ofRank(edge))
        label(square, square.fileLetter(), Qt::AlignRight | Qt::AlignBottom);
    for (const Square square : Bitboard::ofFile(edge))
        label(square, square.rankDigit(), Qt::AlignLeft | Qt::AlignTop);
}

void BoardPainter::paintPieces(PieceSet& pieces) const {
    const bool raster = painter_.paintEngine()->type() == QPaintEngine::Raster;
    for (const Square square : Bitboard::all()) {
        if (const Piece piece = state_.pieces[square]; piece && raster)
            pieces.draw(painter_, piece, geometry_.rectOf(square));
        else if (piece)
            PieceSet::drawVector(painter_, piece, geometry_.rectOf(square));
    }
}

void BoardPainter::paintAbovePieces(PieceSet& pieces) const {
    if (state_.probes)
        paintImagined(state_.probes->imagined, pieces);
    for (const Color side : bothColors)
        for (const Square square : Bitboard::all())
            if (const int count = state_.control[side][square]; count > 0)
                marks::paintControl(painter_, geometry_.rectOf(square), side, count);
    for (const Square square : state_.sight.legal - state_.sight.captures)
        marks::paintLegalDot(painter_, geometry_.rectOf(square));
    for (const Square square : state_.sight.threatened - state_.sight.legal)
        marks::paintForbiddenCross(painter_, geometry_.rectOf(square));
    for (const Mark& mark : state_.marks)
        marks::paintMark(painter_, geometry_, mark, marks::Weight::Bold);
    for (const Mark& mark : state_.explanation)
        marks::paintMark(painter_, geometry_, mark, marks::Weight::Fine);
    if (state_.promotion)
        paintPromotion(*state_.promotion, pieces);
}

void BoardPainter::paintImagined(const Placement& imagined, PieceSet& pieces) const {
    painter_.save();
    for (const Square square : Bitboard::all()) {
        if (imagined[square] == state_.pieces[square])
            continue;
        painter_.setOpacity(0.8);
        if (state_.pieces[square])
            paintSquare(square);
        if (imagined[square])
            pieces.draw(painter_, imagined[square], geometry_.rectOf(square));
    }
    painter_.restore();
}

void BoardPainter::paintPromotion(const PromotionChoice& choice, PieceSet& pieces) const {
    painter_.save();
    painter_.fillRect(geometry_.rect(), QColor(30, 24, 18, 135));
    painter_.setRenderHint(QPainter::Antialiasing);
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(QColor(0xF4, 0xF1, 0xEA));
    const QRectF column =
        geometry_.rectOf(choice.to) | geometry_.rectOf(choice.squareOf(promotionTypes.size() - 1));
    painter_.drawRoundedRect(column, geometry_.squareSize / 9, geometry_.squareSize / 9);
    for (std::size_t index = 0; index < promotionTypes.size(); ++index)
        pieces.draw(painter_, {choice.side, promotionTypes[index]}, geometry_.rectOf(choice.squareOf(index)));
    painter_.restore();
}

} // namespace sightline
