#pragma once

#include <optional>
#include <string>
#include <vector>

namespace sightline {

struct Tag {
    std::string name;
    std::string value;

    bool operator==(const Tag&) const = default;
};

/// A game's tag pairs, in their order. Names match in any case.
class Tags {
public:
    /// Empty if the tag is absent or says only "?".
    std::string_view value(std::string_view name) const;

    /// A second tag of one name is kept as it is, unless its value is the same too. The first one counts.
    void add(Tag tag);
    /// An empty value removes the tag.
    void set(std::string_view name, std::string_view value);

    const std::vector<Tag>& all() const { return tags_; }
    bool operator==(const Tags&) const = default;

private:
    std::vector<Tag> tags_;
};

/// Result, SetUp and FEN: the writer derives these from the game, so Tags never holds them.
bool isDerivedTag(std::string_view name);

bool isTagName(std::string_view name);

/// A whole number as people and spreadsheets write a rating: "1193", "1,193", "1.193", "1 193" or "1193.0".
std::optional<int> ratingIn(std::string_view text);

/// "1851.06.21" for a date that starts with its year, such as "1851-6-21" or "1851". Any other stays as it
/// is, and so does a season such as "2011/12".
std::string standardDate(std::string_view date);

} // namespace sightline
