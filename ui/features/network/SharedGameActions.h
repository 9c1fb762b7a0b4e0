#pragma once

#include "play/net/JournalFolder.h"
#include "play/net/SharedMatch.h"
#include "ui/shell/TabFeature.h"

namespace sightline {

class NetworkPanel;

JournalFolder journalsOf(const DocumentManager& documents);
/// Starts listening or connecting. An error is a sentence for the user.
std::optional<QString> beginSharedGame(SharedGame& game);

/// A tab's connection to a friend's computer. Closing the tab or the window is not leaving the game: it is
/// taken up again when the tab comes back.
class SharedGameActions : public TabFeature {
    Q_OBJECT

public:
    SharedGameActions(Workspace& shared, GamePage& tab);
    ~SharedGameActions() override { close(); }

    /// The game has begun. `name` is its journal's.
    void adopt(std::unique_ptr<SharedGame> game, const QString& name);
    SharedGame* sharedGame() const { return shared_.get(); }

private:
    void showPanel();
    void startGame(GameRecord record, Color own);
    void noticeAnotherGame();
    void limitHelp();
    void resume(const QString& name);
    void hear(const Event& event);
    bool canOfferRematch() const;
    void showOffer();
    void askAboutClaim();
    void withdrawQuestions();
    void tellHelp();
    void askToLeave();
    void leave();
    void close();

    FileLock journalLock_;
    std::unique_ptr<SharedGame> shared_;
    std::unique_ptr<SharedMatch> sharedMatch_;
    QPointer<NetworkPanel> panel_;
    std::optional<std::pair<Help, bool>> toldHelp_;
    /// The friend's offer that is being asked about.
    std::optional<Event> offer_;
    std::optional<QuestionId> offerQuestion_, leaveQuestion_, claimQuestion_;
};

} // namespace sightline
