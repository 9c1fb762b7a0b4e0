#include "ui/shell/MatchPage.h"

#include "ui/board/BoardAccessibility.h"
#include "ui/kit/Voice.h"
#include "ui/shell/Announcements.h"
#include "ui/shell/HistoryActions.h"
#include "ui/shell/Workspace.h"

#include <QAccessible>
#include <QKeyEvent>

namespace sightline {

MatchPage::MatchPage(const Workspace& workspace, Match* match)
    : BoardPage(&workspace.pages), match_(match != nullptr ? match : new Match(this)),
      area_(new BoardArea(*match_, workspace.settings, workspace.art, this)), field_(new MoveField(this)),
      announcements_(new Announcements(*match_, workspace.settings, *this)) {
    setBoard(area_, area_->footerHeight());
    setFocusProxy(field_);
    area_->view().setFocusProxy(field_);
    workspace.actions.giveKeysTo(*field_);
    connect(field_, &MoveField::entered, this, &MatchPage::playTyped);
    connect(field_, &MoveField::escaped, &area_->input(), &MoveInput::cancel);
    connect(&area_->messages(), &MessageLine::focusReleased, field_, qOverload<>(&QWidget::setFocus));
    connect(&area_->input(), &MoveInput::changed, this, [this, &settings = workspace.settings] {
        if (area_->input().promotion())
            announce(*this, tr("Click the piece that your pawn becomes. The queen is the strongest."));
        const BoardViewState& board = area_->view().board().state();
        if (!board.promotion)
            tellScreenReader(*this, selectionInWords(board));
        const Color mover = area_->input().mover();
        const bool showsMoves = area_->allowance().helpFor(mover, settings->help[mover]) != Help::Off;
        if (board.selected && showsMoves && !board.sight.legal)
            Voice::shared().say(tr("That piece has no move now. Try another."));
    });
    if (workspace.settings->simple)
        field_->foldWhileEmpty();
    connect(match_, &Match::changed, &handlers(), &Handlers::refresh);

    bindHistory(handlers(), *match_, workspace.settings);
    handlers().bind("flip", {[this] { area_->setBottom(!area_->bottom()); }});
    const auto repeat = [this] {
        Voice::shared().repeat();
        repeatForScreenReader(*this);
        tellScreenReader(*this, piecesInWords(area_->view().board().state().pieces));
    };
    handlers().bind("repeat", {repeat, [&settings = workspace.settings] {
                                   return settings->voice || QAccessible::isActive();
                               }});
    handlers().bind("boardCursor", {[this] { area_->view().toggleCursor(); }});
}

/// A move can be typed while a button has the keyboard.
std::optional<Color> MatchPage::listenerSide() const {
    return match_->state().mode == Match::Mode::Study ? namedSide() : match_->ownSide();
}

void MatchPage::keyPressEvent(QKeyEvent* event) {
    const bool isCommand = event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
    if (isCommand || event->text().isEmpty() || !event->text().front().isLetterOrNumber() ||
        !field_->isVisible())
        return BoardPage::keyPressEvent(event);
    field_->setFocus();
    field_->insert(event->text());
}

void MatchPage::playTyped(const QString& text) {
    area_->input().type(text);
}

} // namespace sightline
