#include "chess/notation/Fen.h"
#include "chess/notation/MoveReader.h"
#include "chess/notation/MoveWriter.h"
#include "chess/rules/MoveGen.h"
#include "engine/protocol/Options.h"
#include "engine/protocol/XBoardSession.h"
#include "engine/search/Book.h"

#include <climits>

namespace sightline::protocol {

template <Color Side>
Refusal XBoardSession::giveTurn(std::string_view) {
    if (game_.position().sideToMove() != Side) {
        if (positionRefused_ || game_.position().inCheck())
            return "illegal position";
        setUp(game_.position().after(Move()));
    }
    if (engineSide_)
        engineSide_ = !Side;
    resume();
    return {};
}

template <int Plies>
Refusal XBoardSession::takeBack(std::string_view) {
    if (game_.plies() < Plies)
        return "no move to take back";
    abandonSearch();
    for (int ply = 0; ply < Plies; ++ply)
        game_.takeBack();
    suggestion_ = Move();
    if (analysing_)
        resume();
    return {};
}

template <bool On>
Refusal XBoardSession::setPosting(std::string_view) {
    posting_ = On;
    return {};
}

template <bool On>
Refusal XBoardSession::setPondering(std::string_view) {
    mayPonder_ = On;
    if (!On && activity_ == Activity::Pondering)
        abandonSearch();
    return {};
}

CommandTable<XBoardSession> XBoardSession::commands() {
    using Self = XBoardSession;
    static constexpr auto table = std::to_array<Command<Self>>({
        {"xboard", "", "speak this protocol", &Self::ignore},
        {"protover", "N", "list the features and options", &Self::announceFeatures},
        {"accepted", "FEATURE", "ignored", &Self::ignore},
        {"rejected", "FEATURE", "ignored", &Self::ignore},
        {"new", "", "start a game, with the engine as Black", &Self::newGame},
        {"variant", "NAME", "normal or fischerandom", &Self::setVariant},
        {"setboard", "FEN", "set the position", &Self::setBoard},
        {"edit", "", "set the position piece by piece", &Self::edit},
        {"usermove", "MOVE", "play a move; the move alone does too", &Self::userMove},
        {"force", "", "play neither side", &Self::force},
        {"go", "", "play the side to move", &Self::go},
        {"playother", "", "play the side that is waiting", &Self::playOther},
        {"white", "", "White is to move, and the engine is Black", &Self::giveTurn<Color::White>},
        {"black", "", "Black is to move, and the engine is White", &Self::giveTurn<Color::Black>},
        {"undo", "", "take back one move", &Self::takeBack<1>},
        {"remove", "", "take back a move of each side", &Self::takeBack<2>},
        {"?", "", "move now", &Self::moveNow},
        {"ping", "N", "answer pong once all before it is done", &Self::ping},
        {"level", "MOVES TIME INCREMENT", "set the time control", &Self::setLevel},
        {"st", "SECONDS", "set the time for each move", &Self::setMoveTime},
        {"sd", "PLIES", "limit the depth", &Self::setDepth},
        {"time", "CENTISECONDS", "set the engine's clock", &Self::setTime},
        {"otim", "CENTISECONDS", "ignored", &Self::ignore},
        {"post", "", "show thinking", &Self::setPosting<true>},
        {"nopost", "", "hide thinking", &Self::setPosting<false>},
        {"hard", "", "think on the opponent's time", &Self::setPondering<true>},
        {"easy", "", "think only on its own time", &Self::setPondering<false>},
        {"analyze", "", "analyse every position, and play no move", &Self::analyse},
        {"exit", "", "stop analysing", &Self::leaveAnalysis},
        {".", "", "show how far the analysis has got", &Self::sayProgress},
        {"hint", "", "suggest a move", &Self::hint},
        {"bk", "", "list the book's moves", &Self::listBook},
        {"draw", "", "offer the engine a draw", &Self::considerDraw},
        {"result", "RESULT {WHY}", "end the game", &Self::force},
        {"memory", "MEGABYTES", "set the hash table's size", &Self::setMemory},
        {"cores", "N", "set the number of threads", &Self::setCores},
        {"option", "NAME=VALUE", "set an option", &Self::setOption},
        {"name", "NAME", "ignored", &Self::ignore},
        {"rating", "OWN OTHER", "ignored", &Self::ignore},
        {"computer", "", "ignored", &Self::ignore},
        {"ics", "HOST", "ignored", &Self::ignore},
        {"random", "", "ignored", &Self::ignore},
        {"help", "", "list the commands", &Self::help},
        {"quit", "", "end the program", &Self::quit},
    });
    return table;
}

Refusal XBoardSession::announceFeatures(std::string_view) {
    say("feature myname=\"" + engineName() + R"(" variants="normal,fischerandom")");
    say("feature ping=1 setboard=1 playother=1 usermove=1 time=1 draw=1 analyze=1 reuse=1 memory=1 smp=1");
    say("feature colors=0 sigint=0 sigterm=0 san=0 nps=0");
    for (const Option& option : options())
        if (!option.hasXBoardCommand)
            say(option.xboardDeclaration(engine().settings));
    say("feature done=1");
    return {};
}

Refusal XBoardSession::newGame(std::string_view) {
    abandonSearch();
    engine().newGame();
    variant_ = Variant::Standard;
    engineSide_ = analysing_ ? std::nullopt : std::optional(Color::Black);
    depthLimit_ = engine::maxDepth;
    clock_.reset();
    setUp(Position::initial());
    return {};
}

Refusal XBoardSession::setVariant(std::string_view name) {
    if (name != "normal" && name != "fischerandom")
        return "unknown variant";
    variant_ = name == "normal" ? Variant::Standard : Variant::Chess960;
    setUp(startingPosition(variant_));
    return {};
}

Refusal XBoardSession::setBoard(std::string_view fen) {
    const auto position = readFen(fen, variant_);
    setUp(position ? std::optional(*position) : std::nullopt);
    return {};
}

Refusal XBoardSession::edit(std::string_view) {
    abandonSearch();
    editor_.emplace(game_.position());
    return {};
}

Refusal XBoardSession::userMove(std::string_view text) {
    const auto move = readMove(game_.position(), text);
    if (!move || positionRefused_) {
        say("Illegal move: " + echoOf(text));
    } else if (activity_ == Activity::Thinking) {
        say("Illegal move (not your turn): " + echoOf(text));
    } else {
        game_.play(*move);
        suggestion_ = Move();
        resume();
    }
    return {};
}

Refusal XBoardSession::force(std::string_view) {
    engineSide_.reset();
    if (!analysing_)
        abandonSearch();
    return {};
}

Refusal XBoardSession::go(std::string_view) {
    if (positionRefused_)
        return "illegal position";
    analysing_ = false;
    engineSide_ = game_.position().sideToMove();
    resume();
    return {};
}

Refusal XBoardSession::playOther(std::string_view) {
    analysing_ = false;
    engineSide_ = !game_.position().sideToMove();
    resume();
    return {};
}

Refusal XBoardSession::moveNow(std::string_view) {
    if (activity_ == Activity::Thinking)
        engine().stop();
    return {};
}

Refusal XBoardSession::ping(std::string_view number) {
    constexpr std::size_t mostPongsDue = 1000;
    if (pongsDue_.size() >= mostPongsDue)
        return "too many pings";
    const std::string pong = "pong " + echoOf(number);
    if (activity_ == Activity::Thinking)
        pongsDue_.push_back(pong);
    else
        say(pong);
    return {};
}

Refusal XBoardSession::setDepth(std::string_view plies) {
    const auto depth = integerWithin(plies, 1, INT_MAX);
    if (!depth)
        return "bad depth";
    depthLimit_ = std::min(*depth, engine::maxDepth);
    return {};
}

Refusal XBoardSession::analyse(std::string_view) {
    analysing_ = true;
    engineSide_.reset();
    resume();
    return {};
}

Refusal XBoardSession::leaveAnalysis(std::string_view) {
    if (analysing_)
        abandonSearch();
    analysing_ = false;
    return {};
}

Refusal XBoardSession::sayProgress(std::string_view) {
    using std::to_string;
    if (activity_ != Activity::Analysing)
        return {};
    const engine::Progress progress = engine().progress();
    say("stat01: " + to_string(progress.elapsed.count() / 10) + " " + to_string(progress.nodes) + " " +
        to_string(progress.depth) + " " + to_string(progress.movesLeft) + " " +
        to_string(countLegalMoves(game_.position())));
    return {};
}

Refusal XBoardSession::hint(std::string_view) {
    constexpr std::uint64_t nodesForHint = 20'000;
    if (positionRefused_)
        return "illegal position";
    if (suggestion_.isNull()) // an engine of its own leaves the running search alone
        suggestion_ = engine::Engine().think({game_, {.nodes = nodesForHint}}).bestMove();
    if (!suggestion_.isNull())
        say("Hint: " + moveText(suggestion_));
    return {};
}

Refusal XBoardSession::listBook(std::string_view) {
    const auto moves = engine::bookMoves(engine().settings.bookFile, game_.position());
    int total = 0;
    for (const engine::BookMove& entry : moves)
        total += entry.weight;
    // The specification wants each line indented, and an empty one at the end.
    for (const auto [move, weight] : moves)
        say(" " + sanOf(game_.position(), move) + " " + std::to_string(100 * weight / total) + "%");
    if (moves.empty())
        say(" No book moves");
    say("");
    return {};
}

Refusal XBoardSession::considerDraw(std::string_view) {
    constexpr int firstMoveForLevelDraw = 40;
    const engine::Score acceptable = game_.position().moveNumber() >= firstMoveForLevelDraw ? 0 : -100;
    if (engineSide_ && lastOwnScore_ && *lastOwnScore_ <= acceptable)
        say("offer draw");
    return {};
}

Refusal XBoardSession::setMemory(std::string_view megabytes) {
    return protocol::setOption(engine().settings, "Hash", megabytes);
}

Refusal XBoardSession::setCores(std::string_view count) {
    return protocol::setOption(engine().settings, "Threads", count);
}

Refusal XBoardSession::setOption(std::string_view assignment) {
    const std::size_t equals = assignment.find('=');
    if (equals == std::string_view::npos)
        return "NAME=VALUE expected";
    Refusal refusal = protocol::setOption(engine().settings, trimmed(assignment.substr(0, equals)),
                                          trimmed(assignment.substr(equals + 1)));
    if (!refusal && analysing_)
        resume();
    return refusal;
}

Refusal XBoardSession::help(std::string_view) {
    for (const auto& command : commands())
        say("# " + helpLine(command));
    return {};
}

} // namespace sightline::protocol
