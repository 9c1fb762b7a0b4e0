#pragma once

#include "teach/training/Scene.h"

#include <QTimer>

namespace sightline {

class BoardArea;
struct Presentation;

/// Plays the guide's scenes on a board, in place of whatever else it shows. The learner says when to go on.
class Showing : public QObject {
    Q_OBJECT

public:
    explicit Showing(BoardArea& area);

    /// There is at least one. With no pause, a scene's moves are played at once.
    void start(std::vector<Scene> scenes, Color bottom, std::chrono::milliseconds pause);
    /// The next scene, or the end.
    void goOn();
    void stop();

    bool isRunning() const { return !scenes_.empty(); }
    QString words() const;

signals:
    void sceneBegun();
    void moved();
    void ended();

private:
    void beginScene();
    void playNextMove();
    void present(Presentation& shown) const;

    BoardArea& area_;
    /// The present one is the first.
    std::vector<Scene> scenes_;
    Line line_{Situation()};
    QTimer timer_;
};

} // namespace sightline
