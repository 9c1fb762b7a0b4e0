#include "ui/art/BoardPainter.h"

#include "ui/art/MarkPainter.h"

#include <QPaintEngine>
#include <QPainter>

namespace sightline {

void BoardPainter::paintAll(PieceSet& pieces) const {
    paintBelowPieces(geometry_.rect());
    paintPieces(pieces);
    paintAbovePieces(pieces);
}

void BoardPainter::paintBelowPieces(const QRectF& exposed) const {
    Bitboard squares;
    for (const Square square : Bitboard::all())
        if (geometry_.rectOf(square).intersects(exposed))
            squares |= square;
    painter_.save();
    painter_.setRenderHint(QPainter::Antialiasing, false);
    for (const Square square : squares)
        paintSquare(square);
    if (state_.threats)
        paintThreatsBelow(*state_.threats);
    if (state_.probes)
        paintProbesBelow(*state_.probes);
    constexpr qreal smallestWithCoordinates = 28;
    if (geometry_.squareSize >= smallestWithCoordinates)
        paintCoordinates(squares);
    painter_.restore();
    for (const Mark& mark : state_.marks) // so that a circle hides nothing of the piece in it
        if (mark.isCircle())
            marks::paintMark(painter_, geometry_, mark, marks::Weight::Bold);
}

void BoardPainter::paintSquare(Square square) const {
    const QRectF rect = geometry_.rectOf(square);
    const Sight& sight = state_.sight;
    if (sight.safe.has(square) || state_.found.has(square))
        painter_.fillRect(rect, theme::safe().on(square));
    else if (sight.losing.has(square))
        marks::paintThreatened(painter_, rect, theme::lost().on(square), marks::Danger::Grave);
    else if (sight.threatened.has(square))
        marks::paintThreatened(painter_, rect, theme::traded().on(square), marks::Danger::Mild);
    else if (state_.selected == square || state_.premove.has(square))
        painter_.fillRect(rect, theme::selected.on(square));
    else if (state_.end && state_.end->covered.has(square))
        painter_.fillRect(rect, theme::traded().on(square));
    else
        painter_.fillRect(rect, (state_.lastMove.has(square) ? theme::lastMove : theme::board()).on(square));

    if (state_.checkedKing == square)
        marks::paintCheck(painter_, rect);
    if (state_.stars.has(square))
        marks::paintStar(painter_, rect);
    if (state_.end && state_.end->pinned.has(square))
        marks::paintPinned(painter_, rect);
    if ((sight.legal & sight.captures).has(square))
        marks::paintCaptureRing(painter_, rect);
}

void BoardPainter::paintThreatsBelow(const ThreatPicture& threats) const {
    marks::paintShadow(painter_, geometry_, threats.shadow);
    for (const Square square : threats.hanging)
        marks::paintHanging(painter_, geometry_.rectOf(square));
    for (const Pin& pin : threats.pins) {
        marks::paintLine(painter_, geometry_, pin.pinner, pin.behind, marks::Stroke::Pin);
        marks::paintPinned(painter_, geometry_.rectOf(pin.pinned));
    }
}

void BoardPainter::paintProbesBelow(const ProbePicture& probes) const {
    for (const Square head : probes.heads - probes.hostile)
        marks::paintLine(painter_, geometry_, probes.origin, head, marks::Stroke::Probe);
    for (const Square attacker : probes.hostile) {
        marks::paintLine(painter_, geometry_, probes.origin, attacker, marks::Stroke::Attack);
        marks::paintAttacker(painter_, geometry_.rectOf(attacker));
    }
}

void BoardPainter::paintCoordinates(Bitboard squares) const {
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
    for (const Square square : Bitboard::ofRank(edge) & squares)
        label(square, square.fileLetter(), Qt::AlignRight | Qt::AlignBottom);
    for (const Square square : Bitboard::ofFile(edge) & squares)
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
    const Sight& sight = state_.sight;
    if (const auto& probes = state_.probes) {
        paintImagined(probes->imagined, pieces);
        marks::paintProbeOrigin(painter_, geometry_.rectOf(probes->origin));
        for (const Square square : probes->clear - sight.legal - sight.threatened)
            marks::paintFootprint(painter_, geometry_.rectOf(square));
    }
    for (const Square square : sight.legal - sight.captures)
        marks::paintLegalDot(painter_, geometry_.rectOf(square));
    for (const Square square : sight.threatened - sight.legal)
        marks::paintForbiddenCross(painter_, geometry_.rectOf(square));
    if (state_.end)
        paintEndAbove(*state_.end);
    for (const Mark& mark : state_.marks)
        if (!mark.isCircle())
            marks::paintMark(painter_, geometry_, mark, marks::Weight::Bold);
    for (const Mark& mark : state_.explanation)
        marks::paintMark(painter_, geometry_, mark, marks::Weight::Fine);
    paintBadges();
    if (state_.promotion)
        paintPromotion(*state_.promotion, pieces);
}

void BoardPainter::paintEndAbove(const EndPicture& end) const {
    for (const Mark& line : end.lines)
        marks::paintMark(painter_, geometry_, line, marks::Weight::Hair);
    for (const Square square : end.covered) {
        const QRectF rect = geometry_.rectOf(square);
        // On a piece the cross moves to the corner, and keeps its size.
        const QPointF shift =
            state_.pieces[square] ? marks::badgeOf(rect).center() - rect.center() : QPointF();
        marks::paintForbiddenCross(painter_, rect.translated(shift));
    }
    for (const Square square : end.blocked)
        marks::paintBlocked(painter_, marks::badgeOf(geometry_.rectOf(square)));
}

void BoardPainter::paintBadges() const {
    const auto discOn = [this](Square square) { return marks::badgeOf(geometry_.rectOf(square)); };
    if (state_.threats) {
        for (const Contest& contest : state_.threats->contests) {
            const QRectF disc = discOn(contest.square);
            const QRectF pill = disc.adjusted(-0.15 * disc.width(), 0, 0, -0.36 * disc.height());
            marks::paintContest(painter_, pill, contest.attackers, contest.defenders);
        }
    }
    for (const Square square : state_.sight.mates)
        marks::paintBadge(painter_, discOn(square), theme::mateSign, theme::ink(Ink::Green));
    for (const Square square : state_.sight.stalemates)
        marks::paintBadge(painter_, discOn(square), theme::stalemateSign, theme::warning);
    for (const Square square : state_.found)
        marks::paintTick(painter_, discOn(square));
    for (const SquareBadge& badge : state_.badges)
        marks::paintBadge(painter_, discOn(badge.square), badge.sign, badge.colour);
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
