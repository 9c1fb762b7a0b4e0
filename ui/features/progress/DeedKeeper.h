#pragma once

#include "data/players/Deeds.h"
#include "data/players/PlayerId.h"
#include "ui/shell/Feature.h"

#include <QElapsedTimer>

namespace sightline {

class Match;

/// Writes the players' logs: what features request as a Deed, the games of every tab, and the time spent.
class DeedKeeper : public Feature {
    Q_OBJECT

public:
    explicit DeedKeeper(Workspace& shared);
    ~DeedKeeper() override { writeTime(); }

    /// Logs the match's games as they finish, for each player who sits at it.
    void watch(Match& match);
    /// Puts all on disk, so that it can be read.
    void flush();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void add(PlayerId player, const Deed& deed);
    void noteInput();
    void writeTime();

    /// The current one may change before this goes.
    PlayerId player_;
    DeedLog log_;
    QElapsedTimer sinceInput_;
    /// What is still to be written.
    std::map<PlayerId, std::chrono::milliseconds> spent_;
};

} // namespace sightline
