#pragma once

#include "data/online/Site.h"
#include "data/storage/Progress.h"
#include "ui/shell/Feature.h"

#include <QThreadPool>

namespace sightline {

/// Serves a LichessLink: offers to fetch it, and then opens it as pasted text.
class LinkActions : public Feature {
    Q_OBJECT

public:
    explicit LinkActions(Workspace& shared);
    ~LinkActions() override;

private:
    void fetch(const LichessLink& link);

    std::shared_ptr<Progress> fetching_;
    QThreadPool thread_;
};

} // namespace sightline
