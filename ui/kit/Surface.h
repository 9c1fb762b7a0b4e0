#pragma once

#include <QWidget>

namespace sightline {

/// A rounded surface that holds what belongs together. Lists and text views on it need no frame.
class Surface : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace sightline
