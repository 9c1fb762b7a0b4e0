#pragma once

#include "ui/shell/Actions.h"

#include <QWidget>

class QVBoxLayout;

namespace sightline {

/// The few places to go, down the window's side.
class Rail : public QWidget {
    Q_OBJECT

public:
    explicit Rail(QWidget* parent);

    /// The action's data may be a number of things that wait there.
    void addPlace(QAction* place);
    /// For the player whose window this is. It lies on the rail's own colour.
    void setFoot(QWidget* foot);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QVBoxLayout* column_;
    int places_ = 0;
};

} // namespace sightline
