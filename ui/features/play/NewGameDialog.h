#pragma once

#include "play/Match.h"
#include "ui/kit/Settings.h"

#include <QDialog>

class QButtonGroup;
class QComboBox;
class QFormLayout;

namespace sightline {

class ClockChooser;
class EngineCatalog;

struct NewGame {
    Position start = Position::initial();
    Match::Machines machines;
    /// The side that the user plays or watches from.
    Color bottom = Color::White;
    std::optional<TimeControls> clocks;
};

/// Asks for the opponent, the colour and the level. Clocks, other starts and other engines are behind "More".
class NewGameDialog : public QDialog {
    Q_OBJECT

public:
    /// With `from`, the game starts there, and the colour offered is the side to move.
    NewGameDialog(const NewGameChoices& last, EngineCatalog& catalog, const std::optional<Position>& from,
                  QWidget* parent);

    NewGameChoices choices() const;
    /// Draws the lots, where colour or position are left to chance.
    NewGame game() const;

private:
    QLayout* buildChoice(QButtonGroup& group, const QList<std::pair<QIcon, QString>>& options, int chosen);
    QComboBox* levelBox(const char* name, int level);
    QComboBox* engineBox(const char* name, EngineCatalog& catalog);
    void showWhatApplies();

    std::optional<Position> from_;
    QFormLayout* form_;
    QButtonGroup* opponent_;
    QButtonGroup* colour_;
    QComboBox* level_;
    QComboBox* engine_;
    QComboBox* standIn_;
    QComboBox* standInLevel_;
    QComboBox* start_;
    QPushButton* more_;
    ClockChooser* clock_;
};

} // namespace sightline
