#include "ui/features/study/ChapterList.h"

#include "teach/study/Study.h"
#include "ui/art/Icons.h"
#include "ui/kit/Widgets.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace sightline {

ChapterList::ChapterList(QWidget* parent) : QWidget(parent), list_(new QListWidget(this)) {
    setEnabled(false);
    list_->setAccessibleName(tr("Chapters"));
    list_->setFrameShape(QFrame::NoFrame);
    list_->setFocusPolicy(Qt::TabFocus);
    list_->setUniformItemSizes(true);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setDragDropMode(QAbstractItemView::InternalMove);
    list_->setMinimumHeight(3 * fontMetrics().height());
    scrollByTouch(list_);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(look::tight);
    column->addLayout(buildEditingRow());
    column->addWidget(list_, 1);
    column->addWidget(buildHomeworkButtons());

    const auto choose = [this](const QModelIndex& index) {
        if (const auto entry = static_cast<std::size_t>(index.row()); entry != shown_)
            emit chosen(entry);
    };
    connect(list_, &QListWidget::clicked, this, choose);
    connect(list_, &QListWidget::activated, this, choose);
    // `before` counts the row that is taken out.
    connect(
        list_->model(), &QAbstractItemModel::rowsMoved, this,
        [this](const QModelIndex&, int from, int, const QModelIndex&, int before) {
            const int to = before > from ? before - 1 : before;
            emit moved(static_cast<std::size_t>(from), static_cast<std::size_t>(to));
        },
        Qt::QueuedConnection);
}

QLayout* ChapterList::buildEditingRow() {
    auto* sources = new QMenu(this);
    sources->addAction(tr("Set Up a Position…"), this, &ChapterList::positionWanted);
    sources->addAction(tr("From the Usual Start"), this, &ChapterList::usualStartWanted);
    sources->addSeparator();
    sources->addAction(tr("Puzzles…"), this, [this] { emit pickingWanted(ChapterSource::Puzzles); });
    sources->addAction(tr("Famous Games…"), this, [this] { emit pickingWanted(ChapterSource::FamousGames); });
    sources->addAction(tr("A Pupil's Mistakes…"), this,
                       [this] { emit pickingWanted(ChapterSource::Mistakes); });
    QPushButton* add = pushButton(this, tr("Add"), "new", [] {});
    add->setMenu(sources);

    auto* row = new QHBoxLayout;
    row->setSpacing(0);
    row->addWidget(add);
    row->addStretch();
    const auto addButton = [&](const char* iconName, const QString& text, const std::function<void()>& run) {
        auto* action = new QAction(icon(iconName), text, this);
        connect(action, &QAction::triggered, this, run);
        row->addWidget(flatButton(this, action));
        return action;
    };
    addButton("note", tr("Rename the study"), [this] { emit renamingWanted(); });
    up_ = addButton("up", tr("Move this chapter up"), [this] { emit moved(shown_, shown_ - 1); });
    down_ = addButton("down", tr("Move this chapter down"), [this] { emit moved(shown_, shown_ + 1); });
    remove_ = addButton("trash", tr("Delete this chapter"), [this] { emit removalWanted(); });
    return row;
}

QWidget* ChapterList::buildHomeworkButtons() {
    homework_ = new QWidget(this);
    auto* ways = new QMenu(this);
    ways->addAction(tr("Print the Worksheet…"), this, &ChapterList::printWanted);
    ways->addAction(tr("Give It to Players Here…"), this, &ChapterList::givingWanted);
    ways->addAction(tr("Do It as My Homework"), this, &ChapterList::homeworkWanted);
    QPushButton* sheet = pushButton(homework_, tr("Homework"), nullptr, [] {});
    sheet->setMenu(ways);

    auto* row = new QHBoxLayout;
    row->addWidget(sheet);
    row->addWidget(pushButton(homework_, tr("Results"), nullptr, [this] { emit resultsWanted(); }));
    auto* column = new QVBoxLayout(homework_);
    column->setContentsMargins({});
    column->setSpacing(look::tight);
    column->addWidget(
        primaryButton(homework_, tr("Try It as a Pupil"), "play", [this] { emit trialWanted(); }));
    column->addLayout(row);
    homework_->hide();
    return homework_;
}

void ChapterList::showStudy(const Study& study, std::size_t shown) {
    const auto count = static_cast<int>(study.entries.size());
    while (list_->count() > count)
        delete list_->takeItem(list_->count() - 1);
    while (list_->count() < count)
        list_->addItem(QString());

    const QIcon toSolve = icon("puzzles");
    const QIcon toRead = icon("note");
    auto exercise = study.exercises.begin();
    for (std::size_t index = 0; const Study::Entry& entry : study.entries) {
        const bool isExercise = exercise != study.exercises.end() && exercise->entry == index;
        exercise += isExercise ? 1 : 0;
        QListWidgetItem& item = *list_->item(static_cast<int>(index++));
        const QString name = entry.name.left(100);
        item.setText(entry.lacksAnswer ? tr("%1 (no answer yet)").arg(name) : name);
        item.setToolTip(plainToolTip(item.text()));
        item.setIcon(isExercise || entry.lacksAnswer ? toSolve : toRead);
    }
    shown_ = shown;
    list_->setCurrentRow(static_cast<int>(shown));
    up_->setEnabled(shown > 0);
    down_->setEnabled(shown + 1 < study.entries.size());
    remove_->setEnabled(count > 1);
    homework_->setVisible(!study.exercises.empty() ||
                          std::ranges::any_of(study.entries, &Study::Entry::lacksAnswer));
    setEnabled(true);
}

} // namespace sightline
