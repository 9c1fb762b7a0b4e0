#include "teach/study/Study.h"

#include "chess/notation/Fen.h"
#include "chess/notation/Phrase.h"
#include "chess/pgn/ChapterTags.h"
#include "chess/pgn/Comment.h"
#include "chess/pgn/PgnWriter.h"
#include "chess/pgn/RecordBuilder.h"
#include "chess/pgn/Sheet.h"
#include "data/storage/FileLock.h"
#include "data/storage/GameFile.h"
#include "data/storage/PgnFile.h"
#include "data/text/QtText.h"

#include <QFileInfo>

#include <numeric>
#include <set>

namespace sightline {
namespace {

std::string numberedChapter(std::size_t index) {
    return phrase("Chapter %1", std::to_string(index + 1));
}

std::string listedNameOf(const GameRecord& record, std::size_t index) {
    if (const std::string_view name = chapterNameOf(record.tags); !name.empty())
        return std::string(name);
    if (hasPlayers(record.tags))
        return playersOf(record);
    const std::string_view event = record.tags.value("Event");
    return event.empty() ? numberedChapter(index) : std::string(event);
}

void addEntry(Study& study, const PgnFile& file, std::size_t index) {
    const GameRecord record = file.record(index);
    const GameSummary& summary = file.games()[index];
    const Node& root = record.tree[NodeId::Root];
    Study::Entry& entry = study.entries.emplace_back();
    entry.name = qt(listedNameOf(record, index));
    entry.place = {study.path, file.encoding(), std::string(file.textOf(index)),
                   static_cast<qint64>(summary.span.begin)};
    entry.isBlank = summary.whole && record.tree == GameTree();
    // A chapter that was not read whole keeps its old tags through a renaming.
    if (study.key.id.isEmpty() && summary.whole)
        study.key.id = qt(studyIdOf(record.tags));
    if (study.key.name.isEmpty() && summary.whole)
        study.key.name = qt(studyNameOf(record.tags));
    if (root.children.empty() && study.exercises.empty() && !isGamebook(record.tags))
        study.introduction = (study.introduction + "\n\n" + qt(proseOf(root.annotation.comment))).trimmed();
    if (!isGamebook(record.tags))
        return;

    Chapter chapter(record);
    // After an error, what is left of the answer may be another one.
    entry.lacksAnswer = !chapter.hasAnswer() || !summary.error.empty();
    if (entry.lacksAnswer)
        return;
    const ExerciseKey key{qt(chapterIdOf(record.tags)), entry.name,
                          qt(fenOf(chapter.position())).section(u' ', 0, 3)};
    study.exercises.push_back({key, std::move(chapter), index});
}

bool holdsJust(const PgnFile& file, const Study& study, const std::vector<std::size_t>& entries) {
    if (file.games().size() != entries.size())
        return false;
    for (std::size_t index = 0; index < entries.size(); ++index)
        if (file.textOf(index) != study.entries.at(entries[index]).place.text)
            return false;
    return true;
}

/// The chapters take each other's places, and whatever stands between them stays.
std::string rearranged(const PgnFile& file, const std::vector<std::size_t>& order) {
    const std::string_view bytes = file.bytes();
    std::string text;
    std::size_t copied = 0;
    for (std::size_t slot = 0; slot < file.games().size(); ++slot) {
        const TextSpan span = file.games()[slot].span;
        const std::string_view between = bytes.substr(copied, span.begin - copied);
        if (slot < order.size())
            text.append(between).append(file.textOf(order[slot]));
        else if (between.find_first_not_of(" \t\r\n") != std::string_view::npos)
            text += between;
        copied = span.end;
    }
    return text.append(bytes.substr(copied));
}

/// Writes each chapter that was read whole, and whose tags `edit` says that it has changed.
std::optional<FileError> retagChapters(const Study& study,
                                       const std::function<bool(Tags&, std::size_t entry)>& edit,
                                       Progress& progress) {
    for (const std::size_t entry : study.order()) {
        const GamePlace& place = study.entries[entry].place;
        PgnReader reader(place.text, study.encoding.isWide() ? Encoding() : study.encoding);
        auto game = readRecord(reader);
        if (!game || !game->source.isWhole() || !edit(game->record.tags, entry))
            continue;
        if (const auto put = putGame({place, pgnOf(game->record)}, progress); !put)
            return put.error();
    }
    return std::nullopt;
}

} // namespace

QString StudyKey::identity() const {
    return id.isEmpty() ? ("named " + name).trimmed() : id;
}

bool StudyKey::fits(const StudyKey& other) const {
    const bool lacksId = id.isEmpty() || other.id.isEmpty();
    return identity() == other.identity() || (lacksId && name == other.name);
}

QString Study::title() const {
    return key.name.isEmpty() ? QFileInfo(path).completeBaseName() : key.name;
}

std::vector<std::size_t> Study::order() const {
    std::vector<std::size_t> places(entries.size());
    std::iota(places.begin(), places.end(), 0);
    return places;
}

FileError studyHasChanged() {
    return {FileError::Kind::ChangedOnDisk, qt(phrase("Another program has just changed it"))};
}

Study Study::begin(const QString& path) {
    const QFileInfo file(path);
    return {.path = file.absoluteFilePath(), .key = {uniqueFileName(), file.completeBaseName()}};
}

Expected<Study, FileError> readStudy(const QString& path, const Encoding& chosen, Progress& progress) {
    if (QFileInfo(path).size() > largestStudy)
        return studyTooLarge();
    auto bytes = readFile(path, progress);
    if (!bytes)
        return bytes.error();
    const PgnFile file(std::move(*bytes), progress, chosen);
    Study study{.path = QFileInfo(path).absoluteFilePath(), .encoding = file.encoding()};
    for (std::size_t index = 0; index < file.games().size() && !progress.cancelled(); ++index)
        addEntry(study, file, index);
    if (progress.cancelled())
        return FileError{FileError::Kind::Cancelled, {}};
    return study;
}

Expected<std::size_t, FileError> addChapters(const Study& study, std::vector<GameRecord> chapters,
                                             Progress& progress) {
    assert(!chapters.empty());
    const bool replacesBlank = study.entries.size() == 1 && study.entries.front().isBlank;
    const std::size_t first = replacesBlank ? 0 : study.entries.size();
    std::vector<std::string> texts;
    for (GameRecord& chapter : chapters) {
        Tags& tags = chapter.tags;
        const std::string name(chapterNameOf(tags));
        tags.set("StudyName", study.key.name.toStdString());
        nameChapter(tags, name.empty() ? numberedChapter(first + texts.size()) : name);
        tags.set("StudyId", study.key.id.toStdString());
        tags.set("ChapterId", uniqueFileName().toStdString());
        texts.push_back(pgnOf(chapter));
    }
    std::string added;
    for (std::size_t index = replacesBlank ? 1 : 0; index < texts.size(); ++index)
        added += (added.empty() ? "" : "\n") + texts[index];

    if (replacesBlank)
        if (const auto put = putGame({study.entries.front().place, texts.front()}, progress); !put)
            return put.error();
    if (!added.empty())
        if (const auto put = putGame({{study.path, study.encoding}, added}, progress); !put)
            return put.error();
    return first;
}

std::optional<FileError> renameStudy(const Study& study, const QString& name, Progress& progress) {
    const auto rename = [&](Tags& tags, std::size_t entry) {
        tags.set("StudyId", study.key.identity().toStdString());
        tags.set("StudyName", name.toStdString());
        nameChapter(tags, study.entries[entry].name.toStdString());
        return true;
    };
    return retagChapters(study, rename, progress);
}

std::optional<FileError> renumberChapters(const Study& former, Progress& progress) {
    const auto study = readStudy(former.path, former.encoding, progress);
    if (!study)
        return study.error();
    std::set<std::string, std::less<>> numbered;
    for (const std::size_t entry : former.order())
        numbered.insert(numberedChapter(entry));
    const auto renumber = [&numbered](Tags& tags, std::size_t entry) {
        const std::string_view name = chapterNameOf(tags);
        if (tags.value("ChapterId").empty() || !numbered.contains(name) || name == numberedChapter(entry))
            return false;
        nameChapter(tags, numberedChapter(entry));
        return true;
    };
    return retagChapters(*study, renumber, progress);
}

Expected<std::optional<ReplacedFile>, FileError> arrangeChapters(const Study& study,
                                                                 const std::vector<std::size_t>& order,
                                                                 const QString& folder, Progress& progress) {
    assert(!order.empty() && order.size() <= study.entries.size());
    const auto lock = lockFile(study.path, progress);
    if (!lock)
        return lock.error();
    auto bytes = readFile(study.path, progress);
    if (!bytes)
        return bytes.error();
    const bool isWide = study.encoding.isWide();
    const Encoding encoding = isWide ? Encoding() : study.encoding;
    const PgnFile file(isWide ? study.encoding.decode(*bytes) : std::move(*bytes), progress, encoding);
    if (!holdsJust(file, study, study.order()))
        return studyHasChanged();

    const std::string text = rearranged(file, order);
    if (!holdsJust(PgnFile(text, progress, encoding), study, order))
        return FileError{FileError::Kind::Damaged,
                         qt(phrase("A chapter without tags or a result would run into its neighbour"))};
    std::optional<ReplacedFile> old;
    if (order.size() < study.entries.size() || isWide) {
        const auto kept = keepReplacedFile(study.path, folder, progress);
        if (!kept)
            return kept.error();
        old = *kept;
    }
    if (const auto error = writeFile(study.path, text))
        return *error;
    return old;
}

} // namespace sightline
