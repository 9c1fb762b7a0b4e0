#include "engine/hosting/UciDialect.h"

#include "chess/notation/Fen.h"
#include "chess/notation/MoveWriter.h"
#include "chess/notation/Text.h"

namespace sightline {

Dialect::Abilities UciDialect::abilities() const {
    return {.chess960 = findOption(identity().options, "UCI_Chess960") != nullptr};
}

void UciDialect::greet() {
    identify(EngineProtocol::Uci);
    send("uci");
}

void UciDialect::setOption(const EngineOption& option, const QString& value) {
    std::string command = "setoption name " + option.name.toStdString();
    if (value.isEmpty() && knowEmpty_.contains(option.name))
        command += " value <empty>";
    else if (option.type != EngineOption::Type::Button)
        command += " value " + value.toStdString();
    send(command);
}

void UciDialect::prepare(const SearchRequest&, bool newGame) {
    if (newGame)
        send("ucinewgame");
    ping();
}

void UciDialect::go(const SearchRequest& request) {
    std::string position =
        request.start == Position::initial() ? "position startpos" : "position fen " + fenOf(request.start);
    if (!request.moves.empty())
        position += " moves";
    for (const Move move : request.moves)
        position += ' ' + uciOf(move, request.start.variant());
    send(position);

    const SearchLimits& limits = request.limits;
    std::string command = limits.isInfinite() ? "go infinite" : "go";
    if (limits.depth)
        command += " depth " + std::to_string(*limits.depth);
    if (limits.nodes)
        command += " nodes " + std::to_string(*limits.nodes);
    if (const auto& clocks = limits.clocks) {
        const bool white = request.position().sideToMove() == Color::White;
        const auto add = [&command](const char* name, std::chrono::milliseconds time) {
            command += name + std::to_string(time.count());
        };
        add(" wtime ", white ? clocks->own : clocks->other);
        add(" btime ", white ? clocks->other : clocks->own);
        add(" winc ", white ? clocks->ownIncrement : clocks->otherIncrement);
        add(" binc ", white ? clocks->otherIncrement : clocks->ownIncrement);
        if (clocks->movesToGo > 0)
            command += " movestogo " + std::to_string(clocks->movesToGo);
    } else if (limits.moveTime)
        command += " movetime " + std::to_string(limits.moveTime->count());
    send(command);
    searching_ = true;
}

void UciDialect::abandon() {
    abandoning_ = true;
    send("stop");
}

void UciDialect::ping() {
    ++unansweredPings_;
    send("isready");
}

Dialect::Reply UciDialect::read(const std::string& line) {
    const auto words = wordsOf(line);
    if (words.front() == "info")
        return {};
    if (words.front() == "bestmove" && std::exchange(searching_, false)) {
        // An engine that drops "isready" while it searches will never answer those.
        unansweredPings_ = 0;
        if (std::exchange(abandoning_, false))
            return {Reply::Kind::Settled};
        return {Reply::Kind::Move, words.size() > 1 ? std::string(words[1]) : std::string()};
    }
    if (words.back() == "uciok")
        return {Reply::Kind::Greeted};
    if (words.front() == "readyok" && unansweredPings_ > 0 && --unansweredPings_ == 0 && !abandoning_)
        return {Reply::Kind::Settled};
    if (words.front() == "option") {
        const auto option = readUciOption(QString::fromStdString(line));
        addOption(option);
        if (option && words.back() == "<empty>")
            knowEmpty_ << option->name;
    } else if (const std::size_t id = line.find("id name "); id != std::string::npos) {
        setName(QString::fromStdString(line.substr(id)).section(' ', 2));
    }
    return {};
}

} // namespace sightline
