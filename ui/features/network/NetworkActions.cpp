#include "ui/features/network/NetworkActions.h"

#include "document/DocumentManager.h"
#include "net/Code.h"
#include "net/Guest.h"
#include "net/Host.h"
#include "ui/features/network/NetworkDialog.h"
#include "ui/features/network/SharedGameActions.h"
#include "ui/shell/Tabs.h"

#include <QUuid>

namespace sightline {

namespace {

QString newJournalName() {
    return QUuid::createUuid().toString(QUuid::Id128).left(12);
}

} // namespace

NetworkActions::NetworkActions(Workspace& shared) : Feature(shared) {
    bind("host", {[this] { ask(Seat::Host); }});
    bind("join", {[this] { ask(Seat::Guest); }});
}

void NetworkActions::ask(Seat seat) {
    NetworkDialog dialog(seat, *workspace().settings, workspace().localAddress, &workspace().window);
    if (!workspace().prompts.run(dialog))
        return;
    const Seating seating = dialog.seating();
    workspace().settings.change([&](Preferences& preferences) { preferences.playerName = seating.name; });
    if (const auto problem = seating.seat == Seat::Host ? host(dialog.terms(), std::nullopt) : join(seating))
        workspace().report(*problem);
}

std::optional<QString> NetworkActions::host(const Terms& terms, std::optional<quint16> port) {
    const QString name = newJournalName();
    const Seating seating{Seat::Host, workspace().localAddress, port.value_or(usualGamePort), makeCode(),
                          workspace().settings->playerName};
    const auto problem =
        openTab(std::make_unique<Host>(seating, terms, journalPath(workspace().documents, name)), name);
    if (!problem)
        workspace().tabs.currentGame()->area().setBottom(terms.hostSide);
    return problem && !port ? host(terms, 0) : problem;
}

std::optional<QString> NetworkActions::join(Seating seating) {
    const QString name = newJournalName();
    seating.name = workspace().settings->playerName;
    return openTab(std::make_unique<Guest>(seating, journalPath(workspace().documents, name)), name);
}

std::optional<QString> NetworkActions::openTab(std::unique_ptr<SharedGame> game, const QString& name) {
    if (auto problem = beginSharedGame(*game))
        return problem;
    DocumentManager& documents = workspace().documents;
    const bool isFree = documents.current()->isBlank() && sharedGame() == nullptr;
    workspace().tabs.showTab(isFree ? *documents.current() : documents.add({}));
    workspace().tabs.currentGame()->findChild<SharedGameActions*>()->adopt(std::move(game), name);
    return std::nullopt;
}

SharedGame* NetworkActions::sharedGame() const {
    const GamePage* page = workspace().tabs.currentGame();
    return page == nullptr ? nullptr : page->findChild<SharedGameActions*>()->sharedGame();
}

} // namespace sightline
