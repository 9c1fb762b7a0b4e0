#pragma once

#include "play/match/NewGame.h"
#include "ui/kit/Settings.h"

#include <QDialog>

class QButtonGroup;
class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;

namespace sightline {

class ClockChooser;
class EngineCatalog;
class OpponentChooser;
class Players;
class Ratings;
class SeatPicker;

/// Asks in one step who plays, with what help, colours and clock. Other starts and engines are behind "More".
class NewGameDialog : public QDialog {
    Q_OBJECT

public:
    struct Models {
        Players& players;
        Ratings& ratings;
        EngineCatalog& engines;
    };

    /// With `from`, the game starts there, and the colour offered is the side to move.
    NewGameDialog(const Preferences& last, const Models& models, const std::optional<Position>& from,
                  QWidget* parent);

    /// Stays open, and says why, while the two seats cannot be filled as chosen. Then it makes any new
    /// players, and draws the lots where colour or position are left to chance.
    void accept() override;

    // Once it is accepted
    const NewGameChoices& choices() const { return choices_; }
    bool wantsLiveCoach() const;
    const NewGame& game() const { return game_; }

protected:
    bool focusNextPrevChild(bool next) override;

private:
    QLayout* buildChoice(QButtonGroup& group, const QList<std::pair<QIcon, QString>>& options,
                         Qt::ToolButtonStyle style);
    QLayout* buildOpponents();
    QLayout* buildSeats();
    void buildTerms();
    QWidget* buildButtons();
    QComboBox* engineBox(const char* name);
    void showLastChoices();
    void showWhatApplies();
    NewGameChoices::Opponent opponent() const;
    bool isExhibition() const;
    QString problem() const;
    void makeGame();
    void rememberChoices();

    Models models_;
    std::optional<Position> from_;
    NewGameChoices choices_;
    NewGame game_;

    QFormLayout* form_;
    QButtonGroup* opponent_;
    QButtonGroup* colour_;
    SeatPicker* first_;
    SeatPicker* second_;
    QWidget* firstMachine_ = nullptr;
    QWidget* secondMachine_ = nullptr;
    OpponentChooser* standInLevel_;
    OpponentChooser* level_;
    QLabel* colourLabel_;
    ClockChooser* clock_;
    QCheckBox* turnsBoard_;
    QCheckBox* liveCoach_;
    QComboBox* start_;
    QComboBox* engine_;
    QComboBox* standIn_;
    QPushButton* more_;
    QLabel* problem_;
};

} // namespace sightline
