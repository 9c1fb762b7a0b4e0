#pragma once

#include "teach/endgames/Endgame.h"
#include "teach/puzzles/PuzzleCourses.h"
#include "ui/shell/ListPage.h"

#include <map>

class QLabel;
class QPushButton;
class QTabBar;

namespace sightline {

class PieceSet;
class PuzzleTile;
class PuzzleTileGrid;

/// Where a player chooses what to solve: puzzles at their rating, a streak, a theme, an endgame or an added
/// set.
class PuzzlesPage : public ListPage {
    Q_OBJECT

public:
    PuzzlesPage(const PuzzleTrainer& trainer, PieceSet& art, bool simple, QWidget* parent);

    /// After a set has been added or removed.
    void showLibrary();
    /// Rows that an import has refused, under the sets. An empty list hides them.
    void showRefusals(const QStringList& lines);

signals:
    void puzzlesChosen(const sightline::PuzzleSelection& selection);
    void streakChosen();
    void missedChosen();
    void endgameChosen(const sightline::Endgame& endgame);
    void addingChosen();
    void removalChosen(const QString& set);
    void worksheetChosen();

private:
    QWidget* makeStartCard();
    QWidget* makeEndgames();
    QWidget* makeSets();
    QWidget* makeSetRow(const QString& name, std::size_t count);
    void showProgress();

    const PuzzleTrainer& trainer_;
    PieceSet& art_;
    QLabel* rating_ = nullptr;
    QLabel* record_ = nullptr;
    QPushButton* missed_ = nullptr;
    QTabBar* sections_;
    PuzzleTileGrid* themes_;
    std::map<Theme, PuzzleTile*> themeTiles_;
    std::map<QString, PuzzleTile*> endgameTiles_;
    QVBoxLayout* sets_ = nullptr;
    QLabel* refusals_ = nullptr;
};

} // namespace sightline
