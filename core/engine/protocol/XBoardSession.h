#pragma once

#include "engine/protocol/Session.h"
#include "engine/protocol/XBoardBoardEditor.h"
#include "engine/protocol/XBoardClock.h"

namespace sightline::protocol {

/// XBoard protocol 2. XBoardCommands.cpp holds the table and its handlers, which change the state and call
/// `resume`; XBoardSession.cpp runs the searches that the state calls for.
class XBoardSession : public Session {
public:
    explicit XBoardSession(const Context& context);

    static CommandTable<XBoardSession> commands();
    static bool isBareMove(std::string_view line);

    void handle(std::string_view line) override;
    void refuse(std::string_view line, std::string_view reason) override;

private:
    enum class Activity : std::uint8_t { Idle, Thinking, Pondering, Analysing };

    Refusal announceFeatures(std::string_view);
    Refusal newGame(std::string_view);
    Refusal setVariant(std::string_view name);
    Refusal setBoard(std::string_view fen);
    Refusal edit(std::string_view);
    Refusal userMove(std::string_view text);
    Refusal force(std::string_view);
    Refusal go(std::string_view);
    Refusal playOther(std::string_view);
    template <Color Side>
    Refusal giveTurn(std::string_view);
    template <int Plies>
    Refusal takeBack(std::string_view);
    Refusal moveNow(std::string_view);
    Refusal ping(std::string_view number);
    Refusal setLevel(std::string_view arguments) { return clock_.setLevel(arguments, game_.plies()); }
    Refusal setMoveTime(std::string_view seconds) { return clock_.setSecondsPerMove(seconds); }
    Refusal setTime(std::string_view centiseconds) { return clock_.setRemaining(centiseconds); }
    Refusal setDepth(std::string_view plies);
    template <bool On>
    Refusal setPosting(std::string_view);
    template <bool On>
    Refusal setPondering(std::string_view);
    Refusal analyse(std::string_view);
    Refusal leaveAnalysis(std::string_view);
    Refusal sayProgress(std::string_view);
    Refusal hint(std::string_view);
    Refusal listBook(std::string_view);
    Refusal considerDraw(std::string_view);
    Refusal setMemory(std::string_view megabytes);
    Refusal setCores(std::string_view count);
    Refusal setOption(std::string_view assignment);
    Refusal help(std::string_view);

    void continueEditing(std::string_view line);
    /// Nothing stands for a position that was refused.
    void setUp(const std::optional<Position>& position);
    /// Drops the running search, whose result will never be heard.
    void abandonSearch();
    /// Abandons the search, and starts the one that the state now calls for, if any.
    void resume();
    void begin(Activity activity, const engine::Request& request);
    void hear(const engine::Report& report);
    void playOwnMove(const engine::Report& report);
    bool announceEnd();
    std::string moveText(Move move) const;

    engine::GameLine game_;
    /// After an illegal position every move is illegal, as the specification asks.
    bool positionRefused_ = false;
    Variant variant_ = Variant::Standard;
    /// Nothing in force mode.
    std::optional<Color> engineSide_ = Color::Black;
    bool analysing_ = false;
    bool posting_ = false;
    bool mayPonder_ = false;
    int depthLimit_ = engine::maxDepth;
    XBoardClock clock_;
    std::optional<XBoardBoardEditor> editor_;

    Activity activity_ = Activity::Idle;
    std::uint64_t searchNumber_ = 0;
    /// A ping that comes while the engine thinks is answered after its move.
    std::vector<std::string> pongsDue_;
    /// The best move known for the side to move.
    Move suggestion_;
    std::optional<engine::Score> lastOwnScore_;
};

} // namespace sightline::protocol
