#pragma once

#include "ui/actions/Document.h"

#include <QWidget>

class QLabel;
class QTableView;

namespace sightline {

/// The games of a file that has several.
class GameList : public QWidget {
    Q_OBJECT

public:
    GameList(Document& document, QWidget* parent);

private:
    class Model;

    void refresh();
    void choose(const QModelIndex& index);

    Document& document_;
    Model* model_;
    QLabel* caption_;
    QTableView* table_;
};

} // namespace sightline
