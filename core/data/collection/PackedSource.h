#pragma once

#include "data/collection/ByteStore.h"

struct z_stream_s;

namespace sightline {

/// A file's bytes, block by block, for libarchive. Gzip is undone here, by zlib: libarchive does not check
/// its CRC, and drops the last games before a cut.
class PackedSource {
public:
    explicit PackedSource(std::shared_ptr<const ByteStore> file);
    Q_DISABLE_COPY_MOVE(PackedSource)
    ~PackedSource();

    /// Valid until the next call. Empty at the end, which a fault brings forward.
    std::string_view next();
    bool isGzip() const { return gzip_ != nullptr; }
    /// zlib's words for what was wrong, if anything.
    const QString& fault() const { return fault_; }

    Offset size() const { return file_->size(); }
    Offset offset() const { return offset_; }
    /// Not for gzip.
    void seek(Offset offset);

private:
    void readBlock();
    std::string_view inflateSome();

    std::shared_ptr<const ByteStore> file_;
    Offset offset_ = 0;
    std::string block_, inflated_;
    std::unique_ptr<z_stream_s> gzip_;
    bool ended_ = false;
    QString fault_;
};

} // namespace sightline
