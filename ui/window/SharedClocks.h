#pragma once

#include <QWidget>

#include <map>

class QPushButton;

namespace sightline {

class Document;
class DocumentManager;
class Pages;
class Tabs;

/// A shared game's clocks cannot be paused by looking away, so they are shown here while its board is not.
class SharedClocks : public QWidget {
    Q_OBJECT

public:
    SharedClocks(DocumentManager& documents, Tabs& tabs, Pages& pages);

private:
    void watch(Document* document);
    void refresh(Document* document);
    void refreshAll();

    DocumentManager& documents_;
    Tabs& tabs_;
    Pages& pages_;
    std::map<Document*, QPushButton*> buttons_;
};

} // namespace sightline
