#include "ui/shell/GamePage.h"

#include "data/players/Players.h"
#include "play/document/Document.h"
#include "play/match/MachinePlayer.h"
#include "ui/kit/Look.h"
#include "ui/shell/Desk.h"
#include "ui/shell/GameColumns.h"
#include "ui/shell/ToolColumn.h"
#include "ui/shell/TypedLine.h"
#include "ui/shell/Workspace.h"

#include <QJsonArray>

namespace sightline {

GamePage::GamePage(const Workspace& workspace, Document& document)
    : MatchPage(workspace, &document.match()), document_(document),
      desk_(std::make_unique<StoredDesk>(workspace.players.currentFolder())),
      machine_(std::make_unique<MachinePlayer>(match(), workspace.engines, nullptr)),
      columns_(std::make_unique<GameColumns>(workspace, *this, *desk_)) {
    setSide(columns_.get());
    match().setHidden(true);
    connect(&area(), &BoardArea::moveChosen, this, &GamePage::takeMove);
    connect(&area(), &BoardArea::allowanceChanged, &handlers(), &Handlers::refresh);
    connect(columns_.get(), &GameColumns::playerClicked, this, &GamePage::playerClicked);
    connect(&tools(), &ToolColumn::changed, this, [this] {
        arrange();
        storeTools();
        handlers().refresh();
        if (isVisible() && !tools().isAncestorOf(window()->focusWidget()))
            setFocus();
    });
    connect(&document, &Document::statusChanged, &handlers(), &Handlers::refresh);
    connect(&document, &Document::replaced, this, [this] {
        restoreBottom();
        storeTools(); // they stay open from one game to the next
    });
    const Settings& settings = workspace.settings;
    const auto followPreference = [this, &settings] { area().input().setAlwaysQueen(settings->alwaysQueen); };
    connect(&settings, &Settings::changed, this, followPreference);
    followPreference();
    connect(&area(), &BoardArea::flipped, this, &GamePage::storeBottom);
}

GamePage::~GamePage() {
    // Nothing may hear of the game while the page is half gone.
    match().disconnect(&handlers());
    handlers().disconnect();
    tools().disconnect(this);
    while (!features_.empty())
        features_.pop_back();
    columns_.reset();
    machine_.reset();
}

MoveSheet& GamePage::sheet() const {
    return columns_->sheet();
}

ToolColumn& GamePage::tools() const {
    return columns_->tools();
}

void GamePage::setSideFinder(SideFinder finder) {
    findSide_ = std::move(finder);
    restoreBottom();
}

std::optional<Color> GamePage::namedSide() const {
    return match().ownSide() || !findSide_ ? match().ownSide() : findSide_(match().game().record());
}

void GamePage::imagine(const std::optional<Position>& position) {
    columns_->imagine(position);
}

void GamePage::addWidget(QWidget* widget, Place place) {
    columns_->addWidget(widget, place);
}

void GamePage::setCover(QWidget* cover) {
    if (cover == cover_)
        return;
    if (cover_)
        cover_->hide();
    cover_ = cover;
    area().setHidden(cover != nullptr);
    columns_->setHidden(cover != nullptr);
    setFocusProxy(cover != nullptr ? cover : &moveField());
    if (cover != nullptr) {
        cover->setGeometry(rect());
        cover->show();
    }
    handlers().refresh();
    if (isVisible())
        setFocus();
}

void GamePage::resizeEvent(QResizeEvent* event) {
    MatchPage::resizeEvent(event);
    if (cover_)
        cover_->setGeometry(rect());
}

void GamePage::setOpenTools(const QStringList& names) {
    for (const ActionId id : toolActions_) {
        const Handler& tool = *handlers().find(id);
        if (tool.possible() && tool.checked() != names.contains(id.name()))
            tool.run();
    }
    if (isVisible())
        setFocus();
}

void GamePage::restoreTools() {
    setOpenTools(document_.view().value("tools").toVariant().toStringList());
    toolsRestored_ = true;
}

void GamePage::forgetSplitters() {
    columns_->forgetSplitters();
}

void GamePage::storeTools() {
    if (!toolsRestored_)
        return;
    QJsonArray open;
    for (const ActionId id : toolActions_)
        if (handlers().find(id)->checked())
            open << id.name();
    if (open != document_.view().value("tools").toArray())
        document_.setView("tools", open);
}

void GamePage::playTyped(const QString& text) {
    playTypedLine(*this, text);
}

void GamePage::takeMove(Move move) {
    // A copy, because the taker may end the diversion.
    if (const auto taker = moveTaker_)
        taker(move);
    else
        match().play(move);
}

void GamePage::restoreBottom() {
    const QJsonValue stored = document_.view().value("bottom");
    const Color usual = stored.isString() ? Color::White : listenerSide().value_or(Color::White);
    area().setBottom(stored == "black" ? Color::Black : usual);
}

void GamePage::storeBottom() {
    document_.setView("bottom", area().bottom() == Color::White ? "white" : "black");
}

/// The tools get a column of their own unless that would cost the board too much.
GamePage::Widths GamePage::planSide(const Room& room) {
    if (!tools().hasOpenTools()) {
        columns_->setArrangement(GameColumns::Arrangement::NoTools);
        return MatchPage::planSide(room);
    }
    const int twoColumns = 2 * lines(15) + look::gap;
    const bool boardCanSpareIt = 100 * (room.width - twoColumns) >= 85 * room.largestBoard;
    if (boardCanSpareIt) {
        columns_->setArrangement(GameColumns::Arrangement::ToolsBeside);
        return {twoColumns, lines(90)};
    }
    columns_->setArrangement(GameColumns::Arrangement::ToolsUnderMoves);
    return MatchPage::planSide(room);
}

void GamePage::showEvent(QShowEvent* /*event*/) {
    match().setHidden(false);
    setFocus();
}

void GamePage::hideEvent(QHideEvent* /*event*/) {
    match().setHidden(true);
}

} // namespace sightline
