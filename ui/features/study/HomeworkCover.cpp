#include "ui/features/study/HomeworkCover.h"

#include "chess/notation/Phrase.h"
#include "data/text/QtText.h"
#include "teach/study/Markbook.h"
#include "ui/art/Icons.h"
#include "ui/kit/Surface.h"
#include "ui/kit/Widgets.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace sightline {
namespace {

constexpr qsizetype longestIntroduction = 400;
constexpr int mostExercisesInView = 10;

} // namespace

HomeworkCover::HomeworkCover(QWidget* parent)
    : QWidget(parent), title_(styledLabel(this, {}, look::Type::Title)),
      introduction_(styledLabel(this, {}, look::Type::Lead)), exercises_(new QListWidget(this)),
      advice_(mutedLabel(this)),
      solve_(primaryButton(this, tr("Solve It"), "play", [this] { emit solvingWanted(); })),
      handIn_(pushButton(this, tr("Hand In…"), "save", [this] { emit handingInWanted(); })) {
    setFocusPolicy(Qt::StrongFocus);
    exercises_->setAccessibleName(tr("Exercises"));
    exercises_->setFrameShape(QFrame::NoFrame);
    exercises_->setSelectionMode(QAbstractItemView::NoSelection);
    exercises_->setFocusPolicy(Qt::TabFocus);
    exercises_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    exercises_->setMinimumHeight(2 * fontMetrics().height());

    auto* steps = new QHBoxLayout;
    for (QPushButton* button : {solve_, handIn_}) {
        button->setMinimumHeight(5 * fontMetrics().height() / 2);
        button->setFont(look::font(look::Type::Heading));
        steps->addWidget(button);
    }
    auto* others = new QHBoxLayout;
    others->addWidget(pushButton(this, tr("Print…"), nullptr, [this] { emit printWanted(); }));
    others->addStretch();
    answers_ = pushButton(this, tr("Show the Answers, or Edit"), "note", [this] { emit answersWanted(); });
    others->addWidget(answers_);

    auto* card = new Surface(this);
    card_ = card;
    card->setEnabled(false); // until the study has been read
    card->setFixedWidth(30 * fontMetrics().height());
    auto* inside = new QVBoxLayout(card);
    inside->setContentsMargins(look::roomy, look::margin, look::roomy, look::roomy);
    inside->setSpacing(look::gap);
    inside->addWidget(mutedLabel(card, tr("Homework")));
    inside->addWidget(title_);
    inside->addWidget(introduction_);
    inside->addWidget(exercises_);
    inside->addWidget(advice_);
    inside->addLayout(steps);
    inside->addLayout(others);

    auto* row = new QHBoxLayout;
    row->addWidget(card);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addStretch(2);
    column->addLayout(row);
    column->addStretch(3);
}

void HomeworkCover::showWork(const Study& study, const std::vector<std::optional<Work>>& works) {
    card_->setEnabled(true);
    title_->setText(study.title().left(100));
    const bool isLong = study.introduction.size() > longestIntroduction;
    introduction_->setText(study.introduction.left(longestIntroduction).simplified() + (isLong ? "…" : ""));
    introduction_->setToolTip(isLong ? plainToolTip(study.introduction) : QString());
    introduction_->setVisible(!study.introduction.isEmpty());

    exercises_->clear();
    int finished = 0;
    int tried = 0;
    for (std::size_t number = 0; const std::optional<Work>& work : works) {
        const QString name = study.exercises[number++].key.name.left(100);
        const bool isSolved = work && work->outcome == Work::Outcome::Solved;
        new QListWidgetItem(icon(isSolved ? "yes" : "puzzles"),
                            work ? name + " – " + outcomeInWords(work) : name, exercises_);
        tried += work ? 1 : 0;
        finished += work && work->isFinished() ? 1 : 0;
    }
    exercises_->setMaximumHeight(
        std::min(exercises_->count(), mostExercisesInView) * exercises_->sizeHintForRow(0) + look::tight);

    const bool isDone = finished == exercises_->count();
    if (isDone)
        advice_->setText(tr("All done. Hand In saves a small file to give to your teacher."));
    else
        advice_->setText(qt(counted("%1 exercise to do. It does not count for your rating.",
                                    "%1 exercises to do. They do not count for your rating.",
                                    exercises_->count() - finished)));
    if (isDone)
        solve_->setText(tr("Do It Again"));
    else
        solve_->setText(tried > 0 ? tr("Go On") : tr("Solve It"));
    handIn_->setVisible(tried > 0);
    setPrimary(solve_, !isDone);
    setPrimary(handIn_, isDone);
    setAccessibleName(title_->text() + ". " + advice_->text());
}

void HomeworkCover::setOffersAnswers(bool offers) {
    answers_->setVisible(offers);
}

void HomeworkCover::keyPressEvent(QKeyEvent* event) {
    // Any other key stops here, or it would be typed into the move field underneath.
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        (isPrimary(solve_) ? solve_ : handIn_)->click();
}

} // namespace sightline
