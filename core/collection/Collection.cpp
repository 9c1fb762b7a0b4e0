#include "collection/Collection.h"

#include "collection/SegmentBuilder.h"

#include <QStandardPaths>

namespace sightline {

QString indexFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/sightline/index";
}

GameSet Collection::games() const {
    const std::lock_guard lock(mutex_);
    return games_;
}

bool Collection::isCurrent() const {
    const std::lock_guard lock(mutex_);
    return !stamp_ || FileStamp::of(path_) == stamp_;
}

std::optional<FileError> Collection::load(Progress& progress, int threads, Cache cache) {
    if (memory_)
        return build(memory_, progress, threads);
    {
        const std::lock_guard lock(mutex_);
        stamp_ = FileStamp::of(path_);
    }
    if (cache == Cache::Trust && adoptCached())
        return std::nullopt;
    const auto text = PgnText::open(path_, cacheFolder_, {.chosen = chosen_});
    return text ? build(*text, progress, threads) : text.error();
}

bool Collection::adoptCached() {
    const QString stem = cacheStemOf(path_, cacheFolder_);
    const auto index = ByteStore::open(stem + ".index");
    auto text = ByteStore::open(path_);
    const std::string start = text ? (*text)->read(0, encodingSample) : std::string();
    const bool packed = text && PgnText::needsCopy(*text, chosen_);
    if (packed)
        text = ByteStore::open(stem + ".text");
    const auto contents = index && text ? readIndex(**index, *stamp_, chosen_) : std::nullopt;
    if (!contents || contents->textSize != (*text)->size())
        return false;
    fileProblem_ = contents->fileProblem;
    encodingWarning_ = contents->encodingWarning;
    const Encoding encoding = packed ? Encoding() : Encoding::ofFile(start, chosen_);
    const std::lock_guard lock(mutex_);
    games_ = GameSet(std::make_shared<PgnText>(*text, encoding, packed ? stamp_->size : 0), *index);
    for (const auto& segment : contents->segments)
        games_.add(segment);
    return true;
}

std::optional<FileError> Collection::build(const std::shared_ptr<PgnText>& text, Progress& progress,
                                           int threads) {
    const auto index = memory_ ? std::make_shared<ByteStore>() : ByteStore::create(cacheFolder_);
    {
        const std::lock_guard lock(mutex_);
        games_ = GameSet(text, index);
    }
    std::optional<FileError> writeError = beginIndex(*index, stamp_.value_or(FileStamp()), chosen_);
    const auto deliver = [&](ChunkSink& sink, const std::vector<PgnProblem>& problems) {
        for (auto& [segment, postings] : static_cast<SegmentBuilder&>(sink).take()) {
            writeError = writeError ? writeError : appendSegment(*index, segment, postings);
            if (writeError)
                return progress.cancel();
            const std::lock_guard lock(mutex_);
            games_.add(std::make_shared<const Segment>(std::move(segment)));
        }
        for (const PgnProblem& problem : problems) {
            if (problem.aboutEncoding)
                encodingWarning_ = problem;
            if (!problem.inGame && problem.severity == PgnProblem::Severity::Error)
                fileProblem_ = problem;
        }
    };
    const auto error = scanPgn(
        *text, {threads, 4 << 20, [] { return std::make_unique<SegmentBuilder>(); }, deliver}, progress);
    if (writeError || error)
        return writeError ? writeError : error;
    if (!isCurrent())
        return changedWhileOpen();
    if (!memory_)
        keep(*text, *index);
    return std::nullopt;
}

void Collection::keep(PgnText& text, ByteStore& index) {
    const QString stem = cacheStemOf(path_, cacheFolder_);
    cacheError_ = endIndex(index, {{}, text.store().size(), fileProblem_, encodingWarning_});
    if (!cacheError_ && text.isCopy())
        cacheError_ = text.store().keepAs(stem + ".text");
    if (!cacheError_)
        cacheError_ = index.keepAs(stem + ".index");
    pruneCache(cacheFolder_);
}

} // namespace sightline
