#include "play/document/Copies.h"

#include "chess/pgn/PgnWriter.h"
#include "data/players/MyGames.h"
#include "data/storage/GameFile.h"

#include <QCoreApplication>

#include <algorithm>

namespace sightline {
namespace {

std::string pgnForMyGames(const Snapshot& snapshot) {
    GameRecord record = *snapshot.record;
    for (const Color side : bothColors)
        if (const auto& machine = snapshot.state.machines[side]; machine && machine->engine.empty())
            tagMachine(record.tags, side, machine->level);
    return pgnOf(record);
}

} // namespace

CopyOutcome updateCopies(const Snapshot& snapshot, const CopyOrder& order) {
    CopyOutcome outcome{snapshot.entries, snapshot.origin};
    const std::string pgn = pgnForMyGames(snapshot);
    const auto fail = [&outcome](const QString& path, const FileError& error) {
        outcome.problem = QCoreApplication::translate("Document", "The game could not be added to %1: %2.")
                              .arg(path, error.message);
    };
    const auto update = [&](GamePlace& place) {
        Progress unwatched;
        makeFolderFor(place.path);
        const auto result = putGame({.place = place,
                                     .pgn = pgn,
                                     .addIfChanged = true,
                                     .maybeAddedFrom = place.offset,
                                     .own = true,
                                     .rewritesEnding = order.autosaved,
                                     .onlyIfCheap = order.onlyIfCheap},
                                    unwatched);
        if (!result)
            return fail(place.path, result.error());
        outcome.postponed = outcome.postponed || result->how == PutGame::How::Postponed;
        if (result->place.text != place.text)
            outcome.written << place.path;
        place = result->place;
    };

    if (order.updatesOrigin)
        update(outcome.origin.place);
    if (isFinished(snapshot, *snapshot.record))
        std::ranges::for_each(outcome.entries, update);
    if (isInProgress(snapshot, *snapshot.record)) {
        makeFolderFor(order.unfinishedPath);
        if (const auto error = writeFile(order.unfinishedPath, pgn))
            fail(order.unfinishedPath, *error);
    } else if (!outcome.problem) {
        removeFile(order.unfinishedPath);
    }
    return outcome;
}

} // namespace sightline
