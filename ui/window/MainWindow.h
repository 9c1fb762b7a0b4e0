#pragma once

#include "data/players/PlayerId.h"
#include "engine/hosting/EngineCatalog.h"
#include "ui/art/PieceSet.h"
#include "ui/shell/Workspace.h"

#include <QMainWindow>
#include <QTimer>

namespace sightline {

class WindowContents;

/// The window, and what outlasts its contents: the engines and the open documents. The contents are made anew
/// for another player, language or text size, and when a beginner's window is opened out.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// It opens on the current player's last tabs, or on a new game.
    MainWindow(Settings& settings, Prompts& prompts, Players& players,
               EngineCatalog::Places enginePlaces = {}, QString localAddress = {});
    ~MainWindow() override;

    Workspace& workspace() const;
    EngineCatalog& engines() { return engines_; }
    /// One of those listed in Features.cpp.
    template <class Kind>
    Kind& feature() const {
        return *centralWidget()->findChild<Kind*>(QString(), Qt::FindDirectChildrenOnly);
    }
    /// Whether the contents are about to be made anew.
    bool isOutdated() const { return rebuildTimer_.isActive(); }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void openDocuments();
    void buildContents();
    bool hasNewDress() const;
    void noticeNewDress();
    bool mayLeavePlayer();
    void rebuild();
    void showTitle();

    Settings& settings_;
    Prompts& prompts_;
    Players& players_;
    QString localAddress_;
    PieceSet art_;
    EngineCatalog engines_;
    std::unique_ptr<DocumentManager> documents_;
    std::unique_ptr<WindowContents> contents_;
    Preferences builtFor_;
    PlayerId shownPlayer_ = PlayerId::First;
    std::function<void(const Workspace&)> afterReadingAll_;
    bool reopenPreferences_ = false;
    QStringList restoreNotices_;
    QTimer rebuildTimer_;
};

} // namespace sightline
