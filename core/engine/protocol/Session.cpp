#include "engine/protocol/Session.h"

#include <ostream>

namespace sightline::protocol {

void Session::end() {
    engine_.stop();
    ended_ = true;
}

Refusal Session::quit(std::string_view) {
    end();
    return {};
}

void Session::say(std::string_view line) const {
    context_.output << line << '\n' << std::flush;
}

void Session::startSearch(const engine::Request& request, const engine::ReportHandler& onReport,
                          const engine::ReportHandler& onDone) {
    const auto queued = [&queue = context_.queue](const engine::ReportHandler& handler) {
        return [&queue, handler](const engine::Report& report) {
            queue.post([handler, report] { handler(report); });
        };
    };
    engine_.start(request, queued(onReport), queued(onDone));
}

std::string echoOf(std::string_view text) {
    constexpr std::size_t longest = 120;
    std::string echo(trimmed(text).substr(0, longest));
    std::replace_if(
        echo.begin(), echo.end(), [](char c) { return c < ' ' || c > '~'; }, '?');
    return trimmed(text).size() > longest ? echo + "..." : echo;
}

Position startingPosition(Variant variant) {
    Setup setup = Position::initial().setup();
    setup.variant = variant;
    return *Position::from(setup);
}

} // namespace sightline::protocol
