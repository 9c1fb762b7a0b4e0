#include "ui/features/play/PlayerDialog.h"

#include "data/players/Players.h"
#include "ui/art/Portraits.h"
#include "ui/kit/Widgets.h"
#include "ui/sheet/HelpChooser.h"

#include <QButtonGroup>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace sightline {

PlayerDialog::PlayerDialog(Players& players, std::optional<PlayerId> player, QWidget* parent)
    : QDialog(parent), players_(players), player_(player), name_(new QLineEdit(this)),
      pictures_(new QButtonGroup(this)), help_(new HelpChooser(this)), problem_(problemLabel(this)) {
    const Player shown = player ? *players.find(*player) : Player{.picture = players.freePicture()};
    setWindowTitle(player ? tr("Name and Picture") : tr("New Player"));
    name_->setObjectName("name");
    name_->setText(shown.name);
    name_->setMaxLength(longestName);
    name_->setFont(look::font(look::Type::Lead));
    name_->setFocus();
    help_->setHelp(shown.help);
    problem_->hide();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel, this);

    auto* form = new QFormLayout(this);
    form->setSizeConstraint(QLayout::SetFixedSize);
    form->setSpacing(look::margin);
    form->addRow(tr("&Name"), name_);
    form->addRow(buildPictures(shown.picture));
    form->addRow(tr("&Help"), help_);
    form->addRow(mutedLabel(this, tr("Each player has their own games, practice and progress.")));
    form->addRow(problem_);
    form->addRow(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &PlayerDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(name_, &QLineEdit::textChanged, problem_, &QLabel::hide);
}

QLayout* PlayerDialog::buildPictures(Picture chosen) {
    constexpr int perRow = 5;
    auto* grid = new QGridLayout;
    grid->setSpacing(look::tight);
    for (int index = 0; index < pictureCount; ++index) {
        const auto picture = static_cast<Picture>(index);
        auto* button = new QToolButton(this);
        button->setIcon(portraitOf(picture));
        button->setIconSize({60, 60});
        button->setText(nameOf(picture));
        button->setToolTip(button->text());
        button->setAutoRaise(true);
        button->setCheckable(true);
        button->setChecked(picture == chosen);
        pictures_->addButton(button, index);
        grid->addWidget(button, index / perRow, index % perRow);
    }
    return grid;
}

void PlayerDialog::accept() {
    const bool staysNameless = player_ && players_.find(*player_)->name.isEmpty() && name_->text().isEmpty();
    const auto name = players_.checkName(name_->text(), player_);
    if (!name && !staysNameless) {
        problem_->setText(name.error().message);
        problem_->show();
        return;
    }
    if (!player_)
        player_ = *players_.add(*name);
    else if (name)
        players_.rename(*player_, *name);
    players_.setPicture(*player_, static_cast<Picture>(pictures_->checkedId()));
    players_.setHelp(*player_, help_->help());
    QDialog::accept();
}

} // namespace sightline
