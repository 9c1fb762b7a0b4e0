#include "teach/study/NewChapters.h"

#include "chess/notation/Phrase.h"
#include "chess/pgn/ChapterTags.h"
#include "chess/pgn/Comment.h"
#include "chess/pgn/Sheet.h"
#include "chess/rules/MoveGen.h"
#include "data/storage/Files.h"
#include "teach/coach/Card.h"
#include "teach/puzzles/PuzzleChapter.h"

namespace sightline {

GameRecord exerciseAt(const Position& position) {
    GameRecord record{GameTree(position)};
    setSolver(record.tags, position.sideToMove());
    return record;
}

GameRecord exerciseFrom(const GameRecord& game, NodeId node, NodeId lineEnd) {
    const GameTree& tree = game.tree;
    assert(tree.isAncestorOrSame(node, lineEnd));
    const bool hasLeadIn = node != NodeId::Root && !tree[node].move.isNull();
    GameRecord record{GameTree(hasLeadIn ? tree.positionBefore(node) : tree[node].position)};
    setSolver(record.tags, tree[node].position.sideToMove());
    // What is written before the first move is the question. Elsewhere it is about the move before.
    if (node == NodeId::Root)
        record.tree.annotation(NodeId::Root) = tree[node].annotation;
    NodeId last = hasLeadIn ? record.tree.add(NodeId::Root, tree[node].move) : NodeId::Root;
    for (const NodeId next : tree.pathTo(lineEnd)) {
        if (tree[next].ply <= tree[node].ply)
            continue;
        last = record.tree.add(last, tree[next].move);
        record.tree.annotation(last) = tree[next].annotation;
    }
    return record;
}

GameRecord exerciseOnMove(const GameRecord& game, NodeId move) {
    const Node& played = game.tree[move];
    if (!isMarkedWrong(played.annotation))
        return exerciseFrom(game, played.parent, move);
    const auto better = Chapter(GameRecord{game.tree}).answerAt(played.parent);
    GameRecord record = exerciseFrom(game, played.parent, better.value_or(played.parent));
    if (better) {
        GameTree& tree = record.tree;
        const NodeId asked = tree[tree.endOfLine(NodeId::Root)].parent;
        // Its note may name the answer.
        tree.annotation(tree.add(asked, played.move)).nags = {Nag::Mistake};
    }
    return record;
}

GameRecord exerciseFrom(const Puzzle& puzzle) {
    GameRecord record = recordOfPuzzle(puzzle);
    const std::string prompt = promptOf(puzzle);
    if (const Chapter chapter(record); chapter.question().empty() && !prompt.empty())
        appendComment(record.tree.annotation(NodeId::Root).comment, prompt + '.');
    return record;
}

GameRecord exerciseFrom(const Card& mistake) {
    GameRecord record = exerciseAt(mistake.position);
    GameTree& tree = record.tree;
    tree.annotation(NodeId::Root).comment = phrase("A game went wrong here. Find the better move.");
    // What was wrong may name the better move, so it is told once that is found.
    const std::string played = localSanOf(mistake.position, mistake.played);
    tree.annotation(tree.add(NodeId::Root, mistake.better)).comment =
        tidyComment(phrase("In the game, %1 was played.", played) + ' ' + mistake.sentence.toStdString());
    tree.annotation(tree.add(NodeId::Root, mistake.played)) = {
        .comment = phrase("That is the move of the game. Look for a better one."), .nags = {Nag::Mistake}};
    return record;
}

GameRecord chapterToRead(GameRecord game) {
    const std::string title(game.tags.value("Title"));
    if (chapterNameOf(game.tags).empty() && (!title.empty() || hasPlayers(game.tags)))
        nameChapter(game.tags, title.empty() ? playersOf(game) : title);
    return game;
}

GameRecord withStart(const GameRecord& chapter, const Position& start) {
    const GameTree& old = chapter.tree;
    GameRecord record{GameTree(start), chapter.tags};
    if (isGamebook(chapter.tags) && start.sideToMove() != old.start().sideToMove())
        setSolver(record.tags, start.sideToMove());
    for (std::vector pending{std::pair(NodeId::Root, NodeId::Root)}; !pending.empty();) {
        const auto [from, to] = pending.back();
        pending.pop_back();
        record.tree.annotation(to) = old[from].annotation;
        const MoveList legal = legalMoves(record.tree[to].position);
        for (const NodeId child : old[from].children) {
            if (legal.contains(old[child].move))
                pending.emplace_back(child, record.tree.add(to, old[child].move));
            else if (child == old.next(from))
                break; // or a wrong try would become the answer
        }
    }
    if (!Chapter(record).hasAnswer())
        record.tags.set("ChapterId", uniqueFileName().toStdString());
    return record;
}

} // namespace sightline
