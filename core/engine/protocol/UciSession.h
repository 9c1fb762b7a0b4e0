#pragma once

#include "engine/protocol/Session.h"

namespace sightline::protocol {

class UciSession : public Session {
public:
    using Session::Session;

    static CommandTable<UciSession> commands();
    /// The line without any unknown words at its start, which UCI says to skip.
    static std::string_view fromFirstCommand(std::string_view line);

    void handle(std::string_view line) override;
    void refuse(std::string_view line, std::string_view reason) override;

private:
    /// One `go`. Each gets exactly one `bestmove`.
    struct Search {
        Position root;
        /// After `go infinite` or `go ponder`, the answer waits until it is asked for.
        bool held = false;
        std::optional<engine::Report> result;
    };

    Refusal identify(std::string_view);
    Refusal isReady(std::string_view);
    Refusal setOption(std::string_view arguments);
    Refusal newGame(std::string_view);
    Refusal setPosition(std::string_view arguments);
    Refusal go(std::string_view arguments);
    Refusal stop(std::string_view);
    Refusal ponderHit(std::string_view);
    Refusal help(std::string_view);

    void release();
    void answerIfDue(Search& search);
    void sayLines(const Position& root, const engine::Report& report);

    engine::GameLine game_;
    Variant variant_ = Variant::Standard;
    std::shared_ptr<Search> search_;
};

} // namespace sightline::protocol
