#include "ui/window/MainWindow.h"

#include "data/online/Site.h"
#include "data/players/Players.h"
#include "data/storage/Troubles.h"
#include "play/document/DocumentManager.h"
#include "ui/features/preferences/ViewActions.h"
#include "ui/shell/Requests.h"
#include "ui/window/WindowContents.h"

#include <QApplication>
#include <QCloseEvent>
#include <QDialog>
#include <QMimeData>
#include <QThreadPool>

namespace sightline {

MainWindow::MainWindow(Settings& settings, Prompts& prompts, Players& players,
                       EngineCatalog::Places enginePlaces, QString localAddress)
    : settings_(settings), prompts_(prompts), players_(players), localAddress_(std::move(localAddress)),
      engines_(std::move(enginePlaces)) {
    // Qt 6.4 paints with this pool's help and waits for it, so background work must never fill it.
    QThreadPool::globalInstance()->setMaxThreadCount(std::numeric_limits<int>::max());
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::PreventContextMenu);
    openDocuments();
    buildContents();
    if (!restoreGeometry(settings->windowGeometry))
        feature<ViewActions>().resetSize();

    rebuildTimer_.setInterval(10);
    connect(&rebuildTimer_, &QTimer::timeout, this, &MainWindow::rebuild);
    connect(&settings, &Settings::changed, this, &MainWindow::noticeNewDress);
    connect(&players, &Players::currentChanged, this, [this] { rebuildTimer_.start(); });
}

MainWindow::~MainWindow() = default;

Workspace& MainWindow::workspace() const {
    return contents_->workspace();
}

void MainWindow::openDocuments() {
    documents_.reset(); // first, so that its games are written
    settings_.setPlayerFolder(players_.currentFolder());
    documents_ = std::make_unique<DocumentManager>(players_.currentFolder(),
                                                   [this](PlayerId id) { return players_.folderOf(id); });
    shownPlayer_ = players_.current().id;
    restoreNotices_ = documents_->restore();
}

void MainWindow::buildContents() {
    rebuildTimer_.stop();
    builtFor_ = *settings_;
    contents_ = std::make_unique<WindowContents>(WindowContents::Lasting{
        *this, settings_, prompts_, art_, engines_, players_, *documents_, localAddress_});
    connect(contents_.get(), &WindowContents::titleChanged, this, &MainWindow::showTitle);
    workspace().actions.serve<ReadAllAgain>([this](const ReadAllAgain& request) {
        afterReadingAll_ = request.then;
        rebuildTimer_.start();
    });
    showTitle();
    if (const QStringList notices = std::exchange(restoreNotices_, {}); !notices.empty())
        workspace().report(notices.join(u' '));
}

bool MainWindow::hasNewDress() const {
    const Looks& looks = settings_->looks;
    return looks.language != builtFor_.looks.language || looks.largeText != builtFor_.looks.largeText ||
           settings_->simple != builtFor_.simple;
}

void MainWindow::noticeNewDress() {
    if (!hasNewDress())
        return;
    // The dialog in which they were chosen comes back in the new text.
    if (auto* dialog = findChild<QDialog*>(QString(), Qt::FindDirectChildrenOnly);
        dialog && dialog->isModal()) {
        reopenPreferences_ = true;
        dialog->reject();
    }
    rebuildTimer_.start();
}

/// Only the games are at stake: what a store could not write goes on waiting.
bool MainWindow::mayLeavePlayer() {
    const QString question = tr(
        "Some of your games could not be written to disk. If you switch to another player now, they are lost.");
    return documents_->flush() || !players_.find(shownPlayer_) ||
           workspace().ask(question, {tr("Stay and Save It Elsewhere"), tr("Switch Anyway")}) == 1;
}

void MainWindow::rebuild() {
    // Whoever opened a dialog or a menu is still running, and must not lose the ground under it.
    if (findChild<QDialog*>() != nullptr || QApplication::activePopupWidget() != nullptr)
        return;
    rebuildTimer_.stop();
    if (players_.current().id != shownPlayer_ && !mayLeavePlayer()) {
        players_.bringBack(shownPlayer_);
        players_.switchTo(shownPlayer_);
        return;
    }
    const auto afterReadingAll = std::exchange(afterReadingAll_, {});
    const bool playerChanged =
        players_.current().id != shownPlayer_ || (afterReadingAll && documents_->flush());
    if (!playerChanged && !afterReadingAll && !hasNewDress())
        return;
    const Pages& pages = workspace().pages;
    const WayBack pagesOwn = playerChanged ? nullptr : pages.front()->wayBack();
    const WayBack wayBack = pagesOwn ? pagesOwn : byTriggering(pages.place());
    const bool wasAtTabs = pages.showsTabs();
    contents_.reset();
    if (playerChanged)
        openDocuments();
    buildContents();
    if (afterReadingAll)
        afterReadingAll(workspace());
    else if (!wasAtTabs)
        wayBack(workspace().actions);
    if (std::exchange(reopenPreferences_, false))
        QMetaObject::invokeMethod(workspace().actions["preferences"], &QAction::trigger,
                                  Qt::QueuedConnection);
}

void MainWindow::showTitle() {
    const Document* document = documents_->current();
    if (document == nullptr)
        return;
    // Qt gives "[*]" in a title a meaning, and takes a doubled one literally.
    const bool namesGame = !builtFor_.simple && workspace().pages.showsTabs();
    const QString name = namesGame ? document->title() : players_.current().label();
    const QString title = name.left(100).replace("[*]", "[*][*]");
    setWindowTitle(title + QStringLiteral("[*] – Sightline"));
    setWindowModified(document->isModified());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    const QString question =
        tr("Some of your work could not be written to disk. If you quit now, it is lost.");
    if (!Troubles::ofProgram().settle() &&
        workspace().ask(question, {tr("Stay and Save It Elsewhere"), tr("Quit Anyway")}) != 1)
        return event->ignore();
    settings_.change([this](Preferences& preferences) { preferences.windowGeometry = saveGeometry(); });
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    const QMimeData& offer = *event->mimeData();
    const QUrl first = offer.urls().value(0);
    if (offer.hasUrls() ? first.isLocalFile() || LichessLink::in(first.toString()) : offer.hasText())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    const QMimeData& offer = *event->mimeData();
    event->acceptProposedAction();
    if (!offer.hasUrls())
        return workspace().actions.request(PasteText{offer.text()});
    for (const QUrl& url : offer.urls()) {
        if (url.isLocalFile())
            workspace().actions.request(OpenPath{url.toLocalFile()});
        else if (const auto link = LichessLink::in(url.toString()))
            workspace().actions.request(*link);
    }
}

} // namespace sightline
