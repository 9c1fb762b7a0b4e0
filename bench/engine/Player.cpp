#include "Player.h"

#include "chess/notation/MoveWriter.h"
#include "chess/notation/Text.h"
#include "chess/rules/MoveGen.h"
#include "engine/search/Engine.h"

#include <QProcess>

namespace sightline::bench {
namespace {

using engine::GameLine;
using std::to_string;

std::string nameOf(Move move) {
    return uciOf(move, Variant::Standard);
}

class RandomPlayer : public Player {
public:
    explicit RandomPlayer(int seed) : random_(seed) {}

    Reply reply(const GameLine& game, const Clocks&) override {
        const MoveList moves = legalMoves(game.position());
        return {nameOf(moves[random_() % moves.size()])};
    }

private:
    std::mt19937 random_;
};

class LevelPlayer : public Player {
public:
    LevelPlayer(int level, int seed) {
        engine_.settings = {.level = level, .hashMegabytes = 4, .seed = seed};
        engine_.newGame();
    }

    /// It gives no score, so that a level has to finish its games by itself.
    Reply reply(const GameLine& game, const Clocks& clocks) override {
        engine::Request request{game};
        if (engine_.settings.level == levelCount)
            request.limits.clock = {clocks.remaining[game.position().sideToMove()], clocks.increment};
        return {nameOf(engine_.think(request).bestMove())};
    }

private:
    engine::Engine engine_;
};

/// Not an EngineProcess, which starts a new game for each XBoard search and rounds the increment up to a
/// second. That would weaken the opponent.
class ProcessPlayer : public Player {
public:
    explicit ProcessPlayer(std::string_view command) {
        process_.setStandardErrorFile(QProcess::nullDevice());
        process_.startCommand(QString::fromStdString(std::string(command)));
        if (!process_.waitForStarted())
            throw std::runtime_error("cannot start " + std::string(command));
    }
    ~ProcessPlayer() override {
        process_.kill();
        process_.waitForFinished();
    }

protected:
    void send(const std::string& lines) {
        process_.write((lines + "\n").c_str());
        process_.waitForBytesWritten();
    }

    /// Reads up to a line that starts with `keyword`, and gives its next word with the last score on the way.
    Reply await(std::string_view keyword, engine::Milliseconds patience = {}) {
        constexpr int graceMilliseconds = 5000;
        Reply heard;
        while (process_.canReadLine() ||
               process_.waitForReadyRead(static_cast<int>(patience.count()) + graceMilliseconds)) {
            if (!process_.canReadLine())
                continue;
            const std::string line = process_.readLine().toStdString();
            const auto words = wordsOf(line);
            if (!words.empty() && words.front() == keyword)
                return {std::string(words.size() > 1 ? words[1] : ""), heard.score};
            if (const auto score = scoreIn(words))
                heard.score = score;
        }
        return heard;
    }

    virtual std::optional<engine::Score> scoreIn(const std::vector<std::string_view>& words) const = 0;

private:
    QProcess process_;
};

class UciPlayer : public ProcessPlayer {
public:
    explicit UciPlayer(std::string_view command) : ProcessPlayer(command) {
        send("uci");
        await("uciok");
        send("setoption name OwnBook value false\nsetoption name Hash value 16\nucinewgame\nisready");
        await("readyok");
    }

    Reply reply(const GameLine& game, const Clocks& clocks) override {
        std::string text = "position startpos moves";
        for (int ply = 1; ply <= game.plies(); ++ply)
            text += " " + nameOf(game.steps()[ply].move);
        const std::string increment = to_string(clocks.increment.count());
        send(text + "\ngo wtime " + to_string(clocks.remaining[Color::White].count()) + " btime " +
             to_string(clocks.remaining[Color::Black].count()) + " winc " + increment + " binc " + increment);
        return await("bestmove", clocks.remaining[game.position().sideToMove()]);
    }

private:
    std::optional<engine::Score> scoreIn(const std::vector<std::string_view>& words) const override {
        const auto score = std::find(words.begin(), words.end(), "score");
        const auto number = words.end() - score > 2 ? integerOf(score[2]) : std::nullopt;
        if (number && score[1] == "mate")
            return *number > 0 ? engine::mateScore : -engine::mateScore;
        return number;
    }
};

class XBoardPlayer : public ProcessPlayer {
public:
    XBoardPlayer(std::string_view command, const Clocks& clocks) : ProcessPlayer(command) {
        const auto seconds = clocks.remaining[Color::White].count() / 1000;
        send("xboard\nprotover 2\nmemory 16\nnew\neasy\npost\nlevel 0 " + to_string(seconds / 60) + ":" +
             to_string(seconds % 60) + " " + to_string(static_cast<double>(clocks.increment.count()) / 1000) +
             "\nping 1");
        await("pong");
    }

    Reply reply(const GameLine& game, const Clocks& clocks) override {
        const Color side = game.position().sideToMove();
        std::string text = "force\n";
        while (pliesKnown_ < game.plies())
            text += nameOf(game.steps()[++pliesKnown_].move) + "\n";
        send(text + "time " + to_string(clocks.remaining[side].count() / 10) + "\notim " +
             to_string(clocks.remaining[!side].count() / 10) + "\ngo");
        ++pliesKnown_;
        return await("move", clocks.remaining[side]);
    }

private:
    std::optional<engine::Score> scoreIn(const std::vector<std::string_view>& words) const override {
        return words.size() > 4 && integerOf(words[0]) ? integerOf(words[1]) : std::nullopt;
    }

    int pliesKnown_ = 0;
};

} // namespace

std::unique_ptr<Player> makePlayer(std::string_view description, const Clocks& clocks, int seed) {
    const std::string_view kind = description.substr(0, description.find(':'));
    const std::string_view detail = description.substr(std::min(kind.size() + 1, description.size()));
    if (kind == "random")
        return std::make_unique<RandomPlayer>(seed);
    if (const auto level = integerOf(detail); level && kind == "level")
        return std::make_unique<LevelPlayer>(std::clamp(*level, 1, levelCount), seed);
    if (kind == "uci")
        return std::make_unique<UciPlayer>(detail);
    if (kind == "xboard")
        return std::make_unique<XBoardPlayer>(detail, clocks);
    throw std::runtime_error("no such player: " + std::string(description));
}

} // namespace sightline::bench
