#include "ui/features/welcome/WelcomeActions.h"

#include "data/players/Players.h"
#include "ui/art/Portraits.h"
#include "ui/features/welcome/Beginning.h"
#include "ui/kit/ButtonSpeaker.h"
#include "ui/kit/PictureButton.h"
#include "ui/kit/Voice.h"
#include "ui/kit/Widgets.h"
#include "ui/sheet/MoveSheet.h"
#include "ui/shell/Requests.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QTimer>

namespace sightline {

WelcomeActions::WelcomeActions(Workspace& shared, GamePage& tab)
    : TabFeature(shared, tab), simple_(shared.settings->simple) {
    connect(&tab.handlers(), &Handlers::changed, this, &WelcomeActions::refresh);
    connect(&shared.players, &Players::changed, this, &WelcomeActions::refresh);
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

WelcomeActions::Offer WelcomeActions::wantedOffer() const {
    if (!isUntouched() || page().tools().hasOpenTools())
        return Offer::Nothing;
    if (workspace().players.current().experience == Experience::Unasked)
        return Offer::Question;
    return simple_ ? Offer::Pictures : Offer::Buttons;
}

void WelcomeActions::refresh() {
    const Offer wanted = wantedOffer();
    if (std::exchange(offer_, wanted) == wanted)
        return;
    if (QWidget* old = std::exchange(panel_, nullptr)) {
        old->hide();
        old->deleteLater(); // one of its buttons may be in the middle of its click
    }
    page().setAccessibleDescription(wanted == Offer::Pictures
                                        ? tr("Click the smiling pawn to learn, or the chick to play a game.")
                                        : QString());
    page().sheet().setVisible(wanted == Offer::Nothing || wanted == Offer::Buttons);
    switch (wanted) {
    case Offer::Nothing: return;
    case Offer::Question: panel_ = makeQuestion(); break;
    case Offer::Pictures: panel_ = makePictures(); break;
    case Offer::Buttons: panel_ = makeButtons(); break;
    }
    page().addWidget(panel_, GamePage::Place::UnderSheet);
    panel_->show();
}

QWidget* WelcomeActions::makeQuestion() {
    auto* panel = new QWidget(&page());
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins(look::tight, look::tight, look::tight, look::gap);
    const QString question = tr("How much chess do you know?");
    column->addWidget(styledLabel(panel, question, look::Type::Heading));
    // Whoever can read has answered or moved by then, and is not spoken to.
    auto* wait = new QTimer(panel);
    wait->setObjectName("waitForAnswer");
    wait->setSingleShot(true);
    wait->start(std::chrono::seconds(10));
    connect(wait, &QTimer::timeout, panel, [panel, question] {
        if (panel->isVisible() && panel->isActiveWindow())
            Voice::shared().sayName(question + u'\n' + tr("Point at a picture, and I will read it to you."));
    });
    auto* buttonSpeaker = new ButtonSpeaker(panel); // the voice is off until there is an answer
    const auto addChoice = [&](Experience experience, const QString& text, const QString& promise) {
        auto* button =
            new PictureButton(PictureButton::Shape::WordsBeside, pictureOf(experience), text, panel);
        button->setAccessibleDescription(promise);
        if (!workspace().settings->voice)
            button->installEventFilter(buttonSpeaker);
        connect(button, &PictureButton::clicked, this, [this, experience] { answer(experience); });
        column->addWidget(button, 1);
    };
    addChoice(Experience::New, tr("I am new"), tr("Click here to learn chess from the very start."));
    addChoice(Experience::KnowsMoves, tr("I know the moves"), tr("Click here to learn how to win."));
    addChoice(Experience::Plays, tr("I play chess"),
              tr("Click here for stronger opponents and all the tools."));
    return panel;
}

void WelcomeActions::answer(Experience experience) {
    Voice::shared().hush();
    page().setFocus(); // the button that has it is about to go
    beginAs(experience, workspace().players, workspace().settings);
    if (experience == Experience::New) // in the beginner's window, which is about to replace this one
        workspace().actions.request(
            ReadAllAgain{[](const Workspace& renewed) { renewed.actions.request(GoOnWithCourse{}); }});
}

QWidget* WelcomeActions::makePictures() {
    auto* panel = new QWidget(&page());
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins(look::tight, look::tight, look::tight, look::gap);
    const auto addWay = [&](const QIcon& picture, const QString& text, const QString& promise) {
        auto* button = new PictureButton(PictureButton::Shape::WordsBeside, picture, text, panel);
        button->setAccessibleDescription(promise);
        column->addWidget(button, 1);
        return button;
    };
    connect(addWay(guidePicture(Mood::Glad), tr("Learn to play"), tr("Your next lesson is waiting.")),
            &PictureButton::clicked, this, [this] { workspace().actions.request(GoOnWithCourse{}); });
    connect(addWay(levelPortrait(1), tr("Play a game"), tr("Climb the ladder, one animal at a time.")),
            &PictureButton::clicked, this, [this] { workspace().actions.trigger("ladder"); });
    return panel;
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
    return buttons;
}

} // namespace sightline
