#include "ui/features/study/PupilsDialog.h"

#include "ui/art/Portraits.h"
#include "ui/kit/Widgets.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace sightline {

PupilsDialog::PupilsDialog(std::vector<Player> offered, QWidget* parent)
    : QDialog(parent), offered_(std::move(offered)), names_(new QListWidget(this)) {
    setWindowTitle(tr("Homework"));
    names_->setAccessibleName(tr("Players"));
    names_->setSelectionMode(QAbstractItemView::NoSelection);
    for (const Player& player : offered_)
        (new QListWidgetItem(portraitOf(player.picture), player.label(), names_))->setCheckState(Qt::Checked);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    buttons->addButton(tr("Give It"), QDialogButtonBox::AcceptRole)->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* column = new QVBoxLayout(this);
    column->addWidget(plainLabel(this, tr("It opens for them when they next come to Sightline.")));
    column->addWidget(names_);
    column->addWidget(buttons);
}

std::vector<Player> PupilsDialog::chosen() const {
    std::vector<Player> ticked;
    for (int row = 0; const Player& player : offered_)
        if (names_->item(row++)->checkState() == Qt::Checked)
            ticked.push_back(player);
    return ticked;
}

} // namespace sightline
