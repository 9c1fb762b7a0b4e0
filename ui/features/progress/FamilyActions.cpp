#include "ui/features/progress/FamilyActions.h"

#include "chess/notation/Phrase.h"
#include "data/collection/Collection.h"
#include "data/storage/Troubles.h"
#include "data/text/QtText.h"
#include "play/document/DocumentManager.h"
#include "play/document/Opening.h"
#include "ui/features/progress/DeedKeeper.h"
#include "ui/features/progress/FamilyPage.h"
#include "ui/kit/TaskBar.h"
#include "ui/shell/Printout.h"
#include "ui/shell/Requests.h"

#include <QFileInfo>

namespace sightline {
namespace {

QString shortListOf(const QStringList& all) {
    constexpr qsizetype mostNamed = 8;
    std::vector<std::string> names;
    for (const QString& name : all.mid(0, mostNamed))
        names.push_back(name.toStdString());
    if (all.size() > mostNamed)
        names.emplace_back("…");
    return qt(listOf(names));
}

QString namesOfPlayers(const std::vector<Player>& players) {
    QStringList names;
    for (const Player& player : players)
        names << player.label();
    return shortListOf(names);
}

QString namesOfFiles(const QStringList& paths) {
    QStringList names;
    for (const QString& path : paths)
        names << QFileInfo(path).fileName();
    return shortListOf(names);
}

Message messageOfBackup(const QString& name, const std::vector<Player>& everyone, const BackedUp& held) {
    const QString names = namesOfPlayers(everyone);
    QStringList sentences{
        held.fromElsewhere.empty()
            ? FamilyActions::tr("%1 holds the work of %2, and no file from other folders.").arg(name, names)
            : FamilyActions::tr("%1 holds the work of %2, with these files from other folders: %3.")
                  .arg(name, names, namesOfFiles(held.fromElsewhere))};
    QStringList details = held.fromElsewhere;
    if (!held.leftOut.empty()) {
        const QString lacking = FamilyActions::tr("Left out, as gone or too large: %1.");
        sentences.prepend(lacking.arg(namesOfFiles(held.leftOut))); // a small window shows only the start
        details << lacking.arg(held.leftOut.join(u'\n'));
    }
    sentences << FamilyActions::tr("To add a file, open it and back up again.");
    return {.text = sentences.join(u' '),
            .tone = held.leftOut.empty() ? Message::Tone::Good : Message::Tone::Plain,
            .details = details.join(u'\n')};
}

} // namespace

FamilyActions::FamilyActions(Workspace& shared, DeedKeeper& deeds)
    : Feature(shared), deeds_(deeds), saved_(shared.documents.folder()) {
    const auto keepsFiles = [this] { return !dataFolder().isEmpty(); };
    bind("family", {[this] { showPage(); }});
    bind("backUp", {[this] { backUpAll(); }, keepsFiles});
    bind("restoreBackup", {[this] { chooseBackup(); }, keepsFiles});
    shared.actions.serve<DeletePlayer>([this](const DeletePlayer& request) { erase(request.player); });
    connect(&shared.documents, &DocumentManager::fileWritten, this, &FamilyActions::noteSaved);
}

void FamilyActions::noteSaved(const QString& path) {
    if (!path.startsWith(dataFolder() + u'/') && !saved_->paths.contains(path))
        saved_.change([path](SavedFiles& saved) { saved.add(path); });
}

QString FamilyActions::dataFolder() const {
    return workspace().players.folderOf(PlayerId::First);
}

void FamilyActions::showPage() {
    if (page_ == nullptr) {
        page_ = new FamilyPage(workspace().actions, &workspace().pages);
        connect(page_, &FamilyPage::weekChosen, this, &FamilyActions::readWeeks);
        connect(page_, &FamilyPage::printRequested, this, &FamilyActions::print);
        connect(&workspace().players, &Players::changed, this, &FamilyActions::readWeeks);
    }
    workspace().pages.showPage(page_, "progress");
    deeds_.flush();
    readWeeks();
}

void FamilyActions::readWeeks() {
    std::vector<std::pair<Player, QString>> folders;
    for (const Player& player : workspace().players.all())
        folders.emplace_back(player, workspace().players.folderOf(player.id));
    const auto read = [folders, lastDay = page_->lastDayOfWeek()](Progress& /*progress*/) {
        std::pair<FamilyWeeks, QString> found;
        for (const auto& [player, folder] : folders) {
            if (const auto week = Week::read(folder, lastDay))
                found.first.emplace_back(player, *week);
            else
                found.second = week.error();
        }
        return found;
    };
    weeksJob_.run(read, [this](const std::pair<FamilyWeeks, QString>& found) {
        page_->showWeeks(found.first);
        if (!found.second.isEmpty())
            workspace().report(found.second);
    });
}

void FamilyActions::print() {
    const auto paint = [weeks = page_->weeks()](QPagedPaintDevice& device, Progress& /*progress*/) {
        return printWeeks(device, weeks);
    };
    if (!page_->weeks().empty())
        deliver(workspace(), {tr("The family"), paint}, Printout::Target::Printer);
}

void FamilyActions::settle() {
    deeds_.flush();
    workspace().documents.flush();
    Troubles::ofProgram().settle();
}

void FamilyActions::backUpAll() {
    const QString path = workspace().fileToSave("Sightline " + QDate::currentDate().toString(Qt::ISODate),
                                                "zip", tr("Backups (*.zip)"));
    if (path.isEmpty())
        return;
    // Of what was saved before there was a list, only the recent files are known.
    const QStringList opened = recentFilesOf(workspace().players)->paths;
    for (const QString& recent : opened)
        if (const QFileInfo file(recent); file.isFile() && file.size() <= largestSmallFile)
            noteSaved(recent);
    settle();
    const QString name = QFileInfo(path).fileName();
    const std::vector<Player> everyone = everyoneOf(workspace().players);
    workspace().tasks.run(
        this, tr("Saving %1").arg(name),
        [folder = dataFolder(), everyone, path](Progress& progress) {
            return backUp(folder, everyone, path, progress);
        },
        [this, name, everyone](const Expected<BackedUp, FileError>& held) {
            if (held)
                workspace().say(messageOfBackup(name, everyone, *held));
            else if (held.error().kind != FileError::Kind::Cancelled)
                workspace().report(tr("Cannot save %1: %2.").arg(name, held.error().message));
        });
}

void FamilyActions::chooseBackup() {
    const QString path = workspace().fileToOpen(tr("Backups (*.zip)"));
    if (path.isEmpty())
        return;
    const QString name = QFileInfo(path).fileName();
    workspace().tasks.run(
        this, tr("Opening %1").arg(name),
        [path](Progress& progress) { return inspectBackup(path, progress); },
        [this, path, name](const Expected<BackupContents, FileError>& contents) {
            if (contents)
                restore(path, *contents);
            else if (contents.error().kind != FileError::Kind::Cancelled)
                workspace().report(tr("Cannot open %1: %2.").arg(name, contents.error().message));
        });
}

void FamilyActions::restore(const QString& path, const BackupContents& contents) {
    const QString names = namesOfPlayers(contents.players);
    const QString day = QLocale().toString(contents.made.toLocalTime().date(), "d MMM yyyy");
    if (!workspace().ask(
            tr("Add the work of %1 from the backup of %2? Nothing here is taken away.").arg(names, day) +
                u' ' + tr("This computer keeps its language and its look."),
            {tr("Restore")}))
        return;
    settle();
    const Arrivals arrivals = welcomePlayers(workspace().players, contents);
    const QString name = QFileInfo(path).fileName();
    workspace().tasks.run(
        this, tr("Restoring %1").arg(name),
        [path, folder = dataFolder(), arrivals](Progress& progress) {
            return restoreWork(path, folder, arrivals, progress);
        },
        [this, name, names](const Expected<Restored, FileError>& restored) {
            Message told{tr("The work of %1 is restored.").arg(names), Message::Tone::Good};
            if (!restored && restored.error().kind == FileError::Kind::Cancelled)
                told = {tr("Only a part is restored. Restore it again for the rest.")};
            else if (!restored)
                told = {tr("Cannot restore %1: %2.").arg(name, restored.error().message),
                        Message::Tone::Problem};
            else if (!restored->keptApart.empty())
                told.text +=
                    u' ' + tr("What could not be joined with the work here lies beside it, as in %1.")
                               .arg(restored->keptApart.front());
            else if (restored->changed == 0)
                told.text = tr("All that %1 holds is here already.").arg(name);
            else
                told.text += u' ' + tr("Each player's studies and other files are under Games.");
            workspace().actions.request(ReadAllAgain{[told](const Workspace& anew) {
                anew.actions.trigger("family");
                anew.say(told);
            }});
        });
}

void FamilyActions::erase(PlayerId id) {
    const QString name = workspace().players.find(id)->label();
    const auto answer = workspace().ask(
        tr("Delete %1 for good, with all their games and progress? This cannot be undone.").arg(name),
        {tr("Keep"), tr("Delete for Good")});
    // Another window may have brought them back meanwhile.
    if (const auto player = workspace().players.find(id); answer != 1 || !player || !player->removed)
        return;
    settle();
    workspace().tasks.run(
        this, tr("Removing %1").arg(name),
        [folder = dataFolder(), id](Progress& /*progress*/) { return eraseWork(folder, id, indexFolder()); },
        [this, id, name](const std::optional<FileError>& error) {
            if (error)
                return workspace().report(tr("Cannot remove %1: %2.").arg(name, error->message));
            workspace().players.erase(id);
            workspace().say({tr("%1 is deleted for good.").arg(name)});
        });
}

} // namespace sightline
