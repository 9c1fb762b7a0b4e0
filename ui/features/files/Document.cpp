#include "ui/features/files/Document.h"

#include "library/Files.h"
#include "library/LargeSaving.h"
#include "library/QtText.h"
#include "notation/Fen.h"
#include "ui/shell/Workspace.h"

#include <QFileInfo>

namespace sightline {
namespace {

using Loaded = Expected<std::shared_ptr<const PgnFile>, FileError>;

Loaded scanned(std::string bytes, Progress& progress) {
    auto file = std::make_shared<const PgnFile>(std::move(bytes), progress);
    if (progress.cancelled())
        return FileError{FileError::Kind::Cancelled, {}};
    return file;
}

Loaded readAndScan(const QString& path, Progress& progress) {
    auto bytes = readFile(path, progress);
    return bytes ? scanned(std::move(*bytes), progress) : bytes.error();
}

/// Where a game is now: in its old place, or moved by changes to the rest of the file.
std::optional<std::size_t> findAgain(const PgnFile& file, const Session::Origin& origin) {
    const std::size_t count = file.games().size();
    for (std::size_t step = 0; step < count; ++step)
        if (const std::size_t index = (origin.index + step) % count;
            fingerprintOf(file.textOf(index)) == origin.fingerprint)
            return index;
    return std::nullopt;
}

/// The first error, or failing that the first warning.
const PgnProblem* gravestProblem(const PgnFile& file) {
    const auto& problems = file.problems();
    const auto found = std::max_element(problems.begin(), problems.end(),
                                        [](const auto& a, const auto& b) { return a.severity < b.severity; });
    return found == problems.end() ? nullptr : &*found;
}

bool holdsAnythingToShow(const PgnFile& file) {
    if (file.games().size() != 1)
        return !file.games().empty();
    return file.games().front().error.empty() || file.record(0).tree.size() > 1;
}

} // namespace

Document::Document(Workspace& workspace)
    : workspace_(workspace), savedRevision_(workspace.game().revision()) {
    connect(&workspace.game(), &Game::recordChanged, this, &Document::modifiedChanged);
}

bool Document::isModified() const {
    const bool pasted = source_.path.isEmpty() && source_.file &&
                        (source_.file->games().size() > 1 || workspace_.game().tree().size() > 1);
    return pasted || savedRevision_ != workspace_.game().revision();
}

QString Document::title() const {
    if (!source_.path.isEmpty())
        return QFileInfo(source_.path).fileName();
    const GameRecord& record = workspace_.game().record();
    if (const std::string_view title = record.tags.value("Title"); !title.empty())
        return qt(title);
    return record.playerName(Color::White).empty() && record.playerName(Color::Black).empty()
               ? tr("New game")
               : qt(playersOf(record));
}

void Document::whenSafeToLeave(const std::function<void()>& proceed) {
    askAbout(isModified(), proceed);
}

void Document::askAbout(bool unsaved, const std::function<void()>& proceed) {
    if (!unsaved || (source_.path.isEmpty() && !source_.file && keptElsewhere_ && keptElsewhere_()))
        return proceed();
    const QString question = source_.path.isEmpty() ? tr("This game is not saved. Save it first?")
                                                    : tr("Save your changes to “%1” first?").arg(title());
    const auto answer = workspace_.ask(question, {tr("Save"), tr("Don't Save")});
    if (answer == 0)
        emit saveRequested(proceed);
    else if (answer)
        proceed();
}

void Document::replaceGame(GameRecord record, Match::Mode mode, Color bottom,
                           const Match::Machines& machines) {
    whenSafeToLeave([this, record = std::move(record), mode, bottom, machines] {
        show({}, record, mode, bottom, machines);
    });
}

void Document::show(Source source, GameRecord record, Match::Mode mode, Color bottom,
                    const Match::Machines& machines) {
    source_ = std::move(source);
    workspace_.match().start(std::move(record), mode, machines);
    workspace_.area().setBottom(bottom);
    markSaved(source_, workspace_.game().revision());
    workspace_.pages.showGame();
}

void Document::markSaved(Source source, Game::Revision revision) {
    source_ = std::move(source);
    awaited_.reset();
    savedRevision_ = revision;
    emit sourceChanged();
    emit modifiedChanged();
}

Session::Origin Document::origin() const {
    if (awaited_ || !source_.index)
        return awaited_.value_or(Session::Origin());
    const bool pasted = source_.path.isEmpty();
    return {source_.path,
            *source_.index,
            pasted ? QByteArray() : fingerprintOf(source_.file->textOf(*source_.index)),
            pasted ? source_.file : nullptr,
            source_.excerptAt,
            std::ssize(source_.file->bytes())};
}

void Document::restore(const Session& session) {
    const Session::Origin& origin = session.origin;
    source_ = {origin.path};
    if (origin.pasted && origin.index < origin.pasted->games().size())
        source_ = {{}, origin.pasted, origin.index};
    workspace_.match().resume(*session.record, session.cursor, session.state);
    workspace_.game().goTo(session.cursor, session.lineEnd);
    workspace_.area().setBottom(session.bottom);
    markSaved(source_, session.modified ? Game::Revision() : workspace_.game().revision());
    workspace_.pages.showGame();
    if (origin.path.isEmpty())
        return;
    awaited_ = origin;
    source_.excerptAt = origin.excerptAt;
    workspace_.tasks.run(
        tr("Opening %1").arg(title()),
        [origin](Progress& progress) -> Source {
            const Loaded file =
                origin.excerptAt
                    ? scanned(readExcerpt(origin.path, *origin.excerptAt, origin.length), progress)
                    : readAndScan(origin.path, progress);
            const auto index = file ? findAgain(**file, origin) : std::nullopt;
            return {origin.path, index ? *file : nullptr, index, origin.excerptAt};
        },
        [this, origin](const Source& found) {
            if (!awaited_ || awaited_->fingerprint != origin.fingerprint)
                return;
            if (found.file)
                markSaved(found, savedRevision_);
            else // The file is gone, or its game has changed: ours is now the only copy.
                savedRevision_ = {};
            emit modifiedChanged();
        });
}

void Document::showGame(Source source) {
    GameRecord record = source.file->record(*source.index);
    const QString error = qt(source.file->games()[*source.index].error);
    const bool barePosition = source.path.isEmpty() && record.tree.size() == 1 && record.tags.all().empty();
    show(std::move(source), std::move(record), barePosition ? Match::Mode::Play : Match::Mode::Study,
         Color::White);
    if (!error.isEmpty())
        workspace_.messages().sayProblem(tr("This game is shown only up to %1.").arg(error));
}

void Document::openGame(const Source& source, const std::function<void()>& then) {
    const bool sameFile = source.file == source_.file;
    if (source.excerptAt ? source.excerptAt == source_.excerptAt && source.path == source_.path &&
                               source_.file && source_.file->bytes() == source.file->bytes()
                         : sameFile && source.index == source_.index) {
        workspace_.pages.showGame();
        return then();
    }
    askAbout(sameFile ? savedRevision_ != workspace_.game().revision() : isModified(), [this, source,
                                                                                        sameFile, then] {
        // Saving first has given the file new contents.
        const bool stillThere = sameFile && source_.file && source.index < source_.file->games().size();
        showGame(stillThere ? Source{source_.path, source_.file, source.index} : source);
        then();
    });
}

void Document::openCopy(const GameRecord& record, const std::function<void()>& then) {
    whenSafeToLeave([this, record, then] {
        show({}, record, Match::Mode::Study, Color::White);
        then();
    });
}

void Document::open(const QString& path) {
    const QFileInfo info(path);
    if (info.isFile() &&
        (info.size() > largestSmallFile || isCompressed(readExcerpt(path, 0, encodingSample)))) {
        emit largeFileRequested(info.absoluteFilePath());
        return;
    }
    workspace_.tasks.run(
        tr("Opening %1").arg(info.fileName()),
        [path](Progress& progress) { return readAndScan(path, progress); },
        [this, info](const Loaded& loaded) {
            if (loaded)
                adopt(info.absoluteFilePath(), *loaded);
            else if (loaded.error().kind != FileError::Kind::Cancelled)
                workspace_.report(tr("Cannot open %1: %2.").arg(info.fileName(), loaded.error().message));
        });
}

void Document::paste(const QString& text) {
    workspace_.tasks.run(
        tr("Reading the pasted games"),
        [text](Progress& progress) { return scanned(text.toStdString(), progress); },
        [this, text](const Loaded& loaded) {
            if (!loaded)
                return;
            const auto& games = (*loaded)->games();
            if (games.size() != 1 || games.front().error.empty() || !playOn(text))
                adopt({}, *loaded);
        });
}

bool Document::playOn(const QString& moves) {
    const std::string text = "[FEN \"" + fenOf(workspace_.game().position()) + "\"]\n" + moves.toStdString();
    PgnReader reader(text);
    const auto game = readRecord(reader);
    if (!game || game->source.error || !workspace_.match().acceptsMoves() || workspace_.match().isRefereed())
        return false;
    const GameTree& tree = game->record.tree;
    if (tree.start().key() != workspace_.game().position().key() || tree.mainLine().size() + 1 != tree.size())
        return false;
    for (const NodeId id : tree.mainLine()) {
        workspace_.match().play(tree[id].move);
        Game& current = workspace_.game();
        if (current.tree()[current.cursor()].annotation == Annotation())
            current.annotate(current.cursor(), tree[id].annotation);
    }
    return tree.size() > 1;
}

void Document::adopt(const QString& path, const std::shared_ptr<const PgnFile>& file) {
    const PgnProblem* problem = gravestProblem(*file);
    const QString name = path.isEmpty() ? tr("The pasted text") : QFileInfo(path).fileName();
    const QString report =
        problem == nullptr
            ? QString()
            : tr("%1, line %2: %3.").arg(name, QString::number(problem->line), qt(problem->message));
    if (!holdsAnythingToShow(*file))
        return workspace_.report(report);
    const bool grave = problem != nullptr && problem->severity == PgnProblem::Severity::Error;
    whenSafeToLeave([this, path, file, report, grave] {
        showGame({path, file, 0});
        if (!report.isEmpty() && file->games().front().error.empty())
            workspace_.messages().say({report, grave ? Message::Tone::Problem : Message::Tone::Plain});
    });
}

} // namespace sightline
