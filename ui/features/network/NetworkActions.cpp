#include "ui/features/network/NetworkActions.h"

#include "data/players/Players.h"
#include "play/document/DocumentManager.h"
#include "play/net/Code.h"
#include "play/net/Guest.h"
#include "play/net/Host.h"
#include "ui/features/network/NetworkDialog.h"
#include "ui/features/network/SharedGameActions.h"
#include "ui/shell/Tabs.h"

namespace sightline {

NetworkActions::NetworkActions(Workspace& shared) : Feature(shared) {
    bind("host", {[this] { ask(Seat::Host); }});
    bind("join", {[this] { ask(Seat::Guest); }});
}

void NetworkActions::ask(Seat seat) {
    Players& players = workspace().players;
    NetworkDialog dialog(seat, players.current().name, *workspace().settings, workspace().localAddress,
                         &workspace().window);
    if (!workspace().prompts.run(dialog))
        return;
    const Seating seating = dialog.seating();
    // A name that will not do for a player still does for this game.
    if (players.current().name.isEmpty())
        players.rename(players.current().id, seating.name);
    if (const auto problem =
            seating.seat == Seat::Host ? host(dialog.terms(), std::nullopt, seating.name) : join(seating))
        workspace().report(*problem);
}

QString NetworkActions::nameOrOwn(const QString& name) const {
    return name.isEmpty() ? workspace().players.current().name : name;
}

std::optional<QString> NetworkActions::host(const Terms& terms, std::optional<quint16> port,
                                            const QString& name) {
    const QString journal = JournalFolder::newName();
    const Seating seating{Seat::Host, workspace().localAddress, port.value_or(usualGamePort), makeCode(),
                          nameOrOwn(name)};
    const auto problem = openTab(
        std::make_unique<Host>(seating, terms, journalsOf(workspace().documents).pathOf(journal)), journal);
    if (!problem)
        workspace().tabs.currentGame()->area().setBottom(terms.hostSide);
    return problem && !port ? host(terms, 0, name) : problem;
}

std::optional<QString> NetworkActions::join(Seating seating) {
    const JournalFolder journals = journalsOf(workspace().documents);
    if (const auto earlier = journals.joinedBefore(seating)) {
        if (showTabOf(*earlier))
            return std::nullopt;
        if (!journals.hold(*earlier))
            return tr("That game is open in another window.");
        if (auto game = SharedGame::resume(journals.pathOf(*earlier)))
            return openTab(std::move(game), *earlier);
    }
    const QString journal = JournalFolder::newName();
    seating.name = nameOrOwn(seating.name);
    return openTab(std::make_unique<Guest>(seating, journals.pathOf(journal)), journal);
}

/// A tab takes its shared game up by itself.
bool NetworkActions::showTabOf(const QString& journal) {
    const DocumentManager& documents = workspace().documents;
    for (int index = 0; index < documents.count(); ++index) {
        if (documents.at(index).match().state().sharedGame == journal.toStdString()) {
            workspace().tabs.showTab(documents.at(index));
            return true;
        }
    }
    return false;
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
