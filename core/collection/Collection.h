#pragma once

#include "collection/GameSet.h"
#include "collection/IndexFile.h"

namespace sightline {

/// Where the window and the command line both keep their indexes.
QString indexFolder();

/// A PGN file of any size, with its index. One thread loads it while others look at what has arrived.
class Collection {
public:
    /// Nothing is read before load(). The index goes into `cacheFolder`.
    Collection(QString path, QString cacheFolder, Encoding chosen = {})
        : path_(std::move(path)), cacheFolder_(std::move(cacheFolder)), chosen_(std::move(chosen)) {}
    /// Games that are in memory. So is their index.
    explicit Collection(std::string bytes, const Encoding& chosen = {})
        : memory_(PgnText::of(std::move(bytes), chosen)) {}

    enum class Cache : std::uint8_t { Trust, Rebuild };
    /// Takes the index from the cache, or builds it. After an error or Cancel, the games so far remain.
    std::optional<FileError> load(Progress& progress, int threads, Cache cache = Cache::Trust);

    GameSet games() const;
    /// Whether the file still looks as it did when load() began.
    bool isCurrent() const;

    // These are for after load().
    const std::optional<PgnProblem>& fileProblem() const { return fileProblem_; }
    /// Set if some of the text is not Unicode and no encoding was chosen.
    const std::optional<PgnProblem>& encodingWarning() const { return encodingWarning_; }
    /// Why the index could not be kept. It is then held in memory.
    const std::optional<FileError>& cacheError() const { return cacheError_; }

private:
    bool adoptCached();
    std::optional<FileError> build(const std::shared_ptr<PgnText>& text, Progress& progress, int threads);
    void keep(PgnText& text, ByteStore& index);

    QString path_;
    QString cacheFolder_;
    Encoding chosen_;
    std::shared_ptr<PgnText> memory_;
    std::optional<PgnProblem> fileProblem_;
    std::optional<PgnProblem> encodingWarning_;
    std::optional<FileError> cacheError_;

    mutable std::mutex mutex_;
    std::optional<FileStamp> stamp_;
    GameSet games_;
};

} // namespace sightline
