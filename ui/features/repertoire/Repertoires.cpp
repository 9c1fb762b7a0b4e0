#include "ui/features/repertoire/Repertoires.h"

#include "chess/pgn/PgnWriter.h"
#include "data/storage/GameFile.h"
#include "play/document/DocumentManager.h"
#include "play/document/PlayerFiles.h"
#include "play/document/Stepping.h"
#include "teach/repertoire/Drill.h"
#include "ui/kit/TaskBar.h"
#include "ui/shell/Tabs.h"

#include <QFileInfo>
#include <QRandomGenerator>

namespace sightline {
namespace {

GameRecord recordOf(const PreparedLine& line) {
    GameRecord record{GameTree(line.start)};
    NodeId end = NodeId::Root;
    for (const Move move : line.moves)
        end = record.tree.add(end, move);
    return record;
}

} // namespace

Repertoires::Repertoires(Workspace& shared, Play play)
    : Feature(shared), play_(std::move(play)), folder_(shared.documents.folder()), choices_(folder_) {
    connect(&shared.documents, &DocumentManager::fileWritten, this, [this](const QString& written) {
        for (const Color side : bothColors)
            if (written == path(side))
                reload(side);
    });
    connect(&choices_, &Store::changed, this, &Repertoires::followChoices);
    followChoices();
}

void Repertoires::followChoices() {
    for (const Color side : bothColors) {
        if (std::exchange(followed_[side], path(side)) == path(side))
            continue;
        loaded_[side] = {};
        own_.set(side, nullptr);
        reload(side);
    }
    emit changed();
}

void Repertoires::choose(Color side, const QString& path) {
    if (path == followed_[side])
        return reload(side);
    choices_.change([side, path](RepertoireChoices& choices) { choices.paths[side] = path; });
}

void Repertoires::chooseFile(Color side) {
    if (const QString chosen = workspace().gamesToOpen(); !chosen.isEmpty())
        choose(side, QFileInfo(chosen).absoluteFilePath());
}

void Repertoires::add(Color side, const PreparedLine& line) {
    const QString file =
        path(side).isEmpty()
            ? workspace().gamesToSave(side == Color::White ? tr("White repertoire") : tr("Black repertoire"))
            : path(side);
    if (file.isEmpty())
        return;
    const QString name = QFileInfo(file).fileName();
    const auto write = [file, pgn = pgnOf(recordOf(line)), folder = folder_](Progress& progress) {
        return putGame({{file, rememberedEncoding(file, folder)}, pgn}, progress);
    };
    const auto finish = [this, side, file, name](const Expected<PutGame, FileError>& put) {
        emit workspace().documents.fileWritten(file);
        if (!put)
            return workspace().reportUnsaved(file, put.error());
        if (path(side).isEmpty())
            choose(side, QFileInfo(file).absoluteFilePath());
        workspace().say({tr("The line is in %1 now.").arg(name), Message::Tone::Good});
    };
    workspace().tasks.run(this, tr("Saving %1").arg(name), write, finish);
}

void Repertoires::reload(Color side) {
    LatestJob& job = jobs_[static_cast<std::size_t>(side)];
    if (path(side).isEmpty())
        return job.abandon();
    job.run(
        [side, file = path(side), folder = folder_](Progress& progress) {
            auto read = Repertoire::read(file, rememberedEncoding(file, folder), side, progress);
            if (!read)
                return Loaded{
                    .problem =
                        tr("Cannot open %1: %2.").arg(QFileInfo(file).fileName(), read.error().message)};
            const auto repertoire = std::make_shared<const Repertoire>(std::move(*read));
            return Loaded{repertoire, repertoire->lines()};
        },
        [this, side](Loaded loaded) {
            loaded_[side] = std::move(loaded);
            own_.set(side, loaded_[side].repertoire);
            emit changed();
        });
}

std::size_t Repertoires::linesDue(Color side) const {
    return linesToDrill(loaded_[side].lines, side, choices_->schedule, QDate::currentDate()).size();
}

void Repertoires::drill(Color side) {
    if (linesDue(side) == 0)
        return drillOutOfTurn(side);
    // The page may tell the score of a line that was left half done after this is gone.
    const auto onScore = [self = QPointer(this)](const Score& score) {
        if (self)
            self->choices_.change([score, today = QDate::currentDate()](RepertoireChoices& choices) {
                choices.schedule.record(score.id, score.isClean(), today);
            });
    };
    play_(std::make_unique<Drill>(
        of(side), linesToDrill(loaded_[side].lines, side, choices_->schedule, QDate::currentDate()),
        onScore));
}

/// Any lines, and the schedule stays as it is.
void Repertoires::drillOutOfTurn(Color side) {
    std::vector<PreparedLine> lines = loaded_[side].lines;
    std::ranges::shuffle(lines, *QRandomGenerator::global());
    play_(std::make_unique<Drill>(of(side), linesToDrill(lines, side, {}, QDate::currentDate()),
                                  [](const Score& /*score*/) {}));
}

void Repertoires::showLine(const PreparedLine& line) {
    Document& document =
        openAsStep(workspace().documents, Content::reference(recordOf(line)), QStringLiteral("repertoire"));
    document.match().game().goTo(document.match().game().tree().endOfLine(NodeId::Root));
    workspace().tabs.showTab(document);
}

} // namespace sightline
