#include "ui/features/study/ChapterPicker.h"

#include "chess/notation/Phrase.h"
#include "chess/pgn/ChapterTags.h"
#include "data/famous/FamousGames.h"
#include "data/players/Players.h"
#include "data/storage/Stored.h"
#include "data/text/QtText.h"
#include "teach/coach/Deck.h"
#include "teach/puzzles/PuzzleLibrary.h"
#include "teach/puzzles/WorksheetTask.h"
#include "teach/study/NewChapters.h"
#include "ui/art/BoardPainter.h"
#include "ui/kit/Widgets.h"
#include "ui/shell/Workspace.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QListWidget>
#include <QPainter>
#include <QPushButton>
#include <QSpinBox>

namespace sightline {
namespace {

constexpr int squareOfOffer = 20;
constexpr int puzzlesOffered = 12;
constexpr std::size_t mostMistakesOffered = 100;

} // namespace

ChapterPicker::ChapterPicker(const Workspace& workspace, ChapterSource source)
    : QDialog(&workspace.window), workspace_(workspace), advice_(mutedLabel(this)),
      boards_(new QListWidget(this)) {
    setWindowTitle(tr("Add Chapters"));
    constexpr int side = 8 * squareOfOffer;
    boards_->setAccessibleName(windowTitle());
    boards_->setViewMode(QListView::IconMode);
    boards_->setMovement(QListView::Static);
    boards_->setResizeMode(QListView::Adjust);
    boards_->setSelectionMode(QAbstractItemView::MultiSelection);
    boards_->setIconSize({side, side});
    boards_->setGridSize({side + look::roomy, side + fontMetrics().height() + look::roomy});
    boards_->setUniformItemSizes(true);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    add_ = buttons->addButton(QString(), QDialogButtonBox::AcceptRole);
    auto* choices = new QHBoxLayout;
    auto* foot = new QHBoxLayout;
    foot->addWidget(advice_, 1);
    foot->addWidget(buttons);
    auto* column = new QVBoxLayout(this);
    column->addLayout(choices);
    column->addWidget(boards_, 1);
    column->addLayout(foot);
    resize(4 * boards_->gridSize().width() + 3 * look::roomy, 5 * boards_->gridSize().height() / 2);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(boards_, &QListWidget::itemSelectionChanged, this, &ChapterPicker::showCount);
    switch (source) {
    case ChapterSource::Puzzles: offerPuzzles(*choices); break;
    case ChapterSource::FamousGames: offerFamousGames(); break;
    case ChapterSource::Mistakes: offerMistakes(*choices); break;
    }
    showCount();
}

void ChapterPicker::offerPuzzles(QBoxLayout& row) {
    const QString shared = workspace_.players.folderOf(PlayerId::First); // the data folder itself
    const auto library = std::make_shared<PuzzleLibrary>(shared.isEmpty() ? shared : shared + "/puzzles");
    auto* theme = new QComboBox(this);
    theme->setAccessibleName(tr("Theme"));
    theme->addItem(tr("Mixed"));
    for (const Theme each : trainableThemes())
        if (library->count({each}) >= puzzlesOffered)
            theme->addItem(qt(titleOf(each)), static_cast<int>(each));
    auto* rating = new QSpinBox(this);
    rating->setAccessibleName(tr("Difficulty"));
    rating->setToolTip(tr("400 suits a first lesson, and 1600 a club player"));
    rating->setRange(400, 3000);
    rating->setSingleStep(100);
    rating->setValue(800);

    const auto fill = [this, library, theme, rating] {
        clearUnpicked();
        PuzzleQuery query{rating->value()};
        if (theme->currentIndex() > 0)
            query.themes.add(static_cast<Theme>(theme->currentData().toInt()));
        for (const Puzzle& puzzle : library->pickSeveral(query, {}, puzzlesOffered, random_)) {
            const GameRecord record = exerciseFrom(puzzle);
            addOffer(record, Chapter(record).asked(), qt(WorksheetTask::of(puzzle).answer));
        }
    };
    row.addWidget(theme, 1);
    row.addWidget(new QLabel(rating->accessibleName(), this));
    row.addWidget(rating);
    row.addWidget(pushButton(this, tr("Show Others"), "reset", fill));
    connect(theme, &QComboBox::activated, this, fill);
    connect(rating, &QSpinBox::valueChanged, this, fill);
    fill();
}

void ChapterPicker::offerFamousGames() {
    for (const FamousGame& famous : famousGames())
        addOffer(chapterToRead(famous.record), famous.keyNode, famous.title);
}

void ChapterPicker::offerMistakes(QBoxLayout& row) {
    auto* pupil = new QComboBox(this);
    pupil->setAccessibleName(tr("Pupil"));
    for (const Player& player : workspace_.players.all())
        pupil->addItem(player.label(), workspace_.players.folderOf(player.id));
    const auto fill = [this, pupil] {
        clearUnpicked();
        const auto deck = Stored<Deck>::read(pupil->currentData().toString());
        const std::vector<Card> cards = deck ? deck->cards() : std::vector<Card>();
        for (std::size_t back = 1; back <= std::min(cards.size(), mostMistakesOffered); ++back) {
            const Card& card = cards[cards.size() - back];
            addOffer(exerciseFrom(card), NodeId::Root,
                     qt(phrase("Not %1", localSanOf(card.position, card.played))));
        }
        showCount();
        if (!deck)
            advice_->setText(deck.error());
    };
    row.addWidget(new QLabel(pupil->accessibleName(), this));
    row.addWidget(pupil, 1);
    connect(pupil, &QComboBox::activated, this, fill);
    fill();
}

void ChapterPicker::clearUnpicked() {
    for (int index = boards_->count() - 1; index >= 0; --index) {
        if (boards_->item(index)->isSelected())
            continue;
        delete boards_->takeItem(index);
        offers_.erase(offers_.begin() + index);
    }
}

void ChapterPicker::addOffer(GameRecord chapter, NodeId shown, const QString& caption) {
    BoardViewState board = BoardViewState::of(chapter.tree[shown].position, chapter.tree[shown].move);
    board.bottom = orientationOf(chapter.tags).value_or(Color::White);
    QPixmap picture(boards_->iconSize() * devicePixelRatio());
    picture.setDevicePixelRatio(devicePixelRatio());
    QPainter painter(&picture);
    BoardPainter(painter, board, squareOfOffer).paintAll(workspace_.art);
    painter.end();
    auto* item = new QListWidgetItem(picture, caption, boards_);
    item->setToolTip(plainToolTip(caption));
    item->setSizeHint(boards_->gridSize() - QSize(look::gap, look::gap));
    offers_.push_back(std::move(chapter));
}

void ChapterPicker::showCount() {
    const qsizetype picked = boards_->selectedItems().size();
    add_->setText(picked == 0 ? tr("Add") : qt(counted("Add %1 Chapter", "Add %1 Chapters", picked)));
    add_->setEnabled(picked > 0);
    advice_->setText(offers_.empty() ? tr("Mistakes are collected when this player's games are reviewed.")
                                     : tr("Click the ones that you want."));
}

std::vector<GameRecord> ChapterPicker::chosen() const {
    std::vector<GameRecord> records;
    for (int index = 0; index < boards_->count(); ++index)
        if (boards_->item(index)->isSelected())
            records.push_back(offers_[static_cast<std::size_t>(index)]);
    return records;
}

} // namespace sightline
