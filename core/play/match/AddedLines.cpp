#include "play/match/AddedLines.h"

#include "chess/pgn/Comment.h"
#include "chess/pgn/Merge.h"

namespace sightline {

bool addLinesAtCursor(Match& match, const GameTree& lines, NodeId source, std::string_view closingNote) {
    Game& game = match.game();
    const bool open = match.state().mode == Match::Mode::Study && game.record().result == Result::Unknown;
    GameTree merged = game.tree();
    const NodeId end =
        mergeInto(merged, game.cursor(), lines, source, open ? MainLineMay::Grow : MainLineMay::NotGrow);
    merged.annotation(end).comment = mergedComment(merged[end].annotation.comment, tidyComment(closingNote));
    if (merged == game.tree())
        return false;
    game.editTree([&merged](GameTree& tree) { tree = std::move(merged); });
    return true;
}

} // namespace sightline
