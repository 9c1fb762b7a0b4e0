#pragma once

#include "ui/features/library/GameTable.h"

#include <QWidget>

class QLabel;

namespace sightline {

/// A few rows of the table beside the board, for going from one game to the next.
class GameList : public QWidget {
    Q_OBJECT

public:
    GameList(GameTable& table, QWidget* parent);

    void setCurrent(std::optional<GameNumber> game);

signals:
    void chosen(sightline::GameNumber game);
    void searchRequested();

private:
    void open(GameNumber game);
    void refresh();

    GameTable& table_;
    std::optional<GameNumber> current_;
    QLabel* caption_;
    QTableView* view_;
};

} // namespace sightline
