#pragma once

#include "ui/shell/Workspace.h"

#include <QWidget>

#include <memory>

class QMainWindow;
class QMenuBar;

namespace sightline {

class Rail;
class ToolBar;

/// All that the window shows for one player in one language: menus, rail, toolbar, tabs and pages.
class WindowContents : public QWidget {
    Q_OBJECT

public:
    struct Lasting {
        QMainWindow& window;
        Settings& settings;
        Prompts& prompts;
        PieceSet& art;
        EngineCatalog& engines;
        Players& players;
        DocumentManager& documents;
        QString localAddress;
    };

    /// It becomes the window's central widget.
    explicit WindowContents(const Lasting& lasting);
    ~WindowContents() override;

    Workspace& workspace() { return workspace_; }
    Rail& rail() const { return *rail_; }
    /// Features are destroyed after the tabs' pages and before the rest, the last first.
    template <class Kind, class... Arguments>
    Kind& add(Arguments&&... arguments) {
        auto* feature = new Kind(workspace_, std::forward<Arguments>(arguments)...);
        feature->setParent(this);
        features_.emplace_back(feature);
        return *feature;
    }

signals:
    /// Another document is the current one, or its title has changed.
    void titleChanged();

protected:
    bool focusNextPrevChild(bool next) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void layOut();
    void watchCurrentDocument();
    void dressForFrontPage();

    Actions actions_;
    std::unique_ptr<QMenuBar> menuBar_;
    Pages* pages_;
    Workspace workspace_;
    Rail* rail_;
    ToolBar* toolBar_ = nullptr;
    std::vector<std::unique_ptr<QObject>> features_;
    QMetaObject::Connection titleWatch_;
};

} // namespace sightline
