#include "ui/features/training/WorksheetDialog.h"

#include "data/text/QtText.h"
#include "teach/puzzles/PuzzleLibrary.h"
#include "teach/puzzles/Worksheet.h"
#include "ui/kit/Widgets.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QStandardItemModel>

namespace sightline {

WorksheetDialog::WorksheetDialog(const PuzzleLibrary& library, int rating,
                                 const std::vector<WorksheetOrder::Source>& empty, QWidget* parent)
    : QDialog(parent), source_(new QComboBox(this)), theme_(new QComboBox(this)), rating_(new QSpinBox(this)),
      pages_(new QSpinBox(this)), title_(new QLineEdit(this)) {
    setWindowTitle(tr("Worksheet"));
    source_->addItems({tr("Puzzles"), tr("Puzzles that I missed"), tr("Mistakes from my games"),
                       tr("The position on the board"), tr("A file of positions or puzzles")});
    for (const WorksheetOrder::Source source : empty)
        static_cast<QStandardItemModel*>(source_->model())->item(static_cast<int>(source))->setEnabled(false);
    theme_->addItem(tr("Mixed"));
    for (const Theme theme : trainableThemes())
        if (library.count({theme}) >= tasksPerPage)
            theme_->addItem(qt(titleOf(theme)), static_cast<int>(theme));
    rating_->setRange(400, 3000);
    rating_->setSingleStep(100);
    rating_->setValue((rating + 50) / 100 * 100);
    rating_->setToolTip(tr("400 suits a first lesson, and 1600 a club player"));
    pages_->setRange(1, mostWorksheetTasks / tasksPerPage);
    title_->setMaxLength(80);
    title_->setPlaceholderText(tr("Find the best move"));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    buttons->addButton(tr("Preview"), QDialogButtonBox::AcceptRole)->setDefault(true);

    auto* form = new QFormLayout(this);
    form->addRow(mutedLabel(this, tr("Six diagrams to a page, with the answers on a page of their own.")));
    form->addRow(tr("&From:"), source_);
    form->addRow(tr("&Theme:"), theme_);
    form->addRow(tr("&Difficulty:"), rating_);
    form->addRow(tr("Pa&ges:"), pages_);
    form->addRow(tr("&Heading:"), title_);
    form->addRow(buttons);

    connect(source_, &QComboBox::currentIndexChanged, this, &WorksheetDialog::enableFields);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void WorksheetDialog::enableFields() {
    const WorksheetOrder::Source source = order().source;
    theme_->setEnabled(source == WorksheetOrder::Source::Puzzles);
    rating_->setEnabled(source == WorksheetOrder::Source::Puzzles);
    pages_->setEnabled(source < WorksheetOrder::Source::Board);
}

WorksheetOrder WorksheetDialog::order() const {
    WorksheetOrder order{static_cast<WorksheetOrder::Source>(source_->currentIndex()),
                         {},
                         rating_->value(),
                         pages_->value(),
                         title_->text().trimmed()};
    if (order.source == WorksheetOrder::Source::Puzzles && theme_->currentIndex() > 0) {
        order.themes.add(static_cast<Theme>(theme_->currentData().toInt()));
        if (order.title.isEmpty())
            order.title = theme_->currentText();
    }
    return order;
}

} // namespace sightline
