#pragma once

#include "ui/shell/Feature.h"

namespace sightline {

struct FamousGame;

/// The famous games' place.
class FamousActions : public Feature {
    Q_OBJECT

public:
    explicit FamousActions(Workspace& shared);

    /// Reading one after another reuses one tab.
    void open(const FamousGame& famous);

private:
    void browse();

    Page* page_ = nullptr;
};

} // namespace sightline
