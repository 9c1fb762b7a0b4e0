#include "ui/features/library/FamousActions.h"

#include "document/DocumentManager.h"
#include "ui/features/library/FamousPage.h"
#include "ui/features/library/Stepping.h"
#include "ui/shell/Tabs.h"

namespace sightline {

FamousActions::FamousActions(Workspace& shared) : Feature(shared) {
    bindPlace("famous", [this] { browse(); });
}

void FamousActions::open(const FamousGame& famous) {
    Content content = Content::reference(famous.record);
    content.view["bottom"] = winnerOf(famous.record.result) == Color::Black ? "black" : "white";
    workspace().tabs.showTab(openAsStep(workspace().documents, std::move(content), QStringLiteral("famous")));
}

void FamousActions::browse() {
    if (page_ == nullptr) {
        auto* page = new FamousPage(workspace().art, &workspace().pages);
        connect(page, &FamousPage::chosen, this, &FamousActions::open);
        page_ = page;
    }
    workspace().pages.showPage(page_, "famous");
}

} // namespace sightline
