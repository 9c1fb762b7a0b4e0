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
    /// The least height at which it does not scroll, as wide as it is now.
    int heightForAll() const;
    void scrollTo(QWidget& part);

signals:
    /// Its size, or what is in the column, has changed.
    void refitted();

protected:
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    int leastHeightAt(int width) const;
    void fitContents();

    QScrollArea* scroller_;
    QWidget* contents_;
    QVBoxLayout* column_;
};

} // namespace sightline
