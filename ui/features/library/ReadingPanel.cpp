#include "ui/features/library/ReadingPanel.h"

#include "chess/pgn/Comment.h"
#include "chess/tactics/Patterns.h"
#include "data/text/QtText.h"
#include "teach/coach/Ideas.h"
#include "ui/kit/Settings.h"
#include "ui/kit/Widgets.h"

#include <QEvent>
#include <QLabel>
#include <QPushButton>
#include <QTextEdit>
#include <QVBoxLayout>

namespace sightline {
namespace {

QString whatTheMoveDoes(const GameTree& tree, NodeId node) {
    if (tree[node].move.isNull())
        return {};
    const NodeId parent = tree[node].parent;
    const auto lastCapture = captureSquareOf(tree.positionBefore(parent), tree[parent].move);
    return qt(purposeOf(tree.positionBefore(node), tree[node].move, lastCapture).text);
}

} // namespace

ReadingPanel::ReadingPanel(Game& game, const Settings& settings, QWidget* parent)
    : QWidget(parent), game_(game), settings_(settings), heading_(styledLabel(this, {}, look::Type::Title)),
      note_(new QTextEdit(this)), upNext_(mutedLabel(this)),
      readOn_(primaryButton(this, tr("Read On"), "next", [this] { readOn(); })) {
    note_->setObjectName("largeNote");
    note_->setAccessibleName(tr("Note"));
    note_->setReadOnly(true);
    note_->setFrameShape(QFrame::NoFrame);
    note_->setFocusPolicy(Qt::NoFocus);
    note_->setFont(look::font(look::Type::Lead));
    note_->installEventFilter(this);
    note_->setMinimumHeight(2 * note_->fontMetrics().lineSpacing());
    note_->document()->setDocumentMargin(0);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, look::tight, look::tight);
    column->setSpacing(look::gap);
    column->addWidget(heading_);
    column->addWidget(note_, 1);
    column->addWidget(upNext_);
    column->addWidget(readOn_);

    stepper_.setInterval(std::chrono::milliseconds(700));
    connect(&stepper_, &QTimer::timeout, this, &ReadingPanel::stepTowardsNote);
    connect(&game, &Game::cursorMoved, this, [this] {
        stepper_.stop(); // whoever moves the cursor has taken over
        refresh();
    });
    connect(&game, &Game::recordChanged, this, &ReadingPanel::refresh);
}

void ReadingPanel::setNextGame(const FamousGame* next) {
    next_ = next;
    refresh();
}

bool ReadingPanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize)
        fitType();
    return false;
}

/// As large as shows the whole note, down to the usual size. Beyond that it scrolls.
void ReadingPanel::fitType() {
    const QRect room = note_->rect().adjusted(0, 0, 0, -look::tight);
    note_->setFont(fontThatFits(note_->toPlainText(), room, {1.6, 1.4, 1.2}));
}

void ReadingPanel::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) // the note has an ink of its own
        refresh();
}

void ReadingPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
    emit shownOrHidden();
}

void ReadingPanel::hideEvent(QHideEvent* /*event*/) {
    stepper_.stop();
    emit shownOrHidden();
}

QString ReadingPanel::noteAt(NodeId node) const {
    constexpr qsizetype longestNote = 4000;
    const Annotation& annotation = game_.tree()[node].annotation;
    return qt(proseOf(annotation.before) + ' ' + proseOf(annotation.comment)).trimmed().left(longestNote);
}

void ReadingPanel::refresh() {
    if (!isVisible())
        return;
    const GameTree& tree = game_.tree();
    const NodeId node = game_.cursor();
    const QString title = qt(game_.record().tags.value("Title")).left(60);
    heading_->setText(node == NodeId::Root ? title
                                           : qt(numberedLabelOf(tree, node, settings_->sheet.notation)));

    const QString note = noteAt(node);
    QPalette ink = note_->palette();
    ink.setColor(QPalette::Text, note.isEmpty() ? look::colours().muted() : look::colours().text);
    ink.setColor(QPalette::Base, Qt::transparent);
    note_->setPalette(ink);
    note_->setPlainText(note.isEmpty() ? whatTheMoveDoes(tree, node) : note);
    fitType();

    const bool finished = node == tree.endOfLine(NodeId::Root);
    const bool isFamous = famousGameOf(game_.record()) != nullptr;
    const bool offersNext = finished && isFamous && next_ != nullptr;
    upNext_->setText(offersNext ? tr("Next: %1").arg(next_->title) : QString());
    upNext_->setVisible(offersNext);
    readOn_->setEnabled(!finished || isFamous);
    if (finished && isFamous)
        readOn_->setText(offersNext ? tr("Next Game") : tr("All games"));
    else
        readOn_->setText(tr("Read On"));
}

void ReadingPanel::readOn() {
    const GameTree& tree = game_.tree();
    const NodeId end = tree.endOfLine(NodeId::Root);
    if (game_.cursor() == end) {
        emit nextGameWanted();
    } else if (game_.redoNode()) {
        stepTowardsNote();
    } else {
        // A side line has run out: on with the move that it stood in for.
        NodeId fork = game_.cursor();
        while (const auto start = tree.variationStart(fork))
            fork = tree[*start].parent;
        game_.goTo(tree.next(fork).value_or(fork), end);
    }
}

void ReadingPanel::stepTowardsNote() {
    game_.redo();
    if (game_.redoNode() && noteAt(game_.cursor()).isEmpty())
        stepper_.start();
}

} // namespace sightline
