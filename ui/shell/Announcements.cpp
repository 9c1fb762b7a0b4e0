#include "ui/shell/Announcements.h"

#include "chess/notation/MoveWriter.h"
#include "chess/notation/Names.h"
#include "data/text/QtText.h"
#include "ui/board/BoardAccessibility.h"

#include <QWidget>

namespace sightline {

namespace {

Sound soundOfMove(const GameTree& tree, NodeId move) {
    if (tree[move].position.inCheck())
        return Sound::Check;
    return tree.positionBefore(move).captured(tree[move].move) ? Sound::Capture : Sound::Move;
}

} // namespace

Announcements::Announcements(const Match& match, const Settings& settings, QWidget& page)
    : QObject(&page), match_(match), settings_(settings), page_(page), cursor_(match.game().cursor()) {
    connect(&match.game(), &Game::loaded, this, [this] { cursor_ = match_.game().cursor(); });
    connect(&match.game(), &Game::cursorMoved, this, &Announcements::announceStep);
    connect(&match.clock(), &Clock::ranLow, this, &Announcements::announceLowTime);
    connect(&match, &Match::finished, this, [this](Outcome outcome) {
        speak(qt(describe(outcome)));
        sound(Sound::GameOver);
    });
}

bool Announcements::isHeard() const {
    return page_.isVisible() || match_.isRefereed();
}

void Announcements::sound(Sound which) {
    if (!settings_->sounds || !isHeard())
        return;
    playSound(which);
    emit sounded(which);
}

void Announcements::speak(const QString& text) {
    if (isHeard())
        announce(page_, text);
}

void Announcements::announceStep() {
    const GameTree& tree = match_.game().tree();
    const NodeId before = cursor_;
    cursor_ = match_.game().cursor();
    if (cursor_ == before)
        return;
    if (cursor_ == NodeId::Root)
        return speak(tr("The starting position"));
    speak(qt(moveInWords(tree.positionBefore(cursor_), tree[cursor_].move)));
    if (tree[cursor_].parent == before)
        sound(soundOfMove(tree, cursor_));
}

void Announcements::announceLowTime(Color side) {
    if (match_.ownSide().value_or(side) != side || match_.isExhibition())
        return;
    sound(Sound::LowTime);
    speak(tr("%1: time is low.").arg(qt(nameOf(side))));
}

} // namespace sightline
