#include "engine/protocol/XBoardSession.h"

#include "chess/notation/MovePattern.h"
#include "chess/notation/MoveWriter.h"
#include "chess/rules/MoveGen.h"
#include "chess/rules/Status.h"

namespace sightline::protocol {
namespace {

int xboardScore(engine::Score score) {
    constexpr int mate = 100'000;
    const auto moves = engine::movesToMate(score);
    if (!moves)
        return score;
    return *moves + (score > 0 ? mate : -mate);
}

std::string_view resultLine(Status status, Color sideToMove) {
    switch (status) {
    case Status::Checkmate: return sideToMove == Color::White ? "0-1 {Black mates}" : "1-0 {White mates}";
    case Status::Stalemate: return "1/2-1/2 {Stalemate}";
    case Status::InsufficientMaterial: return "1/2-1/2 {Insufficient material}";
    case Status::SeventyFiveMoves: return "1/2-1/2 {Seventy-five moves}";
    case Status::Fivefold: return "1/2-1/2 {Fivefold repetition}";
    default: return {};
    }
}

} // namespace

XBoardSession::XBoardSession(const Context& context) : Session(context) {
    // Under UCI the interface usually plays the opening. Under XBoard the engine does.
    engine().settings.ownBook = true;
}

bool XBoardSession::isBareMove(std::string_view line) {
    const CommandLine words(line);
    return words.arguments.empty() && std::ranges::all_of(words.name, isAscii) && parseMove(words.name);
}

void XBoardSession::handle(std::string_view line) {
    const CommandLine words(line);
    if (editor_ && words.name != "quit")
        return continueEditing(trimmed(line));
    Refusal refusal = "unknown command";
    if (const auto* command = findCommand(commands(), words.name))
        refusal = (this->*command->handler)(words.arguments);
    else if (isBareMove(line))
        refusal = userMove(words.name);
    if (refusal)
        refuse(line, *refusal);
}

void XBoardSession::refuse(std::string_view line, std::string_view reason) {
    say("Error (" + std::string(reason) + "): " + echoOf(line));
}

void XBoardSession::continueEditing(std::string_view line) {
    if (!editor_)
        return;
    if (line == ".") {
        const auto position = editor_->result();
        editor_.reset();
        setUp(position ? std::optional(*position) : std::nullopt);
    } else if (!editor_->apply(line)) {
        refuse(line, "unknown command");
    }
}

void XBoardSession::setUp(const std::optional<Position>& position) {
    abandonSearch();
    positionRefused_ = !position;
    if (!position)
        return say("tellusererror Illegal position");
    game_ = engine::GameLine(*position);
    clock_.countFromStart();
    suggestion_ = Move();
    lastOwnScore_.reset();
    if (analysing_)
        resume();
}

void XBoardSession::abandonSearch() {
    ++searchNumber_;
    engine().stop();
    activity_ = Activity::Idle;
    for (const std::string& pong : pongsDue_)
        say(pong);
    pongsDue_.clear();
}

void XBoardSession::resume() {
    abandonSearch();
    if (positionRefused_ || hasEnded())
        return;
    if (analysing_)
        return begin(Activity::Analysing, {game_, {}, engine::Purpose::Analyse});
    if (!engineSide_ || announceEnd())
        return;
    if (engineSide_ == game_.position().sideToMove()) {
        engine::Request request{game_, clock_.limits(game_.plies())};
        request.limits.depth = depthLimit_;
        begin(Activity::Thinking, request);
    } else if (mayPonder_ && lastOwnScore_ && engine().settings.isFullStrength()) {
        // Searching the opponent's position fills the table for whichever move comes.
        begin(Activity::Pondering, {game_, {depthLimit_}, engine::Purpose::Analyse});
    }
}

void XBoardSession::begin(Activity activity, const engine::Request& request) {
    activity_ = activity;
    startSearch(
        request,
        [this, number = searchNumber_](const engine::Report& report) {
            if (number == searchNumber_)
                hear(report);
        },
        [this, number = searchNumber_](const engine::Report& report) {
            if (number == searchNumber_ && activity_ == Activity::Thinking && !hasEnded())
                playOwnMove(report);
        });
}

void XBoardSession::hear(const engine::Report& report) {
    using std::to_string;
    suggestion_ = report.bestMove();
    if (activity_ == Activity::Pondering || (activity_ == Activity::Thinking && !posting_))
        return;
    // Interfaces take the last line for the best.
    for (auto line = report.lines.rbegin(); line != report.lines.rend(); ++line) {
        std::string text = to_string(report.depth) + " " + to_string(xboardScore(line->score)) + " " +
                           to_string(report.elapsed.count() / 10) + " " + to_string(report.nodes);
        for (const Move move : line->moves)
            text += " " + moveText(move);
        say(text);
    }
}

void XBoardSession::playOwnMove(const engine::Report& report) {
    clock_.charge(report.elapsed, game_.plies());
    game_.play(report.bestMove());
    suggestion_ = report.expectedReply();
    lastOwnScore_ = report.lines.front().score;
    // Sent before the move, an offer is the specification's way to claim the draw that the move brings about.
    if (allowsDrawClaim(statusOf(game_.position(), game_.occurrences())))
        say("offer draw");
    say("move " + moveText(report.bestMove()));
    if (announceEnd()) // before any pong
        abandonSearch();
    else
        resume();
}

bool XBoardSession::announceEnd() {
    const Status status = statusOf(game_.position(), game_.occurrences());
    if (endsGame(status))
        say(resultLine(status, game_.position().sideToMove()));
    return endsGame(status);
}

std::string XBoardSession::moveText(Move move) const {
    if (move.isCastling() && game_.position().variant() == Variant::Chess960)
        return move.wing() == Wing::King ? "O-O" : "O-O-O";
    return uciOf(move, Variant::Standard);
}

} // namespace sightline::protocol
