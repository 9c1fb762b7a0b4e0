#include "ui/features/library/GamesPage.h"

#include "play/document/DocumentManager.h"
#include "ui/art/Icons.h"
#include "ui/features/library/GameBrowser.h"
#include "ui/features/library/UnfinishedGames.h"
#include "ui/kit/EmptyState.h"
#include "ui/kit/Surface.h"
#include "ui/kit/Widgets.h"
#include "ui/shell/Requests.h"

#include <QFileInfo>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QVBoxLayout>

namespace sightline {

GamesPage::GamesPage(Library& library, const Workspace& workspace)
    : ListPage(tr("My games"), &workspace.pages), folder_(workspace.documents.folder()),
      recent_(recentFilesOf(workspace.players)), saved_(folder_), season_(folder_), mine_(library.myGames()),
      unfinished_(new UnfinishedGames(workspace, this)), browser_(new GameBrowser(library, *mine_, this)) {
    empty_ = buildEmptyState(workspace.actions);
    header().addWidget(pushButton(this, tr("My progress"), "review",
                                  [&actions = workspace.actions] { actions.trigger("progress"); }));
    auto* row = new QHBoxLayout;
    row->setSpacing(look::margin);
    row->addWidget(browser_, 1);
    row->addWidget(empty_, 1);
    row->addWidget(buildFiles(workspace.actions));
    body().addWidget(unfinished_);
    body().addLayout(row, 1);

    connect(&mine_->games, &LoadedCollection::grew, this, &GamesPage::showGamesOrTheirAbsence);
    showGamesOrTheirAbsence();
}

GamesPage::~GamesPage() {
    delete browser_; // before the table that it shows
}

QWidget* GamesPage::buildEmptyState(Actions& actions) {
    auto* card = new Surface(this);
    auto* state = new EmptyState("games", tr("No finished games yet"),
                                 tr("Every game that you play is kept here, to go through again."), card);
    QPushButton* play =
        primaryButton(state, tr("Play a game"), "new", [&actions] { actions.trigger("new"); });
    state->addButton(play);
    card->setFocusProxy(play);
    (new QVBoxLayout(card))->addWidget(state);
    return card;
}

QWidget* GamesPage::buildFiles(Actions& actions) {
    auto* card = new Surface(this);
    card->setFixedWidth(14 * fontMetrics().height());
    noFiles_ = mutedLabel(card, tr("The files that you open will be listed here."));
    files_ = new QListWidget(card);
    files_->setAccessibleName(tr("Recent files"));
    files_->setFrameShape(QFrame::NoFrame);
    files_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    files_->setTextElideMode(Qt::ElideMiddle);
    files_->setSelectionMode(QAbstractItemView::NoSelection);
    files_->setSpacing(2);
    files_->viewport()->setCursor(Qt::PointingHandCursor);
    const auto choose = [&actions](const QListWidgetItem* item) {
        actions.request(OpenPath{item->data(Qt::UserRole).toString()});
    };
    connect(files_, &QListWidget::itemClicked, this, choose);
    connect(files_, &QListWidget::itemActivated, this, choose);
    auto* column = new QVBoxLayout(card);
    column->addWidget(styledLabel(card, tr("Files"), look::Type::Label));
    column->addWidget(noFiles_);
    column->addWidget(files_, 1);
    column->addWidget(pushButton(card, tr("Open a file…"), "open", [&actions] { actions.trigger("open"); }));
    return card;
}

void GamesPage::showEvent(QShowEvent* /*event*/) {
    mine_->games.refresh();
    unfinished_->refresh();
    listFiles();
}

void GamesPage::listFiles() {
    files_->clear();
    QStringList paths;
    for (const OnlineAccount& account : season_->accounts)
        paths << fetchedGamesPath(folder_, account);
    paths << recent_->paths << saved_->paths << season_->path;
    paths.removeDuplicates();
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    for (const QString& path : paths) {
        auto* item = new QListWidgetItem(icon("open"), QFileInfo(path).fileName(), files_);
        item->setData(Qt::UserRole, path);
        item->setToolTip(plainToolTip(path));
    }
    noFiles_->setVisible(files_->count() == 0);
}

void GamesPage::showGamesOrTheirAbsence() {
    const bool none = !QFileInfo::exists(mine_->games.path());
    browser_->setVisible(!none);
    empty_->setVisible(none);
    setFocusProxy(none ? empty_ : browser_);
}

} // namespace sightline
