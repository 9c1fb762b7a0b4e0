#pragma once

#include "data/famous/FamousPaths.h"
#include "ui/art/PieceSet.h"
#include "ui/shell/ListPage.h"

class QComboBox;
class QLabel;
class QLineEdit;
class QListWidget;
class QPushButton;

namespace sightline {

class PathButton;
struct ReadingLog;
template <class T>
class Stored;

/// The famous games as cards, each with a picture of its key position, and the paths through them.
class FamousPage : public ListPage {
    Q_OBJECT

public:
    FamousPage(PieceSet& art, const Stored<ReadingLog>& log, bool hasFilters, QWidget* parent);

signals:
    void chosen(const sightline::FamousGame& game, const QString& pathId);
    void chosenToGuess(const sightline::FamousGame& game);

protected:
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void choose(const FamousGame& game, const QString& pathId);
    QWidget* buildPaths();
    QLayout* buildSuggestion();
    void choosePath(std::size_t index);
    void showReading();
    const FamousPath& suggestedPath() const;
    void fillFilters();
    bool passesFilters(const FamousGame& game) const;
    void refill();

    const Stored<ReadingLog>& log_;
    std::vector<FamousPath> paths_ = famousPaths();
    std::size_t path_ = 0;
    std::vector<PathButton*> pathButtons_;
    QLabel* purpose_;
    QPushButton* guess_ = nullptr;
    QPushButton* readNext_ = nullptr;
    QLineEdit* search_;
    QComboBox* player_;
    QComboBox* era_;
    QComboBox* theme_;
    QLabel* count_;
    QListWidget* cards_;
};

} // namespace sightline
