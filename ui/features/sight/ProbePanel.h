#pragma once

#include "ui/shell/MatchPage.h"

class QToolButton;

namespace sightline {

/// While it is shown, probes walk the board for the move being tried, or for any square that is clicked.
class ProbePanel : public QWidget {
    Q_OBJECT

public:
    ProbePanel(MatchPage& page, Settings& settings);

protected:
    bool event(QEvent* event) override;

private:
    void setActive(bool active);
    void followInput();
    void followPointer(std::optional<Square> square);
    void showProgress();
    void present(Presentation& shown) const;
    Position position() const { return area_.input().ourTurn(); }

    BoardArea& area_;
    ProbeRun& probes_;
    bool active_ = false;
    QToolButton* pause_ = nullptr;
    QList<QToolButton*> buttons_;
};

} // namespace sightline
