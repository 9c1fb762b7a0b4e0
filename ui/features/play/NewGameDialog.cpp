#include "ui/features/play/NewGameDialog.h"

#include "engine/Levels.h"
#include "hosting/EngineCatalog.h"
#include "library/QtText.h"
#include "notation/Phrase.h"
#include "play/GameStart.h"
#include "ui/art/Icons.h"
#include "ui/sheet/ClockChooser.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>
#include <QRandomGenerator>
#include <QToolButton>

namespace sightline {
namespace {

/// In the order of the list, with the side that gives odds.
constexpr std::pair<GameStart, Color> starts[] = {
    {GameStart::Usual, Color::White},        {GameStart::Chess960, Color::White},
    {GameStart::WithoutQueen, Color::White}, {GameStart::WithoutQueen, Color::Black},
    {GameStart::WithoutRook, Color::White},  {GameStart::WithoutRook, Color::Black}};

Machine machineIn(const QComboBox& engine, const QComboBox& level) {
    return {engine.currentData().toString().toStdString(), level.currentIndex() + 1};
}

} // namespace

NewGameDialog::NewGameDialog(const NewGameChoices& last, EngineCatalog& catalog,
                             const std::optional<Position>& from, QWidget* parent)
    : QDialog(parent), from_(from), form_(new QFormLayout(this)), opponent_(new QButtonGroup(this)),
      colour_(new QButtonGroup(this)), level_(levelBox("level", last.level)),
      engine_(engineBox("engine", catalog)), standIn_(engineBox("standIn", catalog)),
      standInLevel_(levelBox("standInLevel", last.level)), start_(new QComboBox(this)),
      more_(new QPushButton(tr("Clock and &More"), this)),
      clock_(new ClockChooser(parseTimeControls(last.clocks.toStdString()), this)) {
    setWindowTitle(from ? tr("Play from Here") : tr("New Game"));
    const bool hasEngine = engine_->count() > 0;
    form_->setSizeConstraint(QLayout::SetFixedSize);
    form_->setSpacing(10);
    form_->addRow(buildChoice(*opponent_,
                              {{icon("friend"), tr("A &friend")},
                               {icon("machine"), tr("The m&achine")},
                               {icon("network"), tr("Another c&omputer")}},
                              hasEngine ? static_cast<int>(last.opponent) : 0));
    opponent_->button(2)->setEnabled(!from);
    opponent_->button(1)->setEnabled(hasEngine);
    opponent_->button(1)->setToolTip(hasEngine ? QString() : tr("No engine is installed"));
    form_->addRow(buildChoice(*colour_,
                              {{pieceTile({Color::White, PieceType::King}), tr("As &White")},
                               {pieceTile({Color::Black, PieceType::King}), tr("As &Black")},
                               {icon("flip"), tr("&Random")}},
                              from ? static_cast<int>(from->sideToMove()) : static_cast<int>(last.colour)));
    form_->addRow(tr("&Level"), level_);

    engine_->setCurrentIndex(std::max(0, engine_->findData(last.engine)));
    standIn_->insertItem(0, tr("You"));
    standIn_->setCurrentIndex(0);
    start_->setObjectName("start");
    start_->addItems({tr("The usual position"), tr("Chess960"), tr("White without the queen"),
                      tr("Black without the queen"), tr("White without a rook"), tr("Black without a rook")});
    form_->addRow(tr("&Clock"), clock_);
    form_->addRow(tr("&Start from"), start_);
    form_->addRow(tr("&Engine"), engine_);
    form_->addRow(tr("&It plays"), standIn_);
    form_->addRow(tr("At le&vel"), standInLevel_);

    more_->setCheckable(true);
    more_->setChecked(engine_->currentIndex() > 0 || !last.clocks.isEmpty());
    more_->setAutoDefault(false);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    buttons->addButton(more_, QDialogButtonBox::ResetRole);
    QPushButton* play = buttons->addButton(tr("&Play"), QDialogButtonBox::AcceptRole);
    play->setDefault(true);
    play->setFocus();
    form_->addRow(buttons);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(opponent_, &QButtonGroup::idToggled, this, &NewGameDialog::showWhatApplies);
    // A game on the network has questions of its own.
    connect(opponent_->button(2), &QAbstractButton::clicked, this, &QDialog::accept);
    connect(more_, &QPushButton::toggled, this, &NewGameDialog::showWhatApplies);
    connect(standIn_, &QComboBox::currentIndexChanged, this, &NewGameDialog::showWhatApplies);
    showWhatApplies();
}

QLayout* NewGameDialog::buildChoice(QButtonGroup& group, const QList<std::pair<QIcon, QString>>& options,
                                    int chosen) {
    auto* row = new QHBoxLayout;
    for (const auto& [picture, text] : options) {
        auto* button = new QToolButton(this);
        button->setIcon(picture);
        button->setText(text);
        button->setIconSize({44, 44});
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        button->setMinimumWidth(6 * fontMetrics().height());
        button->setCheckable(true);
        group.addButton(button, row->count());
        row->addWidget(button);
    }
    group.button(chosen)->setChecked(true);
    return row;
}

QComboBox* NewGameDialog::levelBox(const char* name, int level) {
    auto* box = new QComboBox(this);
    box->setObjectName(name);
    box->setMaxVisibleItems(levelCount);
    for (int each = 1; each <= levelCount; ++each)
        box->addItem(QStringLiteral("%1 · %2").arg(each).arg(qt(translated(nameOfLevel(each)))));
    box->setCurrentIndex(std::clamp(level, 1, levelCount) - 1);
    return box;
}

QComboBox* NewGameDialog::engineBox(const char* name, EngineCatalog& catalog) {
    auto* box = new QComboBox(this);
    box->setObjectName(name);
    for (const EngineEntry& entry : catalog.engines())
        box->addItem(entry.spec.name,
                     entry.origin == EngineEntry::Origin::BuiltIn ? QString() : entry.spec.name);
    return box;
}

void NewGameDialog::showWhatApplies() {
    const bool machine = choices().opponent == NewGameChoices::Opponent::Machine;
    const bool more = more_->isChecked();
    level_->setEnabled(machine);
    form_->labelForField(level_)->setEnabled(machine);
    form_->setRowVisible(clock_, more);
    form_->setRowVisible(start_, more && !from_);
    form_->setRowVisible(engine_, more && machine);
    form_->setRowVisible(standIn_, more && machine);
    form_->setRowVisible(standInLevel_, more && machine && standIn_->currentIndex() > 0);
}

NewGameChoices NewGameDialog::choices() const {
    return {static_cast<NewGameChoices::Opponent>(opponent_->checkedId()),
            static_cast<NewGameChoices::Colour>(colour_->checkedId()), level_->currentIndex() + 1,
            engine_->currentData().toString(),
            clock_->controls() ? qt(textOf(*clock_->controls())) : QString()};
}

NewGame NewGameDialog::game() const {
    const auto [start, giver] = starts[start_->currentIndex()];
    const bool drawn = choices().colour == NewGameChoices::Colour::Random;
    NewGame game{from_.value_or(startingPosition(start, giver)),
                 {},
                 static_cast<Color>(drawn ? QRandomGenerator::global()->bounded(2) : colour_->checkedId()),
                 clock_->controls()};
    if (choices().opponent == NewGameChoices::Opponent::Machine) {
        game.machines[!game.bottom] = machineIn(*engine_, *level_);
        if (standIn_->currentIndex() > 0)
            game.machines[game.bottom] = machineIn(*standIn_, *standInLevel_);
    }
    return game;
}

} // namespace sightline
