#include "ui/features/play/SeatPicker.h"

#include "data/players/Players.h"
#include "ui/art/Icons.h"
#include "ui/art/Portraits.h"
#include "ui/kit/Look.h"
#include "ui/sheet/HelpChooser.h"
#include "ui/sheet/Portrait.h"

#include <QLineEdit>
#include <QVBoxLayout>

#include <cassert>

namespace sightline {

SeatPicker::SeatPicker(Players& players, QWidget* parent)
    : Surface(parent), players_(players),
      portrait_(new Portrait(3 * fontMetrics().height() + look::gap, this)), who_(new QComboBox(this)),
      name_(new QLineEdit(this)), help_(new HelpChooser(this)) {
    who_->setObjectName("who");
    who_->setAccessibleName(tr("Who plays"));
    who_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    who_->setMinimumContentsLength(12);
    for (const Player& player : players.all())
        who_->addItem(portraitOf(player.picture), player.label(), static_cast<quint32>(player.id));
    who_->addItem(guestPortrait(), tr("A guest"));
    who_->addItem(icon("new"), tr("A new player"));
    name_->setObjectName("name");
    name_->setMaxLength(longestName);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(look::margin, look::margin, look::margin, look::margin);
    column->setSpacing(look::gap);
    column->addWidget(portrait_, 0, Qt::AlignHCenter);
    column->addWidget(who_);
    column->addWidget(name_);
    column->addWidget(help_);
    column->addStretch();

    connect(who_, &QComboBox::currentIndexChanged, this, &SeatPicker::showChosen);
    connect(who_, &QComboBox::activated, this, [this] {
        if (asksForName())
            name_->setFocus();
    });
    connect(name_, &QLineEdit::textChanged, this, &SeatPicker::changed);
    showChosen();
}

int SeatPicker::indexOf(Other other) const {
    return who_->count() - 2 + static_cast<int>(other);
}

void SeatPicker::choose(std::optional<PlayerId> player) {
    const int index = player ? who_->findData(static_cast<quint32>(*player)) : -1;
    who_->setCurrentIndex(index < 0 ? indexOf(Other::Guest) : index);
}

void SeatPicker::setGuest(const QString& name, Help help) {
    guestName_ = name;
    guestHelp_ = help;
    showChosen();
}

std::optional<PlayerId> SeatPicker::player() const {
    const QVariant id = who_->currentData();
    return id.isValid() ? std::optional(static_cast<PlayerId>(id.toUInt())) : std::nullopt;
}

bool SeatPicker::isGuest() const {
    return who_->currentIndex() == indexOf(Other::Guest);
}

bool SeatPicker::isNewPlayer() const {
    return who_->currentIndex() == indexOf(Other::NewPlayer);
}

bool SeatPicker::asksForName() const {
    return !player() || players_.find(*player())->name.isEmpty();
}

QString SeatPicker::typedName() const {
    const auto tidy = tidyName(name_->text());
    return tidy ? *tidy : QString();
}

QString SeatPicker::name() const {
    return asksForName() ? typedName() : players_.find(*player())->name;
}

Help SeatPicker::help() const {
    return help_->help();
}

void SeatPicker::showChosen() {
    if (const auto id = player()) {
        const Player chosen = *players_.find(*id);
        portrait_->setPicture(portraitOf(chosen.picture));
        help_->setHelp(chosen.help);
    } else {
        portrait_->setPicture(isGuest() ? guestPortrait() : portraitOf(players_.freePicture()));
        help_->setHelp(isGuest() ? guestHelp_ : Help::Full);
    }
    name_->setText(isGuest() ? guestName_ : QString());
    name_->setPlaceholderText(player() ? tr("Type your name") : tr("Type their name"));
    name_->setAccessibleName(name_->placeholderText());
    name_->setVisible(asksForName());
    emit changed();
}

std::optional<NameError> SeatPicker::problem() const {
    const bool staysNameless = !isNewPlayer() && typedName().isEmpty();
    if (isGuest() || staysNameless)
        return std::nullopt;
    const auto checked = players_.checkName(name_->text(), player());
    return checked ? std::nullopt : std::optional(checked.error());
}

void SeatPicker::seatIn(NewGame& game, Color side) {
    assert(!problem());
    if (isGuest()) {
        game.names[side] = typedName().toStdString();
        game.lineup.help[side] = help();
        return;
    }
    const PlayerId id = isNewPlayer() ? *players_.add(typedName()) : *player();
    if (!typedName().isEmpty())
        players_.rename(id, typedName());
    players_.setHelp(id, help());
    game.seat(side, *players_.find(id));
}

} // namespace sightline
