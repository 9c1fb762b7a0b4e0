#pragma once

#include "engine/search/Request.h"
#include "tests/support/Chess.h"

#include <QProcess>

namespace sightline::test {

inline const QString mateInOne = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1";

/// The real sightline-engine. Whatever goes wrong throws, which fails the test.
class Console {
public:
    /// Sends `greeting` first.
    explicit Console(const QString& greeting = {}, const QStringList& arguments = {});
    /// Fails the test unless the engine ends cleanly, which is how a sanitizer's report shows.
    ~Console();

    /// "; " separates lines.
    void send(const QString& commands);
    /// Sends the commands, and returns the output up to and including the first line that matches.
    QStringList ask(const QString& commands, const QString& pattern);
    QString answer(const QString& commands, const QString& pattern) { return ask(commands, pattern).last(); }
    /// Closes the input, and returns the rest of the output.
    QStringList finish();
    bool endsByItself();

    /// Under UCI: the move that it chooses.
    Move bestMove(const engine::GameLine& game, const QString& limits);

private:
    QProcess process_;
};

/// Asks `choose` for moves until the game ends or a draw can be claimed.
Status playOut(engine::GameLine& game, const std::function<Move()>& choose);

} // namespace sightline::test
