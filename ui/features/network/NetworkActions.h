#pragma once

#include "net/SharedGame.h"
#include "ui/shell/Feature.h"

namespace sightline {

class SharedGameActions;

/// Hosting and joining a game on the local network. Nothing here touches the network until the user does
/// either.
class NetworkActions : public Feature {
    Q_OBJECT

public:
    explicit NetworkActions(Workspace& shared);

    // The game gets a tab of its own. An error is a sentence for the user.
    /// Without a port it takes the usual one, or any if that is busy.
    std::optional<QString> host(const Terms& terms, std::optional<quint16> port);
    std::optional<QString> join(Seating seating);

    /// The current tab's, if it has one.
    SharedGame* sharedGame() const;

private:
    void ask(Seat seat);
    std::optional<QString> openTab(std::unique_ptr<SharedGame> game, const QString& name);
};

} // namespace sightline
