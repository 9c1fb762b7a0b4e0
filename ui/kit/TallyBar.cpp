#include "ui/kit/TallyBar.h"

#include "data/players/MyGames.h"
#include "ui/kit/Widgets.h"

#include <QLabel>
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

QColor barColour(const QColor& ink, float strength) {
    const QColor card = look::colours().card;
    const auto mixed = [strength](float own, float ground) {
        return own * strength + ground * (1 - strength);
    };
    return QColor::fromRgbF(mixed(ink.redF(), card.redF()), mixed(ink.greenF(), card.greenF()),
                            mixed(ink.blueF(), card.blueF()));
}

QWidget* resultsBar(const Tally& results, qreal length) {
    const look::Colours& colours = look::colours();
    const std::vector<Share> shares{{results.won, colours.accent},
                                    {results.drawn, barColour(colours.text, 0.14F)},
                                    {results.lost, barColour(colours.bad, 0.35F)}};
    const QString meaning =
        TallyBar::tr("%1 won, %2 drawn, %3 lost").arg(results.won).arg(results.drawn).arg(results.lost);
    if (const int games = results.won + results.drawn + results.lost; games < 2)
        return mutedLabel(nullptr, games == 0 ? QStringLiteral("–") : meaning);
    return new TallyBar(shares, length, meaning);
}

} // namespace sightline
