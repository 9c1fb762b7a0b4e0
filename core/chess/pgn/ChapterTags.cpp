#include "chess/pgn/ChapterTags.h"

#include "chess/notation/Text.h"

namespace sightline {
namespace {

constexpr std::string_view betweenStudyAndChapter = ": ";

/// "STUDY/CHAPTER", from the chapter's address on lichess.
std::string_view studyPathIn(const Tags& tags) {
    constexpr std::string_view folder = "lichess.org/study/";
    for (const std::string_view name : {"ChapterURL", "Site", "Source"}) {
        const std::string_view address = tags.value(name);
        if (const std::size_t at = address.find(folder); at != std::string_view::npos)
            return address.substr(at + folder.size());
    }
    return {};
}

/// Before lichess had tags for the two names, it joined them in Event.
std::pair<std::string_view, std::string_view> namesInEvent(const Tags& tags) {
    if (!isChapter(tags) || hasPlayers(tags))
        return {};
    const std::string_view event = tags.value("Event");
    const std::size_t at = event.find(betweenStudyAndChapter);
    if (at == std::string_view::npos)
        return {{}, event};
    return {event.substr(0, at), event.substr(at + betweenStudyAndChapter.size())};
}

} // namespace

bool hasPlayers(const Tags& tags) {
    return !tags.value("White").empty() || !tags.value("Black").empty();
}

bool isChapter(const Tags& tags) {
    if (!tags.value("BroadcastName").empty())
        return false;
    return !tags.value("ChapterName").empty() || !tags.value("StudyName").empty() ||
           !tags.value("ChapterMode").empty() || !studyPathIn(tags).empty();
}

bool isGamebook(const Tags& tags) {
    return equalsIgnoringCase(trimmed(tags.value("ChapterMode")), "gamebook");
}

std::optional<Color> orientationOf(const Tags& tags) {
    const std::string_view side = trimmed(tags.value("Orientation"));
    if (equalsIgnoringCase(side, "white"))
        return Color::White;
    return equalsIgnoringCase(side, "black") ? std::optional(Color::Black) : std::nullopt;
}

std::string_view chapterNameOf(const Tags& tags) {
    const std::string_view name = tags.value("ChapterName");
    return name.empty() ? namesInEvent(tags).second : name;
}

std::string_view studyNameOf(const Tags& tags) {
    const std::string_view name = tags.value("StudyName");
    return name.empty() ? namesInEvent(tags).first : name;
}

std::string_view chapterIdOf(const Tags& tags) {
    const std::string_view id = tags.value("ChapterId");
    const std::string_view path = studyPathIn(tags);
    const std::size_t slash = path.find('/');
    return id.empty() && slash != std::string_view::npos ? path.substr(slash + 1) : id;
}

std::string_view studyIdOf(const Tags& tags) {
    const std::string_view id = tags.value("StudyId");
    const std::string_view path = studyPathIn(tags);
    return id.empty() ? path.substr(0, path.find('/')) : id;
}

void nameChapter(Tags& tags, std::string_view name) {
    const std::string study(studyNameOf(tags));
    const std::string chapter = singleSpaced(name);
    tags.set("StudyName", study);
    tags.set("ChapterName", chapter);
    if (!hasPlayers(tags))
        tags.set("Event", study.empty() ? chapter : study + std::string(betweenStudyAndChapter) + chapter);
}

void setSolver(Tags& tags, std::optional<Color> solver) {
    tags.set("ChapterMode", solver ? "gamebook" : "");
    if (solver)
        tags.set("Orientation", solver == Color::White ? "white" : "black");
}

} // namespace sightline
