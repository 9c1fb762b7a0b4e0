#pragma once

#include "sight/Inquiry.h"
#include "ui/shell/MatchPage.h"

#include <QTimer>

class QSlider;
class QToolButton;

namespace sightline {

/// While it is shown, probes walk the board for the move being tried, or for any square that is clicked.
class ProbePanel : public QWidget {
    Q_OBJECT

public:
    ProbePanel(MatchPage& page, Settings& settings);

    void setActive(bool active);

private:
    void ask(std::optional<Inquiry> inquiry);
    void followPointer(std::optional<Square> square);
    void replay();
    void advance();
    void stepByHand();
    void togglePause();
    void showProgress();
    void present(Presentation& shown) const;
    const Position& position() const { return page_.match().game().position(); }

    MatchPage& page_;
    Settings& settings_;
    bool active_ = false;
    std::optional<Inquiry> inquiry_;
    std::size_t step_ = 0;
    QTimer* timer_;
    QToolButton* pause_ = nullptr;
    QList<QToolButton*> buttons_;
    QSlider* speed_;
};

} // namespace sightline
