#include "ui/features/coach/ReviewPanel.h"

#include "coach/ReviewNotes.h"
#include "hosting/EngineCatalog.h"
#include "library/QtText.h"
#include "notation/MoveWriter.h"
#include "ui/art/Icons.h"
#include "ui/features/coach/ReviewGraph.h"
#include "ui/kit/Widgets.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QToolButton>

namespace sightline {

ReviewPanel::ReviewPanel(MatchPage& page, EngineCatalog& catalog)
    : QWidget(&page), page_(page), catalog_(catalog), graph_(new ReviewGraph(this)),
      accuracy_(plainLabel(this)), progress_(new QProgressBar(this)),
      cancel_(pushButton(this, tr("Cancel"), "close", [this] { dismiss(); })),
      better_(pushButton(this, {}, "hint", [this] { showBetterMove(); })),
      retry_(pushButton(this, tr("Try again"), "reset", [this] { emit retryRequested(); })) {
    setAccessibleName(tr("Review"));
    accuracy_->setAlignment(Qt::AlignCenter);
    accuracy_->setWordWrap(false);
    retry_->setToolTip(tr("Look for a better move at each mistake"));
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(progress_, 1);
    for (QPushButton* button : {cancel_, better_, retry_})
        buttons->addWidget(button);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addLayout(buildHeader());
    column->addLayout(buildMoments());
    column->addWidget(graph_);
    column->addWidget(accuracy_);
    column->addLayout(buttons);

    connect(graph_, &ReviewGraph::plyChosen, this, &ReviewPanel::goToPly);
    connect(&game(), &Game::cursorMoved, this, &ReviewPanel::showCursor);
    connect(&game(), &Game::loaded, this, &ReviewPanel::dismiss);
    connect(&game(), &Game::linesChanged, this, [this] {
        if (game().tree().mainLine() != line_)
            dismiss();
    });
    page.area().addOverlay([this](Presentation& shown) {
        const MoveReview* verdict = verdictAtCursor();
        if (verdict == nullptr || shown.board.selected || shown.board.probes)
            return;
        shown.text = qt(nameOf(verdict->grade) + ". " + verdict->explanation.text);
        if (isRunning()) // afterwards the drawing is among the move's notes
            shown.board.explanation = verdict->explanation.marks;
    });
}

QLayout* ReviewPanel::buildHeader() {
    caption_ = headingLabel(this, {}, 1);
    caption_->setWordWrap(false);
    engine_ = new QComboBox(this);
    engine_->setAccessibleName(tr("Engine"));
    engine_->setToolTip(tr("Review with this engine"));
    engine_->setFocusPolicy(Qt::TabFocus);
    engine_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    engine_->setMinimumContentsLength(7);
    connect(engine_, &QComboBox::activated, this, &ReviewPanel::start);

    auto* header = new QHBoxLayout;
    header->addWidget(caption_, 1);
    header->addWidget(engine_);
    return header;
}

QLayout* ReviewPanel::buildMoments() {
    auto* row = new QHBoxLayout;
    for (std::size_t index = 0; index < momentButtons_.size(); ++index) {
        QPushButton* button = momentButtons_[index] = new QPushButton(this);
        button->setFocusPolicy(Qt::TabFocus);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(button, &QPushButton::clicked, this, [this, index] { goToPly(moments_[index].ply + 1); });
        row->addWidget(button, 1);
    }
    return row;
}

void ReviewPanel::listEngines() {
    const QString chosen = engine_->currentText();
    engine_->clear();
    for (const EngineEntry& entry : catalog_.engines())
        engine_->addItem(entry.spec.name);
    engine_->setCurrentText(chosen);
    engine_->setVisible(engine_->count() > 1);
}

void ReviewPanel::start() {
    listEngines();
    const auto entry = catalog_.find(engine_->currentText());
    if (!entry) {
        dismiss();
        return page_.area().messages().sayProblem(tr("A review needs an engine, and none is installed."));
    }
    reviewer_ = std::make_unique<Reviewer>(entry->runnable());
    connect(reviewer_.get(), &Reviewer::progressed, this, &ReviewPanel::showVerdicts);
    connect(reviewer_.get(), &Reviewer::finished, this, &ReviewPanel::finish);
    connect(reviewer_.get(), &Reviewer::failed, this, [this](const QString& problem) {
        dismiss();
        engine_->setCurrentIndex(0);
        page_.area().messages().sayProblem(problem);
    });
    line_ = game().tree().mainLine();
    startedAt_ = game().cursor();
    reviewer_->start(reviewOfGame(game().tree()));
    showVerdicts();
    show();
}

void ReviewPanel::dismiss() {
    if (reviewer_) {
        reviewer_->cancel();
        reviewer_.release()->deleteLater(); // this may be its own signal
    }
    verdicts_.clear();
    line_.clear();
    if (!isHidden()) {
        hide();
        page_.area().refresh();
    }
}

void ReviewPanel::finish() {
    showVerdicts();
    reviewer_.release()->deleteLater();
    game().editTree([this](GameTree& tree) { writeReview(tree, verdicts_); });
    if (game().cursor() == startedAt_ && !moments_.empty())
        goToPly(std::ranges::max(moments_, {}, &MoveReview::loss).ply + 1);
    emit finished();
}

std::vector<MoveReview> ReviewPanel::ownMistakes() const {
    std::vector<MoveReview> mistakes;
    std::ranges::copy_if(verdicts_, std::back_inserter(mistakes), [this](const MoveReview& verdict) {
        return verdict.grade >= Grade::Mistake && !page_.match().state().machines[verdict.mover()];
    });
    return mistakes;
}

void ReviewPanel::showVerdicts() {
    verdicts_ = reviewer_->review().verdicts();
    moments_ = decidingMoments(verdicts_);
    const bool running = isRunning();
    caption_->setText(running ? tr("Reviewing…")
                              : (moments_.empty() ? tr("No mistakes") : tr("Key moments")));
    for (std::size_t index = 0; index < momentButtons_.size(); ++index) {
        momentButtons_[index]->setVisible(index < moments_.size());
        if (index < moments_.size())
            momentButtons_[index]->setText(qt(moments_[index].label()));
    }
    graph_->showVerdicts(verdicts_, static_cast<int>(line_.size()));
    const auto percent = [this](Color side) {
        const auto accuracy = accuracyOf(verdicts_, side);
        return accuracy ? QStringLiteral("%1%").arg(qRound(*accuracy)) : QStringLiteral("–");
    };
    accuracy_->setText(tr("Accuracy: White %1, Black %2").arg(percent(Color::White), percent(Color::Black)));
    progress_->setValue(qRound(100 * reviewer_->progress()));
    progress_->setVisible(running);
    cancel_->setVisible(running);
    better_->setVisible(!running && !moments_.empty());
    retry_->setVisible(!running && !ownMistakes().empty());
    showCursor();
    page_.area().refresh();
}

const MoveReview* ReviewPanel::verdictAtCursor() const {
    const int ply = game().tree()[game().cursor()].ply - 1;
    const auto found = std::ranges::find(verdicts_, ply, &MoveReview::ply);
    const bool marked = found != verdicts_.end() && found->grade != Grade::Sound &&
                        line_[static_cast<std::size_t>(ply)] == game().cursor();
    return marked ? &*found : nullptr;
}

void ReviewPanel::showCursor() {
    const NodeId cursor = game().cursor();
    graph_->setCurrentPly(game().tree().variationStart(cursor) ? std::nullopt
                                                               : std::optional(game().tree()[cursor].ply));
    const MoveReview* verdict = verdictAtCursor();
    better_->setEnabled(verdict != nullptr);
    better_->setText(
        verdict == nullptr
            ? tr("Better move")
            : tr("Better: %1").arg(qt(localSanOf(verdict->before, verdict->betterLine.front()))));
}

void ReviewPanel::showBetterMove() {
    const GameTree& tree = game().tree();
    if (const MoveReview* verdict = verdictAtCursor())
        if (const auto better = tree.childWith(tree[game().cursor()].parent, verdict->betterLine.front()))
            game().goTo(*better);
}

void ReviewPanel::goToPly(int ply) {
    game().goTo(ply == 0 ? NodeId::Root : line_[static_cast<std::size_t>(ply) - 1]);
}

} // namespace sightline
