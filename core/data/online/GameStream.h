#pragma once

#include "chess/pgn/PgnVisitor.h"
#include "chess/pgn/Tags.h"

#include <QDateTime>

#include <functional>

namespace sightline {

/// A game of a text that comes in pieces. It is valid only during the call that gives it.
struct StreamedGame {
    std::string_view text;
    const Tags& tags;
    const PgnGame& game;

    /// Whether its text goes on to its result.
    bool hasEnding() const;
    /// Its address on its site, or else all its tags and its length.
    QString identity() const;
    /// From the tags that both sites write; invalid without them.
    QDateTime start() const;
};

/// Finds the games in PGN that comes in pieces, and holds no more than the last of them.
class GameStream {
public:
    using Take = std::function<void(const StreamedGame&)>;
    explicit GameStream(Take take) : take_(std::move(take)) {}

    /// A game is given once the next one has begun.
    void add(std::string_view piece);
    /// Gives the last game. False if the text ends in anything but a whole game or blanks.
    bool finish();
    std::size_t bytesWaiting() const { return waiting_.size(); }

private:
    void giveGames(bool lastToo);

    Take take_;
    std::string waiting_;
    /// How much was left waiting by the last look.
    std::size_t looked_ = 0;
};

} // namespace sightline
