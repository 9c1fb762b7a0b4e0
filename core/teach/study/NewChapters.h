#pragma once

#include "chess/pgn/GameRecord.h"

// Chapters for a study, made from what a teacher has at hand. addChapters gives them the study's tags.

namespace sightline {

struct Card;
struct Puzzle;

/// An exercise for the side to move, whose question and answer are yet to be written.
GameRecord exerciseAt(const Position& position);
/// An exercise whose answer is the line that follows the node.
GameRecord exerciseFrom(const GameRecord& game, NodeId node, NodeId lineEnd);
/// An exercise whose answer is this one move. If it is marked as a mistake, it is a wrong try, and the answer
/// is the variation that the game offers; without one, the answer is yet to be played.
GameRecord exerciseOnMove(const GameRecord& game, NodeId move);
GameRecord exerciseFrom(const Puzzle& puzzle);
/// The move that was played is a wrong try.
GameRecord exerciseFrom(const Card& mistake);
/// The whole game, to read.
GameRecord chapterToRead(GameRecord game);

/// The same chapter from another position. Its lines stay as far as they are legal there. If no answer is
/// left it is another exercise, to which earlier results do not belong.
GameRecord withStart(const GameRecord& chapter, const Position& start);

} // namespace sightline
