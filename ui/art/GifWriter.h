#pragma once

#include <QImage>

#include <chrono>

struct GifFileType;

namespace sightline {

/// Encodes a looping animation with giflib. Each frame holds only the part that changed, with its own
/// colours.
class GifWriter {
public:
    explicit GifWriter(QSize size);
    ~GifWriter() { finish(); }
    Q_DISABLE_COPY_MOVE(GifWriter)

    /// The image is RGB32, of the size given.
    void add(const QImage& frame, std::chrono::milliseconds shownFor);
    /// Empty if anything failed.
    QByteArray finish();

private:
    void check(int status);

    QByteArray bytes_;
    GifFileType* gif_ = nullptr;
    QImage previous_;
    bool failed_ = false;
};

} // namespace sightline
