#pragma once

#include "collection/ByteStore.h"
#include "collection/Unpacker.h"

namespace sightline {

inline constexpr Offset largestUnpacked = Offset{16} << 30;

/// The text of a PGN file, for any thread to read anywhere. A file that needs it is unpacked into a copy,
/// only as far as has been asked for.
class PgnText {
public:
    /// For a copy, `packedSize` is that of the file it was made from.
    explicit PgnText(std::shared_ptr<ByteStore> store, Offset packedSize = 0)
        : store_(std::move(store)), packedSize_(packedSize) {}

    /// Decodes UTF-16 and UTF-32.
    static std::shared_ptr<PgnText> of(std::string bytes);
    static Expected<std::shared_ptr<PgnText>, FileError> open(const QString& path, const QString& cacheFolder,
                                                              Offset limit = largestUnpacked);

    /// Fewer bytes than asked for at the end, or after an error.
    void read(Offset offset, std::size_t count, std::string& into);
    void reportProgress(Offset reached, Progress& progress);
    /// Why the text ended early, if it did.
    std::optional<FileError> error();

    bool isCopy() const { return packedSize_ > 0; }
    ByteStore& store() const { return *store_; }

private:
    void unpackTo(Offset end);

    std::shared_ptr<ByteStore> store_;
    Offset packedSize_ = 0;
    Offset limit_ = largestUnpacked;
    std::atomic<Offset> consumed_ = 0;
    std::mutex unpacking_;
    std::unique_ptr<Unpacker> unpacker_;
    std::optional<FileError> error_;
};

} // namespace sightline
