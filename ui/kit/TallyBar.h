#pragma once

#include "ui/kit/ShareBar.h"

#include <QWidget>

#include <vector>

namespace sightline {

struct Tally;

/// A bar of counts, one line high.
class TallyBar final : public QWidget {
public:
    /// `length` is the part of its width that the bar takes.
    TallyBar(std::vector<Share> shares, qreal length, const QString& meaning);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<Share> shares_;
    qreal length_;
};

/// The ink, thinned with the colour of a card.
QColor barColour(const QColor& ink, float strength);

/// Games won, drawn and lost. One game makes no bar, and is put in words.
QWidget* resultsBar(const Tally& results, qreal length = 1);

} // namespace sightline
