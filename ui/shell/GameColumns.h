#pragma once

#include "ui/shell/GamePage.h"

#include <QSplitter>

class QLabel;

namespace sightline {

class GameStatus;
class MoveRow;
class PlayerCard;

/// What lies beside a game's board: the two players with the moves between them, and the tools.
class GameColumns : public QSplitter {
    Q_OBJECT

public:
    GameColumns(const Workspace& workspace, MatchPage& page, StoredDesk& desk);

    MoveSheet& sheet() const { return *sheet_; }
    ToolColumn& tools() const { return *tools_; }
    void addWidget(QWidget* widget, GamePage::Place place);

    enum class Arrangement : std::uint8_t { NoTools, ToolsBeside, ToolsUnderMoves };
    void setArrangement(Arrangement arrangement);
    void forgetSplitters();
    void imagine(const std::optional<Position>& position);

signals:
    void playerClicked();

private:
    QWidget* buildMoves(const Workspace& workspace);
    void showSides();
    void showHeading();

    MatchPage& page_;
    StoredDesk& desk_;
    QLabel* title_ = nullptr;
    GameStatus* status_ = nullptr;
    QLabel* subtitle_ = nullptr;
    PlayerCard* farPlayer_;
    PlayerCard* nearPlayer_;
    MoveSheet* sheet_;
    QVBoxLayout* moves_ = nullptr;
    QSplitter* middle_;
    MoveRow* bottomRow_;
    ToolColumn* tools_;
    Arrangement arrangement_ = Arrangement::NoTools;
};

} // namespace sightline
