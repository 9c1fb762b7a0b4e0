#include "ui/shell/GameColumns.h"

#include "chess/pgn/ChapterTags.h"
#include "data/text/QtText.h"
#include "ui/kit/Surface.h"
#include "ui/kit/Widgets.h"
#include "ui/sheet/GameStatus.h"
#include "ui/sheet/MoveSheet.h"
#include "ui/sheet/OpeningLabel.h"
#include "ui/sheet/PlayerCard.h"
#include "ui/sheet/SheetPrinter.h"
#include "ui/shell/Desk.h"
#include "ui/shell/MoveRow.h"
#include "ui/shell/StepActions.h"
#include "ui/shell/ToolColumn.h"
#include "ui/shell/Workspace.h"

#include <QLabel>
#include <QVBoxLayout>

namespace sightline {
namespace {

/// Sizes are parts of this, so that they hold in a window of any size.
constexpr int wholeSplitter = 10'000;

QString keyOfSplitter(const QSplitter& splitter) {
    return splitter.orientation() == Qt::Horizontal ? "movesWidth" : "movesHeight";
}

} // namespace

GameColumns::GameColumns(const Workspace& workspace, MatchPage& page, StoredDesk& desk)
    : QSplitter(Qt::Horizontal, &page), page_(page), desk_(desk),
      farPlayer_(new PlayerCard(page.match(), workspace.players, workspace.art, &page)),
      nearPlayer_(new PlayerCard(page.match(), workspace.players, workspace.art, &page)),
      sheet_(new MoveSheet(page.match(), workspace.settings, &page)), middle_(new QSplitter(Qt::Vertical)),
      bottomRow_(new MoveRow(page.moveField(), &page)), tools_(new ToolColumn(&page)) {
    setChildrenCollapsible(false);
    middle_->setChildrenCollapsible(false);
    middle_->addWidget(buildMoves(workspace));

    auto* first = new QWidget;
    auto* column = new QVBoxLayout(first);
    column->setContentsMargins({});
    column->setSpacing(look::gap - 2);
    column->addWidget(farPlayer_);
    column->addWidget(middle_, 1);
    column->addWidget(nearPlayer_);
    column->addWidget(bottomRow_);
    for (QWidget* each : {first, static_cast<QWidget*>(tools_)}) {
        each->setMinimumWidth(14 * fontMetrics().height());
        QSplitter::addWidget(each);
    }
    tools_->hide();
    for (QSplitter* splitter : {middle_, static_cast<QSplitter*>(this)}) {
        connect(splitter, &QSplitter::splitterMoved, this, [this, splitter] {
            const QList<int> parts = splitter->sizes();
            const int whole = std::max(1, parts.first() + parts.last());
            desk_.remember(keyOfSplitter(*splitter), wholeSplitter * parts.first() / whole);
        });
    }

    for (PlayerCard* card : {farPlayer_, nearPlayer_}) {
        if (workspace.settings->simple)
            card->makeSimple();
        else
            connect(card, &PlayerCard::clicked, this, &GameColumns::playerClicked);
    }
    connect(&page.area(), &BoardArea::flipped, this, &GameColumns::showSides);
    connect(&page.match(), &Match::changed, this, &GameColumns::showHeading);
    showSides();
    showHeading();
}

QWidget* GameColumns::buildMoves(const Workspace& workspace) {
    auto* card = new Surface;
    title_ = styledLabel(card, {}, look::Type::Heading);
    subtitle_ = mutedLabel(card);
    subtitle_->setFont(look::font(look::Type::Caption));
    sheet_->setFrameShape(QFrame::NoFrame);
    sheet_->setFocusProxy(&page_.moveField());
    sheet_->setMinimumHeight(2 * fontMetrics().height());
    scrollByTouch(sheet_);

    moves_ = new QVBoxLayout(card);
    moves_->setContentsMargins(look::gap, look::gap, look::gap, look::tight);
    moves_->setSpacing(2);
    for (QLabel* label : {title_, subtitle_}) {
        label->setIndent(look::tight);
        moves_->addWidget(label);
    }
    if (!workspace.settings->simple)
        moves_->addWidget(new OpeningLabel(page_.match().game(), card));
    moves_->addWidget(sheet_, 1);
    status_ = new GameStatus(page_.match(), card);
    moves_->addWidget(status_);
    moves_->addWidget(new StepActions(page_, workspace.actions, workspace.settings));
    return card;
}

void GameColumns::addWidget(QWidget* widget, GamePage::Place place) {
    switch (place) {
    case GamePage::Place::AboveSheet: return moves_->insertWidget(moves_->indexOf(sheet_), widget);
    case GamePage::Place::UnderSheet: return moves_->insertWidget(moves_->indexOf(sheet_) + 1, widget);
    case GamePage::Place::BesideMoveField: return bottomRow_->addWidget(widget);
    }
}

void GameColumns::setArrangement(Arrangement arrangement) {
    const bool under = arrangement == Arrangement::ToolsUnderMoves;
    tools_->setOneAtATime(under);
    tools_->setMinimumHeight(under ? tools_->leastHeight() : 1);
    if (arrangement == arrangement_)
        return;
    arrangement_ = arrangement;
    QSplitter* holder = under ? middle_ : this;
    if (holder->indexOf(tools_) < 0)
        holder->addWidget(tools_);
    tools_->setVisible(arrangement != Arrangement::NoTools);
    const int usual = wholeSplitter * (under ? 6 : 5) / 10;
    const int first = std::clamp(desk_.recall(keyOfSplitter(*holder)).toInt(usual), 1, wholeSplitter - 1);
    holder->setSizes({first, wholeSplitter - first});
}

void GameColumns::forgetSplitters() {
    for (const QSplitter* splitter : {middle_, static_cast<QSplitter*>(this)})
        desk_.remember(keyOfSplitter(*splitter), QJsonValue::Undefined);
}

void GameColumns::imagine(const std::optional<Position>& position) {
    for (PlayerCard* card : {farPlayer_, nearPlayer_})
        card->imagine(position);
    status_->setAside(position.has_value());
}

void GameColumns::showSides() {
    nearPlayer_->setSide(page_.area().bottom());
    farPlayer_->setSide(!page_.area().bottom());
}

void GameColumns::showHeading() {
    constexpr qsizetype longest = 120;
    const Match& match = page_.match();
    const GameRecord& record = match.game().record();
    const bool studied = match.state().mode == Match::Mode::Study;
    QStringList details{match.state().entering ? QString() : qt(occasionOf(record)).left(longest)};
    details << creditForNotes(record).left(2 * longest / 3);
    details.removeAll(QString());
    for (PlayerCard* card : {farPlayer_, nearPlayer_})
        card->setHidden(isChapter(record.tags) && !hasPlayers(record.tags));
    title_->setText(qt(record.tags.value("Title")).left(longest));
    subtitle_->setText(studied ? details.join(QStringLiteral(" · ")) : QString());
    for (QLabel* label : {title_, subtitle_})
        label->setVisible(!label->text().isEmpty());
}

} // namespace sightline
