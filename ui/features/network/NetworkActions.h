#pragma once

#include "play/net/SharedGame.h"
#include "ui/shell/Feature.h"

namespace sightline {

class SharedGameActions;

/// Hosting and joining a game on the local network. Nothing here touches the network until the user does
/// either.
class NetworkActions : public Feature {
    Q_OBJECT

public:
    explicit NetworkActions(Workspace& shared);

    // The game gets a tab of its own. Without a name, the current player's is used. An error is a sentence
    // for the user.
    /// Without a port it takes the usual one, or any if that is busy.
    std::optional<QString> host(const Terms& terms, std::optional<quint16> port, const QString& name = {});
    /// A game that was joined before is taken up again.
    std::optional<QString> join(Seating seating);

    /// The current tab's, if it has one.
    SharedGame* sharedGame() const;

private:
    void ask(Seat seat);
    QString nameOrOwn(const QString& name) const;
    bool showTabOf(const QString& journal);
    std::optional<QString> openTab(std::unique_ptr<SharedGame> game, const QString& name);
};

} // namespace sightline
