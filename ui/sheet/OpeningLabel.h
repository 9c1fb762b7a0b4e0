#pragma once

#include "game/Game.h"

#include <QLabel>

#include <future>

namespace sightline {

class Openings;

/// The opening's code and name at the cursor. It is hidden if no names are installed.
class OpeningLabel : public QLabel {
    Q_OBJECT

public:
    OpeningLabel(const Game& game, QWidget* parent);

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { refresh(); }

private:
    void refresh();

    const Game& game_;
    const Openings* openings_ = nullptr;
    std::future<void> loading_;
};

} // namespace sightline
