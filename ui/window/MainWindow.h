#pragma once

#include "hosting/EngineCatalog.h"
#include "ui/features/files/Autosaver.h"
#include "ui/features/files/Notebook.h"
#include "ui/shell/Workspace.h"

#include <QMainWindow>

namespace sightline {

class GameActions;
class NetworkActions;
class ViewActions;

/// Lays out the pages, menus and toolbar. What they do lives in ui/actions and ui/pages.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(Settings& settings, Prompts& prompts, EngineCatalog::Places enginePlaces = {});
    ~MainWindow() override;

    Workspace& workspace() { return workspace_; }
    EngineCatalog& engines() { return engines_; }
    Document& document() { return document_; }
    NetworkActions& network() const { return *network_; }
    Notebook& notebook() { return notebook_; }
    GameActions& gameActions() const { return *gameActions_; }

    /// Until this is called, nothing is autosaved.
    void startAutosave(const QString& folder, Autosaver::Start with);
    /// Saves all that a new window needs to take this one's place. False if it could not.
    bool handOver();

protected:
    bool event(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void buildMenus();
    void mendPalette();
    void showTitle();

    PieceSet art_;
    EngineCatalog engines_;
    Workspace workspace_;
    Document document_;
    Notebook notebook_;
    GameActions* gameActions_ = nullptr;
    ViewActions* view_ = nullptr;
    QMenu* unsavedGames_ = nullptr;
    std::unique_ptr<NetworkActions> network_;
    std::unique_ptr<Autosaver> autosaver_;
    bool mayClose_ = false;
};

} // namespace sightline
