#pragma once

#include "play/document/Opening.h"
#include "ui/shell/Feature.h"

namespace sightline {

class Document;

/// Games coming in: files and the clipboard.
class FileActions : public Feature {
    Q_OBJECT

public:
    explicit FileActions(Workspace& shared);

    void open(const OpenOrder& order);
    /// For the command line: a small file is on the board before the window first shows.
    void openAtStart(const OpenOrder& order);

private:
    void chooseFile();
    void pasteClipboard();
    void paste(const QString& text);
    void showFile(const OpenOrder& order, const Expected<Opened, QString>& opened);
    Document* show(const Expected<Opened, QString>& opened);
    void warnOfEncoding(const QString& name);
    void offerClosedChanges(Document& document);
    void tellWhereChangesGo(const Document& closing);
    void remember(const QString& path);
    void listRecent(QMenu& menu);
    void listEncodings(QMenu& menu);
};

} // namespace sightline
