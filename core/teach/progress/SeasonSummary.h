#pragma once

#include "data/players/MyGames.h"
#include "teach/progress/Standing.h"

#include <map>

namespace sightline {

/// The mean of the accuracies added to it.
class MeanAccuracy {
public:
    void add(std::optional<double> accuracy);
    int games() const { return games_; }
    std::optional<int> percent() const;

private:
    double sum_ = 0;
    int games_ = 0;
};

/// Results are of all the games, and accuracy of those that are reviewed.
struct Form {
    Tally results;
    MeanAccuracy accuracy;

    int finished() const { return results.won + results.drawn + results.lost; }
    /// The points made, in percent. Some game is finished.
    int score() const;
};

struct OpeningForm {
    Color side = Color::White;
    QString name;
    Form form;
};

struct PhaseForm {
    MeanAccuracy accuracy;
    int mistakes = 0;
};

/// One kind of mistake, and in how many games it was made.
struct Recurrence {
    Motif motif = Motif::None;
    int mistakes = 0;
    int games = 0;
};

struct SeasonSummary {
    Form whole;
    ByColor<Form> bySide;
    /// The ten that are played most, in that order, and the games that are left. None has only one game.
    std::vector<OpeningForm> openings;
    Form otherOpenings;
    ByPhase<PhaseForm> byPhase;
    /// Against each level of the built-in engine.
    std::map<int, Tally> byLevel;
    /// Every mistake is in one of them. The commonest first, and those without a motif last.
    std::vector<Recurrence> mistakes;
    std::vector<Standing> standings;
};

SeasonSummary summaryOf(const Season& season);
/// A colour or an opening that scores worse than chance explains, in a sentence each.
QStringList remarksOn(const SeasonSummary& summary);

} // namespace sightline
