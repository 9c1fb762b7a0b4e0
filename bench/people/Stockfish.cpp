#include "Stockfish.h"

#include "chess/notation/Fen.h"
#include "chess/notation/Text.h"
#include "chess/rules/MoveGen.h"

#include <cmath>

namespace sightline::bench {
namespace {

constexpr int decidedScore = 1000;

} // namespace

Stockfish::Stockfish(const std::string& cachePath) : cache_(cachePath, std::ios::app) {
    std::ifstream stored(cachePath);
    Answer answer;
    for (std::string question; std::getline(stored >> answer.move >> answer.score >> std::ws, question);)
        known_[question] = answer;
    process_.start("stockfish", {});
    if (!process_.waitForStarted())
        throw std::runtime_error("cannot start stockfish");
}

Stockfish::~Stockfish() {
    process_.closeWriteChannel();
    process_.waitForFinished();
}

std::string Stockfish::moveAtDepthOne(const Position& position) {
    return ask(position, "depth 1").move;
}

double Stockfish::winningChances(const Position& position) {
    int score = position.inCheck() ? -decidedScore : 0;
    if (countLegalMoves(position) > 0)
        score = std::clamp(ask(position, "nodes 1500").score, -decidedScore, decidedScore);
    return 100 / (1 + std::exp(-0.00368208 * score));
}

Stockfish::Answer Stockfish::ask(const Position& position, const std::string& limit) {
    const std::string question = limit + ' ' + fenOf(position);
    if (const auto found = known_.find(question); found != known_.end())
        return found->second;
    process_.write(("position fen " + fenOf(position) + "\ngo " + limit + '\n').c_str());
    Answer answer;
    while (answer.move.empty()) {
        while (!process_.canReadLine())
            if (!process_.waitForReadyRead())
                throw std::runtime_error("stockfish does not answer");
        const std::string line = process_.readLine().toStdString();
        const auto words = wordsOf(line);
        if (words.size() > 1 && words.front() == "bestmove")
            answer.move = words[1];
        if (const auto score = std::ranges::find(words, "score"); words.end() - score > 2)
            answer.score = integerOf(score[2]).value_or(0) * (score[1] == "mate" ? decidedScore : 1);
    }
    cache_ << answer.move << ' ' << answer.score << ' ' << question << '\n' << std::flush;
    return known_[question] = answer;
}

} // namespace sightline::bench
