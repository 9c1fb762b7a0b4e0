#include "library/LargeSaving.h"

#include <QCoreApplication>
#include <QFile>
#include <QFileInfo>

namespace sightline {
namespace {

FileError cannotTakeGame() {
    return {FileError::Kind::Unwritable,
            QCoreApplication::translate(
                "Files", "The game could not be read back from that file; save it to a new one")};
}

/// The end of the file stands in for all of it: it has the line ends, and anything left open.
Expected<SavedGame, FileError> appendGame(const SaveRequest& request, Progress& progress) {
    constexpr qint64 tailBytes = 1 << 18;
    const std::string start = readExcerpt(request.path, 0, encodingSample);
    if (isCompressed(start) || Encoding::ofFile(start).isWide())
        return cannotTakeGame();
    const qint64 size = QFileInfo(request.path).size();
    std::string tail = readExcerpt(request.path, std::max<qint64>(0, size - tailBytes), tailBytes);
    tail.erase(0, tail.find('\n') + 1);
    const PgnFile written(PgnFile(tail, progress).bytesWith(request.record, std::nullopt), progress);
    if (progress.cancelled())
        return FileError{FileError::Kind::Cancelled, {}};
    const std::size_t last = written.games().size() - 1;
    if (written.games().empty() || !written.games()[last].error.empty() ||
        written.games()[last].span.begin + 1 < tail.size())
        return cannotTakeGame();
    if (const auto error = replaceEnding(request.path, tail, written.bytes()))
        return *error;
    Progress unwatched;
    return SavedGame{std::make_shared<const PgnFile>(std::string(written.textOf(last)), unwatched), 0, false,
                     size - std::ssize(tail) + static_cast<qint64>(written.games()[last].span.begin)};
}

Expected<SavedGame, FileError> spliceGame(const SaveRequest& request, Progress& progress) {
    constexpr qint64 blockBytes = 1 << 20;
    const auto game = std::make_shared<const PgnFile>(request.base->bytesWith(request.record, 0), progress);
    QFile old(request.path);
    if (!old.open(QIODevice::ReadOnly))
        return FileError{FileError::Kind::Unreadable, old.errorString()};
    const qint64 place = *request.excerptAt;
    const auto error = writeFileInPieces(request.path, progress, [&]() -> Expected<std::string, FileError> {
        progress.report(static_cast<std::size_t>(old.pos()), static_cast<std::size_t>(old.size()));
        if (old.pos() == place) {
            if (old.read(std::ssize(request.base->bytes())).toStdString() != request.base->bytes())
                return FileError{FileError::Kind::ChangedOnDisk, {}};
            return game->bytes();
        }
        const QByteArray block =
            old.read(old.pos() < place ? std::min(blockBytes, place - old.pos()) : blockBytes);
        if (old.error() != QFile::NoError || (block.isEmpty() && old.pos() < place))
            return FileError{FileError::Kind::Unreadable, old.errorString()};
        return block.toStdString();
    });
    if (error)
        return *error;
    return SavedGame{game, 0, false, place};
}

} // namespace

Expected<SavedGame, FileError> saveInLargeFile(const SaveRequest& request, Progress& progress) {
    const bool inPlace = request.excerptAt && request.base &&
                         readExcerpt(request.path, *request.excerptAt, std::ssize(request.base->bytes())) ==
                             request.base->bytes();
    if (!inPlace && request.way == SaveRequest::Way::Update)
        return FileError{FileError::Kind::ChangedOnDisk, {}};
    const bool damaged = inPlace && !request.base->games().front().whole;
    auto saved = inPlace && !damaged ? spliceGame(request, progress) : appendGame(request, progress);
    if (saved)
        saved->keptDamagedOriginal = damaged;
    return saved;
}

} // namespace sightline
