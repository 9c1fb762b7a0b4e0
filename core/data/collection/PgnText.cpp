#include "data/collection/PgnText.h"

#include <QCoreApplication>

namespace sightline {

std::shared_ptr<PgnText> PgnText::of(std::string bytes, const Encoding& chosen) {
    return from(std::make_shared<ByteStore>(std::move(bytes)), {}, {.chosen = chosen, .limit = largestFile});
}

Expected<std::shared_ptr<PgnText>, FileError> PgnText::open(const QString& path, const QString& cacheFolder,
                                                            const TextOptions& options) {
    const auto file = ByteStore::open(path);
    if (!file)
        return file.error();
    return from(*file, cacheFolder, options);
}

bool PgnText::needsCopy(const std::shared_ptr<ByteStore>& file, const Encoding& chosen) {
    return file->size() > 0 && (Encoding::ofFile(file->read(0, encodingSample), chosen).isWide() ||
                                startsPacked(file->read(0, packingSample)));
}

std::shared_ptr<PgnText> PgnText::from(const std::shared_ptr<ByteStore>& file, const QString& cacheFolder,
                                       const TextOptions& options) {
    if (!needsCopy(file, options.chosen))
        return std::make_shared<PgnText>(file,
                                         Encoding::ofFile(file->read(0, encodingSample), options.chosen));
    auto text = std::make_shared<PgnText>(ByteStore::create(cacheFolder), Encoding(), file->size());
    text->limit_ = options.limit;
    text->unpacker_ = std::make_unique<Unpacker>(file, options);
    return text;
}

void PgnText::unpackTo(Offset end) {
    const std::lock_guard lock(unpacking_);
    while (unpacker_ && store_->size() < end) {
        const auto piece = unpacker_->next();
        if (!piece)
            error_ = piece.error();
        else if (store_->size() + piece->size() > limit_)
            error_ = {FileError::Kind::TooLarge,
                      QCoreApplication::translate("Files", "Unpacked, it is larger than the limit of %1 GB")
                          .arg(limit_ >> 30)};
        else
            error_ = store_->append(*piece);
        consumed_ = unpacker_->bytesConsumed();
        if (error_ || piece->empty())
            unpacker_.reset();
    }
}

void PgnText::read(Offset offset, std::size_t count, std::string& into) {
    if (isCopy() && offset + count > store_->size())
        unpackTo(offset + count);
    store_->read(offset, count, into);
    if (into.size() < count && offset + into.size() < store_->size()) {
        const std::lock_guard lock(unpacking_);
        error_ = error_.value_or(
            FileError{FileError::Kind::ChangedOnDisk,
                      QCoreApplication::translate("Files", "It was cut short while it was being read")});
    }
}

void PgnText::reportProgress(Offset reached, Progress& progress) {
    isCopy() ? progress.report(consumed_, packedSize_) : progress.report(reached, store_->size());
}

std::optional<FileError> PgnText::error() {
    const std::lock_guard lock(unpacking_);
    return error_;
}

} // namespace sightline
