#include "record/Comment.h"

#include "notation/Text.h"

#include <algorithm>

namespace sightline {
namespace {

bool isBlank(char c) {
    return isAscii(c) && (c <= ' ' || c == 0x7F);
}

bool holdsEmptyLine(std::string_view gap) {
    const char lineEnd = gap.find('\n') == std::string_view::npos ? '\r' : '\n';
    return std::count(gap.begin(), gap.end(), lineEnd) > 1;
}

struct Parts {
    std::string prose;
    std::vector<std::string_view> commands;
};

Parts split(std::string_view comment) {
    Parts parts;
    for (;;) {
        const std::size_t open = comment.find("[%");
        const std::size_t close = comment.find(']', open);
        if (close == std::string_view::npos)
            break;
        parts.prose += comment.substr(0, open);
        parts.commands.push_back(comment.substr(open, close + 1 - open));
        comment.remove_prefix(close + 1);
    }
    parts.prose += comment;
    return parts;
}

} // namespace

std::string tidyComment(std::string_view text) {
    std::string tidy;
    tidy.reserve(text.size());
    for (const auto* at = text.begin(); at != text.end();) {
        const auto* word = std::find_if_not(at, text.end(), isBlank);
        if (word == text.end())
            break;
        // Other programs take a line that starts with "[" or "%" for a tag or an escape.
        if (!tidy.empty())
            tidy += holdsEmptyLine({at, word}) && *word != '[' && *word != '%' ? "\n\n" : " ";
        for (at = word; at != text.end() && !isBlank(*at); ++at)
            tidy += *at == '}' ? std::string_view("｝") : std::string_view(at, 1);
    }
    return tidy;
}

void appendComment(std::string& comment, std::string_view more) {
    const std::string tidy = tidyComment(more);
    comment += comment.empty() || tidy.empty() ? "" : " ";
    comment += tidy;
}

std::string proseOf(std::string_view comment) {
    return tidyComment(split(comment).prose);
}

} // namespace sightline
