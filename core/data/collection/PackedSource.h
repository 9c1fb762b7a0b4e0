#pragma once

#include "data/collection/ByteStore.h"
#include "data/storage/Decompressor.h"

namespace sightline {

FileError damagedPacking(const QString& cause);

/// A file's bytes, block by block, with its compression undone: what libarchive reads.
class PackedSource {
public:
    explicit PackedSource(std::shared_ptr<const ByteStore> file);
    Q_DISABLE_COPY_MOVE(PackedSource)
    ~PackedSource() = default;

    /// Valid until the next call. Empty at the end, which a fault brings forward.
    std::string_view next();
    bool isCompressed() const { return decompressor_ != nullptr; }
    const std::optional<FileError>& fault() const { return fault_; }

    Offset size() const { return file_->size(); }
    Offset offset() const { return offset_; }
    /// Not for a compressed file.
    void seek(Offset offset);

private:
    std::string_view readBlock();
    std::string_view decompressSome();
    void findNextStream();

    std::shared_ptr<const ByteStore> file_;
    Offset offset_ = 0;
    std::string block_, decompressed_;
    /// What is left of block_.
    std::string_view input_;
    std::unique_ptr<Decompressor> decompressor_;
    bool ended_ = false;
    std::optional<FileError> fault_;
};

} // namespace sightline
