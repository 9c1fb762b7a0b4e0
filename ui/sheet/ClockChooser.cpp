#include "ui/sheet/ClockChooser.h"

#include "chess/notation/Phrase.h"
#include "data/text/QtText.h"

#include <QComboBox>
#include <QFormLayout>
#include <QSpinBox>

namespace sightline {
namespace {

enum BonusKind : std::uint8_t { BonusIncrement, BonusDelay };

int wholeMinutes(std::chrono::seconds time) {
    return static_cast<int>(std::chrono::ceil<std::chrono::minutes>(time).count());
}

} // namespace

ClockChooser::ClockChooser(const std::optional<TimeControls>& chosen, QWidget* parent)
    : QWidget(parent), preset_(new QComboBox(this)), custom_(new QWidget(this)) {
    preset_->setObjectName("clock");
    preset_->addItem(tr("No clock"), QString());
    for (const auto& [minutes, increment] :
         {std::pair(1, 0), {3, 2}, {5, 0}, {10, 0}, {10, 5}, {15, 10}, {30, 0}})
        preset_->addItem(
            increment == 0
                ? qt(counted("%1 minute", "%1 minutes", minutes))
                : qt(counted("%1 minute, plus %2 s a move", "%1 minutes, plus %2 s a move", minutes))
                      .arg(increment),
            QString::number(60 * minutes) + (increment == 0 ? QString() : u'+' + QString::number(increment)));
    preset_->addItem(tr("Tournament: 90 + 30 minutes"), "40/5400+30:1800+30");
    preset_->addItem(tr("Other times"));
    preset_->setMaxVisibleItems(preset_->count());
    const int known = chosen ? preset_->findData(qt(textOf(*chosen))) : 0;
    preset_->setCurrentIndex(known < 0 ? preset_->count() - 1 : known);
    setFocusProxy(preset_);

    buildCustom();
    showCustom(chosen.value_or(*parseTimeControls("600")));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(preset_);
    layout->addWidget(custom_);
    connect(preset_, &QComboBox::currentIndexChanged, this, &ClockChooser::showWhatApplies);
    showWhatApplies();
}

QSpinBox* ClockChooser::spinBox(const char* name, int least, int most, const QString& suffix) {
    auto* box = new QSpinBox(custom_);
    box->setObjectName(name);
    box->setRange(least, most);
    box->setSuffix(u' ' + suffix);
    return box;
}

void ClockChooser::buildCustom() {
    form_ = new QFormLayout(custom_);
    form_->setContentsMargins({});
    const auto addPair = [this](const QString& label, QWidget* first, QWidget* second) {
        auto* row = new QHBoxLayout;
        row->addWidget(first, 1);
        row->addWidget(second, 1);
        first->setAccessibleName(label);
        second->setAccessibleName(label);
        form_->addRow(label, row);
    };
    minutes_ = {{spinBox("whiteMinutes", 1, 600, tr("min")), spinBox("blackMinutes", 1, 600, tr("min"))}};
    addPair(tr("White, Black"), minutes_[Color::White], minutes_[Color::Black]);
    seconds_ = spinBox("bonus", 0, 600, tr("s"));
    bonusKind_ = new QComboBox(custom_);
    bonusKind_->addItems({tr("added"), tr("of delay")});
    addPair(tr("Each move"), seconds_, bonusKind_);
    for (LaterPeriod& period : later_) {
        period = {spinBox("afterMoves", 0, 200, tr("moves")), spinBox("laterMinutes", 1, 600, tr("min"))};
        period.afterMoves->setSpecialValueText(tr("never"));
        period.afterMoves->setSingleStep(10);
        period.minutes->setPrefix(QStringLiteral("+"));
        period.minutes->setValue(15);
        addPair(&period == later_.data() ? tr("More after") : tr("And after another"), period.afterMoves,
                period.minutes);
        connect(period.afterMoves, &QSpinBox::valueChanged, this, &ClockChooser::showWhatApplies);
    }
}

void ClockChooser::showCustom(const TimeControls& controls) {
    const std::vector<TimeControl::Period>& periods = controls[Color::White].periods;
    for (const Color side : bothColors)
        minutes_[side]->setValue(wholeMinutes(controls[side].periods.front().time));
    seconds_->setValue(static_cast<int>(std::max(periods.front().increment, periods.front().delay).count()));
    bonusKind_->setCurrentIndex(periods.front().delay.count() > 0 ? BonusDelay : BonusIncrement);
    for (std::size_t index = 0; index < later_.size() && index + 1 < periods.size(); ++index) {
        later_[index].afterMoves->setValue(periods[index].moves);
        later_[index].minutes->setValue(wholeMinutes(periods[index + 1].time));
    }
}

void ClockChooser::showWhatApplies() {
    custom_->setVisible(!preset_->currentData().isValid());
    form_->setRowVisible(form_->rowCount() - 1, later_[0].afterMoves->value() > 0);
    for (const LaterPeriod& period : later_)
        period.minutes->setEnabled(period.afterMoves->value() > 0);
}

std::optional<TimeControls> ClockChooser::controls() const {
    if (preset_->currentData().isValid())
        return parseTimeControls(preset_->currentData().toString().toStdString());
    TimeControl::Period period;
    (bonusKind_->currentIndex() == BonusDelay ? period.delay : period.increment) =
        std::chrono::seconds(seconds_->value());
    TimeControls controls;
    for (const Color side : bothColors) {
        std::vector<TimeControl::Period>& periods = controls[side].periods;
        periods.emplace_back(period).time = std::chrono::minutes(minutes_[side]->value());
        for (const LaterPeriod& later : later_) {
            if (later.afterMoves->value() == 0)
                break;
            periods.back().moves = later.afterMoves->value();
            periods.emplace_back(period).time = std::chrono::minutes(later.minutes->value());
        }
    }
    return controls;
}

} // namespace sightline
