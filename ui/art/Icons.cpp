#include "ui/art/Icons.h"

#include "ui/art/PieceSet.h"
#include "ui/art/Theme.h"

#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace sightline {
namespace {

class SvgIconEngine final : public QIconEngine {
public:
    enum class Colours : std::uint8_t { Palette, Own };

    SvgIconEngine(QString path, Colours colours) : path_(std::move(path)), colours_(colours) {}

    QIconEngine* clone() const override { return new SvgIconEngine(*this); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QPalette::ColorRole role =
            mode == QIcon::Selected ? QPalette::HighlightedText : QPalette::WindowText;
        QColor ink = QGuiApplication::palette().color(QPalette::Active, role);
        ink.setAlphaF(mode == QIcon::Disabled ? 0.3F : 0.85F);
        const QString key = path_ + ink.name(QColor::HexArgb) + QString::number(size.width());
        QPixmap picture;
        if (size.isEmpty() || QPixmapCache::find(key, &picture))
            return picture;
        picture = QPixmap(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        QSvgRenderer(path_).render(&painter);
        if (colours_ == Colours::Palette) {
            painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
            painter.fillRect(picture.rect(), ink);
        }
        painter.end();
        QPixmapCache::insert(key, picture);
        return picture;
    }

    QList<QSize> availableSizes(QIcon::Mode /*mode*/, QIcon::State /*state*/) override {
        return {{128, 128}};
    }

private:
    QString path_;
    Colours colours_;
};

} // namespace

QIcon icon(const char* name) {
    return QIcon(new SvgIconEngine(QStringLiteral(":/icons/%1.svg").arg(QLatin1String(name)),
                                   SvgIconEngine::Colours::Palette));
}

QIcon colouredIcon(const QString& path) {
    return QIcon(new SvgIconEngine(path, SvgIconEngine::Colours::Own));
}

QIcon applicationIcon() {
    return colouredIcon(":/icons/sightline.svg");
}

QIcon pieceTile(Piece piece) {
    QPixmap tile(176, 176);
    tile.fill(Qt::transparent);
    QPainter painter(&tile);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::board().onLight);
    painter.drawRoundedRect(tile.rect(), 20, 20);
    PieceSet::drawVector(painter, piece, tile.rect().adjusted(6, 6, -6, -6));
    return tile;
}

} // namespace sightline
