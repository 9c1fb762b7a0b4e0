#pragma once

#include "ui/kit/Surface.h"
#include "ui/shell/ToolColumn.h"

#include <QPointer>

namespace sightline {

/// One tool's panel under its header.
class ToolCard : public Surface {
    Q_OBJECT

public:
    ToolCard(QWidget* panel, Tool tool, QWidget* parent);

    const Tool& tool() const { return tool_; }
    QWidget* panel() const { return panel_; }
    bool isOpen() const { return panel_ && !panel_->isHidden(); }
    /// Whether the panel can use more than the height that it asks for.
    bool grows() const;
    int leastHeightAt(int width) const;

private:
    Tool tool_;
    QPointer<QWidget> panel_;
};

} // namespace sightline
