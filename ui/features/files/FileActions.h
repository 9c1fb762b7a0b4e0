#pragma once

#include "ui/shell/Feature.h"

namespace sightline {

struct Opened;

/// Games coming in: files and the clipboard.
class FileActions : public Feature {
    Q_OBJECT

public:
    explicit FileActions(Workspace& shared);

    void open(const QString& path);

private:
    void paste(const QString& text);
    void show(const Expected<Opened, QString>& opened);
    void remember(const QString& path);
    void listRecent(QMenu& menu);
};

} // namespace sightline
