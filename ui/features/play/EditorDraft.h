#pragma once

#include "chess/rules/Setup.h"
#include "ui/shell/Desk.h"

namespace sightline {

/// The position that a player has begun to set up, possible or not. It is kept until they finish or cancel
/// it.
class EditorDraft {
public:
    explicit EditorDraft(const QString& playerFolder) : desk_(playerFolder) {}

    std::optional<Setup> kept() const;
    void keep(const Setup& setup);
    void discard();

private:
    StoredDesk desk_;
};

/// Whether both have the same men, side to move and rights.
bool isSameSetup(const Setup& one, const Setup& other);

} // namespace sightline
