#include "ui/features/play/WelcomeActions.h"

#include "ui/kit/Widgets.h"
#include "ui/shell/ToolColumn.h"

#include <QBoxLayout>
#include <QPushButton>

namespace sightline {

WelcomeActions::WelcomeActions(Workspace& shared, GamePage& tab) : TabFeature(shared, tab) {
    connect(&tab.handlers(), &Handlers::changed, this, &WelcomeActions::refresh);
    refresh();
}

bool WelcomeActions::isUntouched() const {
    const Match::State& state = match().state();
    const bool isArranged = state.machines[Color::White] || state.machines[Color::Black] ||
                            match().isRefereed() || match().clock().controls() ||
                            state.lineup.halfPoints != ByColor<int>() ||
                            !game().record().playerName(Color::Black).empty();
    return state.mode == Match::Mode::Play && !isArranged && game().tree().size() == 1 &&
           game().position() == Position::initial() && !match().isOverAtHead();
}

void WelcomeActions::refresh() {
    const bool wanted = isUntouched() && !page().tools().hasOpenTools();
    if (wanted && buttons_ == nullptr)
        buttons_ = makeButtons();
    if (buttons_ != nullptr)
        buttons_->setVisible(wanted);
}

QWidget* WelcomeActions::makeButtons() {
    const auto learn = [this] { workspace().actions.trigger("learn"); };
    const auto playMachine = [this] {
        workspace().settings.change(
            [](Preferences& all) { all.newGame.opponent = NewGameChoices::Opponent::Machine; });
        workspace().actions.trigger("new");
    };
    auto* buttons = new QWidget(&page());
    auto* column = new QVBoxLayout(buttons);
    column->setContentsMargins(look::gap, 0, look::gap, look::gap);
    for (QPushButton* button : {pushButton(buttons, tr("Learn to play"), "learn", learn),
                                pushButton(buttons, tr("Play the machine"), "machine", playMachine)}) {
        button->setMinimumHeight(5 * button->fontMetrics().height() / 2);
        column->addWidget(button);
    }
    page().addWidget(buttons, GamePage::Place::UnderSheet);
    return buttons;
}

} // namespace sightline
