#include "ui/kit/TallyBar.h"

#include "data/players/MyGames.h"
#include "ui/art/Theme.h"

#include <QPainter>

namespace sightline {

TallyBar::TallyBar(std::vector<Share> shares, qreal length, const QString& meaning)
    : shares_(std::move(shares)), length_(length) {
    setFixedHeight(fontMetrics().height() + 2);
    setMinimumWidth(4 * height());
    setAccessibleName(meaning);
    setToolTip(meaning);
}

void TallyBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const qreal length = std::max<qreal>(2 * height(), (width() - 1) * length_);
    paintShares(painter, {0.5, 0.5, length, height() - 1.0}, shares_, ShareLabels::Counts);
}

TallyBar* resultsBar(const Tally& results, qreal length) {
    const std::vector<Share> shares{{results.won, theme::ink(Ink::Green)},
                                    {results.drawn, theme::drawn},
                                    {results.lost, theme::ink(Ink::Red)}};
    const QString meaning =
        TallyBar::tr("%1 won, %2 drawn, %3 lost").arg(results.won).arg(results.drawn).arg(results.lost);
    return new TallyBar(shares, length, meaning);
}

} // namespace sightline
