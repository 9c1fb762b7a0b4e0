#pragma once

#include "data/famous/FamousPaths.h"
#include "data/famous/ReadingLog.h"
#include "data/storage/Stored.h"
#include "ui/shell/Feature.h"
#include "ui/shell/TabFeature.h"

namespace sightline {

class ReadingPanel;

/// The famous games' place, and what the player has read of them.
class FamousActions : public Feature {
    Q_OBJECT

public:
    explicit FamousActions(Workspace& shared);

    /// Reading one after another reuses one tab, which remembers the path that led there.
    void open(const FamousGame& famous, const QString& pathId = {});
    void browse();
    /// It is read from the disk on first use.
    Stored<ReadingLog>& log() { return log_; }

private:
    Stored<ReadingLog> log_;
    Page* page_ = nullptr;
};

/// A tab's large note. It also notes when a famous game has been read.
class ReadingActions : public TabFeature {
    Q_OBJECT

public:
    ReadingActions(Workspace& shared, GamePage& tab, FamousActions& famous);

private:
    ReadingPanel* makePanel();
    void followReader();
    const FamousGame* nextGame() const;
    void goOn();

    FamousActions& famous_;
    QPointer<ReadingPanel> panel_;
    bool sawKeyMove_ = false;
};

} // namespace sightline
