#include "teach/chapter/ChapterReader.h"

#include "chess/notation/Phrase.h"
#include "chess/pgn/Epd.h"
#include "chess/pgn/Skeleton.h"

namespace sightline {

bool isOnlyWords(const GameRecord& record) {
    const Node& root = record.tree[NodeId::Root];
    return root.children.empty() && root.position == Position::initial() &&
           !root.annotation.comment.empty() && !isEpdOperations(root.annotation.comment);
}

std::optional<LoadedGame> readChapter(PgnReader& reader, std::string_view text,
                                      const std::function<void(PgnProblem)>& report) {
    for (;;) {
        auto game = readRecord(reader);
        const bool passedOver =
            game && !game->source.finalPosition &&
            skeletonIn(text.substr(game->source.span.begin, game->source.span.end - game->source.span.begin));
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
