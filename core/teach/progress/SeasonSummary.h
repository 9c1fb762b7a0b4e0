#pragma once

#include "data/players/MyGames.h"
#include "teach/progress/Season.h"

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

/// One kind of mistake. It points into the season.
struct Recurrence {
    struct Instance {
        const SeasonGame* game;
        const OwnMistake* mistake;
    };

    Motif motif = Motif::None;
    /// The latest first.
    std::vector<Instance> instances;
    int games = 0;
};

struct SeasonSummary {
    Form whole;
    ByColor<Form> bySide;
    /// The ten that are played most, in that order, and the games that are left.
    std::vector<OpeningForm> openings;
    Form otherOpenings;
    ByPhase<PhaseForm> byPhase;
    /// The commonest first, and those without a motif last.
    std::vector<Recurrence> mistakes;
};

SeasonSummary summaryOf(const Season& season);
/// What a coach would say of it, a sentence or two for each point. A few games prove nothing, and get none.
QStringList remarksOn(const SeasonSummary& summary);

} // namespace sightline
