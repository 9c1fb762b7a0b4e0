#pragma once

#include "teach/training/Scene.h"

#include <QTimer>

namespace sightline {

class BoardArea;
struct Presentation;

/// Plays the guide's scenes on a board, in place of whatever else it shows. The learner says when to go on.
class ScenePlayer : public QObject {
    Q_OBJECT

public:
    explicit ScenePlayer(BoardArea& area);

    /// Stops, and keeps these in place of the last ones.
    void load(std::vector<Scene> scenes);
    bool hasScenes() const { return !scenes_.empty(); }
    /// From the first scene. With no pause, a scene's moves are played at once.
    void start(std::chrono::milliseconds pause);
    /// The next scene, or the end.
    void goOn();
    void stop();

    bool isRunning() const { return at_ < scenes_.size(); }
    QString words() const;
    /// The pieces, moves and marks, for someone who does not see them.
    QString sceneInWords() const;

signals:
    void sceneBegun();
    void moved();
    void ended();

private:
    void beginScene();
    void playNextMove();
    void present(Presentation& shown) const;

    BoardArea& area_;
    std::vector<Scene> scenes_;
    /// Past the last while none is being shown.
    std::size_t at_ = 0;
    Line line_{Situation()};
    QTimer timer_;
};

} // namespace sightline
