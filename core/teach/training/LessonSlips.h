#pragma once

#include "teach/training/Exercise.h"

// Why a move in a lesson is not the answer, each time with something to draw.
namespace sightline {

struct Lesson;

std::vector<Mark> circlesOn(Bitboard squares, Ink ink);
/// With the lesson's conclusion as its note.
Judgement solvedIn(const Lesson& lesson);
Judgement missShownBy(const std::string& text, std::vector<Mark> marks);
Judgement refutedBy(Move reply, const std::string& text);

/// If the move loses material or allows mate, and another would not.
std::optional<Judgement> lossBy(const Position& position, Move move);
std::optional<Judgement> stalemateIn(const Position& after);
/// For a move that should have given check or mate, and that led here.
Judgement whyNoMate(const Position& after);

/// For any move but those of the lesson's line at this ply.
Judgement slipFromLine(const Lesson& lesson, std::size_t ply, const Position& position, Move move);

} // namespace sightline
