#pragma once

#include <QToolBar>

namespace sightline {

/// The one toolbar. In a narrow window its plainest buttons give up their words, so that none is hidden.
class ToolBar : public QToolBar {
    Q_OBJECT

public:
    /// Finds its actions in the window, by name.
    explicit ToolBar(QWidget* window);

protected:
    void resizeEvent(QResizeEvent* event) override;
};

} // namespace sightline
