#include "ui/board/PieceLayer.h"

#include "chess/rules/Bitboard.h"

#include <QGraphicsScene>

namespace sightline {
namespace {

// The scene's marks lie at 2: over the pieces that rest or glide, under the one in the hand.
constexpr qreal restingLevel = 0;
constexpr qreal glidingLevel = 1;
constexpr qreal carriedLevel = 3;
constexpr int glideMilliseconds = 170;

/// How unlikely it is that the piece on `from` has become the one on `to`; none if it cannot have.
std::optional<int> remoteness(Piece was, Square from, Piece is, Square to) {
    const int files = from.file() - to.file();
    const int ranks = from.rank() - to.rank();
    const int distance = files * files + ranks * ranks;
    if (was == is)
        return distance;
    const bool promotion = was.color() == is.color() && (was.is(PieceType::Pawn) || is.is(PieceType::Pawn));
    return promotion && distance <= 2 ? std::optional(100) : std::nullopt;
}

} // namespace

void PieceItem::setPiece(Piece piece) {
    piece_ = piece;
    update();
}

void PieceItem::setSize(qreal size) {
    if (size != size_) {
        prepareGeometryChange();
        size_ = size;
    }
}

void PieceItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/) {
    art_.draw(*painter, piece_, boundingRect());
}

PieceLayer::PieceLayer(QGraphicsScene& scene, PieceSet& art) : scene_(scene), art_(art) {
    glide_.setStartValue(0.0);
    glide_.setEndValue(1.0);
    glide_.setDuration(glideMilliseconds);
    glide_.setEasingCurve(QEasingCurve::OutCubic);
    QObject::connect(&glide_, &QVariantAnimation::valueChanged, &glide_,
                     [this](const QVariant& fraction) { advance(fraction.toReal()); });
}

void PieceLayer::reassign(const Placement& placement) {
    BySquare<std::unique_ptr<PieceItem>> vacated;
    Bitboard left;
    Bitboard arrived;
    for (const Square square : Bitboard::all()) {
        if (items_[square] && items_[square]->piece() != placement[square]) {
            vacated[square] = std::move(items_[square]);
            left |= square;
        }
        if (placement[square] && !items_[square])
            arrived |= square;
    }
    for (const Square to : arrived) {
        std::optional<std::pair<int, Square>> nearest;
        for (const Square from : left)
            if (const auto distance = remoteness(vacated[from]->piece(), from, placement[to], to))
                if (!nearest || *distance < nearest->first)
                    nearest = {*distance, from};
        if (nearest) {
            items_[to] = std::move(vacated[nearest->second]);
            items_[to]->setPiece(placement[to]);
            left -= nearest->second;
        } else {
            items_[to] = std::make_unique<PieceItem>(art_, placement[to]);
        }
    }
    for (const Square square : left) {
        if (vacated[square].get() == carried_)
            carried_ = nullptr;
        leaving_.push_back(std::move(vacated[square]));
    }
}

void PieceLayer::show(const Placement& placement, const BoardGeometry& geometry, Motion motion) {
    reassign(placement);
    std::vector<Flight> flights;
    for (const Square square : Bitboard::all()) {
        PieceItem* item = items_[square].get();
        if (item == nullptr)
            continue;
        const QPointF home = geometry.rectOf(square).topLeft();
        item->setSize(geometry.squareSize);
        if (item->scene() == nullptr) {
            item->setPos(home);
            scene_.addItem(item);
        }
        if (item != carried_ && (item->pos() != home || item->zValue() != restingLevel))
            flights.push_back({item, item->pos(), home});
    }
    const auto sameGoal = [](const Flight& a, const Flight& b) { return a.item == b.item && a.to == b.to; };
    if (motion == Motion::Glide && isGliding() &&
        std::equal(flights.begin(), flights.end(), flights_.begin(), flights_.end(), sameGoal))
        return;
    glide_.stop();
    flights_ = std::move(flights);
    if (motion == Motion::Glide && !flights_.empty())
        glide_.start();
    else
        advance(1);
}

void PieceLayer::advance(qreal fraction) {
    const bool landed = fraction >= 1;
    for (const Flight& flight : flights_) {
        // Left to the view, a glide that is cut short can leave a trail.
        scene_.update(flight.item->sceneBoundingRect());
        flight.item->setPos(landed ? flight.to : flight.from + (flight.to - flight.from) * fraction);
        flight.item->setZValue(landed ? restingLevel : glidingLevel);
    }
    for (const auto& item : leaving_)
        item->setOpacity(std::min(item->opacity(), 1 - fraction * fraction));
    if (landed) {
        flights_.clear();
        leaving_.clear();
    }
}

void PieceLayer::carry(Square square, QPointF pointer) {
    carried_ = items_[square].get();
    if (carried_ == nullptr)
        return;
    std::erase_if(flights_, [this](const Flight& flight) { return flight.item == carried_; });
    carried_->setZValue(carriedLevel);
    carried_->setPos(pointer - carried_->boundingRect().center());
}

} // namespace sightline
