#include "ui/features/analysis/AnalysisPanel.h"

#include "chess/notation/Phrase.h"
#include "chess/rules/MoveGen.h"
#include "data/text/QtText.h"
#include "play/document/Document.h"
#include "ui/art/Icons.h"
#include "ui/features/analysis/AnalysisBar.h"
#include "ui/features/analysis/AnalysisNotes.h"
#include "ui/features/analysis/AnalysisOverlays.h"
#include "ui/kit/Widgets.h"
#include "ui/shell/Desk.h"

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

AnalysisPanel::AnalysisPanel(GamePage& page, const Settings& settings, EngineCatalog& catalog)
    : QWidget(&page), page_(page), settings_(settings), catalog_(catalog), engine_(catalog),
      body_(new QStackedLayout) {
    setAccessibleName(tr("Analysis"));
    QVBoxLayout* column = tightColumn(this, 4);
    column->addLayout(buildHeader());
    column->addLayout(body_);
    body_->addWidget(buildOpinion());
    body_->addWidget(buildTrouble());
    // Whatever is shown, the other tools keep their height.
    body_->widget(TroublePage)->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    fitRows();

    nextAnalysis_.setSingleShot(true);
    connect(&nextAnalysis_, &QTimer::timeout, this, &AnalysisPanel::analyseCursor);
    connect(&page.match(), &Match::changed, this, &AnalysisPanel::analyseCursor);
    connect(&catalog, &EngineCatalog::changed, this, &AnalysisPanel::listEngines);
    connect(&engine_, &AnalysisEngine::linesChanged, this, &AnalysisPanel::showLines);
    connect(&engine_, &AnalysisEngine::failed, this, &AnalysisPanel::showFailure);
    const auto arrows = [this](Presentation& shown) {
        if (isForTheBoard())
            addLineArrows(shown, rows_, searched_, threat_->isChecked(), settings_->sheet.notation);
    };
    const auto preview = [this](Presentation& shown) {
        if (isForTheBoard())
            addLinePreview(shown, rows_, searched_, settings_->sheet.notation);
    };
    page.area().addOverlay(arrows, OverlayRank::Analysis, this);
    page.area().addOverlay(preview, OverlayRank::Status, this);
    connect(&page.document(), &Document::replaced, this, &AnalysisPanel::fitRows);
    listEngines();
}

int AnalysisPanel::lineCount() const {
    return std::clamp(
        page_.document().view().value("analysisLines").toInt(page_.desk().recall("analysisLines").toInt(3)),
        1, mostLines);
}

void AnalysisPanel::fitRows() {
    for (std::size_t rank = 0; rank < rows_.size(); ++rank) {
        rows_[rank]->setVisible(static_cast<int>(rank) < lineCount());
        adders_[rank]->setVisible(static_cast<int>(rank) < lineCount());
    }
    count_->setCurrentIndex(lineCount() - 1);
    body_->widget(OpinionPage)->layout()->activate();
    layout()->invalidate();
    setFixedHeight(layout()->sizeHint().height());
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
    auto* engines = new QAction(icon("machine"), tr("Engines…"), this);
    connect(engines, &QAction::triggered, this, &AnalysisPanel::enginesRequested);
    QToolButton* button = flatButton(this, engines);
    button->setIconSize({18, 18});
    header->addWidget(button);
    return header;
}

QWidget* AnalysisPanel::buildOpinion() {
    auto* opinion = new QWidget(this);
    QVBoxLayout* column = tightColumn(opinion, 0);
    bar_ = new AnalysisBar(opinion);
    column->addWidget(bar_);
    column->addSpacing(3);
    for (std::size_t rank = 0; rank < rows_.size(); ++rank) {
        auto* strip = new QWidget(opinion);
        auto* row = new AnalysisLine(strip);
        auto* add = new QAction(icon("new"), tr("Add this line to the game"), this);
        connect(add, &QAction::triggered, this, [this, row] { addToGame(*row); });
        rows_[rank] = row;
        adders_[rank] = flatButton(strip, add);
        adders_[rank]->setIconSize({16, 16});
        adders_[rank]->setFixedSize(row->sizeHint().height(), row->sizeHint().height());
        auto* pair = new QHBoxLayout(strip);
        pair->setContentsMargins({});
        pair->setSpacing(0);
        pair->addWidget(row, 1);
        pair->addWidget(adders_[rank]);
        column->addWidget(strip);
        connect(row, &AnalysisLine::hoverChanged, &page_.area(), &BoardArea::refresh, Qt::QueuedConnection);
        // As a typed move, it meets the same checks as any other.
        connect(row, &AnalysisLine::clicked, this, [this, row] {
            if (const auto move = row->firstMove(); move && !threat_->isChecked())
                page_.area().input().type(qt(uciOf(*move, position_.variant())));
        });
    }
    column->addSpacing(look::tight);
    column->addLayout(buildFooter());
    return opinion;
}

QLayout* AnalysisPanel::buildFooter() {
    count_ = new QComboBox(this);
    count_->setAccessibleName(tr("Number of lines"));
    count_->setFocusPolicy(Qt::TabFocus);
    for (int lines = 1; lines <= mostLines; ++lines)
        count_->addItem(qt(counted("%1 line", "%1 lines", lines)));
    connect(count_, &QComboBox::activated, this, [this](int row) {
        page_.document().setView("analysisLines", row + 1);
        page_.desk().remember("analysisLines", row + 1);
        fitRows();
        analyseCursor();
    });
    threat_ = new QAction(icon("threats"), tr("Threat"), this);
    threat_->setToolTip(tr("What the other side would play if it could move again"));
    threat_->setCheckable(true);
    connect(threat_, &QAction::triggered, this, &AnalysisPanel::analyseCursor);
    noteScore_ = new QAction(icon("note"), tr("Write the score into the game"), this);
    connect(noteScore_, &QAction::triggered, this, [this] {
        if (rows_.front()->line() && isForTheBoard())
            writeEngineScore(page_.match().game(), *rows_.front(), engine_.name());
    });

    auto* footer = new QHBoxLayout;
    footer->addWidget(count_);
    footer->addStretch();
    for (QAction* action : {threat_, noteScore_}) {
        QToolButton* button = flatButton(this, action);
        button->setIconSize({18, 18});
        button->setToolButtonStyle(action == threat_ ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
        footer->addWidget(button);
    }
    return footer;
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
    analyseCursor();
}

void AnalysisPanel::analyseCursor() {
    if (!seen_) {
        if (engine_.rest())
            showRemark({});
        if (isHidden()) // closed, and not just on a page that is out of sight
            engine_.end();
        return;
    }
    const Game& game = page_.match().game();
    SearchRequest request{game.tree().start(), {}, {.lines = lineCount()}};
    for (const NodeId node : game.tree().pathTo(game.cursor()))
        request.moves.push_back(game.tree()[node].move);
    threat_->setEnabled(!game.position().inCheck());
    if (game.position() != position_)
        threat_->setChecked(false);
    if (threat_->isChecked())
        request.moves.emplace_back();
    if (!engine_.takes(request))
        return;
    const bool starting = !engine_.isStarted();
    if (!engine_.start())
        return showTrouble(
            {tr("No chess engine was found on this computer."), Message::Tone::Plain, tr("Add…"), [this] {
                 emit enginesRequested();
                 analyseCursor();
             }});
    position_ = game.position();
    searched_ = request.position();
    body_->setCurrentIndex(OpinionPage);
    bar_->setGliding(!settings_->reducedMotion);
    if (countLegalMoves(searched_) > 0) {
        showRemark(starting ? tr("Starting the engine…") : QString());
    } else {
        showRemark(tr("There are no moves left"));
        if (!threat_->isChecked())
            bar_->showEnd(position_.inCheck() ? std::optional(!position_.sideToMove()) : std::nullopt);
    }
    engine_.search(request);
}

void AnalysisPanel::showLines(const EngineLines& lines) {
    for (std::size_t rank = 0; rank < rows_.size(); ++rank) {
        adders_[rank]->defaultAction()->setEnabled(rank < lines.size());
        if (rank < lines.size())
            rows_[rank]->showLine(searched_, lines[rank], settings_->sheet.notation);
        else
            rows_[rank]->showRemark();
    }
    const EngineScore best = lines.front().score;
    if (!threat_->isChecked())
        bar_->showScore(searched_.sideToMove() == Color::White ? best : -best);
    noteScore_->setEnabled(!threat_->isChecked());
    depth_->setText(tr("Depth %1").arg(lines.front().depth));
    page_.area().refresh();
}

bool AnalysisPanel::isForTheBoard() const {
    return position_ == page_.match().game().position();
}

void AnalysisPanel::addToGame(const AnalysisLine& row) {
    if (!row.line() || !isForTheBoard())
        return;
    const bool added = writeEngineLine(page_.match(), row, threat_->isChecked(), engine_.name());
    page_.area().messages().say(
        {added ? tr("The line is in the game now.") : tr("The game has all of that already.")});
}

void AnalysisPanel::showRemark(const QString& remark) {
    for (int rank = 0; AnalysisLine * row : rows_)
        row->showRemark(rank++ == (lineCount() - 1) / 2 ? remark : QString());
    for (QToolButton* adder : adders_)
        adder->defaultAction()->setEnabled(false);
    noteScore_->setEnabled(false);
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
    if (!failure.restartMayHelp())
        return showTrouble({failure.message});
    showTrouble({failure.message, Message::Tone::Problem, tr("Restart"),
                 [this] {
                     engine_.end();
                     analyseCursor();
                 }},
                failure.lastLines);
}

} // namespace sightline
