#pragma once

#include "play/game/Game.h"

#include <QLabel>

namespace sightline {

/// The opening's name at the cursor, with its code as a tooltip.
class OpeningLabel : public QLabel {
    Q_OBJECT

public:
    OpeningLabel(const Game& game, QWidget* parent);

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { refresh(); }

private:
    void refresh();

    const Game& game_;
};

} // namespace sightline
