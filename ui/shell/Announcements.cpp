#include "ui/shell/Announcements.h"

#include "chess/notation/MoveWriter.h"
#include "chess/notation/Names.h"
#include "chess/notation/Phrase.h"
#include "chess/rules/MoveGen.h"
#include "data/text/QtText.h"
#include "play/match/ResultText.h"
#include "play/match/SideNames.h"
#include "ui/board/BoardAccessibility.h"
#include "ui/kit/Voice.h"

#include <QWidget>

namespace sightline {

namespace {

Sound soundOfMove(const GameTree& tree, NodeId move) {
    if (tree[move].position.inCheck())
        return Sound::Check;
    return tree.positionBefore(move).captured(tree[move].move) ? Sound::Capture : Sound::Move;
}

QString resultInWords(const Match& match) {
    const ResultText result = resultTextOf(match);
    return result.headline + u'\n' + result.detail;
}

} // namespace

Announcements::Announcements(const Match& match, const Settings& settings, QWidget& page)
    : QObject(&page), match_(match), settings_(settings), page_(page), cursor_(match.game().cursor()) {
    connect(&match.game(), &Game::loaded, this, [this] { cursor_ = match_.game().cursor(); });
    connect(&match.game(), &Game::cursorMoved, this, &Announcements::announceStep);
    connect(&match, &Match::moveMade, this, &Announcements::sayCheck);
    connect(&match.clock(), &Clock::ranLow, this, &Announcements::announceLowTime);
    connect(&match, &Match::finished, this, [this] {
        if (isHeard())
            announce(page_, resultInWords(match_));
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

void Announcements::describeBoard(const QString& text) {
    if (isHeard())
        tellScreenReader(page_, text);
}

/// And what the machine has taken, which a child easily misses.
void Announcements::sayCheck(NodeId move) {
    if (!isHeard())
        return;
    const GameTree& tree = match_.game().tree();
    if (isCheckmate(tree[move].position))
        Voice::shared().say(tr("The king is attacked, and the red crosses show that he cannot escape."));
    if (match_.outcome())
        return;
    const Piece taken = tree.positionBefore(move).captured(tree[move].move);
    if (taken && match_.onlyPerson() == taken.color())
        Voice::shared().say(qt(
            phrase("%1 takes your %2.", nameAt(match_, !taken.color()).toStdString(), nameOf(taken.type()))));
    if (tree[move].position.inCheck())
        Voice::shared().say(tr("Check! The king is attacked."));
}

void Announcements::announceStep() {
    const GameTree& tree = match_.game().tree();
    const NodeId before = cursor_;
    cursor_ = match_.game().cursor();
    if (cursor_ == before)
        return;
    if (cursor_ == NodeId::Root)
        return describeBoard(tr("The starting position"));
    const QString move = qt(moveInWords(tree.positionBefore(cursor_), tree[cursor_].move));
    if (tree[cursor_].parent != before)
        return describeBoard(tr("The position after: %1").arg(move));
    describeBoard(move);
    sound(soundOfMove(tree, cursor_));
}

void Announcements::announceLowTime(Color side) {
    if (match_.ownSide().value_or(side) != side || match_.isExhibition())
        return;
    sound(Sound::LowTime);
    if (isHeard())
        announce(page_, tr("%1: time is low.").arg(qt(nameOf(side))));
}

} // namespace sightline
