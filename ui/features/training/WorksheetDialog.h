#pragma once

#include "teach/puzzles/Theme.h"

#include <QDialog>

class QComboBox;
class QLineEdit;
class QSpinBox;

namespace sightline {

class PuzzleLibrary;

struct WorksheetOrder {
    enum class Source : std::uint8_t { Puzzles, Missed, Mistakes, Board, File };

    Source source = Source::Puzzles;
    /// For Source::Puzzles.
    Themes themes;
    int rating = 0;
    /// The most, for the first three sources.
    int pages = 1;
    QString title;
};

/// Asks what a worksheet is to hold.
class WorksheetDialog : public QDialog {
    Q_OBJECT

public:
    /// Of the sources, those in `empty` are shown but cannot be chosen.
    WorksheetDialog(const PuzzleLibrary& library, int rating,
                    const std::vector<WorksheetOrder::Source>& empty, QWidget* parent);

    WorksheetOrder order() const;

private:
    void enableFields();

    QComboBox* source_;
    QComboBox* theme_;
    QSpinBox* rating_;
    QSpinBox* pages_;
    QLineEdit* title_;
};

} // namespace sightline
