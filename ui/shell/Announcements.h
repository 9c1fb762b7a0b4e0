#pragma once

#include "ui/kit/Sounds.h"
#include "ui/shell/Workspace.h"

namespace sightline {

/// Makes moves, the end of the game and low time heard: as sounds, and through a screen reader.
class Announcements : public QObject {
    Q_OBJECT

public:
    explicit Announcements(Workspace& workspace);

signals:
    void sounded(sightline::Sound sound);

private:
    void follow();
    void sound(Sound which);

    Workspace& workspace_;
    NodeId cursor_ = NodeId::Root;
    bool over_ = false;
};

} // namespace sightline
