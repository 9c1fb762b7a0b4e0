#pragma once

#include "ui/kit/Surface.h"

class QComboBox;
class QLabel;
class QProgressBar;
class QPushButton;

namespace sightline {

class SeasonKeeper;

/// Which games are the player's and how far their review is, with the buttons that fetch and review. It hides
/// while there are none.
class SeasonBar : public Surface {
    Q_OBJECT

public:
    SeasonBar(SeasonKeeper& keeper, QWidget* parent);

private:
    void refresh();
    void showNames();

    SeasonKeeper& keeper_;
    QLabel* question_;
    QComboBox* names_;
    QLabel* count_;
    QProgressBar* progress_;
    QPushButton* fetch_;
    QPushButton* review_;
};

} // namespace sightline
