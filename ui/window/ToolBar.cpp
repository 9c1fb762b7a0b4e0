#include "ui/window/ToolBar.h"

#include <QLayout>

namespace sightline {

ToolBar::ToolBar(const Actions& actions, QWidget* middle, QWidget* parent) : QToolBar(tr("Toolbar"), parent) {
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    setIconSize({20, 20});
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    const auto addGroup = [&](std::initializer_list<ActionId> ids) {
        for (const ActionId id : ids)
            addAction(actions[id]);
    };
    addGroup({"new", "open", "save"});
    addSeparator();
    addGroup({"undo", "redo", "flip"});
    addSeparator();
    addGroup({"threatMap"});
    middle->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    addWidget(middle);
    addGroup({"review", "analysis", "explorer", "notes"});

    const std::initializer_list<ActionId> plainestFirst{"save", "open",   "notes",     "explorer", "analysis",
                                                        "flip", "review", "threatMap", "redo",     "undo"};
    for (const ActionId id : plainestFirst)
        worded_ << actions[id];
}

void ToolBar::resizeEvent(QResizeEvent* event) {
    QToolBar::resizeEvent(event);
    const auto widthOfWords = [this](const QAction* action) {
        return fontMetrics().horizontalAdvance(action->iconText() + "  ") + 4;
    };
    int needed = sizeHint().width();
    for (const QAction* action : std::as_const(worded_))
        if (action->priority() == QAction::LowPriority)
            needed += widthOfWords(action);
    for (QAction* action : std::as_const(worded_)) {
        const bool crowded = needed > width();
        action->setPriority(crowded ? QAction::LowPriority : QAction::NormalPriority);
        if (crowded)
            needed -= widthOfWords(action);
    }
}

} // namespace sightline
