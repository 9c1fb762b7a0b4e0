#pragma once

#include "library/FamousGames.h"
#include "ui/art/PieceSet.h"
#include "ui/shell/ListPage.h"

class QComboBox;
class QLabel;
class QLineEdit;
class QListWidget;

namespace sightline {

/// The famous games as cards, each with a picture of its key position.
class FamousPage : public ListPage {
    Q_OBJECT

public:
    FamousPage(PieceSet& art, QWidget* parent);

signals:
    void chosen(const sightline::FamousGame& game);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void fillFilters();
    bool passesFilters(const FamousGame& game) const;
    void refill();

    QLineEdit* search_;
    QComboBox* player_;
    QComboBox* era_;
    QComboBox* theme_;
    QLabel* count_;
    QListWidget* cards_;
};

} // namespace sightline
