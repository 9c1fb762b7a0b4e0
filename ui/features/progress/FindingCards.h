#pragma once

#include "teach/progress/Examples.h"
#include "teach/progress/SeasonSummary.h"

class QVBoxLayout;

// The cards of what a coach would say of a season.
namespace sightline {

/// Some of the player's mistakes: those that show any of these topics.
struct MistakeSet {
    QString title;
    std::vector<Topic> topics;
};

struct MistakeButtons {
    std::function<void(const MistakeSet&)> show, practise;
};

/// By their causes, with counts that add up to the total.
void addMistakesCard(QVBoxLayout& column, const SeasonSummary& summary, const MistakeButtons& buttons);
/// Time, chances and phases, against other people and against the player's earlier games.
void addHabitsCard(QVBoxLayout& column, const SeasonSummary& summary, const MistakeButtons& buttons);
void addRepertoireCard(QVBoxLayout& column, const RepertoireUse& use,
                       const std::function<void(const RepertoireUse::Exit&)>& open);

} // namespace sightline
