#pragma once

#include "coach/MoveJudge.h"

#include <QFrame>

class QLabel;

namespace sightline {

class MachinePlayer;
class GamePage;
class Settings;

/// Holds the machine's reply back while it checks the user's move. After a blunder it shows why, and waits.
class LiveCoach : public QFrame {
    Q_OBJECT

public:
    LiveCoach(GamePage& page, const Settings& settings, EngineCatalog& engines);

signals:
    void blundered(const sightline::MoveReview& verdict);

private:
    void follow();
    void conclude(const MoveReview& verdict);
    void release();

    GamePage& page_;
    const Settings& settings_;
    MachinePlayer& player_;
    MoveJudge judge_;
    /// The user's last move that was looked at, while the machine has yet to answer it.
    std::optional<NodeId> watched_;
    std::vector<Mark> marks_;
    QLabel* text_;
};

} // namespace sightline
