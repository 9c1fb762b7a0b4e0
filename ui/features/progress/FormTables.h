#pragma once

class QVBoxLayout;

namespace sightline {

struct SeasonSummary;

/// Adds the cards of results and accuracy by colour, by phase and by opening.
void addFormTables(QVBoxLayout& column, const SeasonSummary& summary);

} // namespace sightline
