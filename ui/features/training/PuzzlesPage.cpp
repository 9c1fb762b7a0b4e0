#include "ui/features/training/PuzzlesPage.h"

#include "data/text/QtText.h"
#include "ui/features/training/PuzzleTile.h"
#include "ui/kit/EmptyState.h"
#include "ui/kit/Sections.h"
#include "ui/kit/Surface.h"
#include "ui/kit/Widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLocale>
#include <QPushButton>
#include <QScrollArea>
#include <QStackedWidget>
#include <QTabBar>

#include <algorithm>
#include <set>

namespace sightline {
namespace {

/// Fewer would be used up in one sitting.
constexpr std::size_t leastForTheme = 20;

QScrollArea* inScroller(QWidget* contents) {
    auto* scroller = new QScrollArea(contents->parentWidget());
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setWidgetResizable(true);
    scroller->setWidget(contents);
    scrollByTouch(scroller);
    return scroller;
}

/// An easy example with few men that is not yet among those `shown`, and its first move.
BoardViewState pictureOfTheme(const PuzzleLibrary& library, Theme theme, std::set<PuzzleKey>& shown) {
    constexpr int examples = 8;
    std::mt19937 random(static_cast<unsigned>(theme));
    // The very easiest of any tactic are mates that happen to contain it.
    const int rating = theme < Theme::Mate ? 950 : 0;
    const PuzzleQuery query{rating, {theme}, [&](PuzzleKey key) { return shown.contains(key); }};
    // The bundled ones alone where they will do, since a large set is searched on disk.
    const bool isBundled = PuzzleSet::bundled().count({theme}) > 0;
    const std::vector<Puzzle> puzzles = isBundled ? PuzzleLibrary().pickSeveral(query, {}, examples, random)
                                                  : library.pickSeveral(query, {}, 1, random);
    if (puzzles.empty())
        return {};
    const auto clutter = [](const Puzzle& puzzle) {
        return puzzle.before.occupied().count() + (puzzle.themes.has(Theme::Mate) ? 32 : 0);
    };
    const Puzzle& plainest = *std::ranges::min_element(puzzles, {}, clutter);
    shown.insert(plainest.key());
    const Move first = plainest.solution.front();
    BoardViewState picture{plainest.start().placement(), plainest.start().sideToMove()};
    picture.marks = {{first.from(), first.destination(), Ink::Blue}};
    return picture;
}

QString countText(std::size_t count) {
    return QLocale().toString(static_cast<qulonglong>(count));
}

} // namespace

PuzzlesPage::PuzzlesPage(const PuzzleTrainer& trainer, PieceSet& art, bool simple, QWidget* parent)
    : ListPage(tr("Puzzles"), parent), trainer_(trainer), art_(art), sections_(new QTabBar(this)),
      themes_(new PuzzleTileGrid(this)) {
    setAccessibleDescription(tr("Click the big button to solve puzzles."));
    if (!simple)
        header().addWidget(pushButton(this, tr("Worksheet…"), "note", [this] { emit worksheetChosen(); }));
    body().addWidget(makeStartCard());

    for (const QString& title : {tr("Themes"), tr("Endgames"), tr("More Puzzles")})
        sections_->addTab(title);
    sections_->setTabVisible(sections_->count() - 1, !simple);
    sections_->setExpanding(false);
    sections_->setDrawBase(false);
    sections_->setAccessibleName(tr("What to practise"));
    body().addWidget(sections_);
    auto* stack = new QStackedWidget(this);
    for (QWidget* section : {static_cast<QWidget*>(themes_), makeEndgames(), makeSets()})
        stack->addWidget(inScroller(section));
    body().addWidget(stack, 1);

    connect(sections_, &QTabBar::currentChanged, stack, &QStackedWidget::setCurrentIndex);
    connect(&trainer, &PuzzleTrainer::changed, this, &PuzzlesPage::showProgress);
    showLibrary();
}

QWidget* PuzzlesPage::makeStartCard() {
    auto* card = new Surface(this);
    rating_ = styledLabel(card, {}, look::Type::Heading);
    record_ = mutedLabel(card);
    auto* words = new QVBoxLayout;
    words->setSpacing(look::tight);
    words->addWidget(rating_);
    words->addWidget(record_);

    QPushButton* start = primaryButton(card, tr("Solve Puzzles"), "play", [this] { emit puzzlesChosen({}); });
    makeLarge(start);
    start->setToolTip(tr("Puzzles of every kind, as hard as suits you"));
    QPushButton* streak = pushButton(card, tr("Streak"), "famous", [this] { emit streakChosen(); });
    streak->setToolTip(tr("Ever harder puzzles, until your first miss"));
    missed_ = pushButton(card, {}, "reset", [this] { emit missedChosen(); });
    missed_->setToolTip(tr("Try the puzzles that you missed again"));

    auto* row = new QHBoxLayout(card);
    row->setContentsMargins(look::roomy, look::margin, look::margin, look::margin);
    row->addLayout(words, 1);
    for (QPushButton* button : {missed_, streak, start})
        row->addWidget(button);
    setFocusProxy(start);
    return card;
}

QWidget* PuzzlesPage::makeEndgames() {
    auto* grid = new PuzzleTileGrid(this);
    std::mt19937 random(1);
    for (const Endgame& endgame : allEndgames()) {
        BoardViewState picture;
        if (const auto start = endgame.start(random))
            picture = {start->placement(), start->sideToMove()};
        auto* tile = new PuzzleTile(qt(endgame.title), qt(endgame.task), picture, art_, grid);
        connect(tile, &PuzzleTile::clicked, this, [this, endgame] { emit endgameChosen(endgame); });
        grid->add(tile);
        endgameTiles_[qt(endgame.id)] = tile;
    }
    return grid;
}

QWidget* PuzzlesPage::makeSets() {
    auto* section = new QWidget(this);
    auto* column = new QVBoxLayout(section);
    column->setContentsMargins({});
    column->setSpacing(look::margin);
    sets_ = new QVBoxLayout;
    column->addLayout(sets_);

    refusals_ = plainLabel(section);
    refusals_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    refusals_->setAccessibleDescription(tr("Rows that were left out"));
    refusals_->hide();
    column->addWidget(refusals_);

    auto* invitation = new EmptyState(
        "puzzles", tr("Add your own puzzles"),
        tr("Any PGN or EPD file of puzzles will do. So will lichess's whole database, lichess_db_puzzle.csv.zst from database.lichess.org, just as you download it."),
        section);
    QPushButton* add = pushButton(invitation, tr("Add Puzzles…"), "open", [this] { emit addingChosen(); });
    add->setEnabled(trainer_.library().canAdd());
    invitation->addButton(add);
    column->addWidget(invitation, 1);
    return section;
}

QWidget* PuzzlesPage::makeSetRow(const QString& name, std::size_t count) {
    auto* card = new Surface(this);
    auto* row = new QHBoxLayout(card);
    row->setContentsMargins(look::roomy, look::margin, look::margin, look::margin);
    auto* words = new QVBoxLayout;
    words->setSpacing(look::tight);
    words->addWidget(styledLabel(card, name, look::Type::Label));
    words->addWidget(mutedLabel(card, tr("Puzzles: %1").arg(countText(count))));
    row->addLayout(words, 1);
    row->addWidget(pushButton(card, tr("Remove…"), "trash", [this, name] { emit removalChosen(name); }));
    row->addWidget(
        pushButton(card, tr("Solve These"), "play", [this, name] { emit puzzlesChosen({.set = name}); }));
    return card;
}

void PuzzlesPage::showLibrary() {
    const PuzzleLibrary& library = trainer_.library();
    themes_->clear();
    themeTiles_.clear();
    std::set<PuzzleKey> shown;
    for (const Theme theme : trainableThemes()) {
        if (library.count({theme}) < leastForTheme)
            continue;
        auto* tile = new PuzzleTile(qt(titleOf(theme)), qt(meaningOf(theme)),
                                    pictureOfTheme(library, theme, shown), art_, themes_);
        connect(tile, &PuzzleTile::clicked, this, [this, theme] { emit puzzlesChosen({{theme}}); });
        themes_->add(tile);
        themeTiles_[theme] = tile;
    }

    clearLayout(*sets_);
    for (const auto& [name, set] : library.added())
        sets_->addWidget(makeSetRow(name, set.count()));
    for (const QString& problem : library.problems())
        sets_->addWidget(plainLabel(this, problem));
    showProgress();
}

void PuzzlesPage::showRefusals(const QStringList& lines) {
    refusals_->setText(lines.join(u'\n'));
    refusals_->setVisible(!lines.empty());
}

void PuzzlesPage::showProgress() {
    const PuzzleProgress& progress = trainer_.progress();
    rating_->setText(trainer_.showsRating() ? tr("Your puzzle rating: %1").arg(progress.rating.rounded())
                                            : tr("Find the winning move"));
    if (progress.total.tried == 0) {
        record_->setText(tr("They start easy, and grow with you."));
    } else {
        record_->setText(tr("Solved: %1 of %2. Best streak: %3.")
                             .arg(progress.total.solved)
                             .arg(progress.total.tried)
                             .arg(progress.bestStreak));
    }
    missed_->setText(tr("Missed (%1)").arg(progress.missed.size()));
    missed_->setVisible(!progress.missed.empty());

    for (const auto& [theme, tile] : themeTiles_) {
        const auto tally = progress.byTheme.find(theme);
        if (tally == progress.byTheme.end())
            tile->setStanding(tr("Puzzles: %1").arg(countText(trainer_.library().count({theme}))), false);
        else
            tile->setStanding(tr("Solved: %1 of %2").arg(tally->second.solved).arg(tally->second.tried),
                              true);
    }
    for (const auto& [id, tile] : endgameTiles_) {
        const auto found = progress.endgameStars.find(id);
        tile->setStars(found == progress.endgameStars.end() ? 0 : found->second);
    }
}

} // namespace sightline
