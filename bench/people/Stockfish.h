#pragma once

#include "chess/rules/Position.h"

#include <QProcess>

#include <fstream>
#include <map>

namespace sightline::bench {

/// The peer and the judge. Its answers are kept in a file, so that a second run asks only what is new.
class Stockfish {
public:
    explicit Stockfish(const std::string& cachePath);
    ~Stockfish();

    /// In UCI's spelling.
    std::string moveAtDepthOne(const Position& position);
    /// Out of 100 for the side to move, by lichess's curve.
    double winningChances(const Position& position);

private:
    struct Answer {
        std::string move;
        int score = 0;
    };

    Answer ask(const Position& position, const std::string& limit);

    QProcess process_;
    std::map<std::string, Answer> known_;
    std::ofstream cache_;
};

} // namespace sightline::bench
