#include "ui/art/GifWriter.h"

#include <gif_lib.h>

#include <algorithm>
#include <span>

namespace sightline {
namespace {

constexpr std::size_t paletteSize = 256;

std::span<const QRgb> rowOf(const QImage& image, int y) {
    return {reinterpret_cast<const QRgb*>(image.constScanLine(y)), static_cast<std::size_t>(image.width())};
}

QRect changedPart(const QImage& before, const QImage& after) {
    if (before.isNull())
        return after.rect();
    QRect changed;
    for (int y = 0; y < after.height(); ++y) {
        const auto was = rowOf(before, y);
        const auto is = rowOf(after, y);
        if (std::ranges::equal(was, is))
            continue;
        const auto left = std::mismatch(was.begin(), was.end(), is.begin()).first - was.begin();
        const auto end = was.rend() - std::mismatch(was.rbegin(), was.rend(), is.rbegin()).first;
        changed |= QRect(static_cast<int>(left), y, static_cast<int>(end - left), 1);
    }
    return changed.isNull() ? QRect(0, 0, 1, 1) : changed;
}

/// Colours sorted into bins of five bits a channel. The fullest bins make the palette, each by its commonest
/// colour, so flat areas stay exact and do not flicker from frame to frame.
class Palette {
public:
    explicit Palette(const QImage& image) {
        std::vector<std::size_t> used;
        for (int y = 0; y < image.height(); ++y) {
            for (const QRgb colour : rowOf(image, y)) {
                Bin& bin = bins_[binOf(colour)];
                if (bin.count++ == 0)
                    used.push_back(binOf(colour));
                // A majority vote in one pass.
                if (bin.votes == 0)
                    bin.colour = colour;
                bin.votes += bin.colour == colour ? 1 : -1;
            }
        }
        std::stable_sort(used.begin(), used.end(),
                         [this](auto a, auto b) { return bins_[a].count > bins_[b].count; });
        for (std::size_t rank = 0; rank < used.size(); ++rank) {
            Bin& bin = bins_[used[rank]];
            if (rank < paletteSize)
                colours[rank] = {static_cast<GifByteType>(qRed(bin.colour)),
                                 static_cast<GifByteType>(qGreen(bin.colour)),
                                 static_cast<GifByteType>(qBlue(bin.colour))};
            bin.index = static_cast<GifPixelType>(rank < paletteSize ? rank : nearestTo(bin.colour));
        }
    }

    GifPixelType indexOf(QRgb colour) const { return bins_[binOf(colour)].index; }

    std::array<GifColorType, paletteSize> colours{};

private:
    struct Bin {
        int count = 0;
        int votes = 0;
        QRgb colour = 0;
        GifPixelType index = 0;
    };

    static std::size_t binOf(QRgb colour) {
        return (colour >> 9 & 0x7C00) | (colour >> 6 & 0x3E0) | (colour >> 3 & 0x1F);
    }

    std::size_t nearestTo(QRgb colour) const {
        const auto distance = [colour](const GifColorType& other) {
            return std::abs(qRed(colour) - other.Red) + std::abs(qGreen(colour) - other.Green) +
                   std::abs(qBlue(colour) - other.Blue);
        };
        return static_cast<std::size_t>(
            std::min_element(colours.begin(), colours.end(),
                             [&](const auto& a, const auto& b) { return distance(a) < distance(b); }) -
            colours.begin());
    }

    std::vector<Bin> bins_ = std::vector<Bin>(1 << 15);
};

int appendBytes(GifFileType* gif, const GifByteType* data, int size) {
    static_cast<QByteArray*>(gif->UserData)->append(reinterpret_cast<const char*>(data), size);
    return size;
}

} // namespace

GifWriter::GifWriter(QSize size) : gif_(EGifOpen(&bytes_, appendBytes, nullptr)), failed_(gif_ == nullptr) {
    if (failed_)
        return;
    constexpr std::string_view loopExtension = "NETSCAPE2.0";
    constexpr std::array<GifByteType, 3> forEver{1, 0, 0};
    EGifSetGifVersion(gif_, true);
    check(EGifPutScreenDesc(gif_, size.width(), size.height(), 8, 0, nullptr));
    check(EGifPutExtensionLeader(gif_, APPLICATION_EXT_FUNC_CODE));
    check(EGifPutExtensionBlock(gif_, loopExtension.size(), loopExtension.data()));
    check(EGifPutExtensionBlock(gif_, forEver.size(), forEver.data()));
    check(EGifPutExtensionTrailer(gif_));
}

void GifWriter::check(int status) {
    failed_ = failed_ || status != GIF_OK;
}

void GifWriter::add(const QImage& frame, std::chrono::milliseconds shownFor) {
    if (failed_)
        return;
    const QRect part = changedPart(std::exchange(previous_, frame), frame);
    const QImage image = frame.copy(part);
    Palette palette(image);

    const GraphicsControlBlock timing{DISPOSE_DO_NOT, false, static_cast<int>(shownFor.count() / 10),
                                      NO_TRANSPARENT_COLOR};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&timing, extension.data());
    check(EGifPutExtension(gif_, GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));
    const ColorMapObject colours{paletteSize, 8, false, palette.colours.data()};
    check(EGifPutImageDesc(gif_, part.x(), part.y(), part.width(), part.height(), false, &colours));
    std::vector<GifPixelType> line(static_cast<std::size_t>(part.width()));
    for (int y = 0; y < part.height() && !failed_; ++y) {
        std::ranges::transform(rowOf(image, y), line.begin(),
                               [&](QRgb colour) { return palette.indexOf(colour); });
        check(EGifPutLine(gif_, line.data(), part.width()));
    }
}

QByteArray GifWriter::finish() {
    if (gif_ != nullptr)
        check(EGifCloseFile(std::exchange(gif_, nullptr), nullptr));
    return failed_ ? QByteArray() : bytes_;
}

} // namespace sightline
