#pragma once

#include "data/storage/Files.h"

#include <QFile>

#include <atomic>
#include <memory>
#include <mutex>

namespace sightline {

using Offset = std::uint64_t;

/// Bytes in a file or in memory, which any thread may read while one appends. A file is never mapped, so one
/// that is cut short gives a short read and no crash.
class ByteStore {
public:
    explicit ByteStore(std::string bytes = {}) : memory_(std::move(bytes)), size_(memory_.size()) {}

    static Expected<std::shared_ptr<ByteStore>, FileError> open(const QString& path);
    /// An empty file in this folder, which is deleted again unless keepAs() is called. Where the disk
    /// will not take its bytes they move into memory, up to `largestFile` of them.
    static std::shared_ptr<ByteStore> create(const QString& folder);

    Offset size() const { return size_; }
    /// Fewer bytes than asked for, where no more can be had.
    void read(Offset offset, std::size_t count, std::string& into) const;
    std::string read(Offset offset, std::size_t count) const;
    std::optional<FileError> append(std::string_view bytes);
    /// Fails, with the cause, if the bytes had to move into memory.
    std::optional<FileError> keepAs(const QString& path);

private:
    bool moveIntoMemory();

    mutable std::mutex mutex_;
    std::unique_ptr<QFile> file_;
    std::string memory_;
    std::optional<FileError> diskError_;
    std::atomic<Offset> size_;
};

/// Notices accidental change. Stored indexes depend on its values.
std::uint64_t checksumOfBytes(std::string_view bytes);

} // namespace sightline
