#pragma once

#include "ui/shell/Page.h"

class QVBoxLayout;

namespace sightline {

/// A page with a square board, as large as fits, and something beside it.
class BoardPage : public Page {
    Q_OBJECT

public:
    using Page::Page;

    QSize minimumSizeHint() const override;

protected:
    /// What the board and its side have between them.
    struct Room {
        int width;
        int height;
        /// The board's side, with only the narrowest column beside it.
        int largestBoard;
    };
    struct Widths {
        int least, most;
    };

    /// `footerHeight` is how much taller than wide the board's widget is.
    void setBoard(QWidget* board, int footerHeight);
    void setSide(QWidget* side) { side_ = side; }
    /// For a page that sets no side of its own: a card, which scrolls only if it must.
    QVBoxLayout& column();

    /// Called whenever the page is laid out.
    virtual Widths planSide(const Room& room);
    void arrange();
    void resizeEvent(QResizeEvent* event) override;

    /// Widths are counted in lines of text, so that they grow with it.
    int lines(int count) const { return count * fontMetrics().height(); }

private:
    QWidget* board_ = nullptr;
    int footerHeight_ = 0;
    QWidget* side_ = nullptr;
    QVBoxLayout* column_ = nullptr;
};

} // namespace sightline
