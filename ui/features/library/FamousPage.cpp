#include "ui/features/library/FamousPage.h"

#include "chess/notation/Phrase.h"
#include "data/famous/ReadingLog.h"
#include "data/storage/Stored.h"
#include "data/text/Counts.h"
#include "data/text/QtText.h"
#include "data/text/SearchText.h"
#include "ui/art/Icons.h"
#include "ui/features/library/FamousCard.h"
#include "ui/features/library/PathButton.h"
#include "ui/kit/ScreenKeyboard.h"
#include "ui/kit/Surface.h"
#include "ui/kit/Widgets.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QScrollBar>

#include <algorithm>

namespace sightline {
namespace {

/// The first year of each era.
constexpr std::array eraStarts{0, 1900, 1946, 1972, 2000, 10'000};

QStringList playersIn(const FamousGame& game) {
    return {qt(game.record.playerName(Color::White)), qt(game.record.playerName(Color::Black))};
}

QStringList themesIn(const FamousGame& game) {
    QStringList themes;
    for (const QString& theme : game.themes)
        themes << qt(translated(theme.toStdString()));
    return themes;
}

void addSorted(QComboBox* box, QStringList items) {
    items.removeDuplicates();
    items.sort(Qt::CaseInsensitive);
    box->addItems(items);
}

} // namespace

FamousPage::FamousPage(PieceSet& art, const Stored<ReadingLog>& log, bool hasFilters, QWidget* parent)
    : ListPage(tr("Famous games"), parent), log_(log), purpose_(styledLabel(this, {}, look::Type::Lead)),
      search_(new QLineEdit(this)), player_(new QComboBox(this)), era_(new QComboBox(this)),
      theme_(new QComboBox(this)), count_(mutedLabel(this)), cards_(new QListWidget(this)) {
    search_->setPlaceholderText(tr("Search by title, player, place or year"));
    search_->setAccessibleName(search_->placeholderText());
    cards_->setAccessibleName(tr("Famous games"));
    search_->addAction(icon("search"), QLineEdit::LeadingPosition);
    search_->setClearButtonEnabled(true);
    setFocusProxy(search_);
    holdBackScreenKeyboard(*search_);
    count_->setWordWrap(false);
    fillFilters();

    cards_->setItemDelegate(new FamousCard(art, log, cards_));
    cards_->setViewMode(QListView::IconMode);
    cards_->setMovement(QListView::Static);
    cards_->setResizeMode(QListView::Adjust);
    cards_->setUniformItemSizes(true);
    cards_->setMouseTracking(true);
    scrollByTouch(cards_);
    cards_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    cards_->verticalScrollBar()->setSingleStep(30);
    cards_->viewport()->setCursor(Qt::PointingHandCursor);

    cards_->setFrameShape(QFrame::NoFrame);
    if (const QString notice = tr("The notes are in English."); notice != u"The notes are in English.") {
        QLabel* warning = mutedLabel(this, notice);
        warning->setWordWrap(false);
        header().addWidget(warning);
    }
    header().addWidget(count_);
    guess_ = pushButton(this, tr("Guess the moves"), "why", [this] { showReading(); });
    guess_->setCheckable(true);
    guess_->setToolTip(tr("The game that you choose stays hidden, and you play the winner's side"));
    header().addWidget(guess_);
    auto* filters = new QHBoxLayout;
    filters->addWidget(search_, 1);
    for (QComboBox* box : {player_, era_, theme_}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setMinimumContentsLength(10);
        filters->addWidget(box);
        connect(box, &QComboBox::currentIndexChanged, this, &FamousPage::refill);
    }
    auto* card = new Surface(this);
    auto* games = new QVBoxLayout(card);
    games->addLayout(buildSuggestion());
    games->addWidget(cards_, 1);
    auto* columns = new QHBoxLayout;
    columns->addWidget(buildPaths());
    columns->addWidget(card, 1);
    body().addLayout(filters);
    body().addLayout(columns, 1);
    if (!hasFilters) {
        for (QWidget* filter : std::initializer_list<QWidget*>{search_, player_, era_, theme_})
            filter->hide();
        setFocusProxy(cards_);
    }

    const auto open = [this](const QModelIndex& index) {
        if (index.isValid() && isVisible())
            choose(FamousCard::gameAt(index), paths_[path_].id);
    };
    connect(cards_, &QListWidget::clicked, this, open);
    connect(cards_, &QListWidget::activated, this, open);
    connect(search_, &QLineEdit::returnPressed, this, [this, open] { open(cards_->model()->index(0, 0)); });
    connect(search_, &QLineEdit::textChanged, this, &FamousPage::refill);
    connect(&log, &Store::changed, this, &FamousPage::showReading);
    pathButtons_.front()->setChecked(true);
}

void FamousPage::choose(const FamousGame& game, const QString& pathId) {
    if (guess_->isChecked())
        emit chosenToGuess(game);
    else
        emit chosen(game, pathId);
}

QWidget* FamousPage::buildPaths() {
    auto* card = new Surface(this);
    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(look::gap, look::gap, look::gap, look::gap);
    column->setSpacing(0);
    for (const FamousPath& path : paths_) {
        auto* button = new PathButton(path.name, card);
        connect(button, &PathButton::toggled, this, [this, index = pathButtons_.size()](bool checked) {
            if (checked)
                choosePath(index);
        });
        pathButtons_.push_back(button);
        column->addWidget(button);
    }
    column->addStretch();
    return card;
}

QLayout* FamousPage::buildSuggestion() {
    readNext_ = primaryButton(this, {}, "next", [this] {
        const FamousPath& path = suggestedPath();
        choose(*nextUnread(path, log_->titles), path.id);
    });
    auto* row = new QHBoxLayout;
    row->setContentsMargins(look::margin, look::tight, look::tight, 0);
    row->addWidget(purpose_, 1);
    row->addWidget(readNext_);
    return row;
}

/// Among all the games, a beginner is led along the first path until it is read.
const FamousPath& FamousPage::suggestedPath() const {
    const bool isBeginner = path_ == 0 && nextUnread(paths_[1], log_->titles) != nullptr;
    return paths_[isBeginner ? 1 : path_];
}

void FamousPage::choosePath(std::size_t index) {
    path_ = index;
    refill();
    showReading();
}

void FamousPage::showReading() {
    const auto isRead = [this](const FamousGame* game) { return log_->titles.contains(game->title); };
    for (std::size_t index = 0; index < paths_.size(); ++index) {
        const auto& games = paths_[index].games;
        pathButtons_[index]->setProgress(static_cast<int>(std::ranges::count_if(games, isRead)),
                                         static_cast<int>(games.size()));
    }
    const FamousGame* next = nextUnread(suggestedPath(), log_->titles);
    readNext_->setVisible(next != nullptr);
    if (next != nullptr)
        readNext_->setText((guess_->isChecked() ? tr("Guess: %1") : tr("Read: %1")).arg(next->title));
    cards_->viewport()->update();
}

void FamousPage::fillFilters() {
    QStringList players;
    QStringList themes;
    for (const FamousGame& game : famousGames()) {
        players += playersIn(game);
        themes += themesIn(game);
    }
    player_->addItem(tr("Any player"));
    addSorted(player_, players);
    theme_->addItem(tr("Any theme"));
    addSorted(theme_, themes);
    era_->addItems({tr("Any era"), tr("Before 1900"), tr("1900 to 1945"), tr("1946 to 1971"),
                    tr("1972 to 1999"), tr("Since 2000")});
}

bool FamousPage::passesFilters(const FamousGame& game) const {
    const auto era = static_cast<std::size_t>(era_->currentIndex());
    const QString words =
        (QStringList{game.title, qt(occasionOf(game.record))} + playersIn(game) + themesIn(game)).join(u' ');
    return (player_->currentIndex() == 0 || playersIn(game).contains(player_->currentText())) &&
           (theme_->currentIndex() == 0 || themesIn(game).contains(theme_->currentText())) &&
           (era == 0 || (game.year >= eraStarts[era - 1] && game.year < eraStarts[era])) &&
           matchesQuery(searchForm(words), searchForm(search_->text()));
}

void FamousPage::refill() {
    cards_->clear();
    for (const FamousGame* game : paths_[path_].games)
        if (passesFilters(*game))
            cards_->addItem(FamousCard::itemFor(*game));
    purpose_->setText(cards_->count() > 0 ? paths_[path_].purpose : tr("No game here fits your search."));
    count_->setText(gamesAmong(cards_->count(), std::ssize(famousGames())));
}

void FamousPage::showEvent(QShowEvent* /*event*/) {
    search_->selectAll(); // so that typing starts a new search
}

void FamousPage::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Down)
        cards_->setFocus();
    else
        ListPage::keyPressEvent(event);
}

} // namespace sightline
