#include "protocol/Conversation.h"

#include "protocol/UciSession.h"
#include "protocol/XBoardSession.h"

#include <istream>

namespace sightline::protocol {
namespace {

/// Room for the moves of the longest game that the rules allow.
constexpr std::size_t longestLine = 128 * 1024;

/// Keeps one character more than `longestLine` of a line that is too long.
std::optional<std::string> readLine(std::streambuf& input) {
    std::string line;
    for (int c = input.sbumpc(); c != '\n'; c = input.sbumpc()) {
        if (c == std::streambuf::traits_type::eof())
            return line.empty() ? std::nullopt : std::optional(line);
        if (line.size() <= longestLine)
            line += static_cast<char>(c);
    }
    return line;
}

std::unique_ptr<Session> sessionFor(std::string_view firstLine, const Session::Context& context) {
    const std::string_view name = CommandLine(firstLine).name;
    if (findCommand(UciSession::commands(), name) && !findCommand(XBoardSession::commands(), name))
        return std::make_unique<UciSession>(context);
    return std::make_unique<XBoardSession>(context);
}

} // namespace

void converse(std::istream& input, std::ostream& output, std::string_view engineName) {
    std::unique_ptr<Session> session; // outlives the queue, whose last tasks use it
    TaskQueue queue;
    for (bool ended = false; !ended;) {
        const auto line = readLine(*input.rdbuf());
        if (line && trimmed(*line).empty())
            continue;
        if (!session)
            session = sessionFor(line.value_or(""), {output, queue, engineName});
        queue.postAndWait([&] {
            if (!line)
                session->end();
            else if (line->size() > longestLine)
                session->refuse(*line, "line too long");
            else
                session->handle(*line);
            ended = session->hasEnded();
        });
    }
}

} // namespace sightline::protocol
