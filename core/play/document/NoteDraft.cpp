#include "play/document/NoteDraft.h"

#include "chess/pgn/Comment.h"

#include <algorithm>

namespace sightline {
namespace {

std::vector<std::string> commandsOf(std::string_view comment) {
    const std::vector<std::string_view> commands = commandsIn(comment);
    return {commands.begin(), commands.end()};
}

/// A command that is not closed yet would swallow whatever comes after it, so it stays words.
std::string withOpenCommandsBroken(std::string_view text) {
    std::string safe;
    for (std::size_t open = text.find("[%"); open != std::string_view::npos; open = text.find("[%")) {
        const std::size_t next = text.find_first_of("[]", open + 2);
        const bool closed = next != std::string_view::npos && text[next] == ']';
        safe.append(text.substr(0, open)).append(closed ? "[%" : "[ %");
        text.remove_prefix(open + 2);
    }
    return safe.append(text);
}

/// A move has one evaluation and one time, but may have many arrows.
bool takesPlaceOf(std::string_view typed, std::string_view hidden) {
    const auto nameOf = [](std::string_view command) {
        return command.substr(0, command.find_first_of(" ]"));
    };
    const bool drawing = nameOf(typed) == "[%cal" || nameOf(typed) == "[%csl";
    return drawing ? typed == hidden : nameOf(typed) == nameOf(hidden);
}

} // namespace

NoteDraft::NoteDraft(std::string comment)
    : comment_(std::move(comment)), words_(proseOf(comment_)), hiddenCommands_(commandsOf(comment_)) {}

const std::string& NoteDraft::type(std::string_view text) {
    const std::string typed = tidyComment(withOpenCommandsBroken(text));
    typedCommands_ = commandsOf(typed);
    comment_ = tidyComment(addedBefore_ + ' ' + typed + ' ' + addedAfter_);
    for (const std::string& hidden : hiddenCommands_)
        if (std::ranges::none_of(typedCommands_,
                                 [&hidden](const auto& each) { return takesPlaceOf(each, hidden); }))
            appendComment(comment_, hidden);
    return comment_;
}

bool NoteDraft::follow(const std::string& comment) {
    if (comment == comment_)
        return true;
    const std::string known = proseOf(comment_);
    const std::string now = proseOf(comment);
    if (now.starts_with(known))
        addedAfter_ += now.substr(known.size());
    else if (now.ends_with(known))
        addedBefore_.insert(0, now.substr(0, now.size() - known.size()));
    else
        return false;
    comment_ = comment;
    hiddenCommands_ = commandsOf(comment);
    std::erase_if(hiddenCommands_,
                  [this](const std::string& each) { return std::ranges::count(typedCommands_, each) > 0; });
    return true;
}

} // namespace sightline
