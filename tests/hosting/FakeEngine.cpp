// fake_engine uci|xboard [QUIRK...] plays the first legal move, unless a quirk says otherwise.
// In its working directory, it appends what it is told to "heard" and its process id to "pids".

#include "chess/notation/Fen.h"
#include "chess/notation/MoveReader.h"
#include "chess/notation/MoveWriter.h"
#include "chess/notation/Text.h"
#include "chess/rules/MoveGen.h"

#include <csignal>
#include <fstream>
#include <functional>
#include <iostream>
#include <map>
#include <set>
#include <thread>

#ifdef _WIN32
#include <process.h>
#else
#include <unistd.h>
#endif

using namespace sightline;
using namespace std::chrono_literals;

namespace {

void say(const std::string& line) {
    std::cout << line + '\n' << std::flush;
}

[[noreturn]] void hang() {
    for (;;)
        std::this_thread::sleep_for(1h);
}

[[noreturn]] void flood(std::ostream& out, const std::string& text) {
    for (;;)
        out << text;
}

class FakeEngine {
public:
    explicit FakeEngine(std::set<std::string> quirks) : quirks_(std::move(quirks)) {}

    void run() {
        std::ofstream("pids", std::ios::app) << getpid() << '\n';
        if (has("stubborn"))
            std::signal(SIGTERM, SIG_IGN);
        while (has("loads") && !std::ifstream("loaded"))
            std::this_thread::sleep_for(5ms);
        say("Fake engine <b>1.0</b>");
        for (std::string line; std::getline(std::cin, line) && line != "quit";) {
            std::ofstream("heard", std::ios::app) << line << '\n';
            if (!has("mute"))
                has("uci") ? hearUci(line) : hearXBoard(line);
        }
        if (has("stubborn"))
            hang();
    }

private:
    bool has(const std::string& quirk) const { return quirks_.contains(quirk); }
    std::string firstMove() const { return uciOf(legalMoves(position_)[0], position_.variant()); }
    void answer(const std::string& move) {
        searching_ = false;
        say((has("uci") ? "bestmove " : "move ") + move);
    }

    void hearUci(const std::string& line) {
        if (line == "uci") {
            if (has("books"))
                say("option name Book File type string default book.bin");
            if (has("rated"))
                say("option name UCI_LimitStrength type check default false\n"
                    "option name UCI_Elo type spin default 1500 min 600 max 2100");
            say("id name Fake <i>engine</i>\n"
                "option name MultiPV type spin default 1 min 1 max 9\n"
                "option name Skill Level type spin default 5 min 0 max 20\n"
                "option name <b>Book</b> type check default false\n"
                "option name Style type combo default Solid var Solid var Very Wild\n"
                "option name Log type string default <empty>\n"
                "option name Clear Hash type button\nuciok");
        } else if (line == "isready" && !has("never-ready")) {
            say("readyok");
        } else if (line.starts_with("position")) {
            const std::size_t moves = line.find(" moves ");
            const std::string start = line.substr(0, moves);
            position_ = start.ends_with("startpos") ? Position::initial() : *readFen(start.substr(13));
            for (const std::string_view word : wordsOf(std::string_view(line).substr(start.size())))
                if (word != "moves")
                    position_.play(*readMove(position_, word));
        } else if (line.starts_with("go")) {
            think(line == "go infinite");
        } else if (line == "stop" && searching_) {
            report();
            answer(firstMove());
        }
    }

    void hearXBoard(const std::string& line) {
        if (line == "uci") {
            std::exit(1);
        } else if (line == "protover 2" && !has("old")) {
            say("feature ping=1 setboard=1 usermove=1 san=1 option=\"Book -check 0\"");
            if (has("crafty"))
                say("feature myname=\"Crafty-23.4\"");
            say(has("no-analysis") ? "feature analyze=0" : "feature variants=\"normal,fischerandom\"");
            say(has("edit-only") ? "feature setboard=0 done=1" : "feature done=1");
        } else if (line.starts_with("ping")) {
            say("pong" + line.substr(4));
        } else if (line.starts_with("sd ") && has("no-sd")) {
            say("Illegal move: " + line);
        } else if (line == "new") {
            position_ = Position::initial();
        } else if (line.starts_with("setboard")) {
            position_ = *readFen(line.substr(9));
        } else if (line == "go" || line == "analyze") {
            think(line == "analyze");
        } else if (const auto move = readMove(position_, wordsOf(line).back())) {
            position_.play(*move);
            sawMoves_ = true;
            if (has("refuses"))
                say("Illegal move: " + std::string(wordsOf(line).back()));
        }
    }

    void report() const {
        if (has("xboard"))
            return say("3 25 0 100 " + firstMove());
        const MoveList moves = legalMoves(position_);
        std::string lines; // said at once, so that they arrive together however busy the computer is
        for (std::size_t rank = 0; rank < std::min<std::size_t>(moves.size(), 3); ++rank)
            lines += "info depth 3 multipv " + std::to_string(rank + 1) + " score cp " +
                     std::to_string(150 - 50 * rank) + " pv " + uciOf(moves[rank], position_.variant()) +
                     '\n';
        say(lines);
    }

    void think(bool infinite) {
        // With "once", only the first process in this folder misbehaves.
        if (!has("once") || !std::ifstream("misbehaved")) {
            std::ofstream("misbehaved") << '\n';
            if (misbehave())
                return;
        }
        searching_ = true;
        report();
        if (has("deaf"))
            hang();
        if (!infinite && !has("slow"))
            answer(firstMove());
    }

    bool misbehave() {
        const std::map<std::string, std::function<void()>> faults{
            {"overlooks",
             [this] {
                 // It sees that White is lost only once Black has moved.
                 say(std::string("info depth 1 score cp ") + (position_.moveNumber() > 1 ? "-600" : "0") +
                     " pv " + firstMove());
                 answer(firstMove());
             }},
            {"regrets",
             [this] {
                 const Position start = Position::initial();
                 const bool regrets = position_ == start.after(legalMoves(start)[0]);
                 say(std::string("info depth 1 score cp ") + (regrets ? "600" : "0") + " pv " + firstMove());
                 say("info depth 1 multipv 2 score cp -20 pv " +
                     uciOf(legalMoves(position_)[1], Variant::Standard));
                 answer(firstMove());
             }},
            {"crashes",
             [] {
                 std::cerr << "out of <b>cheese</b>" << std::endl;
                 std::_Exit(EXIT_FAILURE);
             }},
            {"hangs", hang},
            {"floods", [this] { flood(std::cout, "info depth 1 score cp 0 pv " + firstMove() + '\n'); }},
            {"floods-errors", [] { flood(std::cerr, std::string(1000, '\n')); }},
            {"endless-line", [] { flood(std::cout, std::string(1000, 'x')); }},
            {"illegal", [this] { answer("e2e5"); }},
            {"no-move", [this] { answer("(none)"); }},
            {"castles", [this] { answer("e1g1"); }},
            {"resigns", [] { say("resign"); }},
            {"concedes", [] { say("1-0 {Black resigns}"); }},
            {"claims", [] { say("0-1 {Black mates}"); }},
            {"claims-then-moves", [this] { say("1/2-1/2 {Draw}\nmove " + firstMove()); }},
            {"sees-repetition",
             [this] { std::exchange(sawMoves_, false) ? say("1/2-1/2 {Draw}") : answer(firstMove()); }},
            {"babbles",
             [this] {
                 say("\xff\xfe\n\ninfo\ninfo pv\ninfo depth x score cp\n" + std::string(100'000, 'x'));
                 answer(firstMove() + "\r");
                 std::this_thread::sleep_for(
                     20ms); // so that the stray move falls into the set-up of the next search
                 answer("a1a1");
             }},
        };
        const auto fault =
            std::ranges::find_if(faults, [this](const auto& entry) { return has(entry.first); });
        if (fault != faults.end())
            fault->second();
        return fault != faults.end();
    }

    std::set<std::string> quirks_;
    Position position_ = Position::initial();
    bool searching_ = false;
    bool sawMoves_ = false;
};

} // namespace

int main(int argc, char** argv) {
    // With "wrapped" alone, it is a script that starts a stubborn engine.
    if (argc == 2 && std::string_view(argv[1]) == "wrapped")
        return std::system(('"' + std::string(argv[0]) + "\" uci stubborn").c_str());
    FakeEngine({argv + 1, argv + argc}).run();
}
