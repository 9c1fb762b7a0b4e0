#include "ui/features/play/NewGameDialog.h"

#include "data/players/Players.h"
#include "data/text/QtText.h"
#include "engine/hosting/EngineCatalog.h"
#include "play/match/GameStart.h"
#include "play/match/Ratings.h"
#include "ui/art/Icons.h"
#include "ui/features/play/SeatPicker.h"
#include "ui/kit/TabOrder.h"
#include "ui/kit/Widgets.h"
#include "ui/sheet/ClockChooser.h"
#include "ui/sheet/OpponentChooser.h"
#include "ui/sheet/Portrait.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QRandomGenerator>
#include <QToolButton>

namespace sightline {
namespace {

/// In the order of the list, with the side that gives odds.
constexpr std::pair<GameStart, Color> offeredStarts[] = {
    {GameStart::Usual, Color::White},        {GameStart::Chess960, Color::White},
    {GameStart::WithoutQueen, Color::White}, {GameStart::WithoutQueen, Color::Black},
    {GameStart::WithoutRook, Color::White},  {GameStart::WithoutRook, Color::Black}};

QWidget* machineSeat(OpponentChooser* chooser, QWidget* parent) {
    auto* card = new Surface(parent);
    auto* portrait = new Portrait(3 * parent->fontMetrics().height() + look::gap, card);
    const auto showFace = [portrait, chooser] { portrait->setPicture(portraitOf(chooser->machine())); };
    QObject::connect(chooser, &OpponentChooser::changed, portrait, showFace);
    showFace();
    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(look::margin, look::margin, look::margin, look::margin);
    column->setSpacing(look::gap);
    column->addWidget(portrait, 0, Qt::AlignHCenter);
    column->addWidget(chooser);
    column->addStretch();
    return card;
}

} // namespace

NewGameDialog::NewGameDialog(const Preferences& last, const Models& models,
                             const std::optional<Position>& from, QWidget* parent)
    : QDialog(parent), models_(models), from_(from), choices_(last.newGame), form_(new QFormLayout(this)),
      opponent_(new QButtonGroup(this)), colour_(new QButtonGroup(this)),
      first_(new SeatPicker(models.players, this)), second_(new SeatPicker(models.players, this)),
      standInLevel_(new OpponentChooser(this)), level_(new OpponentChooser(this)),
      colourLabel_(plainLabel(this)),
      clock_(new ClockChooser(parseTimeControls(last.newGame.clocks.toStdString()), this)),
      turnsBoard_(new QCheckBox(tr("&Turn the board to whoever is to move"), this)),
      liveCoach_(new QCheckBox(tr("Stop me at a bl&under"), this)), start_(new QComboBox(this)),
      engine_(engineBox("engine")), standIn_(engineBox("standIn")), more_(new QPushButton(tr("&More"), this)),
      problem_(problemLabel(this)) {
    setWindowTitle(from ? tr("Play from Here") : tr("New Game"));
    form_->setSizeConstraint(QLayout::SetFixedSize);
    form_->setSpacing(look::gap);
    form_->addRow(buildOpponents());
    form_->addRow(buildSeats());
    buildTerms();
    form_->addRow(problem_);
    form_->addRow(buildButtons());
    showLastChoices();
    liveCoach_->setChecked(last.liveCoach);

    connect(opponent_, &QButtonGroup::idToggled, this, &NewGameDialog::showWhatApplies);
    connect(more_, &QPushButton::toggled, this, &NewGameDialog::showWhatApplies);
    for (const QComboBox* box : {engine_, standIn_})
        connect(box, &QComboBox::currentIndexChanged, this, &NewGameDialog::showWhatApplies);
    for (const SeatPicker* seat : {first_, second_})
        connect(seat, &SeatPicker::changed, this, &NewGameDialog::showWhatApplies);
    showWhatApplies();
    opponent_->checkedButton()->setFocus();
}

bool NewGameDialog::focusNextPrevChild(bool next) {
    return passFocusWithin(*this, next);
}

QLayout* NewGameDialog::buildChoice(QButtonGroup& group, const QList<std::pair<QIcon, QString>>& options,
                                    Qt::ToolButtonStyle style) {
    const int iconSide = style == Qt::ToolButtonTextUnderIcon ? 30 : 22;
    auto* row = new QHBoxLayout;
    for (const auto& [picture, text] : options) {
        auto* button = new QToolButton(this);
        button->setIcon(picture);
        button->setText(text);
        button->setIconSize({iconSide, iconSide});
        button->setToolButtonStyle(style);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        button->setCheckable(true);
        group.addButton(button, row->count());
        row->addWidget(button, 1);
    }
    return row;
}

QLayout* NewGameDialog::buildOpponents() {
    QLayout* row = buildChoice(*opponent_,
                               {{icon("friend"), tr("A &friend here")},
                                {icon("machine"), tr("The &machine")},
                                {icon("network"), tr("A friend on the &network")}},
                               Qt::ToolButtonTextUnderIcon);
    QAbstractButton* machine = opponent_->button(static_cast<int>(NewGameChoices::Opponent::Machine));
    if (engine_->count() == 0) {
        machine->setEnabled(false);
        machine->setToolTip(tr("No engine is installed"));
    }
    // A game on the network has questions of its own.
    QAbstractButton* remote = opponent_->button(static_cast<int>(NewGameChoices::Opponent::Remote));
    remote->setEnabled(!from_);
    connect(remote, &QAbstractButton::clicked, this, &NewGameDialog::accept);
    return row;
}

QLayout* NewGameDialog::buildSeats() {
    first_->setObjectName("first");
    second_->setObjectName("second");
    standInLevel_->setObjectName("standInLevel");
    level_->setObjectName("opponentLevel");
    firstMachine_ = machineSeat(standInLevel_, this);
    secondMachine_ = machineSeat(level_, this);
    auto* row = new QHBoxLayout;
    for (QWidget* seat : std::initializer_list<QWidget*>{first_, firstMachine_, second_, secondMachine_}) {
        row->addWidget(seat, 1);
    }
    // The dialog keeps its width whoever the opponent is.
    for (QAbstractButton* button : opponent_->buttons())
        button->setMinimumWidth(14 * fontMetrics().height());
    return row;
}

void NewGameDialog::buildTerms() {
    colourLabel_->setWordWrap(false);
    form_->addRow(colourLabel_, buildChoice(*colour_,
                                            {{pieceTile({Color::White, PieceType::King}), tr("&White")},
                                             {pieceTile({Color::Black, PieceType::King}), tr("&Black")},
                                             {icon("flip"), tr("&Random")}},
                                            Qt::ToolButtonTextBesideIcon));
    start_->setObjectName("start");
    start_->addItems({tr("The usual position"), tr("Chess960"), tr("White without the queen"),
                      tr("Black without the queen"), tr("White without a rook"), tr("Black without a rook")});
    standIn_->insertItem(0, tr("You"));
    standIn_->setCurrentIndex(0);
    form_->addRow(tr("&Clock"), clock_);
    form_->addRow(QString(), turnsBoard_);
    form_->addRow(QString(), liveCoach_);
    form_->addRow(tr("&Start from"), start_);
    form_->addRow(tr("&Engine"), engine_);
    form_->addRow(tr("&It plays"), standIn_);
}

QWidget* NewGameDialog::buildButtons() {
    more_->setCheckable(true);
    more_->setAutoDefault(false);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    buttons->addButton(more_, QDialogButtonBox::ResetRole);
    QPushButton* play = buttons->addButton(tr("&Play"), QDialogButtonBox::AcceptRole);
    play->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &NewGameDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    return buttons;
}

QComboBox* NewGameDialog::engineBox(const char* name) {
    auto* box = new QComboBox(this);
    box->setObjectName(name);
    for (const EngineEntry& entry : models_.engines.engines())
        box->addItem(entry.spec.name,
                     entry.origin == EngineEntry::Origin::BuiltIn ? QString() : entry.spec.name);
    return box;
}

void NewGameDialog::showLastChoices() {
    const bool machine = choices_.opponent == NewGameChoices::Opponent::Machine && engine_->count() > 0;
    opponent_
        ->button(
            static_cast<int>(machine ? NewGameChoices::Opponent::Machine : NewGameChoices::Opponent::Friend))
        ->setChecked(true);
    colour_->button(from_ ? static_cast<int>(from_->sideToMove()) : static_cast<int>(choices_.colour))
        ->setChecked(true);
    // Of the two who last played each other, either may be the current player now.
    const PlayerId current = models_.players.current().id;
    const auto lastSecond = static_cast<PlayerId>(choices_.secondPlayer);
    first_->choose(current);
    second_->choose(lastSecond == current ? static_cast<PlayerId>(choices_.firstPlayer) : lastSecond);
    second_->setGuest(choices_.guestName, choices_.guestHelp);
    turnsBoard_->setChecked(choices_.turnsBoard);
    engine_->setCurrentIndex(std::max(0, engine_->findData(choices_.engine)));
    level_->setEngine(engine_->currentData().toString());
    level_->setLevel(choices_.level);
    standInLevel_->setLevel(std::max(1, choices_.level));
    more_->setChecked(engine_->currentIndex() > 0);
}

NewGameChoices::Opponent NewGameDialog::opponent() const {
    return static_cast<NewGameChoices::Opponent>(opponent_->checkedId());
}

bool NewGameDialog::isExhibition() const {
    return opponent() == NewGameChoices::Opponent::Machine && standIn_->currentIndex() > 0;
}

void NewGameDialog::showWhatApplies() {
    const bool machine = opponent() == NewGameChoices::Opponent::Machine;
    const bool more = more_->isChecked();
    first_->setVisible(!isExhibition());
    firstMachine_->setVisible(isExhibition());
    second_->setVisible(!machine);
    secondMachine_->setVisible(machine);
    level_->setEngine(engine_->currentData().toString());
    level_->setPlayerRating(first_->player() ? models_.ratings.of(*first_->player())
                                             : firstRating(Experience::Unknown));
    standInLevel_->setEngine(standIn_->currentData().toString());

    const QString name = fontMetrics().elidedText(first_->name(), Qt::ElideRight, 6 * fontMetrics().height());
    colourLabel_->setText(name.isEmpty() || isExhibition() ? tr("You play") : tr("%1 plays").arg(name));
    form_->setRowVisible(turnsBoard_, !machine);
    form_->setRowVisible(liveCoach_, !isExhibition());
    form_->setRowVisible(start_, more && !from_);
    form_->setRowVisible(engine_, more && machine);
    form_->setRowVisible(standIn_, more && machine);
    form_->setRowVisible(problem_, false);
    more_->setEnabled(machine || !from_);
}

bool NewGameDialog::wantsLiveCoach() const {
    return liveCoach_->isChecked();
}

QString NewGameDialog::problem() const {
    if (const auto error = isExhibition() ? std::nullopt : first_->problem())
        return error->message;
    if (opponent() != NewGameChoices::Opponent::Friend)
        return {};
    if (const auto error = second_->problem())
        return error->message;
    const bool samePlayer = first_->player() && first_->player() == second_->player();
    const bool sameName = !first_->isGuest() && !second_->isGuest() &&
                          first_->name().compare(second_->name(), Qt::CaseInsensitive) == 0;
    return samePlayer || sameName ? tr("Choose two different players.") : QString();
}

void NewGameDialog::accept() {
    if (opponent() == NewGameChoices::Opponent::Remote) {
        choices_.opponent = opponent();
        return QDialog::accept();
    }
    problem_->setText(problem());
    if (!problem_->text().isEmpty())
        return form_->setRowVisible(problem_, true);
    rememberChoices();
    makeGame();
    QDialog::accept();
}

void NewGameDialog::makeGame() {
    const auto [start, giver] = offeredStarts[start_->currentIndex()];
    const bool drawn = colour_->checkedId() == static_cast<int>(NewGameChoices::Colour::Random);
    const auto own =
        static_cast<Color>(drawn ? QRandomGenerator::global()->bounded(2) : colour_->checkedId());
    game_ = {from_.value_or(startingPosition(start, giver)), {}, own, clock_->controls()};
    if (isExhibition())
        game_.machines[own] = standInLevel_->machine();
    else
        first_->seatIn(game_, own);
    if (opponent() == NewGameChoices::Opponent::Machine) {
        game_.machines[!own] = level_->machine();
        return;
    }
    second_->seatIn(game_, !own);
    game_.lineup.turnsBoard = turnsBoard_->isChecked();
    choices_.firstPlayer = static_cast<quint32>(game_.lineup.players[own].value_or(PlayerId()));
    choices_.secondPlayer = static_cast<quint32>(game_.lineup.players[!own].value_or(PlayerId()));
}

void NewGameDialog::rememberChoices() {
    choices_.opponent = opponent();
    if (!from_) // that colour was for this position only
        choices_.colour = static_cast<NewGameChoices::Colour>(colour_->checkedId());
    choices_.level = level_->level();
    choices_.engine = engine_->currentData().toString();
    choices_.clocks = clock_->controls() ? qt(textOf(*clock_->controls())) : QString();
    choices_.turnsBoard = turnsBoard_->isChecked();
    if (second_->isGuest()) {
        choices_.guestName = second_->typedName();
        choices_.guestHelp = second_->help();
    }
}

} // namespace sightline
