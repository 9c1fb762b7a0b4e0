#pragma once

#include "data/players/SavedFiles.h"
#include "data/storage/Stored.h"
#include "teach/backup/Backup.h"
#include "ui/kit/LatestJob.h"
#include "ui/shell/Feature.h"

namespace sightline {

class DeedKeeper;
class FamilyPage;

/// The family's page, and what is done for all players at once: backing up and restoring. It also deletes
/// one.
class FamilyActions : public Feature {
    Q_OBJECT

public:
    FamilyActions(Workspace& shared, DeedKeeper& deeds);

private:
    QString dataFolder() const;
    void noteSaved(const QString& path);
    void showPage();
    void readWeeks();
    void print();
    void backUpAll();
    void chooseBackup();
    void restore(const QString& path, const BackupContents& contents);
    void erase(PlayerId id);
    /// Puts on disk all that waits.
    void settle();

    DeedKeeper& deeds_;
    Stored<SavedFiles> saved_;
    FamilyPage* page_ = nullptr;
    LatestJob weeksJob_;
};

} // namespace sightline
