#include "ui/sheet/OpponentChooser.h"

#include "chess/notation/Phrase.h"
#include "data/text/QtText.h"
#include "engine/search/Levels.h"
#include "play/match/Characters.h"
#include "play/match/Opponents.h"
#include "play/match/RatedResult.h"
#include "ui/kit/Widgets.h"

#include <QButtonGroup>
#include <QLabel>
#include <QToolButton>
#include <QVBoxLayout>

namespace sightline {

OpponentChooser::OpponentChooser(QWidget* parent)
    : QWidget(parent), playerRating_(firstRating(Experience::Unknown)), choices_(new QButtonGroup(this)),
      title_(styledLabel(this, {}, look::Type::Heading)), expectation_(plainLabel(this)),
      footnote_(mutedLabel(this)) {
    const int lineHeight = fontMetrics().lineSpacing();
    const auto addChoice = [&](int level, const QString& text) {
        auto* button = new QToolButton(this);
        button->setObjectName(QStringLiteral("level%1").arg(level));
        button->setText(text);
        button->setCheckable(true);
        button->setMinimumSize(2 * lineHeight, 2 * lineHeight);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        choices_->addButton(button, level);
        return button;
    };
    auto* numbers = new QHBoxLayout;
    numbers->setSpacing(2);
    for (int level = 1; level <= levelCount; ++level) {
        QToolButton* button = addChoice(level, QString::number(level));
        const QString name = tr("Level %1: %2").arg(level).arg(qt(translated(nameOfLevel(level))));
        button->setAccessibleName(name);
        button->setToolTip(name);
        numbers->addWidget(button, 1);
    }

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(look::tight);
    column->addLayout(numbers);
    column->addWidget(addChoice(aboutMyStrength, tr("About my strength")));
    column->addSpacing(look::tight);
    column->addWidget(title_);
    // Each has room for two lines, so that the buttons round about stay where they are.
    for (QLabel* label : {expectation_, footnote_}) {
        label->setMinimumHeight(2 * lineHeight);
        label->setAlignment(Qt::AlignTop);
        column->addWidget(label);
    }

    connect(choices_, &QButtonGroup::idToggled, this, [this](int, bool chosen) {
        if (chosen)
            describe();
    });
    setLevel(1);
}

int OpponentChooser::level() const {
    return choices_->checkedId();
}

void OpponentChooser::setLevel(int level) {
    choices_->button(std::clamp(level, aboutMyStrength, levelCount))->setChecked(true);
}

void OpponentChooser::setEngine(const QString& name) {
    engine_ = name;
    describe();
}

void OpponentChooser::setPlayerRating(const Rating& rating) {
    playerRating_ = rating;
    describe();
}

Machine OpponentChooser::machine() const {
    Machine machine =
        level() == aboutMyStrength ? opponentFor(playerRating_.rounded()) : Machine{{}, level()};
    machine.engine = engine_.toStdString();
    return machine;
}

void OpponentChooser::describe() {
    const Machine chosen = machine();
    title_->setText(titleOf(chosen));
    expectation_->setText(expectationOf(chosen));
    footnote_->setText(footnoteOf(chosen));
    choices_->checkedButton()->setAccessibleDescription(title_->text() + ". " + expectation_->text());
    setFocusProxy(choices_->checkedButton());
    emit changed();
}

QString OpponentChooser::titleOf(const Machine& machine) const {
    if (!engine_.isEmpty())
        return qt(machine.playerName());
    const QString name =
        characterOf(machine.level).name + QStringLiteral(": ") + qt(translated(nameOfLevel(machine.level)));
    if (machine.level > lastHumanLevel)
        return name;
    return tr("%1, rated about %2").arg(name).arg(ratingOf(machine));
}

QString OpponentChooser::expectationOf(const Machine& machine) const {
    if (engine_.isEmpty() || machine.level == levelCount)
        return qt(whatToExpect(machine.level));
    return tr("Is asked to play at a rating of %1. If it cannot, it looks only a short way ahead.")
        .arg(ratingOf(machine));
}

QString OpponentChooser::footnoteOf(const Machine& machine) const {
    if (!engine_.isEmpty())
        return tr("Each engine has a scale of its own, so this game will not change your rating.");
    if (level() != aboutMyStrength)
        return machine.level > lastHumanLevel ? QString()
                                              : tr("The rating is an estimate, on lichess's scale.");
    // Below the weakest level the number would mean nothing, and only discourage.
    const bool isUntried = playerRating_.deviation >= Rating::mostDeviation;
    if (isUntried || playerRating_.rounded() < levels.front().rating)
        return tr(
            "It starts gently, then follows your games without takebacks or hints, so that you win about half.");
    return tr("Your rating is about %1, an estimate on lichess's scale. You should win about half.")
        .arg(playerRating_.rounded());
}

} // namespace sightline
