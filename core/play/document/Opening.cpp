#include "play/document/Opening.h"

#include "chess/notation/Fen.h"
#include "chess/pgn/ChapterTags.h"
#include "chess/pgn/Skeleton.h"
#include "data/collection/Collection.h"
#include "data/collection/HomeworkText.h"
#include "data/collection/PgnScan.h"
#include "data/platform/Folders.h"
#include "data/platform/Names.h"
#include "data/storage/Packing.h"
#include "data/storage/PgnFile.h"
#include "data/text/QtText.h"
#include "play/document/PlayerFiles.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDir>

#include <algorithm>

namespace sightline {
namespace {

struct OpeningText {
    Q_DECLARE_TR_FUNCTIONS(Opening)
};

QString cannotOpen(const QString& name, const FileError& error) {
    return error.kind == FileError::Kind::Cancelled
               ? QString()
               : OpeningText::tr("Cannot open %1: %2.").arg(name, error.message);
}

QString noSuchGame(const QString& name, std::size_t index, std::size_t count) {
    return OpeningText::tr("There is no game %1 in %2: its last is number %3.")
        .arg(QString::number(index + 1), name, QString::number(count));
}

QString sentenceAbout(const QString& name, const PgnProblem& problem) {
    return OpeningText::tr("%1, line %2: %3.").arg(name, QString::number(problem.line), qt(problem.message));
}

/// The first error, or failing that the first warning other than that about the encoding.
const PgnProblem* gravestProblem(const PgnFile& file, bool isStudy) {
    const PgnProblem* gravest = nullptr;
    for (const PgnProblem& problem : file.problems())
        if (!problem.aboutEncoding && !(isStudy && problem.skipsChapter) &&
            (gravest == nullptr || problem.severity > gravest->severity))
            gravest = &problem;
    return gravest;
}

bool holdsAnythingToShow(const PgnFile& file) {
    if (file.games().size() != 1)
        return !file.games().empty();
    return file.games().front().error.empty() || file.record(0).tree.size() > 1;
}

void remarkOnDamage(Opened& opened, const std::string& error, const Encoding& encoding,
                    std::string_view text) {
    if (error.empty())
        return;
    PgnVisitor nobody;
    const auto game = PgnReader(text, encoding.isWide() ? Encoding() : encoding).next(nobody);
    opened.remark =
        game && !game->cutShort
            ? OpeningText::tr("A variation is cut short. The PGN text has an error on %1.").arg(qt(error))
            : OpeningText::tr("This game is cut short. Its PGN text has an error on %1.").arg(qt(error));
    opened.grave = true;
}

Expected<Opened, QString> openGameOf(const PgnFile& file, const QString& path, const QString& name,
                                     std::size_t index) {
    // In a study, a position that cannot be played is meant so.
    const bool isStudy = file.games().size() > 1 && isChapter(file.record(0).tags);
    const PgnProblem* problem = gravestProblem(file, isStudy);
    const QString remark = problem == nullptr ? QString() : sentenceAbout(name, *problem);
    if (!holdsAnythingToShow(file))
        return remark;
    if (index >= file.games().size())
        return noSuchGame(name, index, file.games().size());
    const GameSummary& game = file.games()[index];
    const GamePlace place{path, file.encoding(), std::string(file.textOf(index)),
                          static_cast<qint64>(game.span.begin)};
    Opened opened{Content::ofFile(place, index), remark,
                  problem != nullptr && problem->severity == PgnProblem::Severity::Error,
                  std::ranges::any_of(file.problems(), &PgnProblem::aboutEncoding)};
    opened.content.origin.amongOthers = file.games().size() > 1;
    if (!isStudy || !skeletonIn(place.text))
        remarkOnDamage(opened, game.error, file.encoding(), place.text);
    return opened;
}

Expected<Opened, QString> openGameOfLargeFile(const QString& path, const Encoding& chosen, std::size_t index,
                                              Progress& progress) {
    const QString name = QFileInfo(path).fileName();
    const std::string start = readExcerpt(path, 0, encodingSample);
    for (const auto cache : {Collection::Cache::Trust, Collection::Cache::Rebuild}) {
        Collection collection(path, indexFolder(), chosen);
        const auto error = collection.load(progress, usualThreads(), cache);
        const GameSet games = collection.games();
        if (error && (index >= games.size() || error->kind == FileError::Kind::Cancelled))
            return cannotOpen(name, *error);
        if (index >= games.size())
            return collection.fileProblem() ? sentenceAbout(name, *collection.fileProblem())
                                            : noSuchGame(name, index, games.size());
        const ListedGame game = games[static_cast<GameNumber>(index)];
        const auto text = games.textOf(game.row);
        if (!text)
            continue;
        const bool packed = isPacked(path);
        const Encoding encoding = packed ? games.encoding() : Encoding::ofFile(start, chosen);
        Opened opened{Content::ofFile({path, encoding, *text, static_cast<qint64>(game.row.begin)}, index)};
        opened.content.origin.amongOthers = games.size() > 1;
        if (packed || isStandInName(path))
            opened.content.origin = {};
        opened.assumedEncoding = collection.encodingWarning().has_value();
        remarkOnDamage(opened, game.error(), games.encoding(), *text);
        return opened;
    }
    return cannotOpen(name, changedWhileOpen());
}

/// A study needs a plain file. The copy is named by its text, so that the same homework gets only one.
Expected<Opened, QString> openCopyOfHomework(const std::string& text, const QString& folder,
                                             Progress& progress) {
    constexpr qsizetype longestName = 60;
    PgnReader reader(text);
    const QString name = qt(studyNameOf(readRecord(reader)->record.tags)).left(longestName);
    const QString mark = QCryptographicHash::hash(QByteArray::fromStdString(text), QCryptographicHash::Sha256)
                             .toHex()
                             .left(12);
    const QString path =
        QDir::cleanPath(pastedFolder(folder) + "/../homework/" + mark + u'/' +
                        portableFileName(name.isEmpty() ? OpeningText::tr("Homework") : name) + ".pgn");
    makeFolderFor(path);
    if (const auto error = QFileInfo::exists(path) ? std::nullopt : writeFile(path, text))
        return OpeningText::tr("The homework cannot be kept: %1.").arg(error->message);
    return openFile({path}, folder, progress);
}

Expected<Opened, QString> readAndOpen(const QFileInfo& info, std::optional<std::size_t> index,
                                      const Encoding& chosen, const QString& folder, Progress& progress) {
    const QString path = info.absoluteFilePath();
    if (info.isFile() && (info.size() > largestSmallFile || isPacked(path))) {
        if (index)
            return openGameOfLargeFile(path, chosen, *index, progress);
        // A list would show homework's answers.
        const auto homework = homeworkIn(path, chosen, progress);
        if (!homework)
            return cannotOpen(info.fileName(), homework.error());
        if (homework->empty())
            return Opened{Content::list(path, chosen)};
        if (isPacked(path))
            return openCopyOfHomework(*homework, folder, progress);
    }
    auto bytes = readFile(path, progress);
    if (!bytes)
        return cannotOpen(info.fileName(), bytes.error());
    const PgnFile file(std::move(*bytes), progress, chosen);
    if (progress.cancelled())
        return QString();
    return openGameOf(file, path, info.fileName(), index.value_or(0));
}

/// For a file that Qt can read only under another name, and could not write back.
Expected<Opened, QString> openCopy(const OpenOrder& order, const QString& folder, Progress& progress) {
    const QString name = QFileInfo(shownNameOf(order.path)).fileName();
    const auto bytes = readFile(order.path, progress);
    if (!bytes)
        return cannotOpen(name, bytes.error());
    const Encoding encoding = Encoding::ofFile(*bytes, order.encoding.value_or(Encoding()));
    auto opened = openPasted(encoding.isUtf8() ? *bytes : encoding.decode(*bytes), folder, progress);
    if (opened && opened->remark.isEmpty())
        opened->remark =
            OpeningText::tr(
                "The name of %1 is not Unicode, so this is a copy. Rename the file to save into it.")
                .arg(name);
    return opened;
}

} // namespace

Expected<Opened, QString> openFile(const OpenOrder& order, const QString& folder, Progress& progress) {
    if (isStandInName(order.path) && QFileInfo(order.path).size() <= largestSmallFile &&
        !isPacked(order.path))
        return openCopy(order, folder, progress);
    const auto began = std::chrono::steady_clock::now();
    const QFileInfo info(order.path);
    const QString path = info.absoluteFilePath();
    auto opened =
        readAndOpen(info, order.index, order.encoding ? *order.encoding : rememberedEncoding(path, folder),
                    folder, progress);
    if (!opened)
        return opened;
    opened->content.readAt = began;
    if (QFileInfo::exists(safetyCopyOf(path))) {
        opened->remark = OpeningText::tr("A save of %1 was cut off. Its whole text is in %2.")
                             .arg(info.fileName(), safetyCopyOf(info.fileName()));
        opened->grave = true;
    }
    if (isPastedFile(path, folder))
        opened->content.origin.kind = Origin::Kind::Pasted;
    const auto error = order.encoding ? rememberEncoding(path, *order.encoding, folder) : std::nullopt;
    if (error && opened->remark.isEmpty())
        opened->remark = OpeningText::tr("The encoding could not be remembered.") + u' ' + *error;
    return opened;
}

Expected<Opened, QString> openPasted(std::string text, const QString& folder, Progress& progress) {
    if (beginsAsHomework(text))
        return openCopyOfHomework(text, folder, progress);
    const PgnFile file(std::move(text), progress);
    if (progress.cancelled())
        return QString();
    const QString path = pastedFolder(folder) + u'/' + uniqueFileName() + ".pgn";
    auto opened = openGameOf(file, path, OpeningText::tr("The pasted text"), 0);
    if (!opened)
        return opened;
    Content& content = opened->content;
    if (file.games().size() > 1) {
        makeFolderFor(path);
        if (const auto error = writeFile(path, file.bytes()))
            return OpeningText::tr("The pasted games cannot be kept: %1.").arg(error->message);
        content.origin.kind = Origin::Kind::Pasted;
        return opened;
    }
    content.origin = {};
    content.unsaved = content.record.tree.size() > 1;
    if (!content.unsaved && content.record.tags.all().empty())
        content.mode = Match::Mode::Play; // a bare position
    return opened;
}

Expected<std::size_t, FileError> countGames(const QString& path, Progress& progress) {
    if (QFileInfo(path).size() <= largestSmallFile && !isPacked(path)) {
        auto bytes = readFile(path, progress);
        if (!bytes)
            return bytes.error();
        return PgnFile(std::move(*bytes), progress).games().size();
    }
    Collection collection(path, indexFolder());
    if (auto error = collection.load(progress, usualThreads()))
        return *error;
    return std::size_t{collection.games().size()};
}

bool playPasted(Match& match, std::string_view moves) {
    Game& current = match.game();
    const std::string text = "[FEN \"" + fenOf(current.position()) + "\"]\n" + std::string(moves);
    PgnReader reader(text);
    const auto game = readRecord(reader);
    if (!game || game->source.error || !match.acceptsMoves() || match.isRefereed())
        return false;
    const GameTree& tree = game->record.tree;
    if (tree.start().key() != current.position().key() || tree.mainLine().size() + 1 != tree.size())
        return false;
    for (const NodeId id : tree.mainLine()) {
        match.play(tree[id].move);
        if (current.tree()[current.cursor()].annotation == Annotation())
            current.annotate(current.cursor(), tree[id].annotation);
    }
    return tree.size() > 1;
}

} // namespace sightline
