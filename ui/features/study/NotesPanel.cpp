#include "ui/features/study/NotesPanel.h"

#include "chess/pgn/PgnLimits.h"
#include "chess/pgn/Sheet.h"
#include "data/text/QtText.h"
#include "teach/coach/ReviewNotes.h"
#include "ui/kit/Widgets.h"

#include <QApplication>
#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScopedValueRollback>
#include <QToolButton>

namespace sightline {
namespace {

constexpr int longestNoteStoredAtOnce = 20'000;
/// The editor lays out a whole paragraph at every key, so longer ones are shown in pieces.
constexpr int longestBlock = 2'000;
/// Invisible. The line break after it is the editor's own, and is not stored.
constexpr QChar softBreak(0x2063);

QString withSoftBreaks(const QString& text) {
    QString broken;
    qsizetype length = 0;
    for (const QChar letter : text) {
        broken += letter;
        length = letter == u'\n' ? 0 : length + 1;
        if (length > (letter == u' ' ? longestBlock : 2 * longestBlock) && !letter.isHighSurrogate()) {
            broken.append(softBreak).append(u'\n');
            length = 0;
        }
    }
    return broken;
}

QString withoutSoftBreaks(QString rawText) {
    return rawText.remove(QString(softBreak) + QChar(QChar::ParagraphSeparator)).remove(softBreak);
}

bool isInTree(const GameTree& tree, NodeId node) {
    for (; node != NodeId::Root; node = tree[node].parent)
        if (tree.siblingIndex(node) == tree[tree[node].parent].children.size())
            return false;
    return true;
}

} // namespace

NotesPanel::NotesPanel(Game& game, const QList<QAction*>& glyphs, QWidget* parent)
    : QWidget(parent), game_(game), caption_(mutedLabel(this)), before_(new QLineEdit(this)),
      comment_(new QPlainTextEdit(this)) {
    caption_->setWordWrap(false);
    before_->setPlaceholderText(tr("Words before the move"));
    before_->setMaxLength(pgn_limits::commentBytes);
    comment_->setPlaceholderText(tr("Write a note. Drag with the right button to draw on the board."));
    comment_->setAccessibleName(tr("Note"));
    comment_->setTabChangesFocus(true);
    comment_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    comment_->setMinimumHeight(3 * fontMetrics().lineSpacing() + 12);
    setFocusProxy(comment_);

    auto* top = new QHBoxLayout;
    top->setSpacing(0);
    top->addWidget(caption_, 1);
    for (QAction* glyph : glyphs)
        top->addWidget(flatButton(this, glyph));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addLayout(top);
    layout->addWidget(before_);
    layout->addWidget(comment_);

    pause_.setSingleShot(true);
    pause_.setInterval(1000);
    connect(&pause_, &QTimer::timeout, this, &NotesPanel::store);
    connect(&game, &Game::loaded, this, [this] { load(game_.cursor()); });
    connect(&game, &Game::cursorMoved, this, &NotesPanel::followCursor);
    connect(&game, &Game::aboutToEdit, this, [this] {
        if (pause_.isActive())
            store();
    });
    connect(&game, &Game::recordChanged, this, &NotesPanel::followRecord);
    connect(before_, &QLineEdit::textEdited, this, [this] { noteTyping(0, 0); });
    connect(comment_->document(), &QTextDocument::contentsChange, this,
            [this](int position, int /*removed*/, int added) { noteTyping(position, added); });
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*old*/, QWidget* now) {
        if (now == nullptr) // another window is in front, and the user will be back
            return;
        setWriting(now == before_ || now == comment_);
        followCursor();
    });
    load(game.cursor());
}

NotesPanel::~NotesPanel() {
    qApp->disconnect(this);
    if (pause_.isActive())
        store();
}

/// While it holds, every click and shortcut is watched, to tell the user's own steps from the program's.
void NotesPanel::setWriting(bool writing) {
    if (!writing && pause_.isActive())
        store();
    if (writing == writing_)
        return;
    writing_ = writing;
    if (writing)
        qApp->installEventFilter(this);
    else
        qApp->removeEventFilter(this);
}

bool NotesPanel::eventFilter(QObject* watched, QEvent* event) {
    const auto* clicked =
        event->type() == QEvent::MouseButtonPress ? qobject_cast<QWidget*>(watched) : nullptr;
    if (clicked != nullptr && isAncestorOf(clicked)) {
        // A glyph's button is about the move that the panel shows.
        if (qobject_cast<const QToolButton*>(clicked) != nullptr && game_.cursor() != node_)
            game_.goTo(node_);
    } else if (clicked != nullptr || event->type() == QEvent::Shortcut) {
        setWriting(false);
        followCursor();
    }
    return false;
}

void NotesPanel::followCursor() {
    if (!writing_ && game_.cursor() != node_)
        load(game_.cursor());
}

void NotesPanel::followRecord() {
    if (busy_)
        return;
    if (!isInTree(game_.tree(), node_))
        return load(game_.cursor());
    const Annotation& annotation = game_.tree()[node_].annotation;
    const std::string own = partedComment(annotation.comment).own;
    const bool unchanged = annotation.before == beforeDraft_.comment() && own == commentDraft_.comment();
    if (!unchanged && !(writing_ && beforeDraft_.follow(annotation.before) && commentDraft_.follow(own)))
        load(node_);
}

void NotesPanel::load(NodeId node) {
    const QScopedValueRollback busy(busy_, true);
    pause_.stop();
    node_ = node;
    const Annotation& annotation = game_.tree()[node].annotation;
    beforeDraft_ = NoteDraft(annotation.before);
    commentDraft_ = NoteDraft(partedComment(annotation.comment).own);
    showCaption();
    before_->setText(qt(beforeDraft_.words()));
    before_->setVisible(!annotation.before.empty() || game_.tree().variationStart(node) == node);
    comment_->setPlainText(withSoftBreaks(qt(commentDraft_.words()).replace("\n\n", "\n")));
    comment_->moveCursor(QTextCursor::End);
}

void NotesPanel::showCaption() {
    caption_->setText(node_ == NodeId::Root ? tr("Introduction")
                                            : qt(numberedLabelOf(game_.tree(), node_, Notation::San)));
}

void NotesPanel::noteTyping(int position, int added) {
    if (busy_)
        return;
    setWriting(true);
    if (added > longestBlock)
        QMetaObject::invokeMethod(
            this, [this, end = position + added] { breakPastedText(end); }, Qt::QueuedConnection);
    if (comment_->document()->characterCount() + before_->text().size() <= longestNoteStoredAtOnce)
        store();
    else if (!pause_.isActive())
        pause_.start();
}

void NotesPanel::breakPastedText(int end) {
    const QString text = comment_->toPlainText();
    const QString head = withSoftBreaks(text.left(end));
    if (head.size() == std::min<qsizetype>(end, text.size()))
        return;
    const QScopedValueRollback busy(busy_, true);
    QTextCursor cursor(comment_->document());
    cursor.joinPreviousEditBlock(); // so that one Undo takes the whole paste back
    cursor.setPosition(static_cast<int>(std::min<qsizetype>(end, text.size())), QTextCursor::KeepAnchor);
    cursor.insertText(head);
    cursor.endEditBlock();
    comment_->setTextCursor(cursor);
}

void NotesPanel::store() {
    pause_.stop();
    const QString words = withoutSoftBreaks(comment_->document()->toRawText())
                              .replace(QChar::ParagraphSeparator, "\n\n")
                              .replace(QChar::LineSeparator, u'\n');
    const std::string comment = words.toStdString();
    const std::string before = before_->text().toStdString();
    if (before.size() + comment.size() > pgn_limits::commentBytes / 2)
        return caption_->setText(
            tr("Too long to keep: the limit is %1 MB").arg(pgn_limits::commentBytes >> 21));
    showCaption();
    Annotation annotation = game_.tree()[node_].annotation;
    annotation.before = beforeDraft_.type(before);
    annotation.comment =
        PartedComment{commentDraft_.type(comment), partedComment(annotation.comment).coach}.joined();
    const QScopedValueRollback busy(busy_, true);
    game_.annotate(node_, std::move(annotation));
}

void NotesPanel::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape)
        emit left();
    else
        QWidget::keyPressEvent(event);
}

} // namespace sightline
