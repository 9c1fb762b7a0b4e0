#include "ui/features/training/GuessPage.h"

#include "library/QtText.h"
#include "notation/Names.h"
#include "rules/MoveGen.h"
#include "ui/kit/Widgets.h"
#include "ui/sheet/MoveSheet.h"
#include "ui/shell/Workspace.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace sightline {

GuessPage::GuessPage(const Workspace& workspace)
    : MatchPage(workspace), settings_(workspace.settings), title_(headingLabel(this)), task_(cardLabel(this)),
      scoreLine_(mutedLabel(this)), hint_(pushButton(this, tr("Hint"), "hint", [this] { hint(); })),
      answer_(pushButton(this, tr("Answer"), "next", [this] { reveal(0); })) {
    area().teach();
    auto* sheet = new MoveSheet(match().game(), settings_, this);
    sheet->setFocusProxy(&moveField());
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(hint_);
    buttons->addWidget(answer_);
    buttons->addWidget(pushButton(this, tr("Restart"), "reset", [this] { open(original_, start_, side_); }));
    column().addWidget(title_);
    column().addWidget(task_);
    column().addLayout(buttons);
    column().addWidget(scoreLine_);
    column().addWidget(sheet, 1);
    column().addWidget(pushButton(this, tr("Back to my game"), "previous", [this] { emit closed(); }));
    column().addWidget(&moveField());

    replyTimer_.setSingleShot(true);
    connect(&replyTimer_, &QTimer::timeout, this, &GuessPage::playNext);
    connect(&area(), &BoardArea::moveChosen, this, &GuessPage::guess);
    area().addOverlay([this](Presentation& shown) {
        if (hints_ > 0 && awaitsGuess() && !match().game().redoNode())
            shown.board.explanation.push_back({nextMove()->from(), nextMove()->from(), Ink::Blue});
    });
}

void GuessPage::open(GameRecord record, NodeId from, Color fallback) {
    replyTimer_.stop();
    original_ = std::move(record);
    start_ = at_ = from;
    side_ = winnerOf(original_.result).value_or(fallback);
    score_ = asked_ = firstTry_ = hints_ = 0;
    lastVerdict_ = {};
    // The sheet gets only the moves so far. Notes give later moves away, so they stay out.
    GameRecord shown{GameTree(original_.tree.start()), original_.tags};
    NodeId last = NodeId::Root;
    for (const NodeId id : original_.tree.pathTo(from))
        last = shown.tree.add(last, original_.tree[id].move);
    match().resume(std::move(shown), last, {.mode = Match::Mode::Study});
    area().setBottom(side_);
    const std::string_view title = original_.tags.value("Title");
    title_->setText(qt(title.empty() ? playersOf(original_) : std::string(title)).left(120));
    carryOn();
}

std::optional<Move> GuessPage::nextMove() const {
    const auto next = original_.tree.next(at_);
    return next ? std::optional(original_.tree[*next].move) : std::nullopt;
}

bool GuessPage::awaitsGuess() const {
    return nextMove() && !nextMove()->isNull() && original_.tree[at_].position.sideToMove() == side_;
}

void GuessPage::guess(Move move) {
    Game& game = match().game();
    if (!awaitsGuess())
        return;
    if (game.redoNode()) {
        game.goTo(game.endOfCurrentLine());
        return area().messages().say(
            {tr("You were looking at an earlier position. This is the one to guess in.")});
    }
    if (move == nextMove())
        return reveal(worth_);
    const QString san = qt(localSanOf(game.position(), move));
    if (isCheckmate(game.position().after(move))) {
        reveal(worth_);
        return area().messages().say(
            {tr("%1 is checkmate, so it earns the points, though the game went another way.").arg(san),
             Message::Tone::Good});
    }
    worth_ = std::max(1, worth_ - 1);
    area().messages().sayProblem(tr("%1 was not played in the game. Try again.").arg(san));
}

void GuessPage::hint() {
    if (hints_++ == 0)
        worth_ = std::max(1, worth_ - 1);
    match().game().goTo(match().game().endOfCurrentLine());
    area().messages().say(
        {tr("Move %1.").arg(qt(thePieceOn(match().game().position(), nextMove()->from())))});
}

void GuessPage::reveal(int points) {
    const NodeId played = *original_.tree.next(at_);
    const QString label = qt(numberedLabelOf(original_.tree, played, settings_->sheet.notation));
    score_ += points;
    firstTry_ += points == fullMarks ? 1 : 0;
    ++asked_;
    lastVerdict_ = points == 0
                       ? Message{tr("The move was %1.").arg(label)}
                       : Message{tr("Yes: %1. Points: %2.").arg(label).arg(points), Message::Tone::Good};
    playNext();
}

void GuessPage::playNext() {
    at_ = *original_.tree.next(at_);
    hints_ = 0;
    Game& game = match().game();
    game.goTo(game.endOfCurrentLine());
    game.play(original_.tree[at_].move, Game::Branch::MainLine);
    area().messages().say(lastVerdict_);
    carryOn();
}

void GuessPage::carryOn() {
    worth_ = fullMarks;
    hint_->setEnabled(awaitsGuess());
    answer_->setEnabled(awaitsGuess());
    showScore();
    if (nextMove() && !awaitsGuess())
        replyTimer_.start(settings_->reducedMotion ? 0 : 550);
}

void GuessPage::showScore() {
    const QString score = tr("%1 of %2 points").arg(score_).arg(fullMarks * asked_);
    scoreLine_->setText(asked_ > 0 ? score
                                   : tr("A move found at once earns 3 points; a miss or a hint costs one."));
    if (nextMove())
        task_->setText(
            tr("You are %1. Guess the next move.").arg(qt(displayName(original_, side_)).left(80)));
    else
        task_->setText(tr("The game is over. You scored %1, and found %2 of %3 moves at the first try.")
                           .arg(score, QString::number(firstTry_), QString::number(asked_)));
}

} // namespace sightline
