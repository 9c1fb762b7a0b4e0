#include "engine/protocol/Conversation.h"

#include "engine/protocol/UciSession.h"
#include "engine/protocol/XBoardSession.h"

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

enum class Protocol : std::uint8_t { Uci, XBoard };

/// None for "help", and for a line that neither knows.
std::optional<Protocol> protocolOf(std::string_view line) {
    const std::string_view name = CommandLine(line).name;
    if (name == "help")
        return std::nullopt;
    if (findCommand(XBoardSession::commands(), name) || XBoardSession::isBareMove(line))
        return Protocol::XBoard;
    const std::string_view first = CommandLine(UciSession::fromFirstCommand(line)).name;
    if (!first.empty() && !findCommand(XBoardSession::commands(), first))
        return Protocol::Uci;
    return std::nullopt;
}

} // namespace

void converse(std::istream& input, std::ostream& output, std::string_view engineName) {
    std::unique_ptr<Session> session; // outlives the queue, whose last tasks use it
    TaskQueue queue;
    const Session::Context context{output, queue, engineName};
    std::optional<Protocol> protocol;
    for (bool ended = false; !ended;) {
        const auto line = readLine(*input.rdbuf());
        if (line && trimmed(*line).empty())
            continue;
        if (!protocol) {
            protocol = protocolOf(line.value_or(""));
            if (protocol == Protocol::Uci)
                session = std::make_unique<UciSession>(context);
            else if (!session)
                session = std::make_unique<XBoardSession>(context);
        }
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
