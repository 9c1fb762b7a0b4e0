#include "ui/window/ToolBar.h"

#include <QAction>
#include <QLayout>

namespace sightline {

ToolBar::ToolBar(QWidget* window) : QToolBar(tr("Toolbar"), window) {
    setMovable(false);
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    setIconSize({22, 22});
    toggleViewAction()->setVisible(false);
    const QList<QStringList> groups{{"new", "open", "save"},
                                    {"undo", "redo", "flip"},
                                    {"threatMap", "probes", "analysis"},
                                    {"famous", "learn"}};
    for (const QStringList& group : groups) {
        if (!actions().empty())
            addSeparator();
        for (const QString& name : group)
            addAction(window->findChild<QAction*>(name));
    }
}

void ToolBar::resizeEvent(QResizeEvent* event) {
    QToolBar::resizeEvent(event);
    const auto widthOfWords = [this](const QAction* action) {
        return fontMetrics().horizontalAdvance(action->iconText() + "  ") + 4;
    };
    int needed = layout()->sizeHint().width();
    for (const QAction* action : actions())
        needed += action->priority() == QAction::LowPriority ? widthOfWords(action) : 0;
    for (const char* name :
         {"save", "open", "flip", "redo", "probes", "analysis", "threatMap", "undo", "famous", "learn"}) {
        auto* action = parent()->findChild<QAction*>(name);
        action->setPriority(needed > width() ? QAction::LowPriority : QAction::NormalPriority);
        needed -= needed > width() ? widthOfWords(action) : 0;
    }
}

} // namespace sightline
