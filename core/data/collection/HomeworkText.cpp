#include "data/collection/HomeworkText.h"

#include "chess/notation/Phrase.h"
#include "chess/pgn/ChapterTags.h"
#include "chess/pgn/RecordBuilder.h"
#include "data/collection/Unpacker.h"
#include "data/text/QtText.h"

namespace sightline {
namespace {

/// The first exercise is looked for this far.
constexpr std::size_t homeworkSample = 1 << 20;

} // namespace

FileError studyTooLarge() {
    return {FileError::Kind::TooLarge,
            qt(phrase("A study may have at most %1 MB", std::to_string(largestStudy >> 20)))};
}

bool beginsAsHomework(std::string_view text) {
    PgnReader reader(text.substr(0, homeworkSample));
    for (auto game = readRecord(reader); game && isChapter(game->record.tags); game = readRecord(reader))
        if (isGamebook(game->record.tags))
            return true;
    return false;
}

Expected<std::string, FileError> homeworkIn(const QString& path, const Encoding& chosen,
                                            const Progress& progress) {
    const auto file = ByteStore::open(path);
    if (!file)
        return std::string();
    Unpacker unpacker(*file, {chosen});
    std::string text;
    const auto readUpTo = [&](std::size_t size) -> std::optional<FileError> {
        while (text.size() <= size && !progress.cancelled()) {
            const auto piece = unpacker.next();
            if (!piece)
                return piece.error();
            if (piece->empty())
                break;
            text += *piece;
        }
        return std::nullopt;
    };
    auto error = readUpTo(homeworkSample);
    if (!beginsAsHomework(text))
        return std::string();
    if (!error)
        error = readUpTo(largestStudy);
    if (error)
        return *error;
    if (progress.cancelled())
        return FileError{FileError::Kind::Cancelled, {}};
    if (std::ssize(text) > largestStudy)
        return studyTooLarge();
    return text;
}

} // namespace sightline
