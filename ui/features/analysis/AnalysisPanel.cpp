#include "ui/features/analysis/AnalysisPanel.h"

#include "library/QtText.h"
#include "rules/MoveGen.h"
#include "ui/art/Icons.h"
#include "ui/features/analysis/AnalysisBar.h"
#include "ui/features/analysis/AnalysisLine.h"
#include "ui/kit/Widgets.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QStackedLayout>
#include <QToolButton>

namespace sightline {
namespace {

enum BodyPage : std::uint8_t { OpinionPage, TroublePage };

QVBoxLayout* tightColumn(QWidget* widget, int spacing) {
    auto* column = new QVBoxLayout(widget);
    column->setContentsMargins({});
    column->setSpacing(spacing);
    return column;
}

} // namespace

AnalysisPanel::AnalysisPanel(MatchPage& page, const Settings& settings, EngineCatalog& catalog)
    : QWidget(&page), page_(page), settings_(settings), catalog_(catalog), body_(new QStackedLayout) {
    setAccessibleName(tr("Analysis"));
    QVBoxLayout* column = tightColumn(this, 4);
    column->addLayout(buildHeader());
    column->addLayout(body_);
    body_->addWidget(buildOpinion());
    body_->addWidget(buildTrouble());
    // Whatever is shown, the move sheet above keeps its height.
    body_->widget(TroublePage)->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setFixedHeight(sizeHint().height());

    nextAnalysis_.setSingleShot(true);
    connect(&nextAnalysis_, &QTimer::timeout, this, &AnalysisPanel::analyseCursor);
    connect(&page.match(), &Match::changed, this, &AnalysisPanel::analyseCursor);
    connect(&catalog, &EngineCatalog::changed, this, &AnalysisPanel::listEngines);
    page.area().addOverlay([this](Presentation& shown) { addArrows(shown); }, OverlayRank::Analysis, this);
    listEngines();
}

QLayout* AnalysisPanel::buildHeader() {
    choice_ = new QComboBox(this);
    choice_->setAccessibleName(tr("Engine"));
    choice_->setPlaceholderText(tr("No engine"));
    choice_->setFocusPolicy(Qt::TabFocus);
    choice_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    choice_->setMinimumContentsLength(9);
    connect(choice_, &QComboBox::textActivated, &catalog_, &EngineCatalog::setAnalyst);
    depth_ = mutedLabel(this);
    depth_->setWordWrap(false);
    depth_->setToolTip(tr("How many half-moves the engine has looked ahead"));

    auto* header = new QHBoxLayout;
    header->setSpacing(0);
    header->addWidget(choice_);
    header->addSpacing(8);
    header->addWidget(depth_, 1);
    const auto addButton = [&](const char* iconName, const QString& text, void (AnalysisPanel::*signal)()) {
        auto* action = new QAction(icon(iconName), text, this);
        connect(action, &QAction::triggered, this, signal);
        QToolButton* button = flatButton(this, action);
        button->setIconSize({18, 18});
        header->addWidget(button);
    };
    addButton("machine", tr("Engines…"), &AnalysisPanel::enginesRequested);
    return header;
}

QWidget* AnalysisPanel::buildOpinion() {
    auto* opinion = new QWidget(this);
    QVBoxLayout* column = tightColumn(opinion, 0);
    bar_ = new AnalysisBar(opinion);
    column->addWidget(bar_);
    column->addSpacing(3);
    for (AnalysisLine*& row : rows_) {
        row = new AnalysisLine(opinion);
        column->addWidget(row);
        connect(row, &AnalysisLine::hoverChanged, &page_.area(), &BoardArea::refresh, Qt::QueuedConnection);
        // As a typed move, it meets the same checks as any other.
        connect(row, &AnalysisLine::clicked, this, [this, row] {
            if (const auto move = row->firstMove())
                page_.area().input().type(qt(uciOf(*move, position_.variant())));
        });
    }
    return opinion;
}

QWidget* AnalysisPanel::buildTrouble() {
    auto* trouble = new QWidget(this);
    trouble_ = new MessageLine(trouble);
    lastWords_ = mutedLabel(trouble);
    lastWords_->setWordWrap(false);
    lastWords_->setFont(scaledFont(font(), 0.85));
    QVBoxLayout* column = tightColumn(trouble, 3);
    column->addWidget(trouble_, 1);
    column->addWidget(lastWords_);
    return trouble;
}

// Events of visibility also come while the window is being destroyed, so they only leave a note.
void AnalysisPanel::showEvent(QShowEvent* /*event*/) {
    seen_ = true;
    nextAnalysis_.start();
}

void AnalysisPanel::hideEvent(QHideEvent* /*event*/) {
    seen_ = false;
    nextAnalysis_.start();
}

void AnalysisPanel::listEngines() {
    choice_->clear();
    for (const EngineEntry& entry : catalog_.engines())
        choice_->addItem(entry.spec.name);
    const auto analyst = catalog_.analyst();
    choice_->setCurrentIndex(analyst ? choice_->findText(analyst->spec.name) : -1);
    if (!analyst || analyst->spec != spec_)
        dropEngine();
    analyseCursor();
}

void AnalysisPanel::dropEngine() {
    engine_.reset();
    request_.reset();
    awaitsRestart_ = false;
}

bool AnalysisPanel::ensureEngine() {
    if (engine_)
        return true;
    const auto analyst = catalog_.analyst();
    if (!analyst)
        return false;
    spec_ = analyst->spec;
    engine_.reset(catalog_.createProcess(spec_.name, nullptr));
    connect(engine_.get(), &EngineProcess::linesChanged, this, &AnalysisPanel::showLines);
    connect(engine_.get(), &EngineProcess::failed, this, &AnalysisPanel::showFailure);
    return true;
}

void AnalysisPanel::analyseCursor() {
    if (!seen_) {
        if (engine_)
            engine_->cancel();
        if (std::exchange(request_, std::nullopt))
            showRemark({});
        if (isHidden()) // closed, and not just on a page that is out of sight
            dropEngine();
        return;
    }
    const Game& game = page_.match().game();
    SearchRequest request{game.tree().start(), {}, {.lines = lineCount}};
    for (const NodeId node : game.tree().pathTo(game.cursor()))
        request.moves.push_back(game.tree()[node].move);
    if (awaitsRestart_ || request == request_)
        return;
    const bool starting = !engine_;
    if (!ensureEngine())
        return showTrouble(
            {tr("No chess engine was found on this computer."), Message::Tone::Plain, tr("Add…"), [this] {
                 emit enginesRequested();
                 analyseCursor();
             }});
    request_ = request;
    position_ = game.position();
    body_->setCurrentIndex(OpinionPage);
    bar_->setGliding(!settings_->reducedMotion);
    if (countLegalMoves(position_) > 0) {
        showRemark(starting ? tr("Starting the engine…") : QString());
        engine_->search(request);
    } else {
        engine_->cancel();
        showRemark(tr("There are no moves left"));
        bar_->showEnd(position_.inCheck() ? std::optional(!position_.sideToMove()) : std::nullopt);
    }
}

void AnalysisPanel::showLines(const EngineLines& lines) {
    for (std::size_t rank = 0; rank < rows_.size(); ++rank)
        rank < lines.size() ? rows_[rank]->showLine(position_, lines[rank], settings_->sheet.notation)
                            : rows_[rank]->showRemark();
    const EngineLine& best = lines.front();
    bar_->showScore(position_.sideToMove() == Color::White ? best.score : -best.score);
    depth_->setText(tr("Depth %1").arg(best.depth));
    page_.area().refresh();
}

void AnalysisPanel::showRemark(const QString& remark) {
    for (AnalysisLine* row : rows_)
        row->showRemark(row == rows_[lineCount / 2] ? remark : QString());
    bar_->showNoOpinion();
    depth_->clear();
    page_.area().refresh();
}

void AnalysisPanel::showTrouble(Message message, const QStringList& lastLines) {
    showRemark({});
    trouble_->say(std::move(message));
    body_->setCurrentIndex(TroublePage);
    const QString words = tr("It last said: %1").arg(lastLines.value(lastLines.size() - 1));
    lastWords_->setText(lastWords_->fontMetrics().elidedText(words, Qt::ElideRight, width()));
    lastWords_->setToolTip(plainToolTip(lastLines.join('\n')));
    lastWords_->setVisible(!lastLines.empty());
}

void AnalysisPanel::showFailure(const EngineFailure& failure) {
    awaitsRestart_ = failure.restartMayHelp();
    if (!awaitsRestart_)
        return showTrouble({failure.message});
    showTrouble({failure.message, Message::Tone::Problem, tr("Restart"),
                 [this] {
                     dropEngine();
                     analyseCursor();
                 }},
                failure.lastLines);
}

/// The best move is bold, or else the one pointed at. A selected piece's colours have the board to
/// themselves.
void AnalysisPanel::addArrows(Presentation& shown) const {
    if (shown.board.selected || position_ != page_.match().game().position())
        return;
    const auto pointed = std::ranges::find_if(
        rows_, [](const AnalysisLine* row) { return row->underMouse() && row->firstMove(); });
    const AnalysisLine* bold = pointed == rows_.end() ? rows_.front() : *pointed;
    for (const AnalysisLine* row : rows_) {
        if (const auto move = row->firstMove()) {
            const Square to = position_.variant() == Variant::Chess960 ? move->to() : move->destination();
            (row == bold ? shown.board.marks : shown.board.explanation)
                .push_back({move->from(), to, Ink::Blue});
        }
    }
}

} // namespace sightline
