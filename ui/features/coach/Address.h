#pragma once

#include "chess/notation/Phrase.h"
#include "teach/coach/Review.h"

namespace sightline {

/// The coach says "you" to whoever moved. Unless that is the one person here, it first says who is meant.
inline MoveReview addressed(MoveReview verdict, std::optional<Color> ownSide) {
    if (!verdict.isMarked() || verdict.praise == Praise::Book || verdict.mover() == ownSide ||
        verdict.explanation.text.empty())
        return verdict;
    std::string& text = verdict.explanation.text;
    text = verdict.mover() == Color::White ? phrase("To White: %1", text) : phrase("To Black: %1", text);
    return verdict;
}

} // namespace sightline
