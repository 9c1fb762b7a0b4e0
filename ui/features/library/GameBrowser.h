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

class Library;
struct OpenCollection;

/// All the games of a file, with filters that apply as they are typed.
class GameBrowser : public QWidget {
    Q_OBJECT

public:
    /// The collection outlives it.
    GameBrowser(Library& library, OpenCollection& collection, QWidget* parent);

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    using Field = ListFilters::Field;

    QLayout* buildFilters();
    void offerSorting();
    void fitColumns();
    void addField(QBoxLayout& row, Field which, const QString& examples, int stretch);
    QComboBox* addChoice(QBoxLayout& row, const QString& name, const QStringList& choices, int chosen);
    /// In the list's order.
    std::vector<GameNumber> selectedGames() const;
    void applyFilters();
    void showState();

    Library& library_;
    GameTable& table_;
    Position position_;
    QString hint_;
    QLabel* count_;
    QLabel* note_;
    QProgressBar* progress_;
    QPushButton* cancel_;
    QPushButton* add_;
    QPushButton* delete_;
    QPushButton* export_;
    QTableView* view_;
    Table<Field, QLineEdit*, ListFilters::fields.size()> fields_;
    QComboBox* result_ = nullptr;
    QComboBox* onBoard_ = nullptr;
    QCheckBox* duplicates_ = nullptr;
};

} // namespace sightline
