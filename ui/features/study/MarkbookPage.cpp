#include "ui/features/study/MarkbookPage.h"

#include "chess/notation/Phrase.h"
#include "chess/pgn/Merge.h"
#include "data/text/QtText.h"
#include "ui/board/BoardView.h"
#include "ui/features/study/MarkbookPrinter.h"
#include "ui/kit/EmptyState.h"
#include "ui/kit/Surface.h"
#include "ui/kit/Widgets.h"
#include "ui/shell/PreviewDialog.h"
#include "ui/shell/Requests.h"
#include "ui/shell/Workspace.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QTableWidget>

namespace sightline {
namespace {

constexpr std::size_t mostMissesNamed = 4;
constexpr qsizetype mostPupilsNamed = 3;
constexpr qsizetype longestPupilShown = 24;
constexpr qsizetype mostRefusalsInView = 5;

QColor tintOfWork(const std::optional<Work>& work) {
    if (!work)
        return Qt::transparent;
    const bool isSolved = work->outcome == Work::Outcome::Solved;
    QColor tint = isSolved ? look::colours().good : look::colours().bad;
    tint.setAlphaF(isSolved && work->misses + work->hints > 0 ? 0.08F : 0.2F);
    return tint;
}

} // namespace

MarkbookPage::MarkbookPage(const Workspace& workspace)
    : ListPage({}, &workspace.pages), workspace_(workspace), taken_(plainLabel(this)),
      refused_(problemLabel(this)),
      empty_(
          new EmptyState("friend", tr("No results yet"),
                         tr("Give your pupils the study's file, and drop the files that they hand in here. "
                            "Players on this computer appear by themselves."),
                         this)),
      filled_(new QWidget(this)), table_(new QTableWidget(this)),
      exercise_(styledLabel(this, {}, look::Type::Heading)), board_(new BoardView(workspace.art, this)),
      misses_(plainLabel(this)) {
    buildButtons();
    table_->setAccessibleName(tr("Results"));
    table_->setFrameShape(QFrame::NoFrame);
    table_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table_->setSelectionMode(QAbstractItemView::NoSelection);
    table_->setTabKeyNavigation(false);
    table_->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    table_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table_->horizontalHeader()->setMinimumSectionSize(
        fontMetrics().horizontalAdvance(QStringLiteral("00000000")));
    table_->verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    board_->setFocusPolicy(Qt::NoFocus);
    misses_->setAlignment(Qt::AlignTop);
    setFocusProxy(table_);

    auto* tableCard = new Surface(filled_);
    auto* inTableCard = new QVBoxLayout(tableCard);
    inTableCard->addWidget(table_);
    auto* boardCard = new Surface(filled_);
    auto* inBoardCard = new QVBoxLayout(boardCard);
    inBoardCard->addWidget(exercise_);
    inBoardCard->addWidget(board_);
    inBoardCard->addWidget(misses_, 1);
    auto* row = new QHBoxLayout(filled_);
    row->setContentsMargins({});
    row->addWidget(tableCard, 1);
    row->addWidget(boardCard);
    body().addWidget(taken_);
    body().addWidget(refused_);
    body().addWidget(empty_, 1);
    body().addWidget(filled_, 1);

    connect(table_, &QTableWidget::currentCellChanged, this, &MarkbookPage::showExercise);
    connect(table_->horizontalHeader(), &QHeaderView::sectionClicked, this,
            [this](int column) { table_->setCurrentCell(0, column); });
}

void MarkbookPage::buildButtons() {
    const auto addResults = [this] {
        for (const QString& path :
             workspace_.filesToOpen(tr("Homework results (*.results)") + ";;" + tr("All files (*)")))
            workspace_.actions.request(TakeResults{path});
    };
    const auto print = [this] {
        PreviewDialog dialog(tr("Results"), &workspace_.window);
        dialog.showPages([marks = marks_](Progress&) { return pagesOf(marks); });
        if (workspace_.prompts.run(dialog))
            dialog.deliverPages(workspace_, tr("Results of %1").arg(marks_.title));
    };
    const auto exportCsv = [this] {
        deliver(workspace_, {tr("Results of %1").arg(marks_.title), QStringLiteral("csv"),
                             tr("Tables (*.csv)"), [marks = marks_](Progress&) {
                                 return QByteArray::fromStdString(marks.csv(QLocale::system()));
                             }});
    };
    outputs_ = {pushButton(this, tr("Print…"), nullptr, print),
                pushButton(this, tr("Save as CSV…"), nullptr, exportCsv)};
    handlers().bind("print", {print});

    header().addWidget(primaryButton(this, tr("Add Results…"), "new", addResults));
    remove_ = pushButton(this, tr("Remove"), nullptr, [] {});
    remove_->setMenu(new QMenu(remove_));
    header().addWidget(remove_);
    for (QWidget* output : std::as_const(outputs_))
        header().addWidget(output);
    header().addWidget(pushButton(this, tr("Back"), "previous", [this] { emit closed(); }));
}

void MarkbookPage::resizeEvent(QResizeEvent* /*event*/) {
    const int side = std::min(width() * 27 / 100, height() / 2) / 8 * 8;
    board_->setFixedSize(side, side);
    for (QLabel* label : {exercise_, misses_})
        label->setFixedWidth(side);
}

void MarkbookPage::showMarks(std::shared_ptr<const Study> study, Markbook marks,
                             const QStringList& received) {
    table_->clear();
    study_ = std::move(study);
    marks_ = std::move(marks);
    setTitle(fontMetrics().elidedText(marks_.title, Qt::ElideRight, 12 * fontMetrics().height()));
    showReceipts({}, {});
    const bool hasPupils = !marks_.rows.empty();
    empty_->setVisible(!hasPupils);
    filled_->setVisible(hasPupils);
    for (QWidget* output : std::as_const(outputs_))
        output->setEnabled(hasPupils);
    remove_->menu()->clear();
    for (const Markbook::Row& row : marks_.rows) {
        if (!received.contains(row.id))
            continue;
        const QString name = row.pupil.left(longestPupilShown).replace(u'&', "&&");
        const QString solved = tr("%1 of %2").arg(row.solved()).arg(marks_.exercises.size());
        // Queued, because the answer makes this menu anew.
        connect(
            remove_->menu()->addAction(name + " – " + solved), &QAction::triggered, this,
            [this, id = row.id] { emit removalWanted(id); }, Qt::QueuedConnection);
    }
    remove_->setVisible(!remove_->menu()->isEmpty());
    if (hasPupils)
        fillTable();
}

void MarkbookPage::showReceipts(const QStringList& pupils, const QStringList& refusals) {
    taken_->setText(tr("Handed in: %1.").arg(pupils.join(QStringLiteral(", "))));
    taken_->setVisible(!pupils.isEmpty());
    refused_->setText(refusals.join(refusals.size() > mostRefusalsInView ? u' ' : u'\n'));
    refused_->setVisible(!refusals.isEmpty());
}

/// The last row sums each exercise up. The one that most pupils went wrong in is chosen.
void MarkbookPage::fillTable() {
    const auto pupils = static_cast<int>(marks_.rows.size());
    const auto exercises = static_cast<int>(marks_.exercises.size());
    table_->setRowCount(pupils + 1);
    table_->setColumnCount(exercises);
    const auto put = [this](int row, int column, const QString& text) {
        auto* item = new QTableWidgetItem(text);
        item->setTextAlignment(Qt::AlignCenter);
        table_->setItem(row, column, item);
        return item;
    };
    QStringList names;
    for (const Markbook::Row& row : marks_.rows) {
        for (int column = 0; const std::optional<Work>& work : row.works) {
            QTableWidgetItem* item = put(static_cast<int>(names.size()), column++, cellOfWork(work));
            item->setBackground(tintOfWork(work));
            item->setToolTip(outcomeInWords(work));
            item->setData(Qt::AccessibleTextRole, outcomeInWords(work) + u' ' + effortInWords(work));
        }
        names << row.pupil.left(longestPupilShown) + u'\n' + tr("%1 of %2").arg(row.solved()).arg(exercises);
    }
    table_->setVerticalHeaderLabels(names << tr("Solved by") + u'\n' + tr("Wrong move"));

    int hardest = 0;
    int mostMissed = 0;
    for (int column = 0; column < exercises; ++column) {
        const auto number = static_cast<std::size_t>(column);
        const std::vector<Markbook::CommonMiss> misses = marks_.missesIn(number);
        put(pupils, column,
            tr("%1 of %2").arg(marks_.solvedBy(number)).arg(pupils) + u'\n' +
                (misses.empty() ? QStringLiteral("–") : misses.front().text()));
        auto* head = new QTableWidgetItem(QString::number(column + 1));
        head->setToolTip(plainToolTip(marks_.exercises[column]));
        table_->setHorizontalHeaderItem(column, head);
        if (!misses.empty() && misses.front().pupils > mostMissed) {
            mostMissed = misses.front().pupils;
            hardest = column;
        }
    }
    table_->setCurrentCell(pupils, hardest);
}

void MarkbookPage::showExercise() {
    if (table_->currentColumn() < 0)
        return;
    const auto number = static_cast<std::size_t>(table_->currentColumn());
    const Chapter& chapter = study_->exercises.at(number).chapter;
    const std::vector<Markbook::CommonMiss> misses = marks_.missesIn(number);
    const Position& position = misses.empty() ? chapter.position() : misses.front().wrong.position;
    BoardViewState shown = BoardViewState::of(position, Move());
    shown.bottom = position.sideToMove();
    const auto asked = nodeWith(chapter.tree(), position.key());
    if (const auto answer = asked ? chapter.answerAt(*asked) : std::nullopt) {
        const Move move = chapter.tree()[*answer].move;
        shown.marks.push_back({move.from(), move.destination(), Ink::Green});
    }
    QStringList lines{misses.empty() ? tr("Nobody played a wrong move.")
                                     : tr("Wrong moves, the first in red:")};
    for (std::size_t rank = 0; rank < std::min(misses.size(), mostMissesNamed); ++rank) {
        const Markbook::CommonMiss& miss = misses[rank];
        QStringList names;
        for (const Markbook::Row& row : marks_.rows)
            if (row.works[number] && std::ranges::count(row.works[number]->wrongMoves, miss.wrong) > 0)
                names << row.pupil.left(longestPupilShown);
        const QString who = names.size() > mostPupilsNamed ? qt(counted("%1 pupil", "%1 pupils", miss.pupils))
                                                           : names.join(", ");
        lines << miss.text() + " – " + who;
        if (rank == 0)
            shown.marks.push_back({miss.wrong.move.from(), miss.wrong.move.destination(), Ink::Red});
    }
    exercise_->setText(QStringLiteral("%1. %2").arg(QString::number(number + 1),
                                                    marks_.exercises[table_->currentColumn()].left(60)));
    misses_->setText(lines.join(u'\n'));
    board_->board().show(std::move(shown), PieceLayer::Motion::Jump);
}

} // namespace sightline
