#pragma once

#include "teach/coach/Review.h"

namespace sightline {

/// Writes evaluations, glyphs, explanations, drawings and better lines onto the main line, as far as that is
/// still the line reviewed. What an earlier review wrote goes first, unless the user has since edited it.
void writeReview(GameTree& tree, const std::vector<MoveReview>& verdicts);

/// Whether a review wrote the variation that starts with this move.
bool startsBetterLine(const Annotation& annotation);
/// The move's comment, less what a review wrote.
std::string annotatorsComment(const Annotation& annotation);
/// The move's glyphs, less one that a review wrote.
std::vector<Nag> annotatorsGlyphs(const Annotation& annotation);

} // namespace sightline
