#include "ui/features/play/NavigationActions.h"

#include "record/Comment.h"
#include "ui/art/Icons.h"
#include "ui/kit/Widgets.h"

#include <QToolButton>

namespace sightline {

using namespace std::chrono_literals;

NavigationActions::NavigationActions(Workspace& shared, QMenu& menu)
    : ActionGroup(shared), timer_(new QTimer(this)) {
    const auto canGoBack = [this] { return game().cursor() != NodeId::Root; };
    const auto canGoOn = [this] { return game().redoNode().has_value(); };
    const auto hasRivals = [this, canGoBack] {
        return canGoBack() && game().tree()[game().tree()[game().cursor()].parent].children.size() > 1;
    };
    QAction* first = addForGame(
        menu, {"first", tr("To the &Start"), {Qt::Key_Home}, "first"}, [this] { game().goTo(NodeId::Root); },
        canGoBack);
    QAction* previous = addForGame(
        menu, {"previous", tr("&Previous Move"), {Qt::Key_Left}, "previous"}, [this] { step(-1); },
        canGoBack);
    QAction* next = addForGame(
        menu, {"next", tr("&Next Move"), {Qt::Key_Right}, "next"}, [this] { step(1); }, canGoOn);
    QAction* last = addForGame(
        menu, {"last", tr("To the &End"), {Qt::Key_End}, "last"},
        [this] { game().goTo(game().tree().endOfLine(game().cursor())); }, canGoOn);
    QAction* above = addForGame(
        menu, {"variationAbove", tr("Variation A&bove"), {Qt::Key_Up}}, [this] { switchVariation(-1); },
        hasRivals);
    QAction* below = addForGame(
        menu, {"variationBelow", tr("Variation Be&low"), {Qt::Key_Down}}, [this] { switchVariation(1); },
        hasRivals);
    // As window-wide shortcuts these keys would be lost to every list and text field.
    for (QAction* action : {first, previous, next, last, above, below}) {
        action->setShortcutContext(Qt::WidgetShortcut);
        shared.gamePage.moveField().addAction(action);
    }

    menu.addSeparator();
    autoplay_ = addForGame(
        menu, {"autoplay", tr("&Autoplay"), {Qt::CTRL | Qt::Key_Space}, "play"},
        [this] { setAutoplay(!timer_->isActive()); },
        [this] { return game().tree().next(NodeId::Root).has_value(); });
    QMenu* paces = menu.addMenu(tr("Autoplay Spee&d"));
    addChoices(*paces, "pace", {tr("&Slow"), tr("S&teady"), tr("&Fast")},
               [](Preferences& preferences) -> Pace& { return preferences.autoplayPace; });

    for (QAction* action : {first, previous, autoplay_, next, last}) {
        QToolButton* button = flatButton(&shared.gamePage, action);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        if (action == autoplay_) {
            button->setMenu(paces);
            button->setPopupMode(QToolButton::MenuButtonPopup);
        }
        shared.gamePage.addPanel(button, GamePage::Place::Controls);
    }

    timer_->setObjectName("autoplayTimer");
    connect(timer_, &QTimer::timeout, this, &NavigationActions::autoplayStep);
    connect(&game(), &Game::cursorMoved, this, [this] {
        if (!stepping_ && timer_->isActive())
            setAutoplay(false);
    });
    connect(&shared.pages, &Pages::currentChanged, this, [this] { setAutoplay(false); });
    connect(&shared.area().view(), &BoardView::wheelTurned, this, &NavigationActions::step);
}

void NavigationActions::step(int plies) {
    for (; plies < 0; ++plies)
        game().undo();
    for (; plies > 0; --plies)
        if (const auto next = game().tree().next(game().cursor()))
            game().goTo(*next);
}

void NavigationActions::switchVariation(int direction) {
    const GameTree& tree = game().tree();
    const std::vector<NodeId>& rivals = tree[tree[game().cursor()].parent].children;
    const std::size_t shift = direction > 0 ? 1 : rivals.size() - 1;
    game().goTo(rivals[(tree.siblingIndex(game().cursor()) + shift) % rivals.size()]);
}

void NavigationActions::setAutoplay(bool playing) {
    timer_->stop();
    autoplay_->setIcon(icon(playing ? "pause" : "play"));
    autoplay_->setText(playing ? tr("P&ause") : tr("&Autoplay"));
    if (playing) {
        if (!game().redoNode())
            game().goTo(NodeId::Root);
        autoplayStep();
    }
}

void NavigationActions::autoplayStep() {
    stepping_ = true;
    step(1);
    stepping_ = false;
    if (game().redoNode())
        timer_->start(autoplayDelay());
    else
        setAutoplay(false);
}

/// A move with a note waits for it to be read.
std::chrono::milliseconds NavigationActions::autoplayDelay() const {
    constexpr Table<Pace, std::chrono::milliseconds, 3> delays{{2800ms, 1300ms, 500ms}};
    const std::chrono::milliseconds delay = delays[workspace().settings->autoplayPace];
    const auto letters = static_cast<int>(proseOf(game().tree()[game().cursor()].annotation.comment).size());
    return delay + delay * std::min(letters, 300) / 50;
}

} // namespace sightline
