#include "library/Saving.h"

#include "library/LargeSaving.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace sightline {

Expected<SavedGame, FileError> saveGame(const SaveRequest& request, Progress& progress) {
    using enum SaveRequest::Way;
    if (request.excerptAt ||
        (request.way == Merge && !request.base && QFileInfo(request.path).size() > largestSmallFile))
        return saveInLargeFile(request, progress);
    bool baseIsOnDisk = false;
    std::shared_ptr<const PgnFile> base =
        request.base ? request.base : std::make_shared<const PgnFile>("", progress);
    std::optional<std::size_t> index = request.index;
    if (request.way != Replace && QFileInfo::exists(request.path)) {
        auto onDisk = readFile(request.path, progress);
        if (!onDisk)
            return onDisk.error();
        baseIsOnDisk = true;
        if (*onDisk != base->bytes()) {
            if (request.way == Update)
                return FileError{FileError::Kind::ChangedOnDisk, {}};
            const auto current = std::make_shared<const PgnFile>(std::move(*onDisk), progress);
            index = index ? current->indexOf(base->textOf(*index)) : std::nullopt;
            base = current;
        }
    }
    const bool damaged = index && !base->games()[*index].whole;
    if (damaged)
        index.reset();

    auto written = std::make_shared<const PgnFile>(base->bytesWith(request.record, index), progress);
    if (progress.cancelled())
        return FileError{FileError::Kind::Cancelled, {}};
    // Reading the result back first means that we never write a file whose game we could not open again.
    const std::size_t place = index.value_or(base->games().size());
    if (written->games().size() != std::max(place + 1, base->games().size()) ||
        !written->games()[place].error.empty() || !written->textOf(place).starts_with("[Event"))
        return FileError{
            FileError::Kind::Unwritable,
            QCoreApplication::translate(
                "Files", "The game could not be read back from that file; save it to a new one")};
    if (const auto error = baseIsOnDisk && !index
                               ? replaceEnding(request.path, base->bytes(), written->bytes())
                               : writeFile(request.path, written->bytes()))
        return *error;
    return SavedGame{std::move(written), place, damaged};
}

} // namespace sightline
