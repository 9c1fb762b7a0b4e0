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

/// Games won, drawn and lost.
TallyBar* resultsBar(const Tally& results, qreal length = 1);

} // namespace sightline
