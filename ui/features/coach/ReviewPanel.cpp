#include "ui/features/coach/ReviewPanel.h"

#include "chess/rules/MoveGen.h"
#include "data/text/QtText.h"
#include "engine/hosting/EngineCatalog.h"
#include "teach/coach/Card.h"
#include "teach/coach/Hints.h"
#include "teach/coach/ReviewNotes.h"
#include "teach/coach/Story.h"
#include "ui/features/coach/Address.h"
#include "ui/features/coach/Badges.h"
#include "ui/features/coach/ImaginedBoard.h"
#include "ui/features/coach/Remark.h"
#include "ui/features/coach/ReviewGraph.h"
#include "ui/kit/Widgets.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollArea>

namespace sightline {

ReviewPanel::ReviewPanel(MatchPage& page, EngineCatalog& catalog, ImaginedBoard& imagined)
    : QWidget(&page), page_(page), catalog_(catalog), imagined_(imagined), graph_(new ReviewGraph(this)),
      accuracy_(mutedLabel(this)) {
    setAccessibleName(tr("Review"));
    accuracy_->setAlignment(Qt::AlignCenter);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(look::tight);
    column->addWidget(graph_, 1);
    column->addWidget(buildMoments());
    column->addWidget(buildWords(), 4);
    column->addWidget(buildFoot());

    nextUpdate_.setSingleShot(true);
    connect(&nextUpdate_, &QTimer::timeout, this, &ReviewPanel::takeVerdicts);
    connect(graph_, &ReviewGraph::plyChosen, this, &ReviewPanel::goToPly);
    connect(&game(), &Game::cursorMoved, this, [this] {
        showCursor();
        // Once the new words have been laid out.
        QTimer::singleShot(0, this, [this] {
            words_->ensureWidgetVisible(remark_->isHidden() ? static_cast<QWidget*>(story_) : remark_, 0, 0);
        });
    });
    connect(&game(), &Game::loaded, this, &ReviewPanel::dismiss);
    connect(&game(), &Game::linesChanged, this, [this] {
        if (game().tree().mainLine() != line_)
            dismiss();
    });
    page.area().addOverlay([this](Presentation& shown) { present(shown); }, OverlayRank::Review, this);
}

QWidget* ReviewPanel::buildWords() {
    auto* contents = new QWidget;
    story_ = plainLabel(contents);
    remark_ = new Remark(imagined_, contents);
    connect(remark_, &Remark::arguingChanged, this, &ReviewPanel::arrange);
    better_ = remark_->addButton(tr("Better move"), [this] { showBetterMove(); });
    auto* column = new QVBoxLayout(contents);
    column->setContentsMargins(0, look::tight, 0, 0);
    column->setSpacing(look::gap);
    column->addWidget(story_);
    column->addWidget(accuracy_);
    column->addWidget(remark_);
    column->addStretch();

    words_ = new QScrollArea(this);
    words_->setFrameShape(QFrame::NoFrame);
    words_->setFocusPolicy(Qt::TabFocus);
    words_->setAccessibleName(tr("Coach"));
    words_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    words_->setMinimumHeight(2 * fontMetrics().height());
    words_->setWidgetResizable(true);
    words_->setWidget(contents);
    words_->viewport()->setAutoFillBackground(false);
    contents->setAutoFillBackground(false);
    return words_;
}

void ReviewPanel::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

/// Where room is short the words need it more, and the graph has the same moments as dots. An argument needs
/// it most.
void ReviewPanel::arrange() {
    const int lines = height() / fontMetrics().height();
    const bool arguing = remark_->isArguing();
    const bool makesWay = arguing && lines < 24;
    for (QWidget* part : std::initializer_list<QWidget*>{graph_, foot_})
        part->setVisible(!makesWay);
    momentRow_->setVisible(lines >= 11 && !makesWay);
    story_->setVisible(!arguing);
    accuracy_->setVisible(!arguing && !verdicts_.empty());
}

QWidget* ReviewPanel::buildMoments() {
    momentRow_ = new QWidget(this);
    auto* row = new QHBoxLayout(momentRow_);
    row->setContentsMargins({});
    for (std::size_t index = 0; index < momentButtons_.size(); ++index) {
        QPushButton* button = new QPushButton(this);
        momentButtons_[index] = button;
        button->setFocusPolicy(Qt::TabFocus);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(button, &QPushButton::clicked, this, [this, index] { goToPly(moments_[index].ply + 1); });
        row->addWidget(button, 1);
    }
    return momentRow_;
}

QWidget* ReviewPanel::buildFoot() {
    foot_ = new QWidget(this);
    engine_ = new QComboBox(this);
    engine_->setAccessibleName(tr("Engine"));
    engine_->setToolTip(tr("Review with this engine"));
    engine_->setFocusPolicy(Qt::TabFocus);
    engine_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    engine_->setMinimumContentsLength(7);
    connect(engine_, &QComboBox::textActivated, this, [this](const QString& name) {
        catalog_.setAnalyst(name);
        start();
    });
    progress_ = new QProgressBar(this);
    progress_->setAccessibleName(tr("Reviewing…"));
    cancel_ = pushButton(this, tr("Cancel"), "close", [this] { dismiss(); });
    retry_ = primaryButton(this, tr("Try again"), "learn", [this] { emit retryRequested(); });
    retry_->setToolTip(tr("Look for a better move at each mistake"));

    auto* row = new QHBoxLayout(foot_);
    row->setContentsMargins({});
    row->addWidget(progress_, 1);
    row->addWidget(cancel_);
    row->addWidget(retry_, 1);
    row->addWidget(engine_);
    return foot_;
}

void ReviewPanel::listEngines() {
    engine_->clear();
    for (const EngineEntry& entry : catalog_.engines())
        engine_->addItem(entry.spec.name);
    engine_->setCurrentText(catalog_.analyst().value_or(EngineEntry()).spec.name);
}

void ReviewPanel::start() {
    stopReviewer();
    Adviser* adviser = Adviser::of(catalog_);
    if (adviser == nullptr) {
        dismiss();
        return page_.area().messages().sayProblem(tr("A review needs an engine, and none is installed."));
    }
    listEngines();
    reviewer_ = new Reviewer(*adviser, this);
    // Judging the moves again costs the window time, so a long game shows its progress less often.
    line_ = game().tree().mainLine();
    nextUpdate_.setInterval(100 + 2 * static_cast<int>(line_.size()));
    connect(reviewer_, &Reviewer::progressed, this, [this] {
        if (!nextUpdate_.isActive())
            nextUpdate_.start();
    });
    connect(adviser, &Adviser::startingSlowly, reviewer_,
            [this](const QString& notice) { story_->setText(notice); });
    connect(reviewer_, &Reviewer::finished, this, &ReviewPanel::finish);
    connect(reviewer_, &Reviewer::failed, this, [this](const QString& problem) {
        // The panel stays, so that another engine can be chosen.
        stopReviewer();
        verdicts_.clear();
        showVerdicts();
        story_->setText(problem);
    });
    reviewer_->start(reviewOfGame(game().tree()));
    show();
    takeVerdicts();
}

void ReviewPanel::stopReviewer() {
    nextUpdate_.stop();
    if (reviewer_ == nullptr)
        return;
    reviewer_->cancel();
    reviewer_->deleteLater(); // this may be its own signal
    reviewer_ = nullptr;
}

void ReviewPanel::dismiss() {
    remark_->stopArguing();
    stopReviewer();
    verdicts_.clear();
    line_.clear();
    revealed_.clear();
    if (!isHidden()) {
        hide();
        page_.area().refresh();
    }
}

void ReviewPanel::finish() {
    verdicts_ = reviewer_->verdicts();
    const QString gaps = reviewer_->gaps();
    stopReviewer();
    std::vector<MoveReview> notes = verdicts_;
    for (MoveReview& note : notes)
        note = addressed(note, page_.listenerSide());
    GameTree reviewed = game().tree();
    writeReview(reviewed, notes);
    // The same review again leaves the game as it is, with nothing to save or undo.
    if (reviewed != game().tree())
        game().editTree([&notes](GameTree& tree) { writeReview(tree, notes); }, Game::Edit::Review);
    showVerdicts();
    if (!gaps.isEmpty())
        page_.area().messages().sayProblem(gaps);
    emit finished(gaps.isEmpty());
}

bool ReviewPanel::isOwnMistake(const MoveReview& verdict) const {
    const Match::State& state = page_.match().state();
    return verdict.grade >= Grade::Mistake && !state.machines[verdict.mover()] &&
           state.lineup.remote != verdict.mover();
}

std::vector<MoveReview> ReviewPanel::ownMistakes() const {
    std::vector<MoveReview> mistakes;
    std::ranges::copy_if(verdicts_, std::back_inserter(mistakes),
                         [this](const MoveReview& verdict) { return isOwnMistake(verdict); });
    return mistakes;
}

bool ReviewPanel::isKeptBack(const MoveReview& verdict) const {
    return keepsAnswers() && isOwnMistake(verdict) && Card::of(verdict).mattered() &&
           !revealed_.contains(verdict.ply);
}

std::string ReviewPanel::wordsOn(const MoveReview& verdict) const {
    if (isRunning() && verdict.isMarked())
        return phrase("The coach is still looking at this move.");
    if (!verdict.isMarked())
        return verdict.inFull().text;
    MoveReview told = verdict;
    if (isKeptBack(verdict)) {
        told.explanation.remedy.clear();
        if (told.explanation.missed)
            told.explanation.text =
                phrase("There was a better move.") + ' ' +
                hintsFor(verdict.before, verdict.betterLine, verdict.evidence.lastCapture).front().text;
    }
    return addressed(told, page_.listenerSide()).explanation.withRemedy();
}

void ReviewPanel::takeVerdicts() {
    verdicts_ = reviewer_->verdicts();
    progress_->setValue(qRound(100 * reviewer_->progress()));
    showVerdicts();
}

void ReviewPanel::showVerdicts() {
    moments_ = decidingMoments(verdicts_);
    const bool running = isRunning();
    story_->setText(running ? tr("Reviewing…") : qt(storyOf(verdicts_, game().record().result)));
    for (std::size_t index = 0; index < momentButtons_.size(); ++index) {
        QPushButton* button = momentButtons_[index];
        button->setVisible(index < moments_.size());
        if (index >= moments_.size())
            continue;
        button->setText(qt(moments_[index].label()));
        button->setToolTip(plainToolTip(qt(moments_[index].heading())));
    }
    graph_->showVerdicts(verdicts_, static_cast<int>(line_.size()));
    const auto percent = [this](Color side) {
        const auto accuracy = accuracyOf(verdicts_, side);
        return accuracy ? QStringLiteral("%1%").arg(qRound(*accuracy)) : QStringLiteral("–");
    };
    accuracy_->setText(tr("Accuracy: White %1, Black %2").arg(percent(Color::White), percent(Color::Black)));
    arrange();
    progress_->setVisible(running);
    cancel_->setVisible(running);
    retry_->setVisible(!running && !cardsToPractise(ownMistakes()).empty());
    engine_->setVisible(!running && offersEngines_ && engine_->count() > 1);
    showCursor();
    page_.area().refresh();
}

const MoveReview* ReviewPanel::verdictAtCursor() const {
    const int ply = game().tree()[game().cursor()].ply - 1;
    const auto found = std::ranges::find(verdicts_, ply, &MoveReview::ply);
    const bool reviewed = found != verdicts_.end() && line_[static_cast<std::size_t>(ply)] == game().cursor();
    return reviewed ? &*found : nullptr;
}

void ReviewPanel::showCursor() {
    const NodeId cursor = game().cursor();
    graph_->setCurrentPly(game().tree().variationStart(cursor) ? std::nullopt
                                                               : std::optional(game().tree()[cursor].ply));
    const MoveReview* verdict = verdictAtCursor();
    // Whoever has just been mated needs no praise of that move: the board says why it is mate.
    const bool wasMated =
        isCheckmate(game().position()) && page_.match().ownSide() == game().position().sideToMove();
    remark_->setVisible(verdict != nullptr && !wasMated);
    if (verdict == nullptr)
        return;
    remark_->say(verdict->badge(), qt(verdict->title()), qt(wordsOn(*verdict)));
    const bool keptBack = isKeptBack(*verdict);
    if (isRunning())
        remark_->setSubject(std::nullopt);
    else
        remark_->setSubject(keptBack ? verdict->keepingAnswerBack() : *verdict);
    better_->setVisible(!isRunning() && verdict->grade != Grade::Sound &&
                        (!verdict->explanation.missed || keptBack));
}

void ReviewPanel::present(Presentation& shown) const {
    const MoveReview* verdict = verdictAtCursor();
    if (verdict == nullptr || shown.board.selected)
        return;
    // Once the review is written, a marked move's drawing is among its notes.
    if (isRunning() || !verdict->isMarked())
        shown.board.explanation = verdict->inFull().marks;
    if (isKeptBack(*verdict) && verdict->explanation.missed) {
        shown.board.explanation.clear();
        shown.board.marks.clear();
    }
    // The badge goes with the words beside it, also where an annotator has given another.
    if (const auto badge = verdict->badge())
        shown.board.badges = {badgeOn(verdict->move, *badge)};
}

bool ReviewPanel::explainMove() {
    const MoveReview* verdict = isRunning() ? nullptr : verdictAtCursor();
    if (verdict == nullptr)
        return false;
    revealed_.insert(verdict->ply);
    showCursor();
    words_->ensureWidgetVisible(remark_, 0, 0);
    page_.area().refresh();
    return !remark_->isHidden();
}

void ReviewPanel::showBetterMove() {
    constexpr std::size_t pliesShown = 3;
    MoveReview verdict = *verdictAtCursor();
    revealed_.insert(verdict.ply);
    showCursor();
    if (!verdict.explanation.missed || verdict.explanation.steps.empty()) {
        std::vector<Move> line = verdict.betterLine;
        line.resize(std::min(line.size(), pliesShown));
        verdict.explanation = {.text = remedyFor(verdict.evidence),
                               .steps = stepsOf(verdict.before, line, verdict.mover()),
                               .missed = true};
    }
    remark_->argue(verdict, ImaginedBoard::Opening::ShowMe);
}

void ReviewPanel::goToPly(int ply) {
    game().goTo(ply == 0 ? NodeId::Root : line_[static_cast<std::size_t>(ply) - 1]);
}

} // namespace sightline
