#pragma once

#include "ui/shell/Actions.h"

#include <QToolBar>

#include <vector>

namespace sightline {

struct Workspace;

/// The one toolbar: the game's actions on the left, and the tools on the right, as far as they act on the
/// page in front. In a narrow window its plainest buttons give up their words, so that none is hidden.
class ToolBar : public QToolBar {
    Q_OBJECT

public:
    /// `middle` takes whatever width is left.
    ToolBar(const Workspace& workspace, QWidget* middle, QWidget* parent);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    bool isWanted(ActionId id) const;
    /// With a null between two groups.
    QList<QAction*> wantedOf(const std::vector<std::vector<ActionId>>& groups) const;
    void showWanted();
    void fitWords();

    const Workspace& workspace_;
    /// The preference may change before the contents are made anew.
    bool simple_;
    QAction* middle_;
    QList<QAction*> left_, right_;
};

} // namespace sightline
