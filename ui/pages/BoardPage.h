#pragma once

#include <QWidget>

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

private:
    int narrowestColumn() const;

    QWidget* board_ = nullptr;
    int footerHeight_ = 0;
    QWidget* panels_;
    QVBoxLayout* column_;
};

} // namespace sightline
