#include "ui/shell/TabFeature.h"

#include "ui/kit/Widgets.h"
#include "ui/shell/Beginner.h"

#include <QAction>
#include <QToolButton>

namespace sightline {

void TabFeature::bindTool(ActionId id, Tool::Rank rank, const std::function<QWidget*()>& makePanel,
                          std::function<bool()> possible) {
    const auto panel = std::make_shared<QPointer<QWidget>>();
    const auto isOpen = [panel] { return *panel && !(*panel)->isHidden(); };
    const auto toggle = [this, id, rank, makePanel, panel, isOpen] {
        if (!*panel) {
            const QAction* action = workspace_.actions[id];
            *panel = makePanel();
            page_.tools().add(*panel, {rank, action->iconText(), action->icon()});
        }
        (*panel)->setVisible(!isOpen());
    };
    const auto mayToggle = [this, isOpen, possible = std::move(possible)] {
        return isOpen() || (allowsTools() && (!possible || possible()));
    };
    bind(id, {toggle, mayToggle, isOpen});
    page_.rememberTool(id);
    connect(&area(), &BoardArea::allowanceChanged, this, [this, panel] {
        if (*panel && !allowsTools())
            (*panel)->hide();
    });
}

void TabFeature::addButton(ActionId id, Qt::ToolButtonStyle style, std::function<bool()> wanted) {
    // A beginner has Hint on the toolbar.
    if (workspace_.settings->simple && (!isForBeginners(id) || id == "hint"))
        return;
    QToolButton* button = flatButton(&page_, workspace_.actions[id]);
    button->setToolButtonStyle(style);
    page_.addWidget(button, GamePage::Place::BesideMoveField);
    const auto show = [button, wanted = std::move(wanted)] { button->setVisible(wanted()); };
    connect(&page_.handlers(), &Handlers::changed, this, show);
    show();
}

} // namespace sightline
