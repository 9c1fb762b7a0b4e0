#pragma once

#include "teach/training/Attempt.h"

#include <QPointer>

namespace sightline {

class MatchPage;
class ScenePlayer;

/// Tells an exercise as it goes, each thing once: on the line of messages, by the voice and by sounds. A
/// screen reader is also told what the board shows.
class Narration : public QObject {
    Q_OBJECT

public:
    Narration(MatchPage& page, const ScenePlayer& scenePlayer);

    /// Before the attempt starts, and before its idea is shown.
    void follow(const Attempt& attempt, const QString& courseTitle);
    /// At the end of a course.
    void forget();
    /// Whether this is the idea that was last said or shown.
    bool hasTold(const QString& idea) const { return idea == toldIdea_; }
    /// Once the board shows it, since a new position clears the line of messages.
    void tellChange();
    void sayAgain();

private:
    void tellScene();
    void tellTask();
    void tellVerdict();
    void describeMarks();

    MatchPage& page_;
    const ScenePlayer& scenePlayer_;
    QPointer<const Attempt> attempt_;
    /// Empty once it has been said, or if it need not be.
    QString untoldTitle_;
    QString toldIdea_;
    QString toldWords_;
    bool verdictIsNew_ = false;
};

} // namespace sightline
