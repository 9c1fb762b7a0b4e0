#pragma once

#include "engine/protocol/CommandTable.h"
#include "engine/protocol/TaskQueue.h"
#include "engine/search/Engine.h"

#include <iosfwd>

namespace sightline::protocol {

/// What the two protocols share. Everything here runs on the queue's thread.
class Session {
public:
    struct Context {
        std::ostream& output;
        TaskQueue& queue;
        std::string_view engineName;
    };

    explicit Session(const Context& context) : context_(context) {}
    virtual ~Session() = default;

    virtual void handle(std::string_view line) = 0;
    /// Says, in the protocol's own form, why a line was not carried out.
    virtual void refuse(std::string_view line, std::string_view reason) = 0;

    bool hasEnded() const { return ended_; }
    /// Stops the search, whose last words are then in the queue.
    void end();

protected:
    void say(std::string_view line) const;
    std::string engineName() const { return std::string(context_.engineName); }
    /// The search calls the handlers through the queue.
    void startSearch(const engine::Request& request, const engine::ReportHandler& onReport,
                     const engine::ReportHandler& onDone);

    Refusal quit(std::string_view);
    Refusal ignore(std::string_view) { return {}; }

    engine::Engine& engine() { return engine_; }

private:
    Context context_;
    engine::Engine engine_;
    bool ended_ = false;
};

/// Input made fit to repeat in an error line: short, and printable ASCII.
std::string echoOf(std::string_view text);

/// The usual starting position, under either rules for castling.
Position startingPosition(Variant variant);

} // namespace sightline::protocol
