#pragma once

#include "data/collection/ByteStore.h"
#include "data/collection/Unpacker.h"

namespace sightline {

/// The text of a PGN file, for any thread to read anywhere. A file that needs it is unpacked into a copy,
/// only as far as has been asked for.
class PgnText {
public:
    /// For a copy, `packedSize` is that of the file it was made from.
    PgnText(std::shared_ptr<ByteStore> store, Encoding encoding, Offset packedSize = 0)
        : store_(std::move(store)), encoding_(std::move(encoding)), packedSize_(packedSize) {}

    /// If they need unpacking, the copy is in memory too.
    static std::shared_ptr<PgnText> of(std::string bytes, const Encoding& chosen = {});
    static Expected<std::shared_ptr<PgnText>, FileError> open(const QString& path, const QString& cacheFolder,
                                                              const TextOptions& options = {});
    /// Whether the text can be had only through a copy: the file is packed, or in a wide encoding.
    static bool needsCopy(const std::shared_ptr<ByteStore>& file, const Encoding& chosen);

    /// Fewer bytes than asked for at the end, or after an error.
    void read(Offset offset, std::size_t count, std::string& into);
    void reportProgress(Offset reached, Progress& progress);
    /// Why the text ended early, if it did.
    std::optional<FileError> error();

    /// What the store's bytes are read in: never a wide one.
    const Encoding& encoding() const { return encoding_; }
    bool isCopy() const { return packedSize_ > 0; }
    Offset sizeOnDisk() const { return isCopy() ? packedSize_ : store_->size(); }
    ByteStore& store() const { return *store_; }

private:
    static std::shared_ptr<PgnText> from(const std::shared_ptr<ByteStore>& file, const QString& cacheFolder,
                                         const TextOptions& options);
    void unpackTo(Offset end);

    std::shared_ptr<ByteStore> store_;
    Encoding encoding_;
    Offset packedSize_ = 0;
    Offset limit_ = largestUnpacked;
    std::atomic<Offset> consumed_ = 0;
    std::mutex unpacking_;
    std::unique_ptr<Unpacker> unpacker_;
    std::optional<FileError> error_;
};

} // namespace sightline
