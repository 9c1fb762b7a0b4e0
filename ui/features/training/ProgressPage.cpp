#include "ui/features/training/ProgressPage.h"

#include "engine/Levels.h"
#include "library/QtText.h"
#include "notation/Phrase.h"
#include "ui/art/Theme.h"
#include "ui/kit/ShareBar.h"
#include "ui/kit/Widgets.h"

#include <QFormLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace sightline {
namespace {

class TallyBar final : public QWidget {
public:
    /// `length` is the part of its width that the bar takes.
    TallyBar(std::vector<Share> shares, qreal length, const QString& meaning)
        : shares_(std::move(shares)), length_(length) {
        setFixedHeight(fontMetrics().height() + 2);
        setAccessibleName(meaning);
        setToolTip(meaning);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        const qreal length = std::max<qreal>(2 * height(), (width() - 1) * length_);
        paintShares(painter, {0.5, 0.5, length, height() - 1.0}, shares_, ShareLabels::Counts);
    }

private:
    std::vector<Share> shares_;
    qreal length_;
};

void clearRows(QFormLayout& form) {
    while (form.rowCount() > 0)
        form.removeRow(0);
}

} // namespace

ProgressPage::ProgressPage(QWidget* parent)
    : Page(parent), results_(new QFormLayout), motifs_(new QFormLayout),
      practise_(pushButton(this, {}, "learn", [this] { emit practiceRequested(); })) {
    auto* top = new QHBoxLayout;
    top->addWidget(headingLabel(this, tr("My progress"), 1.4), 1);
    top->addWidget(practise_);
    top->addWidget(pushButton(this, tr("My games"), "open", [this] { emit gamesRequested(); }));
    top->addWidget(pushButton(this, tr("Back to the board"), "previous", [this] { emit closed(); }));

    auto* halves = new QHBoxLayout;
    halves->setSpacing(40);
    const auto addHalf = [&](const QString& heading, const QString& note, QFormLayout* form) {
        auto* half = new QVBoxLayout;
        half->setSpacing(6);
        half->addWidget(headingLabel(this, heading));
        half->addWidget(mutedLabel(this, note));
        half->addLayout(form);
        half->addStretch();
        halves->addLayout(half, 1);
    };
    addHalf(tr("Against the machine"), tr("Games won, drawn and lost, in that order"), results_);
    addHalf(tr("What you miss most"), tr("From the games that you have reviewed"), motifs_);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 14, 20, 14);
    layout->addLayout(top);
    layout->addSpacing(14);
    layout->addLayout(halves);
}

void ProgressPage::showProgress(const std::map<int, Tally>& results, const Deck& deck) {
    showResults(results);
    showMotifs(deck);
    const std::size_t due = deck.dueOn(QDate::currentDate()).size();
    practise_->setText(tr("Practise (%1 due)").arg(due));
    practise_->setEnabled(due > 0);
}

void ProgressPage::showResults(const std::map<int, Tally>& results) {
    clearRows(*results_);
    for (const auto& [level, tally] : results)
        results_->addRow(
            QStringLiteral("%1. %2").arg(level).arg(qt(translated(nameOfLevel(level)))),
            new TallyBar({{tally.won, theme::ink(Ink::Green)},
                          {tally.drawn, theme::drawn},
                          {tally.lost, theme::ink(Ink::Red)}},
                         1, tr("%1 won, %2 drawn, %3 lost").arg(tally.won).arg(tally.drawn).arg(tally.lost)));
    if (results.empty())
        results_->addRow(plainLabel(this, tr("Finish a game against the machine, and it will show here.")));
}

void ProgressPage::showMotifs(const Deck& deck) {
    clearRows(*motifs_);
    const auto counts = deck.motifCounts();
    for (const auto& [motif, count] : counts)
        motifs_->addRow(qt(headingOf(motif)),
                        new TallyBar({{count, theme::ink(Ink::Blue)}},
                                     static_cast<qreal>(count) / static_cast<qreal>(deck.cards().size()),
                                     QString::number(count)));
    if (counts.empty())
        motifs_->addRow(
            plainLabel(this, tr("Review one of your games, and its mistakes will collect here.")));
}

void ProgressPage::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape)
        emit closed();
    else
        QWidget::keyPressEvent(event);
}

} // namespace sightline
