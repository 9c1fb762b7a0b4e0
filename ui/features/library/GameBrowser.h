#pragma once

#include "ui/features/library/GameTable.h"

#include <QWidget>

class QBoxLayout;
class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QProgressBar;
class QPushButton;

namespace sightline {

class ListedGames;

/// All the games of a file, with filters that apply as they are typed.
class GameBrowser : public QWidget {
    Q_OBJECT

public:
    GameBrowser(GameTable& table, std::function<Position()> boardPosition, ListedGames& errands,
                QWidget* parent);

    void clearFilters();

signals:
    void chosen(sightline::GameNumber game);
    void exportRequested();

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLayout* buildFilters();
    void offerSorting();
    void fitColumns();
    QLineEdit* addField(QBoxLayout& row, const QString& name, const QString& examples, int stretch);
    QComboBox* addChoice(QBoxLayout& row, const QString& name, const QStringList& choices);
    /// In the list's order.
    std::vector<GameNumber> selectedGames() const;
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
    QPushButton* add_;
    QPushButton* delete_;
    QPushButton* export_;
    QTableView* view_;
    QLineEdit* words_ = nullptr;
    ByColor<QLineEdit*> names_;
    QLineEdit* material_ = nullptr;
    QLineEdit* dates_ = nullptr;
    QLineEdit* ratings_ = nullptr;
    QLineEdit* ecos_ = nullptr;
    QComboBox* result_ = nullptr;
    QComboBox* onBoard_ = nullptr;
    QCheckBox* repeats_ = nullptr;
};

} // namespace sightline
