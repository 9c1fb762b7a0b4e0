#include "ui/features/study/ChapterForm.h"

#include "chess/notation/Text.h"
#include "chess/pgn/ChapterTags.h"
#include "chess/pgn/Comment.h"
#include "chess/pgn/Sheet.h"
#include "data/text/QtText.h"
#include "ui/kit/Widgets.h"
#include "ui/sheet/MoveSheet.h"
#include "ui/shell/GamePage.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScopedValueRollback>

namespace sightline {
namespace {

/// As lichess allows.
constexpr int longestChapterName = 80;
/// A longer one is for the Notes tool.
constexpr std::size_t longestTextInForm = 20'000;

bool leavesField(const QKeyEvent& event) {
    return event.key() == Qt::Key_Escape || event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
}

void showInField(QLineEdit& field, const std::string& text) {
    field.setEnabled(text.size() <= longestTextInForm);
    field.setText(qt(text).left(longestTextInForm));
    field.setCursorPosition(0);
    field.show();
}

/// Whether a pupil can come to stand before this node.
bool isReachedByAnswers(const Chapter& chapter, NodeId node) {
    const GameTree& tree = chapter.tree();
    if (!tree.isAncestorOrSame(chapter.asked(), node))
        return false;
    for (; node != chapter.asked(); node = tree[node].parent) {
        const bool isSolvers = tree.positionBefore(node).sideToMove() == chapter.solver();
        if (isSolvers ? chapter.roleOf(node) != Chapter::Role::Answer : tree.siblingIndex(node) > 0)
            return false;
    }
    return true;
}

} // namespace

ChapterForm::ChapterForm(GamePage& page)
    : QWidget(&page), page_(page), game_(page.match().game()), name_(new QLineEdit(this)),
      isExercise_(new QCheckBox(tr("Exercise"), this)), solver_(new QComboBox(this)),
      question_(new QPlainTextEdit(this)) {
    name_->setAccessibleName(tr("The chapter's name"));
    name_->setPlaceholderText(name_->accessibleName());
    name_->setMaxLength(longestChapterName);
    name_->setFont(look::font(look::Type::Label));
    isExercise_->setToolTip(tr("Pupils are asked to find its moves"));
    isExercise_->setFocusPolicy(Qt::TabFocus);
    solver_->setAccessibleName(tr("Who solves"));
    solver_->setFocusPolicy(Qt::TabFocus);
    solver_->addItems({tr("White solves"), tr("Black solves")});
    question_->setAccessibleName(tr("Question"));
    question_->setPlaceholderText(tr("Write your question"));
    question_->setTabChangesFocus(true);
    question_->setFixedHeight(3 * fontMetrics().lineSpacing() + look::margin);

    auto* first = new QHBoxLayout;
    first->addWidget(name_, 1);
    first->addWidget(pushButton(this, tr("Position…"), nullptr, [this] { emit positionWanted(); }));
    auto* second = new QHBoxLayout;
    second->addWidget(isExercise_, 1);
    second->addWidget(solver_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, look::tight);
    column->setSpacing(look::tight);
    column->addLayout(first);
    column->addLayout(second);
    column->addWidget(question_);

    connect(name_, &QLineEdit::textEdited, this, &ChapterForm::storeName);
    connect(isExercise_, &QCheckBox::clicked, this, &ChapterForm::storeSolver);
    connect(solver_, &QComboBox::activated, this, &ChapterForm::storeSolver);
    connect(question_, &QPlainTextEdit::textChanged, this, &ChapterForm::storeQuestion);
    connect(&game_, &Game::recordChanged, this, &ChapterForm::showChapter);
    showChapter();
}

void ChapterForm::focusEmptyQuestion() {
    if (question_->isVisible() && question_->document()->isEmpty())
        question_->setFocus();
}

void ChapterForm::showChapter() {
    if (busy_)
        return;
    const QScopedValueRollback busy(busy_, true);
    const GameRecord& record = game_.record();
    const bool asks = isGamebook(record.tags);
    const std::string words = proseOf(record.tree[NodeId::Root].annotation.comment);
    const bool holdsQuestion = asks && words.size() <= longestTextInForm;
    if (const QString name = qt(chapterNameOf(record.tags)); name != name_->text().simplified()) {
        name_->setText(name);
        name_->setCursorPosition(0);
    }
    isExercise_->setChecked(asks);
    const Color solver = asks ? Chapter(record).solver() : record.tree.start().sideToMove();
    solver_->setCurrentIndex(static_cast<int>(asks ? orientationOf(record.tags).value_or(solver) : solver));
    solver_->setVisible(asks);
    question_->setVisible(holdsQuestion);
    page_.sheet().setHidesIntroduction(holdsQuestion);
    if (const QString text = qt(words).replace("\n\n", "\n");
        holdsQuestion && text != question_->toPlainText())
        question_->setPlainText(text);
}

void ChapterForm::storeName() {
    emit written();
    const QScopedValueRollback busy(busy_, true);
    Tags tags = game_.record().tags;
    nameChapter(tags, name_->text().toStdString());
    game_.setHeader(std::move(tags), game_.record().result);
}

void ChapterForm::storeSolver() {
    emit written();
    const auto solver = static_cast<Color>(solver_->currentIndex());
    Tags tags = game_.record().tags;
    setSolver(tags, isExercise_->isChecked() ? std::optional(solver) : std::nullopt);
    page_.match().editHeader(std::move(tags), game_.record().result);
    if (isExercise_->isChecked())
        page_.area().setBottom(solver);
}

void ChapterForm::storeQuestion() {
    if (busy_)
        return;
    emit written();
    const QScopedValueRollback busy(busy_, true);
    Annotation introduction = game_.tree()[NodeId::Root].annotation;
    introduction.comment =
        withProse(introduction.comment, question_->toPlainText().replace(u'\n', "\n\n").toStdString());
    game_.annotate(NodeId::Root, std::move(introduction));
}

void ChapterForm::keyPressEvent(QKeyEvent* event) {
    if (leavesField(*event))
        page_.setFocus();
    else
        QWidget::keyPressEvent(event);
}

MoveCues::MoveCues(GamePage& page)
    : QWidget(&page), page_(page), game_(page.match().game()), role_(mutedLabel(this)),
      accepted_(new QCheckBox(tr("Accept it too"), this)) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, look::tight, 0, 0);
    column->setSpacing(look::tight);
    column->addWidget(role_);
    column->addWidget(accepted_);
    accepted_->setFocusPolicy(Qt::TabFocus);
    note_ = addField(tr("What the pupil is told"), withProse);
    hint_ = addField(tr("A hint, if they ask"), [](std::string_view comment, std::string_view typed) {
        return withCue(comment, Cue::Hint, typed);
    });
    otherwise_ =
        addField(tr("Your reply to any other move"), [](std::string_view comment, std::string_view typed) {
            return withCue(comment, Cue::Otherwise, typed);
        });
    connect(accepted_, &QCheckBox::clicked, this, &MoveCues::acceptToo);
    connect(&game_, &Game::recordChanged, this, &MoveCues::showMove);
    connect(&game_, &Game::cursorMoved, this, &MoveCues::showMove);
    showMove();
}

QLineEdit*
MoveCues::addField(const QString& name,
                   const std::function<std::string(std::string_view comment, std::string_view typed)>& put) {
    auto* field = new QLineEdit(this);
    field->setAccessibleName(name);
    field->setPlaceholderText(name);
    field->setToolTip(name);
    field->setMaxLength(longestTextInForm);
    layout()->addWidget(field);
    connect(field, &QLineEdit::textEdited, this, [this, put](const QString& typed) {
        emit written();
        const QScopedValueRollback busy(busy_, true);
        Annotation annotation = game_.tree()[game_.cursor()].annotation;
        annotation.comment = put(annotation.comment, typed.toStdString());
        game_.annotate(game_.cursor(), std::move(annotation));
    });
    return field;
}

void MoveCues::showMove() {
    if (busy_)
        return;
    // Or the keyboard would go to whatever comes after a field that is hidden.
    if (isAncestorOf(window()->focusWidget()))
        page_.setFocus();
    const bool asks = isGamebook(game_.record().tags);
    setVisible(asks);
    if (!asks)
        return;
    for (QWidget* part : std::initializer_list<QWidget*>{accepted_, note_, hint_, otherwise_})
        part->hide();
    const Chapter chapter(game_.record());
    const NodeId node = game_.cursor();
    const Color solver = orientationOf(game_.record().tags).value_or(chapter.solver());
    const bool solverMoves = game_.position().sideToMove() == solver;
    if (node == NodeId::Root && !solverMoves) {
        role_->setText(game_.redoNode() ? tr("The pupil sees the first move being played.")
                                        : tr("Play the opponent's move first, and then the answer."));
    } else if (!isReachedByAnswers(chapter, solverMoves ? node : game_.tree()[node].parent)) {
        role_->setText(tr("The pupil is not asked for this."));
        showInField(*note_, proseOf(game_.tree()[node].annotation.comment));
    } else if (solverMoves) {
        showQuestion(chapter, node);
    } else {
        showSolversMove(chapter, node);
    }
}

void MoveCues::showQuestion(const Chapter& chapter, NodeId position) {
    if (!chapter.answerAt(position))
        return role_->setText(position == chapter.asked() ? tr("Play the answer on the board.")
                                                          : tr("Play the pupil's next move, or stop here."));
    role_->setText(tr("The pupil moves here. Play a wrong try to reply to it."));
    showInField(*hint_, chapter.cueAt(position, Cue::Hint));
    showInField(*otherwise_, chapter.cueAt(position, Cue::Otherwise));
}

void MoveCues::showSolversMove(const Chapter& chapter, NodeId move) {
    const Node& node = game_.tree()[move];
    const QString label = qt(numberedLabelOf(game_.tree(), move, Notation::San));
    const bool isFirst = chapter.answerAt(node.parent) == move;
    const bool isRight = chapter.roleOf(move) == Chapter::Role::Answer;
    if (isFirst)
        role_->setText(tr("%1 is the answer.").arg(label));
    else
        role_->setText((isRight ? tr("%1 is right too.") : tr("%1 is a wrong try.")).arg(label));
    // A mate that is as fast is right, whatever its mark.
    accepted_->setVisible(!isFirst && (!isRight || isMarkedRight(node.annotation)));
    accepted_->setChecked(isRight);
    showInField(*note_, proseOf(node.annotation.comment));
}

void MoveCues::acceptToo(bool accepted) {
    emit written();
    Annotation annotation = game_.tree()[game_.cursor()].annotation;
    std::erase_if(annotation.nags, judgesMove);
    if (accepted)
        annotation.nags.insert(annotation.nags.begin(), Nag::Good);
    game_.edit(Game::Edit::Note, [&] { game_.annotate(game_.cursor(), std::move(annotation)); });
}

void MoveCues::keyPressEvent(QKeyEvent* event) {
    if (leavesField(*event))
        page_.setFocus();
    else
        QWidget::keyPressEvent(event);
}

} // namespace sightline
