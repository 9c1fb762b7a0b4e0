#pragma once

#include "ui/kit/Surface.h"

class QScrollArea;
class QVBoxLayout;

namespace sightline {

/// A card with a column in it, which scrolls only when even its least height does not fit.
class ScrollingCard : public Surface {
    Q_OBJECT

public:
    explicit ScrollingCard(QWidget* parent);

    QVBoxLayout& column() const { return *column_; }

protected:
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fitContents();

    QScrollArea* scroller_;
    QWidget* contents_;
    QVBoxLayout* column_;
};

} // namespace sightline
