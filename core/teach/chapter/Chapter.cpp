#include "teach/chapter/Chapter.h"

#include "chess/notation/MoveReader.h"
#include "chess/notation/Text.h"
#include "chess/pgn/ChapterTags.h"
#include "chess/pgn/Comment.h"
#include "chess/pgn/Epd.h"
#include "chess/rules/MoveGen.h"
#include "chess/tactics/MateSearch.h"

#include <algorithm>

namespace sightline {
namespace {

/// A variation without a mark is taken for a second solution only if it can be proved within these.
constexpr int longestSecondMate = 4;
constexpr int positionsForSecondMate = 100'000;

std::string_view commandOf(Cue cue) {
    return cue == Cue::Hint ? "hint" : "wrong";
}

bool hasEitherGlyph(const Annotation& annotation, Nag one, Nag other) {
    return std::ranges::any_of(annotation.nags, [=](Nag nag) { return nag == one || nag == other; });
}

std::string asParagraphs(const std::string& first, const std::string& second) {
    return first.empty() || second.empty() ? first + second : first + "\n\n" + second;
}

/// Whether the first move is the opponent's. The game has one.
bool opensWithLeadIn(const GameRecord& record) {
    const GameTree& tree = record.tree;
    const Color first = tree.start().sideToMove();
    if (const auto solver = orientationOf(record.tags); solver && isGamebook(record.tags))
        return solver != first;
    const std::vector<NodeId>& openings = tree[NodeId::Root].children;
    const auto isSlip = [&tree](NodeId id) { return isMarkedWrong(tree[id].annotation); };
    if (isSlip(openings.front()))
        return tree.next(openings.front()) && std::ranges::all_of(openings, isSlip);
    // With an even number of moves, either the first is the opponent's or the last is a needless reply.
    const Node& last = tree[tree.endOfLine(NodeId::Root)];
    return last.ply % 2 == 0 && (isCheckmate(last.position) || record.result == winFor(!first) ||
                                 !record.tags.value("PuzzleId").empty());
}

/// The double step that allows a capture en passant, which no diagram shows, with the position before it.
std::optional<std::pair<Position, Move>> doubleStepBefore(const Position& position) {
    const auto passed = position.enPassant();
    if (!passed)
        return std::nullopt;
    const Color mover = !position.sideToMove();
    const Move step(Square(passed->file(), rankFrom(mover, 1)), Square(passed->file(), rankFrom(mover, 3)));
    Setup setup = position.setup();
    std::swap(setup.placement[step.from()], setup.placement[step.to()]);
    setup.sideToMove = mover;
    setup.enPassant.reset();
    setup.moveNumber = std::max(1, setup.moveNumber - (mover == Color::Black ? 1 : 0));
    const auto before = Position::from(setup);
    if (!before || !legalMoves(*before).contains(step))
        return std::nullopt;
    return std::pair(*before, step);
}

} // namespace

std::string cueIn(std::string_view comment, Cue cue) {
    return commandIn(comment, commandOf(cue));
}

std::string withCue(std::string_view comment, Cue cue, std::string_view words) {
    // A square bracket would end the command, or begin another.
    std::string value;
    for (const char letter : singleSpaced(words))
        value += letter == '[' ? '(' : (letter == ']' ? ')' : letter);
    return withCommand(comment, commandOf(cue), value);
}

bool isMarkedWrong(const Annotation& annotation) {
    return hasEitherGlyph(annotation, Nag::Mistake, Nag::Blunder);
}

bool isMarkedRight(const Annotation& annotation) {
    return hasEitherGlyph(annotation, Nag::Good, Nag::Brilliant);
}

Chapter::Chapter(const GameRecord& record)
    : tree_(record.tree), isGamebook_(isGamebook(record.tags)), name_(chapterNameOf(record.tags)),
      before_(record.tree.start()) {
    const std::string& introduction = record.tree[NodeId::Root].annotation.comment;
    const auto first = tree_.next(NodeId::Root);
    if (!first && isEpdOperations(introduction))
        readOperations(record);
    else
        question_ = proseOf(introduction);

    if (first && opensWithLeadIn(record)) {
        asked_ = *first;
        leadIn_ = tree_[asked_].move;
        question_ = asParagraphs(question_, noteOn(asked_));
    }
    if (leadIn_.isNull())
        std::tie(before_, leadIn_) = doubleStepBefore(position()).value_or(std::pair(position(), Move()));
}

void Chapter::readOperations(const GameRecord& record) {
    const std::string& operations = record.tree[NodeId::Root].annotation.comment;
    tree_.annotation(NodeId::Root) = {};
    NodeId last = NodeId::Root;
    for (const std::string& written : operandsIn(operations, "pv")) {
        const auto move = readMove(tree_[last].position, written);
        if (!move)
            break;
        last = tree_.add(last, *move);
    }
    for (const Move move : solutionOf(record))
        if (!tree_.childWith(NodeId::Root, move))
            tree_.add(NodeId::Root, move);
    isEpd_ = true;
}

std::optional<NodeId> Chapter::answerAt(NodeId position) const {
    const auto first = tree_.next(position);
    if (!first || tree_[*first].move.isNull())
        return std::nullopt;
    // A gamebook asks for its main line, even to teach what not to do.
    if (isGamebook_ || !isMarkedWrong(tree_[*first].annotation))
        return first;
    std::optional<NodeId> unmarked;
    for (const NodeId move : tree_[position].children) {
        const Annotation& annotation = tree_[move].annotation;
        if (tree_[move].move.isNull() || isMarkedWrong(annotation))
            continue;
        if (isMarkedRight(annotation))
            return move;
        unmarked = unmarked.value_or(move);
    }
    return unmarked;
}

std::optional<NodeId> Chapter::replyTo(NodeId move) const {
    const auto reply = tree_.next(move);
    return reply && !tree_[*reply].move.isNull() ? reply : std::nullopt;
}

Chapter::Role Chapter::roleOf(NodeId move) const {
    assert(move != NodeId::Root && tree_.positionBefore(move).sideToMove() == solver());
    const Node& node = tree_[move];
    const auto answer = answerAt(node.parent);
    if (move == answer || isEpd_ || isCheckmate(node.position))
        return Role::Answer;
    if (!answer || node.move.isNull() || isMarkedWrong(node.annotation))
        return Role::WrongTry;
    if (isMarkedRight(node.annotation) || matesAsFast(move, *answer))
        return Role::Answer;
    return isGamebook_ ? Role::WrongTry : Role::Unjudged;
}

bool Chapter::matesAsFast(NodeId move, NodeId answer) const {
    const std::vector<NodeId> line = lineFrom(answer);
    const int moves = static_cast<int>(line.size() + 1) / 2;
    if (line.size() % 2 == 0 || moves > longestSecondMate || !isCheckmate(tree_[line.back()].position))
        return false;
    MateSearch search(positionsForSecondMate);
    return search.mateBy(tree_.positionBefore(move), tree_[move].move, {moves}).has_value();
}

std::vector<NodeId> Chapter::lineFrom(NodeId move) const {
    std::vector<NodeId> line;
    for (std::optional next = move; next; next = line.size() % 2 == 1 ? replyTo(*next) : answerAt(*next))
        line.push_back(*next);
    return line;
}

std::vector<Move> Chapter::solution() const {
    std::vector<Move> moves;
    const auto answer = answerAt(asked_);
    if (!answer)
        return moves;
    for (const NodeId node : lineFrom(*answer))
        moves.push_back(tree_[node].move);
    if (moves.size() % 2 == 0)
        moves.pop_back();
    return moves;
}

std::string Chapter::noteOn(NodeId move) const {
    const Annotation& annotation = tree_[move].annotation;
    return asParagraphs(proseOf(annotation.before), proseOf(annotation.comment));
}

std::vector<Mark> Chapter::marksAt(NodeId node) const {
    return marksOf(tree_[node].annotation.comment);
}

std::string Chapter::cueAt(NodeId position, Cue cue) const {
    return cueIn(tree_[position].annotation.comment, cue);
}

bool Chapter::isAnnotated() const {
    for (std::optional id = NodeId::Root; id; id = tree_.next(*id))
        if (tree_[*id].children.size() > 1 || !tree_[*id].annotation.comment.empty())
            return true;
    return false;
}

} // namespace sightline
