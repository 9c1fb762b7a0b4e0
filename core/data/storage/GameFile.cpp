#include "data/storage/GameFile.h"

#include "chess/notation/Text.h"
#include "chess/pgn/PgnLimits.h"
#include "chess/pgn/PgnReader.h"
#include "data/platform/Handles.h"
#include "data/storage/FileLock.h"
#include "data/storage/PgnOnDisk.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QFileInfo>

#include <utility>

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace sightline {
namespace {

constexpr qint64 copyBlockBytes = 1 << 20;
constexpr qint64 largestCheapCopy = 1 << 20;
constexpr int mostPutAttempts = 5;

/// Other bytes for a stretch of a file.
struct Splice {
    ByteRange range;
    std::string bytes;
};

struct PutPlan {
    Splice splice;
    PutGame result;
};

FileError unreadableAfterwards() {
    return {FileError::Kind::Unwritable,
            QCoreApplication::translate(
                "Files", "The game could not be read back from that file; save it to a new one")};
}

FileError changedMeanwhile() {
    return {FileError::Kind::ChangedOnDisk, QCoreApplication::translate("Files", "It has changed on disk")};
}

/// When a file was last changed, if any later change is sure to show another time.
std::optional<QDateTime> tellingChangeTime(const QString& path) {
    // A system that counts in whole seconds may count in twos; the others count in ticks of some
    // milliseconds.
    constexpr qint64 coarseTick = 3000;
    constexpr qint64 fineTick = 50;
    const QFileInfo info(path);
    const QDateTime changed = std::max(info.lastModified(), info.metadataChangeTime());
    const qint64 tick = changed.time().msec() == 0 ? coarseTick : fineTick;
    return changed.msecsTo(QDateTime::currentDateTime()) > tick ? std::optional(changed) : std::nullopt;
}

/// Rewrites a file through a copy, and loses nothing that a program without our lock does meanwhile.
class FileRewriter {
public:
    FileRewriter(PgnOnDisk& old, QString path, Progress& progress)
        : old_(old), path_(std::move(path)), progress_(progress),
          changed_(old.size() > largestCheapCopy ? tellingChangeTime(path_) : std::nullopt) {}

    /// Hands out the old file in order. Short only at its end.
    std::string take(qint64 count) {
        std::string bytes = old_.read(taken_, count);
        taken_ += std::ssize(bytes);
        if (!bytes.empty())
            pieces_.emplace_back(std::ssize(bytes), XXH3_64bits(bytes.data(), bytes.size()));
        progress_.report(static_cast<std::size_t>(taken_), static_cast<std::size_t>(old_.size()));
        return bytes;
    }
    qint64 taken() const { return taken_; }

    std::optional<FileError> write(const QString& target, const NextPiece& next) {
        const auto checkedNext = [&]() -> Expected<std::string, FileError> {
            auto piece = next();
            if (old_.error())
                return *old_.error();
            return piece;
        };
        const auto lastLook = [this]() -> Expected<qint64, FileError> {
            if (!stillStartsAsTaken())
                return changedMeanwhile();
            return taken_;
        };
        return writeFileInPieces(target, progress_, checkedNext,
                                 target == path_ ? LastLook(lastLook) : LastLook());
    }

private:
    /// By content, unless the file's time is sure to show a change and shows none.
    bool stillStartsAsTaken() {
        if (changed_ && changed_ == tellingChangeTime(path_) && isSameFile(old_.file(), path_))
            return true;
        QFile present(path_);
        if (!present.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
            return false;
        for (const auto& [length, hash] : pieces_)
            if (const QByteArray bytes = present.read(length);
                XXH3_64bits(bytes.data(), bytes.size()) != hash)
                return false;
        return isSameFile(present, path_) && (isSameFile(old_.file(), path_) || present.size() == taken_);
    }

    PgnOnDisk& old_;
    QString path_;
    Progress& progress_;
    std::optional<QDateTime> changed_;
    qint64 taken_ = 0;
    std::vector<std::pair<qint64, std::uint64_t>> pieces_;
};

std::optional<FileError> copyWithSplice(PgnOnDisk& file, const QString& path, const QString& target,
                                        const Splice& splice, Progress& progress) {
    const std::string planned = file.read(splice.range.begin, splice.range.end - splice.range.begin);
    FileRewriter rewriter(file, path, progress);
    bool spliced = false;
    return rewriter.write(target, [&]() -> Expected<std::string, FileError> {
        if (spliced)
            return rewriter.take(copyBlockBytes);
        if (const qint64 ahead = splice.range.begin - rewriter.taken(); ahead > 0) {
            std::string block = rewriter.take(std::min(ahead, copyBlockBytes));
            if (block.empty())
                return changedMeanwhile();
            return block;
        }
        spliced = true;
        if (rewriter.take(std::ssize(planned)) != planned)
            return changedMeanwhile();
        return splice.bytes;
    });
}

Expected<PutPlan, FileError> planAddition(PgnOnDisk& file, const PutOrder& order, const std::string& text,
                                          PutGame::How how) {
    qint64 end = file.endOfText();
    // Programs for DOS stop at its end-of-file mark, so a new game goes before that.
    const std::string mark = file.bytesOf("\x1A");
    const bool marked =
        end >= std::ssize(mark) && file.read(end - std::ssize(mark), std::ssize(mark)) == mark;
    end -= marked ? std::ssize(mark) : 0;

    const std::string before = file.textBefore(end);
    const std::string lineEnd = file.withOwnLineEnds("\n");
    std::vector<std::string> gaps{before.empty() ? "" : before.ends_with(lineEnd) ? "\n" : "\n\n"};
    if (order.own)
        gaps.insert(gaps.end(), {"\n*\n\n", "}\n*\n\n"});
    for (const std::string& plainGap : gaps) {
        const std::string gap = file.withOwnLineEnds(plainGap);
        if (!file.standsApart(before + gap, text, lineEnd))
            continue;
        GamePlace place{order.place.path, order.place.encoding, text, end + std::ssize(file.bytesOf(gap))};
        const std::string bytes =
            file.bytesOf(gap).append(file.bytesOf(text + lineEnd)).append(marked ? mark : "");
        return PutPlan{Splice{{end, file.size()}, bytes}, {std::move(place), how}};
    }
    return unreadableAfterwards();
}

/// The old game may also have been given other line ends, or converted, with the rest of its file.
std::optional<std::pair<ByteRange, std::string>> findOldGame(PgnOnDisk& file, const GamePlace& place,
                                                             const Progress& progress) {
    std::vector<std::string> forms{place.text, file.withOwnLineEnds(place.text)};
    if (file.encoding().isUtf8() && !place.encoding.isWide())
        forms.push_back(file.withOwnLineEnds(place.encoding.decode(place.text)));
    forms.erase(std::unique(forms.begin(), forms.end()), forms.end());
    for (const std::string& form : forms)
        if (const auto range = file.find(form, place.offset, 0, progress))
            return std::pair(*range, form);
    return std::nullopt;
}

Expected<PutPlan, FileError> planPut(PgnOnDisk& file, const PutOrder& order, const Progress& progress) {
    using enum PutGame::How;
    const GamePlace& place = order.place;
    const auto old = findOldGame(file, place, progress);
    if (old && order.unchanged)
        return PutPlan{{old->first, file.bytesOf(old->second)},
                       {{place.path, place.encoding, old->second, old->first.begin}}};
    const std::string utf8 = file.withOwnLineEnds(trimmed(order.pgn));
    const auto text = (order.own || order.verbatim) && file.encoding().isUtf8()
                          ? utf8
                          : file.encoded(utf8, old ? old->second : "");
    if (!text)
        return text.error();
    const auto placed = [&](qint64 offset) { return GamePlace{place.path, place.encoding, *text, offset}; };

    // A save that was cut off before it could be noted has left the new text there already.
    std::optional<ByteRange> done;
    if (!old && !place.text.empty())
        done = file.find(*text, place.offset, 0, progress);
    else if (!old && order.maybeAddedFrom)
        done = file.find(*text, file.size(), *order.maybeAddedFrom, progress);
    if (progress.cancelled())
        return FileError{FileError::Kind::Cancelled, {}};
    if (done)
        return PutPlan{Splice{*done, file.bytesOf(*text)}, {placed(done->begin), Replaced}};

    if (!old && !place.text.empty() && !order.addIfChanged)
        return changedMeanwhile();
    if (!old)
        return planAddition(file, order, *text, Added);
    if (file.isDamaged(old->second))
        return planAddition(file, order, *text, AddedBesideDamaged);
    // Reading it back first means that we never write a file whose game we could not open again.
    const ByteRange range = old->first;
    if (file.isDamaged(*text) ||
        !file.standsApart(file.textBefore(range.begin), *text, file.textAfter(range.end)))
        return unreadableAfterwards();
    return PutPlan{Splice{range, file.bytesOf(*text)}, {placed(range.begin), Replaced}};
}

/// Takes the cheapest way that is safe.
std::optional<FileError> carryOut(PgnOnDisk& file, const PutOrder& order, PutPlan& plan, Progress& progress) {
    const QString& path = order.place.path;
    const Splice& splice = plan.splice;
    if (!order.copyTo.isEmpty()) {
        plan.result.place.path = order.copyTo;
        return copyWithSplice(file, path, order.copyTo, splice, progress);
    }
    if (!file.file().isOpen())
        return writeFile(path, splice.bytes);
    const std::string old = file.read(splice.range.begin, splice.range.end - splice.range.begin);
    if (old == splice.bytes)
        return std::nullopt;
    if (old.empty()) {
        const auto appended = appendToFile(path, splice.bytes);
        return appended ? std::nullopt : std::optional(appended.error());
    }
    if (plan.result.how != PutGame::How::Replaced)
        return replaceEnding(path, old, splice.bytes);
    constexpr qint64 mostTrailingBlanks = 64;
    const std::string rest = file.read(splice.range.end, mostTrailingBlanks);
    if (order.rewritesEnding && splice.range.end + std::ssize(rest) == file.size() && trimmed(rest).empty())
        return replaceEnding(path, old + rest, splice.bytes + rest);
    if (order.onlyIfCheap && file.size() > largestCheapCopy) {
        plan.result = {order.place, PutGame::How::Postponed};
        return std::nullopt;
    }
    return copyWithSplice(file, path, path, splice, progress);
}

/// Takes the games that have surely ended off the front of `bytes`, and decodes each by itself.
std::string takeDecodedGames(std::string& bytes, const Encoding& encoding, bool atEnd) {
    std::string text;
    std::size_t done = 0;
    const auto decodeUpTo = [&](std::size_t end) {
        text += encoding.decode(std::string_view(bytes).substr(done, end - done));
        done = end;
    };
    PgnReader reader(bytes, encoding);
    PgnVisitor nobody;
    while (const auto game = reader.next(nobody)) {
        if (!atEnd && game->span.end + 2 * pgn_limits::quotedTagBytes > bytes.size())
            break;
        decodeUpTo(game->span.begin);
        decodeUpTo(game->span.end);
    }
    if (atEnd)
        decodeUpTo(bytes.size());
    bytes.erase(0, done);
    return text;
}

} // namespace

Expected<PutGame, FileError> putGame(const PutOrder& order, Progress& progress) {
    const auto patience = order.own ? std::chrono::milliseconds(1000) : usualLockPatience;
    const auto lock = order.copyTo.isEmpty() ? lockFile(order.place.path, progress, patience) : FileLock();
    if (!lock)
        return lock.error();
    for (int attempt = 1;; ++attempt) {
        PgnOnDisk file(order.place.path, order.place.encoding);
        auto plan = planPut(file, order, progress);
        if (file.error())
            return *file.error();
        if (!plan)
            return plan.error();
        const auto error = carryOut(file, order, *plan, progress);
        if (!error)
            return plan->result;
        if (error->kind != FileError::Kind::ChangedOnDisk)
            return *error;
        if (attempt == mostPutAttempts)
            return FileError{FileError::Kind::Busy,
                             QCoreApplication::translate("Files", "Another program keeps changing it")};
    }
}

std::optional<FileError> convertToUtf8(const QString& path, const Encoding& chosen, Progress& progress) {
    PgnOnDisk file(path, chosen);
    if (file.error() || file.encoding().isWide())
        return file.error();
    FileRewriter rewriter(file, path, progress);
    if (file.read(0, std::ssize(byteOrderMark)) == byteOrderMark)
        rewriter.take(std::ssize(byteOrderMark));
    std::string piece(byteOrderMark);
    std::string waiting;
    return rewriter.write(path, [&] {
        for (bool atEnd = false; piece.empty() && !atEnd;) {
            const std::string block = rewriter.take(std::max<qint64>(copyBlockBytes, std::ssize(waiting)));
            atEnd = block.empty();
            waiting += block;
            piece = takeDecodedGames(waiting, file.encoding(), atEnd);
        }
        return std::exchange(piece, {});
    });
}

} // namespace sightline
