#pragma once

#include "ui/features/library/GameTable.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QProgressBar;
class QPushButton;

namespace sightline {

/// All the games of a file, with filters that apply as they are typed.
class GameBrowser : public QWidget {
    Q_OBJECT

public:
    GameBrowser(GameTable& table, std::function<Position()> boardPosition, QWidget* parent);

    void clearFilters();

signals:
    void chosen(sightline::GameNumber game);
    void exportRequested();

protected:
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLayout* buildFilters();
    void applyFilters();
    void showState();

    GameTable& table_;
    std::function<Position()> boardPosition_;
    Position position_ = Position::initial();
    QString hint_;
    QLabel* count_;
    QLabel* note_;
    QProgressBar* progress_;
    QPushButton* cancel_;
    QPushButton* export_;
    QTableView* view_;
    QLineEdit* words_ = nullptr;
    QLineEdit* dates_ = nullptr;
    QLineEdit* ratings_ = nullptr;
    QLineEdit* ecos_ = nullptr;
    QComboBox* result_ = nullptr;
    QCheckBox* onBoard_ = nullptr;
};

} // namespace sightline
