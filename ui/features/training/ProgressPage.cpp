#include "ui/features/training/ProgressPage.h"

#include "chess/notation/Phrase.h"
#include "data/text/QtText.h"
#include "engine/search/Levels.h"
#include "ui/art/Theme.h"
#include "ui/kit/Sections.h"
#include "ui/kit/ShareBar.h"
#include "ui/kit/TallyBar.h"
#include "ui/kit/Widgets.h"

#include <QFormLayout>
#include <QLabel>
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
        QColor fill = theme::ink(Ink::Green);
        fill.setAlpha(130); // so that the figures can be read across its edge
        QPainter painter(this);
        look::paintRounded(painter, rect(), radius, look::colours().wash());
        painter.setClipRect(QRectF(0, 0, width() * share_, height()));
        look::paintRounded(painter, rect(), radius, fill);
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

void shareEvenly(QHBoxLayout& row) {
    for (int index = 0; index < row.count(); ++index)
        row.setStretch(index, 1);
}

} // namespace

ProgressPage::ProgressPage(QWidget* parent)
    : ListPage(tr("My progress"), parent), column_(addScrollingColumn(body())) {
    header().addWidget(pushButton(this, tr("My games"), "games", [this] { emit gamesRequested(); }));
    header().addWidget(pushButton(this, tr("Your course"), "learn", [this] { emit courseRequested(); }));
}

void ProgressPage::showProgress(const Figures& figures, const Learner& learner) {
    clearLayout(*column_);
    addAdvice(figures.advice);

    QHBoxLayout& ratings = addRow();
    addRating(ratings, tr("Puzzle rating"), figures.puzzles,
              tr("Solve a puzzle, and your rating will show here."));
    addRating(ratings, tr("Playing rating"), figures.games,
              tr("Finish a game without takebacks or hints, and your rating will show here."));
    shareEvenly(ratings);

    QHBoxLayout& tables = addRow();
    addCourse(tables, learner.logbook());
    addResults(tables, figures.results);
    addMotifs(tables, learner.deck());
    shareEvenly(tables);
    column_->addStretch();
}

QHBoxLayout& ProgressPage::addRow() {
    auto* row = new QHBoxLayout;
    row->setSpacing(look::margin);
    column_->addLayout(row);
    return *row;
}

void ProgressPage::addAdvice(const std::vector<Advice>& advice) {
    column_->addWidget(mutedLabel(this, tr("Three things to work on")));
    QHBoxLayout& row = addRow();
    for (const Advice& item : advice) {
        QVBoxLayout* section = addSection(row, item.title);
        QPushButton* start = pushButton(this, tr("Start"), "play", [this, item] { emit adviceTaken(item); });
        start->setAccessibleDescription(item.title);
        setPrimary(start, &item == &advice.front());
        section->addWidget(plainLabel(this, item.reason));
        section->addStretch();
        section->addWidget(start, 0, Qt::AlignLeft);
    }
    shareEvenly(row);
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

void ProgressPage::addMotifs(QLayout& row, const Deck& deck) {
    const auto counts = deck.motifCounts();
    QFormLayout& table =
        addTable(row, tr("What you miss most"),
                 counts.empty() ? tr("Review one of your games, and its mistakes will collect here.")
                                : tr("From the games that you have reviewed"));
    for (const auto& [motif, count] : counts)
        table.addRow(qt(headingOf(motif)),
                     new TallyBar({{count, theme::ink(Ink::Blue)}},
                                  static_cast<qreal>(count) / static_cast<qreal>(deck.cards().size()),
                                  QString::number(count)));
}

} // namespace sightline
