#pragma once

#include "chess/pgn/GameRecord.h"

#include <QDialog>

#include <random>

class QBoxLayout;
class QLabel;
class QListWidget;
class QPushButton;

namespace sightline {

struct Workspace;

enum class ChapterSource : std::uint8_t { Puzzles, FamousGames, Mistakes };

/// Shows positions as small boards, of which the teacher picks some for a study.
class ChapterPicker : public QDialog {
    Q_OBJECT

public:
    ChapterPicker(const Workspace& workspace, ChapterSource source);

    /// Once it is accepted there is at least one.
    std::vector<GameRecord> chosen() const;

private:
    void offerPuzzles(QBoxLayout& row);
    void offerFamousGames();
    void offerMistakes(QBoxLayout& row);
    /// Those that are picked stay.
    void clearUnpicked();
    void addOffer(GameRecord chapter, NodeId shown, const QString& caption);
    void showCount();

    const Workspace& workspace_;
    QLabel* advice_;
    QListWidget* boards_;
    QPushButton* add_ = nullptr;
    /// One for each of the boards.
    std::vector<GameRecord> offers_;
    std::mt19937 random_{std::random_device()()};
};

} // namespace sightline
