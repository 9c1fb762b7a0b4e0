#include "ui/features/files/FileActions.h"

#include "data/online/Site.h"
#include "data/players/SavedFiles.h"
#include "data/storage/Packing.h"
#include "data/text/QtText.h"
#include "play/document/DocumentManager.h"
#include "play/document/PlayerFiles.h"
#include "teach/study/HandIn.h"
#include "ui/kit/TaskBar.h"
#include "ui/kit/Widgets.h"
#include "ui/shell/Requests.h"
#include "ui/shell/StudyTab.h"
#include "ui/shell/Tabs.h"

#include <QClipboard>
#include <QCursor>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMenu>
#include <QMimeData>

#include <algorithm>

namespace sightline {
namespace {

constexpr qsizetype largestPaste = 64 << 20;
constexpr qint64 largestOpenedAtOnce = 1 << 20;

/// A mail program may have added to the name.
bool holdsResults(const QString& path) {
    const QFileInfo file(path);
    return file.suffix().toLower() != "pgn" &&
           file.fileName().contains(u'.' + QString(handInSuffix), Qt::CaseInsensitive);
}

} // namespace

FileActions::FileActions(Workspace& shared) : Feature(shared) {
    bind("open", {[this] { chooseFile(); }});
    bind("paste", {[this] { pasteClipboard(); }});
    shared.actions.serve<OpenPath>([this](const OpenPath& request) { open({request.path}); });
    shared.actions.serve<PasteText>([this](const PasteText& request) { paste(request.text); });
    shared.actions.serve<RememberFile>([this](const RememberFile& request) { remember(request.path); });
    QMenu& recent = shared.actions.menu("recent");
    connect(&recent, &QMenu::aboutToShow, this, [this, &recent] { listRecent(recent); });
    QMenu& encodings = shared.actions.menu("encodings");
    connect(&encodings, &QMenu::aboutToShow, this, [this, &encodings] { listEncodings(encodings); });
    connect(&shared.documents, &DocumentManager::aboutToRemove, this,
            [this](const Document* closing) { tellWhereChangesGo(*closing); });
}

void FileActions::chooseFile() {
    const QString path = workspace().gamesToOpen();
    if (!path.isEmpty())
        open({path});
}

void FileActions::open(const OpenOrder& order) {
    if (holdsResults(order.path))
        return workspace().actions.request(TakeResults{order.path});
    workspace().tasks.run(
        this, tr("Opening %1").arg(QFileInfo(order.path).fileName()),
        [order, folder = workspace().documents.folder()](Progress& progress) {
            return openFile(order, folder, progress);
        },
        [this, order](const Expected<Opened, QString>& opened) { showFile(order, opened); });
}

void FileActions::openAtStart(const OpenOrder& order) {
    const QFileInfo info(order.path);
    const bool packed = info.isFile() && isPacked(order.path);
    if (!info.isFile() || packed || holdsResults(order.path) || info.size() > largestOpenedAtOnce ||
        workspace().tasks.isBusy())
        return open(order);
    Progress unwatched;
    showFile(order, openFile(order, workspace().documents.folder(), unwatched));
}

void FileActions::pasteClipboard() {
    const QMimeData* offer = QGuiApplication::clipboard()->mimeData();
    const QByteArray bytes = offer == nullptr ? QByteArray() : offer->data("text/plain");
    // Measured before it is decoded, which would take several times as much memory.
    if (bytes.size() > largestPaste)
        return workspace().report(
            tr("The text is larger than the limit of %1 MB for pasting. Save it as a file, and open that.")
                .arg(largestPaste >> 20));
    paste(QString::fromUtf8(bytes));
}

void FileActions::paste(const QString& text) {
    if (const auto link = LichessLink::in(text))
        return workspace().actions.request(*link);
    const QPointer<Document> target = workspace().documents.current();
    workspace().tasks.run(
        this, tr("Reading the pasted games"),
        [text, folder = workspace().documents.folder()](Progress& progress) {
            return openPasted(text.toStdString(), folder, progress);
        },
        [this, text, target](const Expected<Opened, QString>& opened) {
            // Moves that make no sense from the start may be meant for the position on the board.
            const bool broken =
                opened ? opened->grave && !opened->content.origin.amongOthers : !opened.error().isEmpty();
            if (broken && target && !target->isList() && playPasted(target->match(), text.toStdString()))
                workspace().tabs.showTab(*target);
            else if (opened && opened->content.origin.kind == Origin::Kind::File)
                showFile({opened->content.origin.place.path}, opened);
            else
                show(opened);
        });
}

Document* FileActions::show(const Expected<Opened, QString>& opened) {
    if (!opened) {
        if (!opened.error().isEmpty())
            workspace().report(opened.error());
        return nullptr;
    }
    Document& document = workspace().documents.open(opened->content);
    workspace().tabs.showTab(document);
    if (!opened->remark.isEmpty())
        workspace().say({opened->remark, opened->grave ? Message::Tone::Problem : Message::Tone::Plain});
    return &document;
}

void FileActions::showFile(const OpenOrder& order, const Expected<Opened, QString>& opened) {
    DocumentManager& documents = workspace().documents;
    // A study is one tab, whichever chapter that shows.
    if (Document* study = opened ? tabOfStudy(documents, opened->content.origin.place.path) : nullptr;
        study != nullptr && !order.index && !order.encoding) {
        workspace().tabs.showTab(*study);
        emit documents.fileWritten(study->origin().place.path); // it may be a newer copy
        return;
    }
    Document* document = show(opened);
    if (document == nullptr)
        return;
    const QFileInfo file(order.path);
    remember(file.absoluteFilePath());
    if (opened->assumedEncoding && !opened->grave)
        warnOfEncoding(file.fileName());
    else if (opened->remark.isEmpty())
        offerClosedChanges(*document);
}

void FileActions::warnOfEncoding(const QString& name) {
    const auto choose = [this] { workspace().actions.menu("encodings").popup(QCursor::pos()); };
    workspace().say(
        {tr("%1 is read as Windows-1252. Wrong letters? Choose its encoding (--encoding NAME).").arg(name),
         Message::Tone::Plain, tr("Encoding"), choose});
}

void FileActions::offerClosedChanges(Document& document) {
    const QPointer<Document> shown = &document;
    workspace().documents.listClosed(this, [this, shown](const std::vector<ClosedGame>& closed) {
        if (shown == nullptr || shown != workspace().documents.current() ||
            shown->origin().kind != Origin::Kind::File)
            return;
        const auto found = std::ranges::find(closed, shown->origin().place.path, &ClosedGame::file);
        if (found == closed.end())
            return;
        const auto reopen = [this, id = found->id] {
            if (Document* reopened = workspace().documents.reopen(id))
                workspace().tabs.showTab(*reopened);
        };
        workspace().say({tr("You closed %1 with changes that are not in the file.").arg(found->title),
                         Message::Tone::Plain, tr("Show them"), reopen});
    });
}

void FileActions::tellWhereChangesGo(const Document& closing) {
    if (!closing.isModified())
        return;
    const Message message{
        tr("Your changes to %1 are not saved. They are kept under Games.").arg(closing.title()),
        Message::Tone::Plain, tr("Reopen"), [this] { workspace().actions.trigger("reopenTab"); }};
    // Once the next tab is in front.
    QMetaObject::invokeMethod(
        this, [this, message] { workspace().say(message); }, Qt::QueuedConnection);
}

void FileActions::remember(const QString& path) {
    if (isPastedFile(path, workspace().documents.folder()))
        return;
    recentFilesOf(workspace().players).change([path](RecentFiles& recent) { recent.putFirst(path); });
}

void FileActions::listRecent(QMenu& menu) {
    menu.clear();
    menu.setToolTipsVisible(true);
    const QStringList paths = recentFilesOf(workspace().players)->paths;
    for (const QString& path : paths)
        menu.addAction(QFileInfo(path).fileName().replace(u'&', "&&"), this, [this, path] { open({path}); })
            ->setToolTip(plainToolTip(path));
    if (menu.isEmpty())
        menu.addAction(tr("None"))->setEnabled(false);
}

/// A tab with changes stays as it is, and the file opens beside it.
void FileActions::listEncodings(QMenu& menu) {
    menu.clear();
    const Document* document = workspace().documents.current();
    if (document == nullptr || document->origin().kind != Origin::Kind::File) {
        menu.addAction(tr("This game is not from a file"))->setEnabled(false);
        return;
    }
    const Origin& origin = document->origin();
    const Encoding readIn = origin.place.encoding.of(origin.place.text);
    for (const auto& [encoding, script] : usualEncodings()) {
        const OpenOrder order{origin.place.path, origin.index, encoding};
        QAction* action =
            menu.addAction(qt(script) + u'\t' + qt(encoding.name()), this, [this, order] { open(order); });
        action->setCheckable(true);
        action->setChecked(encoding == readIn);
    }
}

} // namespace sightline
