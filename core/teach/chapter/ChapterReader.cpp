#include "teach/chapter/ChapterReader.h"

#include "chess/notation/Fen.h"
#include "chess/notation/Phrase.h"
#include "chess/notation/Text.h"
#include "chess/pgn/Epd.h"

namespace sightline {

bool isSkeleton(const PgnGame& game, std::string_view text) {
    if (game.finalPosition)
        return false;
    // The reader stops at the position, so whether moves follow is seen from the text.
    text = trimmed(text.substr(game.span.begin, game.span.end - game.span.begin));
    bool hasPosition = false;
    while (text.starts_with('[') || text.starts_with('{')) {
        if (text.starts_with("[FEN \""))
            hasPosition = static_cast<bool>(readSetup(text.substr(6, text.find('"', 6) - 6)));
        const std::string_view closing = text.starts_with('[') ? "\"]" : "}";
        const std::size_t end = text.find(closing);
        if (end == std::string_view::npos)
            return false;
        text = trimmed(text.substr(end + closing.size()));
    }
    return hasPosition && (text.empty() || parseResult(text));
}

bool isOnlyWords(const GameRecord& record) {
    const Node& root = record.tree[NodeId::Root];
    return root.children.empty() && root.position == Position::initial() &&
           !root.annotation.comment.empty() && !isEpdOperations(root.annotation.comment);
}

std::optional<LoadedGame> readChapter(PgnReader& reader, std::string_view text,
                                      const std::function<void(PgnProblem)>& report) {
    for (;;) {
        auto game = readRecord(reader);
        const bool passedOver = game && isSkeleton(game->source, text);
        for (PgnProblem& problem : reader.takeProblems()) {
            if (passedOver && problem.inGame && problem.severity == PgnProblem::Severity::Error) {
                problem.severity = PgnProblem::Severity::Warning;
                problem.skipsChapter = true;
                problem.message = phrase("a chapter without moves is skipped (%1)", problem.message);
            }
            report(std::move(problem));
        }
        if (!passedOver)
            return game;
    }
}

} // namespace sightline
