#include "engine/hosting/XBoardDialect.h"

#include "chess/notation/Fen.h"
#include "chess/notation/MoveWriter.h"
#include "chess/notation/Names.h"
#include "chess/notation/Text.h"
#include "engine/hosting/EditPlan.h"

#include <QRegularExpression>

namespace sightline {
namespace {

using namespace std::chrono_literals;

// The features "memory" and "smp" appear as options, which have commands of their own.
constexpr QLatin1StringView memoryOption("Memory (MB)");
constexpr QLatin1StringView coresOption("Cores");
constexpr int defaultMegabytes = 64;
constexpr int unlimitedDepth = 60;

} // namespace

Dialect::Abilities XBoardDialect::abilities() const {
    return {.chess960 = has("setboard") && features_["variants"].split(',').contains("fischerandom"),
            .analysis = has("analyze"),
            .barrier = has("ping"),
            .listensWhileSearching = false,
            .reuse = has("reuse"),
            .silentGreeting = features_["done"] != "0",
            .castlingRights = has("setboard")};
}

void XBoardDialect::greet() {
    identify(EngineProtocol::XBoard);
    send("xboard");
    send("protover 2");
}

void XBoardDialect::setOption(const EngineOption& option, const QString& value) {
    QString command = "option " + option.name;
    if (option.name == memoryOption)
        command = "memory " + value;
    else if (option.name == coresOption)
        command = "cores " + value;
    else if (option.type == EngineOption::Type::Check)
        command += value == "true" ? "=1" : "=0";
    else if (option.type != EngineOption::Type::Button)
        command += '=' + value;
    send(command.toStdString());
}

void XBoardDialect::prepare(const SearchRequest& request, bool) {
    const Variant variant = request.start.variant();
    side_ = request.position().sideToMove();
    sentMoves_.clear();
    send("new");
    if (variant == Variant::Chess960)
        send("variant fischerandom");
    send("force");
    send("easy");
    send("post");
    const SearchRequest expressed = has("setboard") ? request : expressedForEdit(request);
    sendPosition(expressed.start);
    for (const Move move : expressed.moves)
        sendMove(move, variant);
    sendDepthLimit(request.limits.depth); // before the ping, so that a refusal is known in time
    ping();
}

void XBoardDialect::sendDepthLimit(std::optional<int> depth) {
    // "new" should lift an earlier limit, but Fairy-Max and HoiChess keep it.
    if (!lacksSd_ && (depth || depthLimited_))
        send("sd " + std::to_string(depth.value_or(unlimitedDepth)));
    depthLimited_ = depth.has_value();
}

void XBoardDialect::sendPosition(const Position& position) {
    if (position == Position::initial())
        return;
    if (has("setboard")) {
        send("setboard " + fenOf(position));
        return;
    }
    // "edit" keeps the side to move.
    if (position.sideToMove() == Color::Black)
        sendMove(Move("a2"_sq, "a3"_sq), Variant::Standard);
    send("edit");
    send("#");
    for (const Color side : bothColors) {
        for (const Square square : position.pieces(side))
            send(letterOf(position.at(square).type()) + square.name());
        send(side == Color::White ? "c" : ".");
    }
}

void XBoardDialect::sendMove(Move move, Variant variant) {
    std::string text = uciOf(move, variant);
    if (variant == Variant::Chess960 && move.isCastling())
        text = move.wing() == Wing::King ? "O-O" : "O-O-O";
    send(has("usermove") ? "usermove " + text : text);
    sentMoves_.push_back(std::move(text));
}

void XBoardDialect::go(const SearchRequest& request) {
    const SearchLimits& limits = request.limits;
    analysing_ = limits.isInfinite();
    if (analysing_) {
        send("analyze");
        return;
    }
    // "st" takes whole seconds. The clock tells the fraction to those that look at it, and the host hurries
    // the rest.
    const std::chrono::milliseconds time = limits.moveTime.value_or(1h);
    const EngineClocks clocks = limits.clocks.value_or(EngineClocks{time, time});
    const auto seconds = [](std::chrono::milliseconds span) {
        return std::chrono::ceil<std::chrono::seconds>(span).count();
    };
    // Each search is a new game to the engine, so it is told of no later period.
    if (limits.clocks)
        send("level 0 " + std::to_string(seconds(clocks.own) / 60) + ':' +
             std::to_string(100 + seconds(clocks.own) % 60).substr(1) + ' ' +
             std::to_string(seconds(clocks.ownIncrement)));
    else
        send("st " + std::to_string(seconds(time)));
    if (has("time")) {
        send("time " + std::to_string((clocks.own + 9ms) / 10ms));
        send("otim " + std::to_string((clocks.other + 9ms) / 10ms));
    }
    if (lacksSd_ && limits.depth) // last, because Phalanx forgets it on "st" or "level"
        send("depth\n" + std::to_string(*limits.depth));
    send("go");
}

bool XBoardDialect::mergeThinking(EngineLines& lines, const Position& position, std::string_view output,
                                  int wanted) const {
    // The specification wants the engine's own point of view, and no feature announces another.
    const bool forWhite = identity().name.startsWith("Crafty", Qt::CaseInsensitive);
    return mergeXBoardThinking(lines, position, output, wanted,
                               forWhite ? Color::White : position.sideToMove());
}

void XBoardDialect::hurry() {
    if (!analysing_)
        send("?");
}

void XBoardDialect::abandon() {
    send(analysing_ ? "exit" : "?");
    send("force");
    ping();
}

void XBoardDialect::ping() {
    if (has("ping"))
        send("ping " + std::to_string(++lastPing_));
}

Dialect::Reply XBoardDialect::read(const std::string& line) {
    const auto words = wordsOf(line);
    if (const std::size_t start = line.find("feature "); start != std::string::npos && !has("done")) {
        readFeatures(QString::fromStdString(line.substr(start)));
        return {has("done") ? Reply::Kind::Greeted : Reply::Kind::Other};
    }
    if (words.size() == 2 && words[0] == "pong" && integerOf(words[1]) == lastPing_)
        return {Reply::Kind::Settled};
    if (line.starts_with("Illegal move") || line.starts_with("Error"))
        lacksSd_ = lacksSd_ || std::ranges::find(words, "sd") != words.end();
    if (refusesPosition(line))
        return {Reply::Kind::Refusal, line};
    if (analysing_)
        return {};
    if (words.size() >= 2 && words[0] == "move")
        return {Reply::Kind::Move, std::string(words[1])};
    if (words.size() == 3 && words[1] == "..." && isDigit(line.front()))
        return {Reply::Kind::Move, std::string(words[2])};
    return readResult(line);
}

Dialect::Reply XBoardDialect::readResult(const std::string& line) const {
    const std::string_view result = wordsOf(line).front();
    if (result == "resign" || result == (side_ == Color::White ? "0-1" : "1-0"))
        return {Reply::Kind::Resignation};
    if (result == "1-0" || result == "0-1" || result == "1/2-1/2")
        return {Reply::Kind::ResultClaim, line};
    return {};
}

/// Some engines call any command that they do not know an illegal move, so the move must be one of ours.
bool XBoardDialect::refusesPosition(const std::string& line) const {
    if (line.starts_with("tellusererror"))
        return lowered(line).find("position") != std::string::npos;
    return (line.starts_with("Illegal move") || line.starts_with("Invalid move")) &&
           std::ranges::any_of(sentMoves_, [&](const std::string& move) { return line.ends_with(move); });
}

void XBoardDialect::readFeatures(const QString& line) {
    static const QRegularExpression pair(R"re((\w+)=(?:"([^"]*)"|(\S*)))re");
    for (const auto& match : pair.globalMatch(line)) {
        const bool accepted = acceptFeature(match.captured(1), match.captured(2) + match.captured(3));
        send((accepted ? "accepted " : "rejected ") + match.captured(1).toStdString());
    }
}

bool XBoardDialect::acceptFeature(const QString& name, const QString& value) {
    const auto addNumber = [&](const QString& option, int standard, int most) {
        if (value != "1")
            return;
        const EngineOption number{option, EngineOption::Type::Spin, QString::number(standard), 1, most};
        addOption(number);
        setOption(number, number.defaultValue);
    };
    if (features_.contains(name))
        features_[name] = value;
    else if (name == "myname")
        setName(value);
    else if (name == "option")
        addOption(readXBoardOption(value));
    else if (name == "memory")
        addNumber(memoryOption, defaultMegabytes, 65536);
    else if (name == "smp")
        addNumber(coresOption, 1, 256);
    else // The host never does what these would switch off.
        return name == "debug" ||
               (value == "0" && QStringList{"san", "sigint", "colors", "draw"}.contains(name));
    return true;
}

} // namespace sightline
