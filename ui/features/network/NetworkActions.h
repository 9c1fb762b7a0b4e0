#pragma once

#include "net/Mirror.h"
#include "ui/shell/ActionGroup.h"

namespace sightline {

class Document;
class NetworkPanel;

/// Hosting and joining a game on the local network. Nothing here touches the network until the user does
/// either.
class NetworkActions : public ActionGroup {
    Q_OBJECT

public:
    NetworkActions(Workspace& shared, Document& document, QMenu& menu);
    ~NetworkActions() override { close(); }

    /// Until this is called, no game can be taken up again after a restart.
    void keepIn(const QString& folder) { folder_ = folder; }
    /// Limits listening and announcing to one of this computer's addresses.
    void bindTo(const QString& address) { local_ = address; }

    void ask(Seat seat);

    // These replace the game on the board without asking. An error is a sentence for the user.
    /// Without a port it takes the usual one, or any if that is busy.
    std::optional<QString> host(const Terms& terms, std::optional<quint16> port);
    std::optional<QString> join(Seating seating);

    SharedGame* sharedGame() const { return shared_.get(); }

private:
    std::optional<QString> adopt(std::unique_ptr<SharedGame> game, const QString& name);
    void followMatch();
    void resume(const QString& name);
    void hear(const Event& event);
    void tellHelp();
    void leave();
    void close();
    QString journalOf(const QString& name) const;

    Document& document_;
    QString folder_;
    QString local_;
    std::unique_ptr<SharedGame> shared_;
    std::unique_ptr<Mirror> mirror_;
    QPointer<NetworkPanel> panel_;
    std::optional<std::pair<Help, bool>> toldHelp_;
};

} // namespace sightline
