#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace sightline {

/// A comment while its words are being typed. It keeps the commands that the editor does not show, such as
/// [%clk], and words that a review adds meanwhile.
class NoteDraft {
public:
    NoteDraft() = default;
    explicit NoteDraft(std::string comment);

    const std::string& comment() const { return comment_; }
    /// What the editor starts with.
    const std::string& words() const { return words_; }
    /// The comment for all that the editor now holds. A command that is typed in full stands once.
    const std::string& type(std::string_view text);
    /// Takes in a change from elsewhere. False if the editor must start again from the new comment.
    bool follow(const std::string& comment);

private:
    std::string comment_;
    std::string words_;
    std::string addedBefore_;
    std::string addedAfter_;
    std::vector<std::string> hiddenCommands_;
    std::vector<std::string> typedCommands_;
};

} // namespace sightline
