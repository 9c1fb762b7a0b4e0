#pragma once

#include <string>
#include <unordered_set>

namespace sightline {

/// A comment that gathers what others say. Adding one costs only its own length.
class MergedNote {
public:
    explicit MergedNote(std::string_view comment);

    /// Takes each paragraph, arrow and command that is still missing. Returns about how many bytes that was.
    std::size_t add(std::string_view other);
    /// The first comment, to the letter, if nothing was missing.
    std::string text() const;

private:
    void addProse(std::string_view prose);
    static std::string nameOfCommand(std::string_view command);
    void keepCommand(std::string_view command);
    void addMarks(std::string_view other);
    std::size_t size() const { return prose_.size() + commands_.size() + drawing_.size(); }

    std::string first_;
    bool grown_ = false;
    std::string prose_;
    std::unordered_set<std::string> paragraphs_;
    /// Those for arrows and circles are apart, as they are merged entry by entry.
    std::string commands_, drawing_;
    std::unordered_set<std::string> commandNames_;
};

} // namespace sightline
