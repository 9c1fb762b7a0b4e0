#include "ui/window/MainWindow.h"

#include "ui/art/Theme.h"
#include "ui/features/analysis/EngineActions.h"
#include "ui/features/coach/CoachActions.h"
#include "ui/features/coach/HintActions.h"
#include "ui/features/files/FileActions.h"
#include "ui/features/files/ShareActions.h"
#include "ui/features/library/CollectionActions.h"
#include "ui/features/network/NetworkActions.h"
#include "ui/features/play/EndingActions.h"
#include "ui/features/play/GameActions.h"
#include "ui/features/play/HistoryActions.h"
#include "ui/features/play/MachineActions.h"
#include "ui/features/play/NavigationActions.h"
#include "ui/features/preferences/ViewActions.h"
#include "ui/features/sight/SightActions.h"
#include "ui/features/study/StudyActions.h"
#include "ui/shell/Announcements.h"
#include "ui/window/ToolBar.h"

#include <QCloseEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QVBoxLayout>

namespace sightline {

MainWindow::MainWindow(Settings& settings, Prompts& prompts, EngineCatalog::Places enginePlaces)
    : engines_(std::move(enginePlaces)), workspace_{*this,
                                                    settings,
                                                    prompts,
                                                    art_,
                                                    engines_,
                                                    *new Pages(this),
                                                    *new GamePage(settings, art_, this),
                                                    *new TaskBar(this)},
      document_(workspace_), notebook_(workspace_.match()) {
    auto* central = new QWidget(this);
    auto* layout = new QVBoxLayout(central);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(&workspace_.pages, 1);
    layout->addWidget(&workspace_.tasks);
    setCentralWidget(central);
    workspace_.pages.showPage(&workspace_.gamePage);

    mendPalette();
    buildMenus();
    addToolBar(new ToolBar(this));
    new Announcements(workspace_);
    setAcceptDrops(true);
    connect(&document_, &Document::modifiedChanged, this, &MainWindow::showTitle);
    showTitle();
    view_->restoreLayout();
}

MainWindow::~MainWindow() = default;

void MainWindow::buildMenus() {
    QMenu& file = *menuBar()->addMenu(tr("&File"));
    QMenu& edit = *menuBar()->addMenu(tr("&Edit"));
    QMenu& game = *menuBar()->addMenu(tr("&Game"));
    QMenu& go = *menuBar()->addMenu(tr("G&o"));
    QMenu& view = *menuBar()->addMenu(tr("&View"));
    QMenu& sight = *menuBar()->addMenu(tr("&Sight"));
    QMenu& learn = *menuBar()->addMenu(tr("&Learn"));
    QMenu& study = *menuBar()->addMenu(tr("S&tudy"));
    QMenu& help = *menuBar()->addMenu(tr("&Help"));

    auto* machine = new MachinePlayer(workspace_.match(), engines_, this);
    new HintActions(workspace_, game);
    new EndingActions(workspace_, *machine, game);
    new MachineActions(workspace_, *machine, game);
    game.addSeparator();
    gameActions_ = new GameActions(workspace_, document_, file, game);
    new EngineActions(workspace_, engines_, game);
    network_ = std::make_unique<NetworkActions>(workspace_, document_, game);
    connect(gameActions_, &GameActions::networkRequested, this, [this] { network_->ask(Seat::Host); });
    unsavedGames_ = file.addMenu(tr("Unsave&d Games"));
    new StudyActions(workspace_, study);
    new HistoryActions(workspace_, edit);
    new FileActions(workspace_, document_, file, edit);
    new CollectionActions(workspace_, document_, notebook_, file, study);
    new ShareActions(workspace_, document_, file);
    new CoachActions(workspace_, document_, notebook_, *machine, learn);
    new SightActions(workspace_, sight, learn);
    new NavigationActions(workspace_, go);
    view_ = new ViewActions(workspace_, edit, view, help);
    file.addSeparator();
    file.addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &MainWindow::close);
}

void MainWindow::startAutosave(const QString& folder, Autosaver::Start with) {
    autosaver_ = std::make_unique<Autosaver>(workspace_, document_, folder, *unsavedGames_);
    autosaver_->start(with);
}

bool MainWindow::handOver() {
    view_->saveLayout();
    return autosaver_ && autosaver_->writeNow();
}

/// Some desktops' dark palettes leave placeholder text black.
void MainWindow::mendPalette() {
    QPalette mended;
    mended.setResolveMask(0);
    mended.setColor(QPalette::PlaceholderText, theme::mutedText(mended));
    setPalette(mended);
}

bool MainWindow::event(QEvent* event) {
    if (event->type() == QEvent::ApplicationPaletteChange)
        mendPalette();
    return QMainWindow::event(event);
}

void MainWindow::showTitle() {
    // Qt gives "[*]" in a title a meaning, and takes a doubled one literally.
    setWindowTitle(document_.title().left(100).replace("[*]", "[*][*]") + QStringLiteral(" [*]– Sightline"));
    setWindowModified(document_.isModified());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    // A game that is in no file comes back from its autosave, so closing discards nothing.
    const bool comesBack = autosaver_ && autosaver_->flush() && document_.source().path.isEmpty();
    if (!mayClose_ && !comesBack && document_.isModified()) {
        event->ignore();
        document_.whenSafeToLeave([this] {
            if (autosaver_ && document_.isModified())
                autosaver_->discard();
            mayClose_ = true;
            QMetaObject::invokeMethod(this, &MainWindow::close, Qt::QueuedConnection);
        });
        return;
    }
    view_->saveLayout();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    const QMimeData& offer = *event->mimeData();
    if (offer.hasUrls() ? offer.urls().value(0).isLocalFile() : offer.hasText())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    const QString path = event->mimeData()->urls().value(0).toLocalFile();
    const QString text = event->mimeData()->text();
    event->acceptProposedAction();
    // Opening may ask a question, and the program that the file came from waits until this returns.
    QMetaObject::invokeMethod(
        this, [this, path, text] { path.isEmpty() ? document_.paste(text) : document_.open(path); },
        Qt::QueuedConnection);
}

} // namespace sightline
