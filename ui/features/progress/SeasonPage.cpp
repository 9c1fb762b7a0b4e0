#include "ui/features/progress/SeasonPage.h"

#include "chess/notation/Phrase.h"
#include "data/text/Counts.h"
#include "data/text/QtText.h"
#include "ui/art/Icons.h"
#include "ui/art/Theme.h"
#include "ui/features/progress/FormTables.h"
#include "ui/kit/EmptyState.h"
#include "ui/kit/Sections.h"
#include "ui/kit/Surface.h"
#include "ui/kit/TallyBar.h"
#include "ui/kit/Widgets.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileInfo>
#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QProgressBar>
#include <QPushButton>

namespace sightline {
namespace {

constexpr std::size_t mostKindsShown = 6;
/// As many as make one sitting.
constexpr std::size_t mostPositionsOfAKind = 20;

} // namespace

SeasonPage::SeasonPage(QWidget* parent)
    : ListPage(tr("My season"), parent), report_(new QWidget(this)),
      otherFile_(pushButton(this, tr("Another file…"), "open", [this] { emit fileRequested(); })),
      positions_(new QMenu(this)) {
    empty_ = buildEmptyState();
    status_ = buildStatus();
    auto* around = new QVBoxLayout(report_);
    around->setContentsMargins({});
    column_ = addScrollingColumn(*around);
    header().addWidget(otherFile_);
    body().addWidget(empty_, 1);
    body().addWidget(status_);
    body().addWidget(report_, 1);
    for (QWidget* later : std::initializer_list<QWidget*>{otherFile_, status_, report_})
        later->hide();
}

QWidget* SeasonPage::buildEmptyState() {
    auto* card = new Surface(this);
    auto* state = new EmptyState(
        "review", tr("Learn from your own games"),
        tr("Choose a file of your games, such as an export from lichess or chess.com. The coach reviews them all, and "
           "tells you what keeps going wrong. The file stays as it is."),
        card);
    QPushButton* choose =
        primaryButton(state, tr("Choose a file…"), "open", [this] { emit fileRequested(); });
    state->addButton(choose);
    state->addButton(pushButton(state, tr("Use My games"), "games", [this] { emit myGamesRequested(); }));
    (new QVBoxLayout(card))->addWidget(state);
    setFocusProxy(choose);
    return card;
}

QWidget* SeasonPage::buildStatus() {
    auto* card = new Surface(this);
    names_ = new QComboBox(card);
    names_->setAccessibleName(tr("Your name"));
    names_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    names_->setMinimumContentsLength(18);
    connect(names_, &QComboBox::activated, this,
            [this] { emit nameChosen(names_->currentData().toString()); });
    count_ = mutedLabel(card);
    progress_ = new QProgressBar(card);
    progress_->setAccessibleName(tr("Reviewing…"));
    progress_->setTextVisible(false);
    review_ = primaryButton(card, {}, "review", [this] { emit reviewToggled(); });

    auto* row = new QHBoxLayout(card);
    row->setSpacing(look::margin);
    QLabel* question = plainLabel(card, tr("Your name"));
    question->setWordWrap(false);
    row->addWidget(question);
    row->addWidget(names_);
    row->addWidget(count_, 2);
    row->addWidget(progress_, 1);
    row->addWidget(review_);
    return card;
}

void SeasonPage::showSeason(const Season& season) {
    season_ = &season;
    positions_->close();
    clearLayout(*column_);
    names_->clear();
    for (const Season::Name& name : season.names)
        names_->addItem(QStringLiteral("%1 (%2)").arg(name.text, QLocale().toString(name.games)), name.text);
    for (QWidget* now : std::initializer_list<QWidget*>{otherFile_, status_, report_})
        now->show();
    setFocusProxy(names_);
    if (empty_->isAncestorOf(focusWidget()))
        setFocus();
    empty_->hide();
}

void SeasonPage::showProgress(const Season& season, bool reviewing) {
    const auto all = static_cast<int>(season.games.size());
    const auto reviewed = static_cast<int>(season.reviewed());
    QString count =
        tr("%1: %2 reviewed.").arg(QFileInfo(season.choice.path).fileName(), gamesAmong(reviewed, all));
    if (season.faulty > 0)
        count += u' ' + qt(counted("%1 more has an error, and is left out.",
                                   "%1 more have errors, and are left out.", season.faulty));
    count_->setText(count);
    progress_->setRange(0, std::max(1, all));
    progress_->setValue(reviewed);
    progress_->setVisible(reviewing);
    review_->setVisible(reviewed < all);
    review_->setText(reviewing ? tr("Pause")
                               : (reviewed == 0 ? tr("Review the games") : tr("Review the rest")));
    review_->setIcon(icon(reviewing ? "pause" : "review"));
    setPrimary(review_, !reviewing);
    // The keyboard must not lose its place each time that a game is done.
    const bool hasKeyboard = column_->parentWidget()->isAncestorOf(window()->focusWidget());
    if (hasKeyboard && reviewing)
        return;
    if (hasKeyboard)
        otherFile_->setFocus();
    showSummary(summaryOf(season));
}

void SeasonPage::showSummary(const SeasonSummary& summary) {
    clearLayout(*column_);
    if (const QStringList remarks = remarksOn(summary); !remarks.empty()) {
        QVBoxLayout* section = addSection(*column_, tr("What the coach sees"));
        for (const QString& remark : remarks)
            section->addWidget(plainLabel(this, remark));
    }
    addMistakes(summary.mistakes);
    addFormTables(*column_, summary);
    column_->addStretch();
}

void SeasonPage::addMistakes(const std::vector<Recurrence>& mistakes) {
    QVBoxLayout* section = addSection(*column_, tr("Your commonest mistakes"));
    if (mistakes.empty())
        return section->addWidget(mutedLabel(this, tr("They will collect here as the games are reviewed.")));
    auto* table = new QGridLayout;
    table->setColumnStretch(1, 1);
    table->setHorizontalSpacing(look::margin);
    section->addLayout(table);
    std::size_t most = 0;
    const auto shown = std::span(mistakes).first(std::min(mistakes.size(), mostKindsShown));
    for (const Recurrence& kind : shown)
        most = std::max(most, kind.instances.size());
    for (const Recurrence& kind : shown)
        addMistakeRow(*table, kind, static_cast<qreal>(kind.instances.size()) / static_cast<qreal>(most));
}

void SeasonPage::addMistakeRow(QGridLayout& table, const Recurrence& kind, qreal length) {
    const Motif motif = kind.motif;
    const qint64 count = std::ssize(kind.instances);
    QLabel* heading = plainLabel(this, qt(headingOf(motif)));
    heading->setWordWrap(false);
    QPushButton* positions = pushButton(this, tr("Positions"), "board", [] {});
    connect(positions, &QPushButton::clicked, this,
            [this, positions, motif] { listPositions(*positions, motif); });
    QPushButton* practise = pushButton(this, tr("Practise"), "learn", [this, motif] {
        std::vector<Card> cards;
        for (const Recurrence::Instance& instance : latestOf(motif))
            cards.push_back(instance.mistake->card);
        emit practiceRequested(motif, cards);
    });
    practise->setToolTip(tr("Try these positions again. They join your practice cards."));
    for (QPushButton* button : {positions, practise})
        button->setAccessibleDescription(heading->text());

    const int row = table.rowCount();
    table.addWidget(heading, row, 0);
    table.addWidget(new TallyBar({{count, theme::ink(Ink::Blue)}}, length, QString::number(count)), row, 1);
    table.addWidget(positions, row, 2);
    table.addWidget(practise, row, 3);
}

std::vector<Recurrence::Instance> SeasonPage::latestOf(Motif motif) const {
    const std::vector<Recurrence> mistakes = summaryOf(*season_).mistakes;
    const auto kind = std::ranges::find(mistakes, motif, &Recurrence::motif);
    assert(kind != mistakes.end());
    std::vector<Recurrence::Instance> latest = kind->instances;
    latest.resize(std::min(latest.size(), mostPositionsOfAKind));
    return latest;
}

void SeasonPage::listPositions(const QWidget& button, Motif motif) {
    positions_->clear();
    for (const Recurrence::Instance& instance : latestOf(motif)) {
        const SeasonGame* game = instance.game;
        QString opponent =
            game->opponent.isEmpty() ? QStringLiteral("?") : game->opponent.left(40).simplified();
        const QString text =
            tr("%1 against %2").arg(qt(instance.mistake->verdict().label()), opponent.replace(u'&', "&&"));
        positions_->addAction(text + u'\t' + qt(textOf(game->date)), this,
                              [this, game, ply = instance.mistake->ply] { emit mistakeChosen(*game, ply); });
    }
    positions_->popup(button.mapToGlobal(button.rect().bottomLeft()));
}

} // namespace sightline
