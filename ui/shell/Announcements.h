#pragma once

#include "play/match/Match.h"
#include "ui/kit/Settings.h"
#include "ui/kit/Sounds.h"

namespace sightline {

/// Makes moves, the end of the game and low time heard: as sounds, by the voice and through a screen reader.
class Announcements : public QObject {
    Q_OBJECT

public:
    /// A page that is out of sight is silent, unless its game is shared and so goes on.
    Announcements(const Match& match, const Settings& settings, QWidget& page);

    /// For what a page has to say besides moves.
    void sound(Sound which);
    /// For a screen reader alone.
    void describeBoard(const QString& text);

signals:
    void sounded(sightline::Sound sound);

private:
    bool isHeard() const;
    void announceStep();
    void sayCheck(NodeId move);
    void announceLowTime(Color side);

    const Match& match_;
    const Settings& settings_;
    QWidget& page_;
    NodeId cursor_;
};

} // namespace sightline
