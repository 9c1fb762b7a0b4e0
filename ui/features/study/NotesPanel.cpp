#include "ui/features/study/NotesPanel.h"

#include "library/QtText.h"
#include "record/Comment.h"
#include "record/PgnLimits.h"
#include "record/Sheet.h"
#include "ui/kit/Widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QToolButton>

namespace sightline {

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

    connect(&game, &Game::cursorMoved, this, &NotesPanel::load);
    connect(before_, &QLineEdit::textEdited, this, &NotesPanel::store);
    connect(comment_, &QPlainTextEdit::textChanged, this, &NotesPanel::store);
    load();
}

void NotesPanel::load() {
    const NodeId cursor = game_.cursor();
    const Annotation& annotation = game_.tree()[cursor].annotation;
    loading_ = true;
    caption_->setText(cursor == NodeId::Root ? tr("Introduction")
                                             : qt(numberedLabelOf(game_.tree(), cursor, Notation::San)));
    before_->setText(qt(proseOf(annotation.before)));
    before_->setVisible(!annotation.before.empty() || game_.tree().variationStart(cursor) == cursor);
    comment_->setPlainText(qt(proseOf(annotation.comment)).replace("\n\n", "\n"));
    comment_->moveCursor(QTextCursor::End);
    loading_ = false;
}

void NotesPanel::store() {
    if (loading_)
        return;
    Annotation annotation = game_.tree()[game_.cursor()].annotation;
    annotation.before = withProse(annotation.before, before_->text().toStdString());
    annotation.comment =
        withProse(annotation.comment, comment_->toPlainText().replace("\n", "\n\n").toStdString());
    if (annotation.before.size() + annotation.comment.size() > pgn_limits::commentBytes / 2)
        return caption_->setText(
            tr("Too long to keep: the limit is %1 MB").arg(pgn_limits::commentBytes >> 21));
    game_.annotate(game_.cursor(), std::move(annotation));
}

void NotesPanel::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape)
        emit left();
    else
        QWidget::keyPressEvent(event);
}

} // namespace sightline
