#pragma once

#include "chess/rules/Piece.h"
#include "data/storage/JsonStore.h"
#include "teach/training/Schedule.h"

namespace sightline {

/// Which files are a player's repertoires, and when their lines come back.
struct RepertoireChoices {
    ByColor<QString> paths;
    Schedule schedule;
};

/// repertoire.json in a player's folder. Its functions wait for the disk.
class RepertoireStore {
public:
    explicit RepertoireStore(const QString& folder) : file_(folder + "/repertoire.json", 1) {}

    /// An error is a sentence for the user.
    Expected<RepertoireChoices, QString> read() const;
    std::optional<QString> update(const std::function<void(RepertoireChoices&)>& change) const;

private:
    JsonStore file_;
};

} // namespace sightline
