#pragma once

#include "ui/shell/MatchPage.h"

class QHBoxLayout;
class QLabel;
class QPushButton;

namespace sightline {

/// For a projector: the board, the move just played and its note in large type, and none of the moves to
/// come.
class PresentingPage : public MatchPage {
    Q_OBJECT

public:
    PresentingPage(const Workspace& workspace, Match& match, Color bottom);

protected:
    Widths planSide(const Room& room) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showMove();
    void showVariations();
    void fitType();

    const Settings& settings_;
    QLabel* players_;
    QLabel* move_;
    QLabel* note_;
    QLabel* fork_;
    QHBoxLayout* variations_;
    QPushButton* back_;
};

} // namespace sightline
