#pragma once

#include "ui/features/files/Saver.h"
#include "ui/shell/ActionGroup.h"

namespace sightline {

/// Games coming in and going out: files and the clipboard.
class FileActions : public ActionGroup {
    Q_OBJECT

public:
    FileActions(Workspace& shared, Document& document, QMenu& fileMenu, QMenu& editMenu);

private:
    void open();
    void remember(const QString& path);
    void listRecent(QMenu& menu);
    void copy(const std::string& text, const QString& confirmation);

    Document& document_;
    Saver saver_;
};

} // namespace sightline
