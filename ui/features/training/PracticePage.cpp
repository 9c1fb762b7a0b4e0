#include "ui/features/training/PracticePage.h"

#include "library/QtText.h"
#include "notation/MoveWriter.h"
#include "notation/Names.h"
#include "ui/kit/Widgets.h"
#include "ui/shell/Workspace.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace sightline {

PracticePage::PracticePage(const Workspace& workspace)
    : MatchPage(workspace), judge_(workspace.engines), number_(mutedLabel(this)),
      title_(headingLabel(this, {}, 1.7)), task_(cardLabel(this)),
      next_(pushButton(this, {}, "next", [this] { advance(); })) {
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(pushButton(this, tr("Reset"), "reset", [this] { setUp(); }));
    buttons->addWidget(pushButton(this, tr("Hint"), "hint", [this] { hint(); }));
    buttons->addWidget(next_);
    column().addWidget(number_);
    column().addWidget(title_);
    addTask(task_, buttons, [this] { emit closed(); });

    area().addOverlay([this](Presentation& shown) {
        shown.board.marks = marks_;
        if (judge_.isBusy())
            shown.text = tr("Checking your move…");
    });
    connect(&area(), &BoardArea::moveChosen, this, &PracticePage::attempt);
    connect(&judge_, &MoveJudge::failed, this, [this](const QString& problem) {
        setUp();
        area().messages().sayProblem(problem);
    });
    connect(&judge_, &MoveJudge::judged, this, [this](const MoveReview& verdict) {
        if (verdict.grade == Grade::Sound)
            return solve(
                tr("Yes, that is about as good as %1.").arg(qt(localSanOf(card().position, card().better))));
        refuse(qt(verdict.explanation.text), verdict.explanation.marks);
    });
}

void PracticePage::open(const QString& title, std::vector<Card> cards) {
    title_->setText(title);
    cards_ = std::move(cards);
    showCard(0);
}

void PracticePage::showCard(std::size_t index) {
    index_ = index;
    scored_ = false;
    hints_ = 0;
    number_->setText(tr("Position %1 of %2").arg(index + 1).arg(cards_.size()));
    next_->setText(isLast() ? tr("Finish") : tr("Next"));
    area().setBottom(card().position.sideToMove());
    setUp();
}

void PracticePage::setUp() {
    judge_.cancel();
    solved_ = false;
    marks_.clear();
    match().start({GameTree(card().position)}, Match::Mode::Study);
    const QString played = qt(localSanOf(card().position, card().played));
    task_->setText(card().position.sideToMove() == Color::White
                       ? tr("White played %1 here. Find a better move.").arg(played)
                       : tr("Black played %1 here. Find a better move.").arg(played));
}

void PracticePage::attempt(Move move) {
    const bool isAnswer = !solved_ && match().game().cursor() == NodeId::Root;
    if (judge_.isBusy())
        return;
    marks_.clear();
    match().play(move);
    if (!isAnswer) // from here on the board is free to explore
        return;
    if (move == card().better)
        solve(tr("Yes, that is the best move."));
    else if (move == card().played)
        refuse(card().explanation, {});
    else
        judge_.judge(match().game().tree(), match().game().cursor());
    area().refresh();
}

void PracticePage::score(bool right) {
    if (!std::exchange(scored_, true))
        emit answered(card(), right);
}

void PracticePage::solve(const QString& praise) {
    solved_ = true;
    score(true);
    task_->setText(praise);
    area().refresh();
    area().messages().say({tr("Well done!"), Message::Tone::Good, next_->text(), [this] { advance(); }});
}

void PracticePage::refuse(const QString& reason, std::vector<Mark> marks) {
    score(false);
    marks_ = std::move(marks);
    task_->setText(reason);
    area().refresh();
    area().messages().say(
        {tr("There is a better move."), Message::Tone::Problem, tr("Try again"), [this] { setUp(); }});
}

void PracticePage::hint() {
    setUp();
    score(false);
    const Move better = card().better;
    const bool whole = ++hints_ > 1;
    marks_ = {{better.from(), whole ? better.destination() : better.from(), Ink::Blue}};
    area().refresh();
    area().messages().say({whole ? tr("Try %1.").arg(qt(localSanOf(card().position, better)))
                                 : tr("Try moving %1. Ask again to see where.")
                                       .arg(qt(thePieceOn(card().position, better.from())))});
}

void PracticePage::advance() {
    if (isLast())
        emit closed();
    else
        showCard(index_ + 1);
}

} // namespace sightline
