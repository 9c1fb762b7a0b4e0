#pragma once

#include "ui/shell/GamePage.h"
#include "ui/shell/ToolColumn.h"
#include "ui/shell/Workspace.h"

namespace sightline {

/// What a feature does for one game's tab. It is made with the tab's page, and dies with it.
class TabFeature : public QObject {
    Q_OBJECT

public:
    TabFeature(Workspace& workspace, GamePage& page) : QObject(&page), workspace_(workspace), page_(page) {}

protected:
    /// Its state is asked for again after every change to the match, and after page().handlers().refresh().
    void bind(ActionId id, Handler handler) { page_.handlers().bind(id, std::move(handler)); }
    /// An action that opens and closes a tool, whose panel is made when it is first wanted. The tool is open
    /// while its panel is not hidden, comes back with the tab, and closes where tools are not allowed.
    void bindTool(ActionId id, Tool::Rank rank, const std::function<QWidget*()>& makePanel,
                  std::function<bool()> possible = {});
    /// A button for the action beside the move field, shown while `wanted` holds.
    void addButton(ActionId id, Qt::ToolButtonStyle style, std::function<bool()> wanted);
    bool allowsTools() const { return area().allowance().tools && !page_.isCovered(); }

    Workspace& workspace() const { return workspace_; }
    GamePage& page() const { return page_; }
    Document& document() const { return page_.document(); }
    Match& match() const { return page_.match(); }
    Game& game() const { return match().game(); }
    BoardArea& area() const { return page_.area(); }
    MessageLine& messages() const { return area().messages(); }

private:
    Workspace& workspace_;
    GamePage& page_;
};

} // namespace sightline
