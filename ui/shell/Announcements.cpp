#include "ui/shell/Announcements.h"

#include "library/QtText.h"
#include "notation/MoveWriter.h"
#include "notation/Names.h"
#include "ui/board/BoardAccessibility.h"

namespace sightline {

Announcements::Announcements(Workspace& workspace) : QObject(&workspace.window), workspace_(workspace) {
    connect(&workspace.game(), &Game::loaded, this, [this] {
        cursor_ = workspace_.game().cursor();
        over_ = workspace_.match().outcome().has_value();
    });
    connect(&workspace.match(), &Match::changed, this, &Announcements::follow);
    connect(&workspace.match().clock(), &Clock::ranLow, this, [this](Color side) {
        if (workspace_.match().ownSide().value_or(side) != side || workspace_.match().isExhibition())
            return;
        sound(Sound::LowTime);
        announce(workspace_.window, tr("%1: time is low.").arg(qt(nameOf(side))));
    });
}

void Announcements::sound(Sound which) {
    if (!workspace_.settings->sounds)
        return;
    playSound(which);
    emit sounded(which);
}

void Announcements::follow() {
    const GameTree& tree = workspace_.game().tree();
    const NodeId now = workspace_.game().cursor();
    const NodeId before = std::exchange(cursor_, now);
    const auto outcome = workspace_.match().outcome();
    const bool ended = !std::exchange(over_, outcome.has_value()) && outcome;
    if (now == before && !ended)
        return;
    QStringList words;
    if (now != before)
        words << (now == NodeId::Root ? tr("The starting position")
                                      : qt(moveInWords(tree.positionBefore(now), tree[now].move)));
    if (ended)
        words << qt(describe(*outcome));
    announce(workspace_.window, words.join(QStringLiteral(". ")));

    if (ended)
        sound(Sound::GameOver);
    else if (now == NodeId::Root || tree[now].parent != before)
        return;
    else if (tree[now].position.inCheck())
        sound(Sound::Check);
    else
        sound(tree.positionBefore(now).captured(tree[now].move) ? Sound::Capture : Sound::Move);
}

} // namespace sightline
