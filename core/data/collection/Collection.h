#pragma once

#include "data/collection/GameSet.h"
#include "data/collection/IndexFile.h"
#include "data/collection/PgnScan.h"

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
    /// Takes the index from the cache, or builds it, taking over what is unchanged in an older one. After an
    /// error or Cancel, the games so far remain.
    std::optional<FileError> load(Progress& progress, int threads, Cache cache = Cache::Trust);

    GameSet games() const;
    /// Whether the file still looks as it did when load() began.
    bool isCurrent() const;

    // These are for after load().
    const std::optional<PgnProblem>& fileProblem() const { return fileProblem_; }
    /// Set if some of the text is not Unicode and no encoding was chosen.
    const std::optional<PgnProblem>& encodingWarning() const { return encodingWarning_; }
    /// How many games did not have to be read, although the file had changed.
    GameNumber gamesTakenOver() const { return takenOver_; }
    /// Why the index could not be kept. It is then held in memory.
    const std::optional<FileError>& cacheError() const { return cacheError_; }

private:
    struct Cached {
        std::shared_ptr<ByteStore> index;
        IndexContents contents;
    };

    std::optional<Cached> readCached() const;
    bool adopt(const Cached& cached);
    std::optional<FileError> build(const std::shared_ptr<PgnText>& text, const std::optional<Cached>& older,
                                   Progress& progress, int threads);
    /// Goes through the text as far as `older` helps, and moves `at` there.
    std::optional<FileError> takeOver(const Cached& older, PgnText& text, const ScanPlan& plan,
                                      Progress& progress, ScanPoint& at);
    void add(Segment segment, std::string_view body, Progress& progress);
    void note(const PgnProblem& problem);
    void keep(PgnText& text, ByteStore& index);

    QString path_;
    QString cacheFolder_;
    Encoding chosen_;
    std::shared_ptr<PgnText> memory_;
    /// The index that is being built, and what stopped that.
    std::shared_ptr<ByteStore> index_;
    std::optional<FileError> writeError_;
    std::optional<PgnProblem> fileProblem_;
    std::optional<PgnProblem> encodingWarning_;
    std::optional<FileError> cacheError_;
    GameNumber takenOver_ = 0;

    mutable std::mutex mutex_;
    std::optional<FileStamp> stamp_;
    GameSet games_;
};

} // namespace sightline
