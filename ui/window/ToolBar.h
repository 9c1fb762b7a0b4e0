#pragma once

#include "ui/shell/Actions.h"

#include <QToolBar>

namespace sightline {

/// The one toolbar: the game's actions on the left, and the tools on the right. In a narrow window its
/// plainest buttons give up their words, so that none is hidden.
class ToolBar : public QToolBar {
    Q_OBJECT

public:
    /// `middle` takes whatever width is left.
    ToolBar(const Actions& actions, QWidget* middle, QWidget* parent);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// In the order in which they give up their words.
    QList<QAction*> worded_;
};

} // namespace sightline
