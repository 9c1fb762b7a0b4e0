#include "ui/shell/StepActions.h"

#include "chess/pgn/Comment.h"
#include "ui/art/Icons.h"
#include "ui/kit/Widgets.h"

#include <QAction>
#include <QHBoxLayout>
#include <QToolButton>

namespace sightline {

using namespace std::chrono_literals;

StepActions::StepActions(MatchPage& page, const Actions& actions, const Settings& settings)
    : QWidget(&page), page_(page), settings_(settings), autoplay_(actions["autoplay"]),
      timer_(new QTimer(this)) {
    bindSteps();
    addButtons(actions);
    timer_->setObjectName("autoplayTimer");
    connect(timer_, &QTimer::timeout, this, &StepActions::autoplayStep);
    connect(&game(), &Game::cursorMoved, this, [this] {
        if (!stepping_ && timer_->isActive())
            setAutoplay(false);
    });
    connect(&page.area().view(), &BoardView::wheelTurned, this, &StepActions::step);
}

void StepActions::bindSteps() {
    const auto canGoBack = [this] { return game().cursor() != NodeId::Root; };
    const auto canGoOn = [this] { return game().redoNode().has_value(); };
    const auto hasMoves = [this] { return game().tree().next(NodeId::Root).has_value(); };
    const auto hasRivals = [this, canGoBack] {
        const GameTree& tree = game().tree();
        return canGoBack() && tree[tree[game().cursor()].parent].children.size() > 1;
    };
    Handlers& handlers = page_.handlers();
    handlers.bind("first", {[this] { game().goTo(NodeId::Root); }, canGoBack});
    handlers.bind("previous", {[this] { step(-1); }, canGoBack});
    handlers.bind("next", {[this] { step(1); }, canGoOn});
    handlers.bind("last", {[this] { game().goTo(game().tree().endOfLine(game().cursor())); }, canGoOn});
    handlers.bind("variationAbove", {[this] { switchVariation(-1); }, hasRivals});
    handlers.bind("variationBelow", {[this] { switchVariation(1); }, hasRivals});
    handlers.bind("autoplay", {[this] { setAutoplay(!timer_->isActive()); }, hasMoves});
}

void StepActions::addButtons(const Actions& actions) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    for (const ActionId id :
         std::initializer_list<ActionId>{"first", "previous", "autoplay", "next", "last"}) {
        QToolButton* button = flatButton(this, actions[id]);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        row->addWidget(button, 1);
    }
}

void StepActions::hideEvent(QHideEvent* /*event*/) {
    if (timer_->isActive())
        setAutoplay(false);
}

void StepActions::step(int plies) {
    for (; plies < 0; ++plies)
        game().undo();
    for (; plies > 0; --plies)
        if (const auto next = game().tree().next(game().cursor()))
            game().goTo(*next);
}

void StepActions::switchVariation(int direction) {
    const GameTree& tree = game().tree();
    const std::vector<NodeId>& rivals = tree[tree[game().cursor()].parent].children;
    const std::size_t shift = direction > 0 ? 1 : rivals.size() - 1;
    game().goTo(rivals[(tree.siblingIndex(game().cursor()) + shift) % rivals.size()]);
}

void StepActions::setAutoplay(bool playing) {
    timer_->stop();
    autoplay_->setIcon(icon(playing ? "pause" : "play"));
    autoplay_->setText(playing ? tr("P&ause") : tr("&Autoplay"));
    if (playing) {
        if (!game().redoNode())
            game().goTo(NodeId::Root);
        autoplayStep();
    }
}

void StepActions::autoplayStep() {
    stepping_ = true;
    step(1);
    stepping_ = false;
    if (game().redoNode())
        timer_->start(autoplayDelay());
    else
        setAutoplay(false);
}

/// A move with a note waits for it to be read.
std::chrono::milliseconds StepActions::autoplayDelay() const {
    constexpr Table<Pace, std::chrono::milliseconds, 3> delays{{2800ms, 1300ms, 500ms}};
    const std::chrono::milliseconds delay = delays[settings_->autoplayPace];
    const auto letters = static_cast<int>(proseOf(game().tree()[game().cursor()].annotation.comment).size());
    return delay + delay * std::min(letters, 300) / 50;
}

} // namespace sightline
