#pragma once

#include "teach/coach/Review.h"

namespace sightline {

/// Writes evaluations, glyphs, explanations, drawings and better lines onto the main line, as far as that is
/// still the line reviewed. What an earlier review wrote goes first, unless the user has since edited it.
void writeReview(GameTree& tree, const std::vector<MoveReview>& verdicts);

bool hasReview(const GameTree& tree);
/// Takes out all that reviews wrote and the user has not edited, and puts back the evaluations they replaced.
void removeReview(GameTree& tree);

/// A move's comment, with the coach's sentences apart.
struct PartedComment {
    /// Everybody else's words, and all the commands.
    std::string own;
    std::string coach;

    std::string joined() const;
};
PartedComment partedComment(const std::string& comment);

/// Whether a review wrote the variation that starts with this move.
bool startsBetterLine(const Annotation& annotation);
/// The move's glyphs, less one that a review wrote.
std::vector<Nag> annotatorsGlyphs(const Annotation& annotation);

} // namespace sightline
