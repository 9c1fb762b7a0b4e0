#pragma once

#include "chess/pgn/TimeControl.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QSpinBox;

namespace sightline {

/// No clock, a preset, or any times at all.
class ClockChooser : public QWidget {
    Q_OBJECT

public:
    ClockChooser(const std::optional<TimeControls>& chosen, QWidget* parent);

    std::optional<TimeControls> controls() const;

private:
    struct LaterPeriod {
        QSpinBox* afterMoves;
        QSpinBox* minutes;
    };

    QSpinBox* spinBox(const char* name, int least, int most, const QString& suffix);
    void buildCustom();
    void showCustom(const TimeControls& controls);
    void showWhatApplies();

    QComboBox* preset_;
    QWidget* custom_;
    QFormLayout* form_ = nullptr;
    ByColor<QSpinBox*> minutes_;
    QSpinBox* seconds_ = nullptr;
    QComboBox* bonusKind_ = nullptr;
    std::array<LaterPeriod, 2> later_{};
};

} // namespace sightline
