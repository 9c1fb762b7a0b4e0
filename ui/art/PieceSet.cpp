#include "ui/art/PieceSet.h"

#include "chess/notation/Names.h"

#include <QDir>
#include <QPainter>
#include <QSvgRenderer>
#include <QtConcurrentRun>

#include <atomic>
#include <mutex>

namespace sightline {
namespace {

std::mutex choiceMutex;
QString chosenSet;
std::atomic<int> choicesMade = 0;

QString pieceFileName(Piece piece) {
    return QStringLiteral("%1%2.svg")
        .arg(QChar(piece.color() == Color::White ? 'w' : 'b'), QChar(letterOf(piece.type())));
}

/// In a user's folder the names may be in any case.
QString pathOfPiece(const QString& set, Piece piece) {
    if (!QDir::isAbsolutePath(set))
        return QStringLiteral(":/pieces/%1/%2")
            .arg(set.isEmpty() ? QStringLiteral("classic") : set, pieceFileName(piece));
    return QDir(set).entryInfoList({pieceFileName(piece)}, QDir::Files).value(0).filePath();
}

} // namespace

std::optional<QString> PieceSet::problemWith(const QString& name) {
    constexpr qint64 largestPiece = 2 << 20;
    for (const Color side : bothColors) {
        for (const PieceType type : allPieceTypes) {
            const QFileInfo file(pathOfPiece(name, {side, type}));
            if (!file.exists())
                return QObject::
                    tr("That folder has no %1. A set needs wK, wQ, wR, wB, wN, wP and the same with b, as .svg files.")
                        .arg(pieceFileName({side, type}));
            if (QDir::isAbsolutePath(name) &&
                (file.size() > largestPiece || !QSvgRenderer(file.filePath()).isValid()))
                return QObject::tr("%1 is not an SVG picture of at most 2 MB.").arg(file.fileName());
        }
    }
    return std::nullopt;
}

void PieceSet::choose(const QString& name) {
    const QString usable = problemWith(name) ? QString() : name;
    const std::lock_guard lock(choiceMutex);
    choicesMade += std::exchange(chosenSet, usable) == usable ? 0 : 1;
}

void PieceSet::drawVector(QPainter& painter, Piece piece, const QRectF& square) {
    std::unique_lock lock(choiceMutex);
    const QString set = chosenSet;
    lock.unlock();
    QSvgRenderer picture(pathOfPiece(set, piece));
    QRectF fitted({}, picture.viewBoxF().size().scaled(square.size(), Qt::KeepAspectRatio));
    fitted.moveCenter(square.center());
    picture.render(&painter, fitted);
}

QImage PieceSet::printImage(Piece piece) {
    constexpr int pixels = 300; // a square of 12 mm at 600 dots an inch
    static std::mutex mutex;
    static ByPiece<QImage> images;
    static int renderedChoice = 0;
    const std::lock_guard lock(mutex);
    if (const int choice = choicesMade; std::exchange(renderedChoice, choice) != choice)
        images = {};
    QImage& image = images[piece.color()][piece.type()];
    if (image.isNull())
        image = render(piece, {pixels, 1});
    return image;
}

QImage PieceSet::render(Piece piece, Size size) {
    QImage image(size.first, size.first, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    drawVector(painter, piece, image.rect());
    painter.end();
    image.setDevicePixelRatio(size.second);
    return image;
}

void PieceSet::prepareFirstBoard(qreal size, qreal pixelRatio) {
    if (prepared_)
        return;
    cachedChoice_ = choicesMade;
    preparedSize_ = sizeOf(size, pixelRatio);
    prepared_ = QtConcurrent::run([wanted = preparedSize_] {
        ByPiece<QImage> images;
        for (const Color side : bothColors)
            for (const PieceType type : allPieceTypes)
                images[side][type] = render({side, type}, wanted);
        return images;
    });
}

QPixmap PieceSet::pixmap(Piece piece, qreal size, qreal pixelRatio) {
    constexpr std::size_t sizesKept = 6; // resizing the window goes through hundreds
    const Size wanted = sizeOf(size, pixelRatio);
    if (const int choice = choicesMade; std::exchange(cachedChoice_, choice) != choice) {
        pixmaps_.clear();
        preparedSize_ = {};
    }
    if (pixmaps_.size() >= sizesKept && !pixmaps_.contains(wanted))
        pixmaps_.clear();
    QPixmap& cached = pixmaps_[wanted][piece.color()][piece.type()];
    if (cached.isNull())
        cached = QPixmap::fromImage(wanted == preparedSize_ ? prepared_->result()[piece.color()][piece.type()]
                                                            : render(piece, wanted));
    return cached;
}

void PieceSet::draw(QPainter& painter, Piece piece, const QRectF& square) {
    painter.drawPixmap(square.topLeft(), pixmap(piece, square.width(), painter.device()->devicePixelRatio()));
}

} // namespace sightline
