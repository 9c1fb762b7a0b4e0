#include "ui/window/ToolBar.h"

#include "data/players/Players.h"
#include "ui/shell/Beginner.h"
#include "ui/shell/GamePage.h"
#include "ui/shell/Workspace.h"

#include <QLayout>

namespace sightline {

ToolBar::ToolBar(const Workspace& workspace, QWidget* middle, QWidget* parent)
    : QToolBar(tr("Toolbar"), parent), workspace_(workspace), simple_(workspace.settings->simple),
      middle_(addWidget(middle)) {
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    setIconSize(simple_ ? QSize(28, 28) : QSize(20, 20));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    middle->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    connect(&workspace.pages, &Pages::frontChanged, this, &ToolBar::showWanted);
    connect(&workspace.settings, &Settings::changed, this, &ToolBar::showWanted);
    connect(workspace.actions["getVoice"], &QAction::enabledChanged, this, &ToolBar::showWanted);
}

bool ToolBar::isWanted(ActionId id) const {
    const auto isOneOf = [id](std::initializer_list<ActionId> ids) {
        return std::ranges::count(ids, id) > 0;
    };
    Page* front = workspace_.pages.front();
    if (front == nullptr || (simple_ && !isForBeginners(id)))
        return false;
    if (id == "everything") // the way back, for a beginner who has pressed it
        return simple_ || beginningFor(workspace_.players.current().experience).isBeginner;
    if (id == "repeat")
        return workspace_.settings->voice && !workspace_.actions["getVoice"]->isEnabled();
    if (id == "getVoice")
        return workspace_.settings->voice && workspace_.actions[id]->isEnabled();
    if (id == "hint" && !simple_) // it stands beside the moves
        return false;
    if (isOneOf({"new", "open"}))
        return workspace_.pages.showsTabs();
    if (isOneOf({"save", "threatMap", "hint"}))
        return qobject_cast<GamePage*>(front) != nullptr;
    return front->handlers().find(id) != nullptr;
}

QList<QAction*> ToolBar::wantedOf(const std::vector<std::vector<ActionId>>& groups) const {
    QList<QAction*> wanted;
    for (const std::vector<ActionId>& group : groups) {
        for (const ActionId id : group)
            if (isWanted(id))
                wanted << workspace_.actions[id];
        if (!wanted.isEmpty() && wanted.back() != nullptr)
            wanted << nullptr;
    }
    return wanted.mid(0, wanted.size() - 1);
}

void ToolBar::showWanted() {
    const QList<QAction*> left =
        wantedOf({{"new", "open", "save"}, {"undo", "redo", "flip", "hint"}, {"threatMap"}});
    const QList<QAction*> right =
        wantedOf({{"review", "analysis", "explorer", "notes"}, {"repeat", "getVoice", "everything"}});
    if (left == left_ && right == right_)
        return;
    left_ = left;
    right_ = right;
    for (QAction* action : actions()) {
        if (action->isSeparator())
            delete action;
        else if (action != middle_)
            removeAction(action);
    }
    const auto insert = [this](QAction* before, QAction* action) {
        if (action == nullptr)
            insertSeparator(before);
        else
            insertAction(before, action);
    };
    for (QAction* action : left)
        insert(middle_, action);
    for (QAction* action : right)
        insert(nullptr, action);
    fitWords();
}

void ToolBar::resizeEvent(QResizeEvent* event) {
    QToolBar::resizeEvent(event);
    fitWords();
}

void ToolBar::fitWords() {
    const std::initializer_list<ActionId> plainestFirst{
        "save", "open",   "repeat",   "notes",     "explorer", "analysis", "everything",
        "flip", "review", "getVoice", "threatMap", "redo",     "undo"};
    if (!testAttribute(Qt::WA_Resized))
        return;
    const auto widthOfWords = [this](QAction* action) {
        return actions().contains(action) ? fontMetrics().horizontalAdvance(action->iconText() + "  ") + 4
                                          : 0;
    };
    layout()->invalidate();
    int needed = sizeHint().width();
    for (const ActionId id : plainestFirst)
        if (workspace_.actions[id]->priority() == QAction::LowPriority)
            needed += widthOfWords(workspace_.actions[id]);
    for (const ActionId id : plainestFirst) {
        const bool crowded = needed > width();
        workspace_.actions[id]->setPriority(crowded ? QAction::LowPriority : QAction::NormalPriority);
        if (crowded)
            needed -= widthOfWords(workspace_.actions[id]);
    }
}

} // namespace sightline
