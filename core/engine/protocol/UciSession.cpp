#include "engine/protocol/UciSession.h"

#include "chess/notation/Fen.h"
#include "chess/notation/MovePattern.h"
#include "chess/notation/MoveWriter.h"
#include "chess/rules/MoveGen.h"
#include "engine/protocol/Options.h"

#include <charconv>
#include <map>

namespace sightline::protocol {
namespace {

using engine::Milliseconds;

/// The text before and after a keyword.
std::pair<std::string_view, std::string_view> splitAt(std::string_view text, std::string_view keyword) {
    for (const std::string_view word : wordsOf(text)) {
        if (word == keyword) {
            const auto start = static_cast<std::size_t>(word.data() - text.data());
            return {trimmed(text.substr(0, start)), trimmed(text.substr(start + word.size()))};
        }
    }
    return {text, {}};
}

std::optional<Move> moveNamed(const Position& position, std::string_view text) {
    for (const Move move : legalMoves(position))
        if (text == uciOf(move, position.variant()) ||
            (move.isCastling() && text == uciOf(move, Variant::Chess960)))
            return move;
    return std::nullopt;
}

/// Clamped so that no sum of times can overflow. A clock that has run out may be negative.
std::optional<std::int64_t> amountOf(std::string_view text) {
    std::int64_t amount = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), amount);
    if (error != std::errc() || end != text.data() + text.size())
        return std::nullopt;
    return std::clamp<std::int64_t>(amount, 0, 1'000'000'000'000);
}

using Amounts = std::map<std::string_view, std::optional<std::int64_t>>;

engine::Limits limitsFrom(Amounts& amounts, Color side) {
    const auto count = [](std::int64_t amount) {
        return static_cast<int>(std::clamp<std::int64_t>(amount, 1, engine::maxDepth));
    };
    engine::Limits limits;
    if (const auto depth = amounts["depth"])
        limits.depth = count(*depth);
    if (const auto nodes = amounts["nodes"])
        limits.nodes = static_cast<std::uint64_t>(*nodes);
    if (const auto moves = amounts["mate"])
        limits.mateIn = count(*moves);
    if (const auto time = amounts["movetime"])
        limits.moveTime = Milliseconds(*time);
    if (const auto time = amounts[side == Color::White ? "wtime" : "btime"]) {
        const std::int64_t moves = amounts["movestogo"].value_or(0);
        limits.clock = {Milliseconds(*time),
                        Milliseconds(amounts[side == Color::White ? "winc" : "binc"].value_or(0)),
                        moves > 0 ? count(moves) : 0};
    }
    return limits;
}

struct Go {
    engine::Request request;
    /// About the first word that was skipped.
    std::optional<std::string> fault;
};

/// Whatever is wrong with it, there is a search: an interface would wait for ever for its answer.
Go readGo(const engine::GameLine& game, std::string_view arguments) {
    Amounts amounts{{"wtime", {}}, {"btime", {}}, {"winc", {}}, {"binc", {}},    {"movestogo", {}},
                    {"depth", {}}, {"nodes", {}}, {"mate", {}}, {"movetime", {}}};
    Go go{{game}};
    const auto words = wordsOf(arguments);
    for (auto word = words.begin(); word != words.end(); ++word) {
        if (const auto amount = amounts.find(*word); amount != amounts.end()) {
            amount->second = word + 1 == words.end() ? std::nullopt : amountOf(word[1]);
            if (amount->second)
                ++word;
            else
                go.fault = go.fault.value_or(std::string(*word) + " needs a number");
        } else if (*word == "infinite" || *word == "ponder") {
            go.request.purpose = *word == "ponder" ? engine::Purpose::Ponder : engine::Purpose::Analyse;
        } else if (const auto move = moveNamed(game.position(), *word)) {
            go.request.candidates.push_back(*move);
        } else if (*word != "searchmoves") {
            go.fault = go.fault.value_or("neither a limit nor a legal move: " + echoOf(*word));
        }
    }
    const Color side = game.position().sideToMove();
    const bool limited = amounts["depth"] || amounts["nodes"] || amounts["mate"] || amounts["movetime"] ||
                         amounts[side == Color::White ? "wtime" : "btime"];
    if (go.fault && !limited && go.request.purpose == engine::Purpose::Play)
        amounts["movetime"] = 1000; // in place of the limit that was meant
    go.request.limits = limitsFrom(amounts, side);
    return go;
}

std::string scoreText(engine::Score score) {
    const auto moves = engine::movesToMate(score);
    return moves ? "mate " + std::to_string(*moves) : "cp " + std::to_string(score);
}

} // namespace

CommandTable<UciSession> UciSession::commands() {
    using Self = UciSession;
    static constexpr auto table = std::to_array<Command<Self>>({
        {"uci", "", "name the engine and its options", &Self::identify},
        {"isready", "", "answer readyok", &Self::isReady},
        {"setoption", "name N value V", "set an option for the next search", &Self::setOption},
        {"ucinewgame", "", "forget what was learnt", &Self::newGame},
        {"position", "startpos|fen F [moves M...]", "set the game", &Self::setPosition},
        {"go", "[LIMIT...]", "search, then answer bestmove", &Self::go},
        {"stop", "", "end the search now", &Self::stop},
        {"ponderhit", "", "the expected move was played", &Self::ponderHit},
        {"debug", "on|off", "ignored", &Self::ignore},
        {"register", "...", "ignored", &Self::ignore},
        {"help", "", "list the commands", &Self::help},
        {"quit", "", "end the program", &Self::quit},
    });
    return table;
}

std::string_view UciSession::fromFirstCommand(std::string_view line) {
    while (!line.empty() && !findCommand(commands(), CommandLine(line).name))
        line = CommandLine(line).arguments;
    return line;
}

void UciSession::handle(std::string_view line) {
    const CommandLine words(fromFirstCommand(line));
    const auto* command = findCommand(commands(), words.name);
    if (const Refusal refusal = command ? (this->*command->handler)(words.arguments) : "unknown command")
        refuse(line, *refusal);
}

void UciSession::refuse(std::string_view line, std::string_view reason) {
    say("info string Error (" + std::string(reason) + "): " + echoOf(line));
}

Refusal UciSession::identify(std::string_view) {
    say("id name " + engineName());
    say("id author the Sightline project");
    for (const Option& option : options())
        say(option.uciDeclaration({}));
    say("option name Ponder type check default false");
    say("option name UCI_Chess960 type check default false");
    say("uciok");
    return {};
}

Refusal UciSession::isReady(std::string_view) {
    say("readyok");
    return {};
}

Refusal UciSession::setOption(std::string_view arguments) {
    const auto [label, value] = splitAt(arguments, "value");
    const std::string_view name = splitAt(label, "name").second;
    const bool isVariant = equalsIgnoringCase(name, "UCI_Chess960");
    if (!isVariant && !equalsIgnoringCase(name, "Ponder"))
        return protocol::setOption(engine().settings, name, value);
    const auto on = switchOf(value);
    if (!on)
        return "neither true nor false";
    if (isVariant)
        variant_ = *on ? Variant::Chess960 : Variant::Standard;
    return {};
}

Refusal UciSession::newGame(std::string_view) {
    release();
    engine().newGame();
    game_ = engine::GameLine(startingPosition(variant_));
    return {};
}

Refusal UciSession::setPosition(std::string_view arguments) {
    const auto [start, moves] = splitAt(arguments, "moves");
    CommandLine source(start);
    while (!source.name.empty() && source.name != "startpos" && source.name != "fen")
        source = CommandLine(source.arguments);
    if (source.name.empty())
        return "startpos or fen expected";
    const auto position =
        source.name == "startpos" ? startingPosition(variant_) : readFen(source.arguments, variant_);
    if (!position)
        return "illegal position: " + position.error().message;
    engine::GameLine game(*position);
    for (const std::string_view word : wordsOf(moves)) {
        const auto move = moveNamed(game.position(), word);
        if (move)
            game.play(*move);
        else if (std::ranges::any_of(word, isDigit) || parseMove(word))
            return "illegal move " + echoOf(word);
    }
    game_ = std::move(game);
    return {};
}

Refusal UciSession::go(std::string_view arguments) {
    const auto [request, fault] = readGo(game_, arguments);
    if (fault)
        say("info string Skipped (" + *fault + ")");
    release();
    search_ = std::make_shared<Search>(Search{game_.position(), request.purpose != engine::Purpose::Play});
    startSearch(
        request, [this, search = search_](const engine::Report& report) { sayLines(search->root, report); },
        [this, search = search_](const engine::Report& report) {
            if (report.lines.empty())
                say(search->root.inCheck() ? "info depth 0 score mate 0" : "info depth 0 score cp 0");
            search->result = report;
            answerIfDue(*search);
        });
    return {};
}

Refusal UciSession::stop(std::string_view) {
    release();
    engine().stop();
    return {};
}

Refusal UciSession::ponderHit(std::string_view) {
    release();
    engine().ponderHit();
    return {};
}

Refusal UciSession::help(std::string_view) {
    for (const auto& command : commands())
        say("info string " + helpLine(command));
    return {};
}

void UciSession::release() {
    if (search_) {
        search_->held = false;
        answerIfDue(*search_);
    }
}

void UciSession::answerIfDue(Search& search) {
    if (search.held || !search.result)
        return;
    const Variant variant = search.root.variant();
    const Move reply = search.result->expectedReply();
    say("bestmove " + uciOf(search.result->bestMove(), variant) +
        (reply.isNull() ? "" : " ponder " + uciOf(reply, variant)));
    search.result.reset();
}

void UciSession::sayLines(const Position& root, const engine::Report& report) {
    using std::to_string;
    const auto time = static_cast<std::uint64_t>(report.elapsed.count());
    int rank = 0;
    for (const engine::Variation& line : report.lines) {
        std::string text = "info depth " + to_string(report.depth) + " seldepth " +
                           to_string(report.selectiveDepth) + " multipv " + to_string(++rank) + " score " +
                           scoreText(line.score) + (line.isLowerBound ? " lowerbound" : "") + " nodes " +
                           to_string(report.nodes) + " nps " +
                           to_string(report.nodes * 1000 / std::max<std::uint64_t>(time, 1)) + " time " +
                           to_string(time) + " pv";
        for (const Move move : line.moves)
            text += " " + uciOf(move, root.variant());
        say(text);
    }
}

} // namespace sightline::protocol
