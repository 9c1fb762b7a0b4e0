#include "Match.h"
#include "Samples.h"
#include "Tuner.h"
#include "chess/notation/Text.h"
#include "engine/search/Levels.h"

#include <QCoreApplication>

#include <clocale>
#include <iostream>

namespace {

using namespace sightline;
using namespace sightline::bench;
using Arguments = std::vector<std::string>;

int countIn(const std::string& text) {
    const auto number = integerOf(text);
    if (!number || *number < 0)
        throw std::runtime_error("not a count: " + text);
    return *number;
}

int pairsIn(const std::string& games) {
    return std::max(1, countIn(games) / 2);
}

Clocks clocksOf(int base, int increment) {
    return {{{engine::Milliseconds(base), engine::Milliseconds(base)}}, engine::Milliseconds(increment)};
}

void match(const Arguments& words) {
    playMatch({words[0], words[1], openingsFrom(words[2], pairsIn(words[3])),
               clocksOf(countIn(words[4]), countIn(words[5]))});
}

/// The levels vary their own openings, so every game starts from the usual position.
void ladder(const Arguments& words) {
    const auto player = [](int level) { return level == 0 ? "random" : "level:" + std::to_string(level); };
    for (int level = std::max(1, countIn(words[0])); level <= std::min(levelCount, countIn(words[1]));
         ++level)
        playMatch({player(level), player(level - 1), std::vector<engine::GameLine>(pairsIn(words[2])),
                   clocksOf(5000, 50)});
}

struct Subcommand {
    std::string_view usage;
    void (*run)(const Arguments&);
};

const std::array<Subcommand, 5> subcommands{{
    {"match PLAYER PLAYER PGN GAMES BASE_MS INCREMENT_MS", match},
    {"ladder FIRST_LEVEL LAST_LEVEL GAMES", ladder},
    {"sample-games PGN", [](const Arguments& words) { sampleGames(words[0], std::cout); }},
    {"sample-self-play GAMES NODES SEED",
     [](const Arguments& words) {
         sampleSelfPlay(countIn(words[0]), countIn(words[1]), countIn(words[2]), std::cout);
     }},
    {"fit EPOCHS", [](const Arguments& words) { tune(std::cin, countIn(words[0]), std::cout); }},
}};

} // namespace

int main(int argc, char** argv) try {
    const QCoreApplication application(argc, argv);
    std::setlocale(LC_NUMERIC, "C"); // Qt has just adopted the user's, which may write 0,05
    std::ios::sync_with_stdio(false);
    for (const Subcommand& subcommand : subcommands) {
        if (const auto words = wordsOf(subcommand.usage);
            std::ssize(words) == argc - 1 && words.front() == argv[1]) {
            subcommand.run({argv + 2, argv + argc});
            return 0;
        }
    }
    for (const Subcommand& subcommand : subcommands)
        std::cerr << "bench-engine " << subcommand.usage << '\n';
    std::cerr << "A PLAYER is random, level:N, uci:COMMAND or xboard:COMMAND.\n";
    return 2;
} catch (const std::runtime_error& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
