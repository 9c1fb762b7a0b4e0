#include "ui/features/progress/FormTables.h"

#include "chess/notation/Names.h"
#include "chess/notation/Phrase.h"
#include "data/text/QtText.h"
#include "teach/progress/SeasonSummary.h"
#include "ui/kit/Sections.h"
#include "ui/kit/TallyBar.h"
#include "ui/kit/Widgets.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QGridLayout>
#include <QLabel>

namespace sightline {
namespace {

/// A card with a name, a middle column and an accuracy in each row.
class FormTable {
    Q_DECLARE_TR_FUNCTIONS(FormTable)

public:
    FormTable(QLayout& layout, const QString& heading, const QString& middle) : grid_(new QGridLayout) {
        QVBoxLayout* section = addSection(layout, heading);
        section->addLayout(grid_);
        section->addStretch();
        grid_->setHorizontalSpacing(look::margin);
        grid_->setColumnStretch(1, 1);
        grid_->addWidget(unwrapped(mutedLabel(nullptr, middle)), 0, 1);
        grid_->addWidget(unwrapped(mutedLabel(nullptr, tr("Accuracy"))), 0, 2);
    }

    void add(const QString& name, QWidget* middle, const MeanAccuracy& accuracy) {
        const auto percent = accuracy.percent();
        const int row = grid_->rowCount();
        grid_->addWidget(unwrapped(plainLabel(nullptr, name)), row, 0);
        grid_->addWidget(middle, row, 1);
        grid_->addWidget(
            unwrapped(plainLabel(nullptr, percent ? tr("%1%").arg(*percent) : QStringLiteral("–"))), row, 2,
            Qt::AlignRight);
    }

    static void addAll(QVBoxLayout& column, const SeasonSummary& summary) {
        auto* row = new QHBoxLayout;
        row->setSpacing(look::margin);
        column.addLayout(row);
        FormTable colours(*row, tr("By colour"), tr("Won, drawn, lost"));
        for (const Color side : bothColors)
            colours.add(qt(nameOf(side)), resultsBar(summary.bySide[side].results),
                        summary.bySide[side].accuracy);
        colours.add(tr("Both"), resultsBar(summary.whole.results), summary.whole.accuracy);

        FormTable phases(*row, tr("By phase"), tr("Mistakes"));
        for (const Phase phase : allPhases) {
            const PhaseForm& form = summary.byPhase[phase];
            const QString mistakes =
                form.accuracy.games() > 0 ? QString::number(form.mistakes) : QStringLiteral("–");
            phases.add(qt(nameOf(phase)), plainLabel(nullptr, mistakes), form.accuracy);
        }
        row->setStretch(0, 1);
        row->setStretch(1, 1);

        if (summary.openings.empty())
            return;
        FormTable openings(column, tr("By opening"), tr("Won, drawn, lost"));
        const int most =
            std::max({1, summary.openings.front().form.finished(), summary.otherOpenings.finished()});
        for (const OpeningForm& each : summary.openings) {
            const QString name = each.side == Color::White ? tr("%1, as White") : tr("%1, as Black");
            openings.add(name.arg(each.name),
                         resultsBar(each.form.results, qreal{1} * each.form.finished() / most),
                         each.form.accuracy);
        }
        if (const Form& rest = summary.otherOpenings; rest.finished() > 0)
            openings.add(tr("All others"), resultsBar(rest.results, qreal{1} * rest.finished() / most),
                         rest.accuracy);
    }

private:
    static QLabel* unwrapped(QLabel* label) {
        label->setWordWrap(false);
        return label;
    }

    QGridLayout* grid_;
};

} // namespace

void addFormTables(QVBoxLayout& column, const SeasonSummary& summary) {
    FormTable::addAll(column, summary);
}

} // namespace sightline
