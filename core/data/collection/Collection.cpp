#include "data/collection/Collection.h"

#include "chess/pgn/PgnReader.h"
#include "data/collection/Reuse.h"
#include "data/collection/SegmentBuilder.h"
#include "data/platform/Folders.h"

namespace sightline {

QString indexFolder() {
    return cacheFolder() + "/index";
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
        return build(memory_, std::nullopt, progress, threads);
    {
        const std::lock_guard lock(mutex_);
        stamp_ = FileStamp::of(path_);
    }
    const auto cached = cache == Cache::Trust ? readCached() : std::nullopt;
    if (cached && cached->contents.stamp == stamp_ && adopt(*cached))
        return std::nullopt;
    const auto text = PgnText::open(path_, cacheFolder_, {.chosen = chosen_});
    return text ? build(*text, cached, progress, threads) : text.error();
}

std::optional<Collection::Cached> Collection::readCached() const {
    const auto index = ByteStore::open(cacheStemOf(path_, cacheFolder_) + ".index");
    auto contents = index ? readIndex(**index, chosen_) : std::nullopt;
    if (!contents)
        return std::nullopt;
    return Cached{*index, std::move(*contents)};
}

bool Collection::adopt(const Cached& cached) {
    auto text = ByteStore::open(path_);
    const bool copied = text && PgnText::needsCopy(*text, chosen_);
    if (copied)
        text = ByteStore::open(cacheStemOf(path_, cacheFolder_) + ".text");
    if (!text || cached.contents.textSize != (*text)->size())
        return false;
    fileProblem_ = cached.contents.fileProblem;
    encodingWarning_ = cached.contents.encodingWarning;
    const Encoding encoding =
        copied ? Encoding() : Encoding::ofFile((*text)->read(0, encodingSample), chosen_);
    const std::lock_guard lock(mutex_);
    games_ = GameSet(std::make_shared<PgnText>(*text, encoding, copied ? stamp_->size : 0), cached.index);
    for (const auto& segment : cached.contents.segments)
        games_.add(segment);
    return true;
}

std::optional<FileError> Collection::build(const std::shared_ptr<PgnText>& text,
                                           const std::optional<Cached>& older, Progress& progress,
                                           int threads) {
    index_ = memory_ ? std::make_shared<ByteStore>() : ByteStore::create(cacheFolder_);
    {
        const std::lock_guard lock(mutex_);
        games_ = GameSet(text, index_);
    }
    writeError_ = beginIndex(*index_, stamp_.value_or(FileStamp()), chosen_);
    const auto deliver = [&](ChunkSink& sink, const std::vector<PgnProblem>& problems) {
        for (auto& [segment, body] : static_cast<SegmentBuilder&>(sink).take())
            add(std::move(segment), body, progress);
        for (const PgnProblem& problem : problems)
            note(problem);
    };
    const ScanPlan plan{threads, 4 << 20, [] { return std::make_unique<SegmentBuilder>(); }, deliver,
                        pgn_limits::gamesIn(text->sizeOnDisk())};
    ScanPoint at;
    std::optional<FileError> error;
    // A byte-order mark that outranks the chosen encoding changes the names in games that are otherwise the
    // same.
    if (older && !text->isCopy() && chosen_.isUtf8() == text->encoding().isUtf8())
        error = takeOver(*older, *text, plan, progress, at);
    if (!error)
        error = scanPgn(*text, plan, progress, at, endOfText);
    if (writeError_ || error)
        return writeError_ ? writeError_ : error;
    if (!isCurrent())
        return changedWhileOpen();
    if (!memory_)
        keep(*text, *index_);
    return std::nullopt;
}

/// Before a change the games lie where they did, and after the last one they have moved by as much as the
/// file has grown. What lies between is read.
std::optional<FileError> Collection::takeOver(const Cached& older, PgnText& text, const ScanPlan& plan,
                                              Progress& progress, ScanPoint& at) {
    // Smaller ones are read again with their neighbours, or each added game would leave a segment of its own.
    constexpr std::size_t leastGames = 1000;
    const auto growth = static_cast<std::int64_t>(text.store().size() - older.contents.textSize);
    const bool foreign = older.contents.encodingWarning.has_value();
    std::string window;
    for (const auto& old : older.contents.segments) {
        if (old->rows.size() < leastGames || progress.cancelled())
            continue;
        auto found = findUnchanged(*old, 0, text, foreign, window);
        if (!found && growth != 0)
            found = findUnchanged(*old, growth, text, foreign, window);
        if (!found)
            continue;
        const Offset begin = found->segment.rows.front().begin;
        if (auto error = begin > at.offset ? scanPgn(text, plan, progress, at, begin) : std::nullopt)
            return error;
        if (at.offset != begin)
            continue;
        for (GameRow& row : found->segment.rows)
            row.errorLine += row.error == NameId::None ? 0 : static_cast<std::uint32_t>(at.lineEnds);
        if (found->encodingLine)
            note(PgnReader::encodingAssumed(at.lineEnds + *found->encodingLine));
        takenOver_ += static_cast<GameNumber>(old->rows.size());
        add(std::move(found->segment), readBody(*older.index, *old), progress);
        at = {found->end.offset, at.lineEnds + found->end.lineEnds};
        text.reportProgress(at.offset, progress);
    }
    return std::nullopt;
}

void Collection::add(Segment segment, std::string_view body, Progress& progress) {
    if (!writeError_)
        writeError_ = appendSegment(*index_, segment, body);
    if (writeError_)
        return progress.cancel();
    const std::lock_guard lock(mutex_);
    games_.add(std::make_shared<const Segment>(std::move(segment)));
}

void Collection::note(const PgnProblem& problem) {
    if (problem.aboutEncoding && !encodingWarning_)
        encodingWarning_ = problem;
    if (!problem.inGame && problem.severity == PgnProblem::Severity::Error)
        fileProblem_ = problem;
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
