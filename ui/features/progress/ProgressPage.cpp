#include "ui/features/progress/ProgressPage.h"

#include "chess/notation/Phrase.h"
#include "data/text/QtText.h"
#include "engine/search/Levels.h"
#include "ui/features/progress/FormTables.h"
#include "ui/features/progress/SeasonBar.h"
#include "ui/features/progress/WeekChart.h"
#include "ui/kit/Sections.h"
#include "ui/kit/TallyBar.h"
#include "ui/kit/Widgets.h"

#include <QEvent>
#include <QFormLayout>
#include <QLabel>
#include <QMenu>
#include <QPainter>
#include <QPushButton>

namespace sightline {
namespace {

/// An empty track that fills as stars are won.
class StarsWonBar final : public QWidget {
public:
    StarsWonBar(int won, int all)
        : share_(static_cast<qreal>(won) / all), figures_(ProgressPage::tr("%1 of %2").arg(won).arg(all)) {
        setFixedHeight(fontMetrics().height() + 2);
        setMinimumWidth(fontMetrics().horizontalAdvance(figures_) + height());
        setAccessibleName(ProgressPage::tr("%1 of %2 stars").arg(won).arg(all));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        constexpr int radius = 4;
        QPainter painter(this);
        look::paintRounded(painter, rect(), radius, look::colours().wash());
        painter.setClipRect(QRectF(0, 0, width() * share_, height()));
        look::paintRounded(painter, rect(), radius, barColour(look::colours().accent, 0.4F));
        painter.setClipping(false);
        painter.setPen(palette().color(QPalette::WindowText));
        painter.drawText(rect(), Qt::AlignCenter, figures_);
    }

private:
    qreal share_;
    QString figures_;
};

QFormLayout& addTable(QLayout& row, const QString& heading, const QString& note) {
    QVBoxLayout* section = addSection(row, heading);
    auto* table = new QFormLayout;
    table->setRowWrapPolicy(QFormLayout::WrapLongRows);
    section->addWidget(mutedLabel(nullptr, note));
    section->addLayout(table);
    section->addStretch();
    return *table;
}

QHBoxLayout& addRowOfCards(QVBoxLayout& column) {
    auto* row = new QHBoxLayout;
    row->setSpacing(look::margin);
    column.addLayout(row);
    return *row;
}

void shareEvenly(QHBoxLayout& row) {
    for (int index = 0; index < row.count(); ++index)
        row.setStretch(index, 1);
}

/// A part of the page that is filled again and again.
QVBoxLayout* addRefilledPart(QVBoxLayout& column) {
    auto* part = new QWidget;
    auto* inside = new QVBoxLayout(part);
    inside->setContentsMargins({});
    inside->setSpacing(look::margin);
    column.addWidget(part);
    return inside;
}

} // namespace

ProgressPage::ProgressPage(SeasonKeeper& keeper, QWidget* parent)
    : ListPage(tr("My progress"), parent), sources_(new QMenu(this)), weekChooser_(new WeekChooser(this)) {
    QPushButton* add = pushButton(this, tr("Add games"), "open", [] {});
    connect(add, &QPushButton::clicked, this,
            [this, add] { sources_->popup(add->mapToGlobal(add->rect().bottomLeft())); });
    header().addWidget(add);
    header().addWidget(pushButton(this, tr("The family"), "friend", [this] { emit familyRequested(); }));
    body().addWidget(new SeasonBar(keeper, this));

    QVBoxLayout* column = addScrollingColumn(body());
    suggestions_ = addRefilledPart(*column);
    week_ = addRefilledPart(*addSection(*column, weekChooser_));
    longerView_ = addRefilledPart(*column);
    column->addStretch();
    connect(weekChooser_, &WeekChooser::chosen, this, &ProgressPage::weekChosen);
}

void ProgressPage::changeEvent(QEvent* event) {
    ListPage::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        emit coloursChanged();
}

QDate ProgressPage::lastDayOfWeek() const {
    return weekChooser_->lastDay();
}

void ProgressPage::showWeek(const Week& week) {
    clearLayout(*week_);
    week_->addWidget(new WeekChart(week));
}

bool ProgressPage::figuresHaveKeyboard() const {
    const QWidget* focus = window()->focusWidget();
    return suggestions_->parentWidget()->isAncestorOf(focus) ||
           longerView_->parentWidget()->isAncestorOf(focus);
}

void ProgressPage::showFigures(const Figures& figures, const Logbook& logbook) {
    if (figuresHaveKeyboard())
        setFocus();
    // In a part that is shown, each new card would lay out the whole page again.
    longerView_->parentWidget()->hide();
    clearLayout(*suggestions_);
    clearLayout(*longerView_);
    addSuggestions(figures.suggestions);
    addSeason(figures);

    if (figures.showsRatings) {
        QHBoxLayout& ratings = addRowOfCards(*longerView_);
        addRating(ratings, tr("Puzzle rating"), figures.puzzles,
                  tr("Solve a puzzle, and your rating will show here."));
        addRating(ratings, tr("Playing rating"), figures.games,
                  tr("Finish a game without takebacks or hints, and your rating will show here."));
        shareEvenly(ratings);
    }

    QHBoxLayout& tables = addRowOfCards(*longerView_);
    addCourse(tables, logbook);
    addResults(tables, figures.season.byLevel);
    shareEvenly(tables);
    longerView_->parentWidget()->show();
}

void ProgressPage::addSuggestions(const std::vector<Suggestion>& suggestions) {
    suggestions_->addWidget(mutedLabel(this, tr("Three things to work on")));
    QHBoxLayout& row = addRowOfCards(*suggestions_);
    for (const Suggestion& item : suggestions) {
        QVBoxLayout* section = addSection(row, item.title);
        QPushButton* start = pushButton(this, tr("Start"), "play", item.start);
        start->setAccessibleDescription(item.title);
        setPrimary(start, &item == &suggestions.front());
        section->addWidget(plainLabel(this, item.evidence));
        section->addStretch();
        section->addWidget(start, 0, Qt::AlignLeft);
    }
    shareEvenly(row);
}

void ProgressPage::addSeason(const Figures& figures) {
    if (figures.season.whole.finished() == 0 && figures.season.mistakes.empty()) {
        addSection(*longerView_, tr("Learn from your own games"))
            ->addWidget(mutedLabel(
                this,
                tr("The games that you finish here count by themselves. Press Add games for those "
                   "on lichess, on chess.com or in a file, and the coach tells you what keeps going wrong.")));
        return;
    }
    const MistakeButtons buttons{[this](const MistakeSet& set) { emit positionsRequested(set); },
                                 [this](const MistakeSet& set) { emit practiceRequested(set); }};
    addMistakesCard(*longerView_, figures.season, buttons);
    addHabitsCard(*longerView_, figures.season, buttons);
    addRepertoireCard(*longerView_, figures.repertoire,
                      [this](const RepertoireUse::Exit& way) { emit exitChosen(way); });
    addFormTables(*longerView_, figures.season);
}

void ProgressPage::addRating(QLayout& row, const QString& heading, const RatingHistory& history,
                             const QString& ifNone) {
    QVBoxLayout* section = addSection(row, heading);
    if (history.empty())
        section->addWidget(mutedLabel(this, ifNone));
    else
        section->addWidget(new RatingChart(history));
    section->addStretch();
}

void ProgressPage::addCourse(QLayout& row, const Logbook& logbook) {
    QFormLayout& table = addTable(row, tr("Your course"), tr("Stars won"));
    for (const std::string& chapter : chapters()) {
        int won = 0;
        int all = 0;
        for (const Stage& stage : stages()) {
            if (stage.chapter != chapter)
                continue;
            won += logbook.stars(stage);
            all += 3 * static_cast<int>(stage.lessons.size());
        }
        table.addRow(qt(translated(chapter)), new StarsWonBar(won, all));
    }
}

void ProgressPage::addResults(QLayout& row, const std::map<int, Tally>& results) {
    QFormLayout& table =
        addTable(row, tr("Against the machine"),
                 results.empty() ? tr("Finish a game against the machine, and it will show here.")
                                 : tr("Games won, drawn and lost, in that order"));
    for (const auto& [level, tally] : results)
        table.addRow(QStringLiteral("%1. %2").arg(level).arg(qt(translated(nameOfLevel(level)))),
                     resultsBar(tally));
}

} // namespace sightline
