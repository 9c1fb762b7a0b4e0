#include "ui/features/presenting/PresentingPage.h"

#include "chess/notation/Phrase.h"
#include "chess/pgn/Comment.h"
#include "data/text/QtText.h"
#include "play/game/SideLines.h"
#include "ui/kit/Sections.h"
#include "ui/kit/Surface.h"
#include "ui/kit/Widgets.h"
#include "ui/shell/StepActions.h"
#include "ui/shell/Workspace.h"

#include <QAction>
#include <QEvent>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace sightline {

PresentingPage::PresentingPage(const Workspace& workspace, Match& match, Color bottom)
    : MatchPage(workspace, &match), settings_(workspace.settings), players_(mutedLabel(this)),
      move_(styledLabel(this, {}, look::Type::Title)), note_(plainLabel(this)), fork_(mutedLabel(this)),
      variations_(new QHBoxLayout),
      back_(pushButton(this, tr("Back to the game"), "undo", [&game = match.game()] {
          game.goTo(game.tree()[*outermostVariation(game.tree(), game.cursor())].parent,
                    game.tree().endOfLine(NodeId::Root));
      })) {
    area().setBottom(bottom);
    players_->setFont(look::font(look::Type::Heading));
    move_->setFont(scaledFont(move_->font(), 1.8));
    fork_->setFont(look::font(look::Type::Heading));
    note_->setAlignment(Qt::AlignTop);
    note_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    note_->installEventFilter(this);

    auto* foot = new QHBoxLayout;
    foot->addWidget(&moveField(), 1);
    foot->addWidget(new StepActions(*this, workspace.actions, workspace.settings), 2);
    foot->addWidget(pushButton(this, tr("Done"), "close", [this] { emit closed(); }));
    auto* card = new Surface(this);
    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(look::roomy, look::roomy, look::roomy, look::margin);
    column->setSpacing(look::margin);
    column->addWidget(players_);
    column->addWidget(move_);
    column->addWidget(note_, 1);
    column->addWidget(fork_);
    column->addLayout(variations_);
    column->addWidget(back_);
    column->addLayout(foot);
    setSide(card);

    connect(&area(), &BoardArea::moveChosen, &match, &Match::play);
    connect(&area().view().board(), &BoardScene::markDrawn, &match.game(), &Game::toggleMark);
    connect(&moveField(), &MoveField::enteredNothing, workspace.actions["next"], &QAction::trigger);
    connect(&moveField(), &MoveField::escaped, this, &Page::closed);
    connect(&match, &Match::changed, this, &PresentingPage::showMove);
    showMove();
}

PresentingPage::Widths PresentingPage::planSide(const Room& room) {
    return {std::max(lines(20), room.width / 3), room.width};
}

bool PresentingPage::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize)
        fitType();
    return false;
}

void PresentingPage::showMove() {
    constexpr qsizetype longestNote = 2000;
    const Game& game = match().game();
    const bool atStart = game.cursor() == NodeId::Root;
    players_->setText(qt(playersOf(game.record())).left(120));
    move_->setText(atStart ? qt(game.record().tags.value("Title")).left(80)
                           : qt(numberedLabelOf(game.tree(), game.cursor(), settings_->sheet.notation)));
    note_->setText(qt(proseOf(game.tree()[game.cursor()].annotation.comment)).left(longestNote));
    back_->setVisible(outermostVariation(game.tree(), game.cursor()).has_value());
    showVariations();
    fitType();
}

/// Those of the move just played have buttons. Of the move to come it is said only that there are some.
void PresentingPage::showVariations() {
    constexpr int mostButtons = 4;
    Game& game = match().game();
    const GameTree& tree = game.tree();
    const Node& here = tree[game.cursor()];
    clearLayout(*variations_);
    if (game.cursor() != NodeId::Root) {
        for (const NodeId other : tree[here.parent].children) {
            if (other == game.cursor() || variations_->count() == mostButtons)
                continue;
            QPushButton* button =
                pushButton(this, qt(numberedLabelOf(tree, other, settings_->sheet.notation)), nullptr,
                           [&game, other] { game.goTo(other); });
            button->setFont(look::font(look::Type::Title));
            variations_->addWidget(button);
        }
    }
    QStringList words;
    if (here.children.size() > 1)
        words << qt(counted("The next move has %1 variation.", "The next move has %1 variations.",
                            std::ssize(here.children) - 1));
    if (variations_->count() > 0)
        words << tr("Instead of this move (↑ ↓):");
    fork_->setText(words.join(u'\n'));
    fork_->setVisible(!words.isEmpty());
}

/// As large as the note's room allows.
void PresentingPage::fitType() {
    note_->setFont(fontThatFits(note_->text(), note_->rect(), {2.8, 2.4, 2.0, 1.7, 1.4, 1.2}));
}

} // namespace sightline
