#pragma once

#include "data/famous/FamousGames.h"
#include "play/game/Game.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QPushButton;
class QTextEdit;

namespace sightline {

class Settings;

/// The note to the current move in large type, or else what that move does.
class ReadingPanel : public QWidget {
    Q_OBJECT

public:
    ReadingPanel(Game& game, const Settings& settings, QWidget* parent);

    /// What the button offers at the game's end. Null offers the list of games.
    void setNextGame(const FamousGame* next);
    void readOn();

signals:
    void nextGameWanted();
    void shownOrHidden();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void changeEvent(QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void refresh();
    void fitType();
    void stepTowardsNote();
    QString noteAt(NodeId node) const;

    Game& game_;
    const Settings& settings_;
    const FamousGame* next_ = nullptr;
    QLabel* heading_;
    QTextEdit* note_;
    QLabel* upNext_;
    QPushButton* readOn_;
    /// Runs while the moves between two notes are being played.
    QTimer stepper_;
};

} // namespace sightline
