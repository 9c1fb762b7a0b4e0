#include "data/platform/Console.h"
#include "engine/protocol/CommandTable.h"
#include "engine/protocol/Conversation.h"
#include "engine/search/Benchmark.h"

#include <iostream>

namespace {

using namespace sightline;

constexpr std::string_view usage = R"(Usage: sightline-engine [bench [DEPTH] | --help | --version]

Sightline's chess engine. With no arguments it speaks UCI or XBoard on standard input and output, as the
first command tells it. Type "help" for XBoard's commands, or "uci" and then "help" for UCI's.

  bench [DEPTH]  play three fixed-depth games, and print the node count and the speed
)";

void printBenchmark(int depth) {
    const auto [nodes, elapsed] = engine::runBenchmark(depth);
    std::cout << nodes << " nodes " << nodes * 1000 / std::max<std::uint64_t>(elapsed.count(), 1) << " nps\n";
}

} // namespace

int main(int argc, char** argv) {
    prepareStandardStreams();
    const std::vector<std::string_view> arguments(argv + 1, argv + argc);
    const auto depth =
        argc == 3 ? protocol::integerWithin(arguments[1], 1, engine::maxDepth) : engine::benchmarkDepth;
    if (arguments.empty()) {
        protocol::converse(std::cin, std::cout, "Sightline " SIGHTLINE_VERSION);
    } else if (arguments[0] == "--help" || arguments[0] == "-h") {
        std::cout << usage;
    } else if (arguments[0] == "--version") {
        std::cout << "sightline-engine " SIGHTLINE_VERSION "\n";
    } else if (arguments[0] == "bench" && argc <= 3 && depth) {
        printBenchmark(*depth);
    } else {
        std::cerr << usage;
        return 2;
    }
    return 0;
}
