#pragma once

#include <QWidget>

class QScrollArea;
class QVBoxLayout;

namespace sightline {

/// A page with a square board, as large as fits, and a column of panels beside it.
class BoardPage : public QWidget {
    Q_OBJECT

public:
    explicit BoardPage(QWidget* parent);

    QSize minimumSizeHint() const override;

protected:
    /// `footerHeight` is how much taller than wide the board's widget is.
    void setBoard(QWidget* board, int footerHeight);
    QVBoxLayout& column() const { return *column_; }

    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    int narrowestColumn() const;
    void fitColumn();

    QWidget* board_ = nullptr;
    int footerHeight_ = 0;
    /// Scrolls only when more panels are open than fit.
    QScrollArea* scroller_;
    QWidget* panels_;
    QVBoxLayout* column_;
};

} // namespace sightline
