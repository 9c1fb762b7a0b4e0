#pragma once

#include "play/match/Match.h"
#include "play/net/SharedGame.h"

namespace sightline {

/// Keeps a match the same as a shared game, and turns what the user does to the match into requests. Once the
/// game is over, the match is the user's own again.
class SharedMatch : public QObject, public Referee {
    Q_OBJECT

public:
    /// Must put this record into the match, for a player of this side.
    using Starter = std::function<void(GameRecord, Color)>;

    /// `name` goes into the match's state, and so into the autosave.
    SharedMatch(SharedGame& shared, Match& match, std::string name, Starter start);
    /// The match stays shared in name, so that its autosave can take the game up again.
    ~SharedMatch() override { match_.dismiss(*this); }

    /// Whether the game being loaded into the match is ours.
    bool isStarting() const { return starting_; }

    /// A move that would first allow a draw to be claimed. It is held back until the user has answered, since
    /// a quick reply would end the chance. Making it again plays on.
    const std::optional<Move>& heldMove() const { return held_; }
    /// Sends it, if there is one.
    void releaseMove(bool claimsDraw);

    void askToPlay(Move move) override;
    void askToTakeBack() override { shared_.request({Event::Kind::OfferTakeback}); }
    void askToResign() override { shared_.request({Event::Kind::Resign}); }
    void askForDraw() override { shared_.request({Event::Kind::OfferDraw}); }
    void askToClaimDraw() override { shared_.request({Event::Kind::ClaimDraw}); }
    void askToPause(bool paused) override {
        shared_.request({paused ? Event::Kind::Pause : Event::Kind::Resume});
    }

signals:
    void heldMoveChanged();

private:
    void hold(std::optional<Move> move);
    void sendMove(Move move, bool claimsDraw);
    void updateMatch();
    void startGame();
    void followMoves();
    void release();
    int plies() const { return match_.game().tree()[match_.state().head].ply; }

    SharedGame& shared_;
    Match& match_;
    std::string name_;
    Starter start_;
    int gameNumber_ = -1;
    bool starting_ = false;
    std::optional<Move> held_;
};

} // namespace sightline
