#include "ui/sheet/PlayerCard.h"

#include "chess/notation/Phrase.h"
#include "chess/pgn/Sheet.h"
#include "data/players/Players.h"
#include "data/text/QtText.h"
#include "engine/search/Levels.h"
#include "play/match/NewGame.h"
#include "play/match/ResultText.h"
#include "play/match/SideNames.h"
#include "ui/art/Theme.h"
#include "ui/kit/Look.h"
#include "ui/sheet/ClockFace.h"
#include "ui/sheet/Portrait.h"

#include <QBoxLayout>
#include <QPainter>

namespace sightline {

PlayerCard::PlayerCard(const Match& match, const Players& players, PieceSet& art, QWidget* parent)
    : QWidget(parent), match_(match), players_(players), art_(art), clock_(new ClockFace(match, this)) {
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->addWidget(clock_, 0, Qt::AlignRight);
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    setToolTip(tr("Click to change the names"));
    setFixedHeight(PlayerCard::sizeHint().height());
    connect(&match, &Match::changed, this, &PlayerCard::refresh);
    connect(&players, &Players::changed, this, &PlayerCard::refresh);
}

void PlayerCard::setSide(Color side) {
    side_ = side;
    clock_->setSide(side);
    refresh();
}

void PlayerCard::makeSimple() {
    simple_ = true;
    setToolTip({});
    setFixedHeight(sizeHint().height());
}

QSize PlayerCard::sizeHint() const {
    return {200, (simple_ ? 3 : 2) * fontMetrics().height() + 14};
}

void PlayerCard::imagine(const std::optional<Position>& position) {
    imagined_ = position;
    refresh();
}

void PlayerCard::refresh() {
    const Game& game = match_.game();
    const GameTree& tree = game.tree();
    captured_.clear();
    for (NodeId id = game.cursor(); id != NodeId::Root && !imagined_; id = tree[id].parent)
        if (const Piece victim = tree.positionBefore(id).captured(tree[id].move); victim.is(!side_))
            captured_.push_back(victim.type());
    std::sort(captured_.begin(), captured_.end());
    const Position position = imagined_.value_or(game.position());
    lead_ = materialOf(position, side_) - materialOf(position, !side_);
    toMove_ = position.sideToMove() == side_ && (imagined_ || !match_.outcome());
    shortName_ = nameAt(match_, side_).left(200);
    name_ = shortName_;
    const int rating = qt(game.record().tags.value(side_ == Color::White ? "WhiteElo" : "BlackElo")).toInt();
    const auto& machine = match_.state().machines[side_];
    if (!simple_ && machine && machine->engine.empty())
        name_ = QStringLiteral("%1 (%2)").arg(name_, qt(translated(nameOfLevel(machine->level))));
    else if (!simple_ && rating != 0)
        name_ = QStringLiteral("%1 (%2)").arg(name_, QString::number(rating));
    const bool isRematch = match_.state().lineup.halfPoints != ByColor<int>();
    score_ = isRematch ? tr("Score: %1").arg(pointsText(halfPointsAfter(match_)[side_])) : QString();
    setAccessibleName(name_);
    setAccessibleDescription(score_);
    update();
}

void PlayerCard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const look::Colours& colours = look::colours();
    look::paintRounded(painter, rect(), look::cardRadius, colours.card, colours.line);
    if (toMove_) {
        look::paintRounded(painter, rect(), look::cardRadius, colours.wash(), colours.accent);
        look::paintRounded(painter, rect().adjusted(1, 1, -1, -1), look::cardRadius - 1, Qt::transparent,
                           colours.accent);
    }
    const QRect badge(look::gap, 6, height() - 12, height() - 12);
    paintBadge(painter, badge);

    QRect row(badge.right() + 14, badge.top(),
              (clock_->isHidden() ? width() : clock_->x()) - badge.right() - 24, badge.height() / 2);
    if (!captured_.empty() || lead_ > 0)
        paintCaptured(painter, row.translated(0, row.height()));
    else
        row.setHeight(badge.height());
    if (!score_.isEmpty()) {
        QRect used;
        painter.setPen(colours.muted());
        painter.drawText(row, Qt::AlignRight | Qt::AlignVCenter, score_, &used);
        row.setRight(used.left() - look::gap);
    }
    painter.setFont(look::font(look::Type::Label));
    painter.setPen(palette().color(QPalette::WindowText));
    const QFontMetrics metrics = painter.fontMetrics();
    const QString name = metrics.horizontalAdvance(name_) <= row.width() ? name_ : shortName_;
    painter.drawText(row, Qt::AlignVCenter, metrics.elidedText(name, Qt::ElideRight, row.width()));
}

/// Whoever sits here, with their king in the corner; in a game that is only studied, the king alone.
void PlayerCard::paintBadge(QPainter& painter, QRect room) {
    if (match_.state().mode == Match::Mode::Play) {
        portraitAt(match_, side_, players_).paint(&painter, room);
        const int side = room.width() * 11 / 20;
        room = {room.right() - side + 6, room.bottom() - side + 3, side, side};
    }
    const QColor square = side_ == Color::White ? theme::board().onDark : theme::board().onLight;
    look::paintRounded(painter, room, room.width() / 2.0, square, look::colours().card);
    const int inset = room.width() / 9;
    art_.draw(painter, {side_, PieceType::King}, room.adjusted(inset, inset, -inset, -inset));
}

void PlayerCard::paintCaptured(QPainter& painter, QRect row) {
    const int size = row.height() + 2;
    // Side by side where there is room, since black pieces that overlap become one blot.
    const int room = row.width() - size - fontMetrics().horizontalAdvance(QStringLiteral("+000"));
    const int gaps = std::max(1, static_cast<int>(captured_.size()) - 1);
    const int step = std::clamp(room / gaps, size / 4, size * 4 / 5);
    std::vector<int> lefts;
    for (std::size_t index = 0; index < captured_.size(); ++index)
        lefts.push_back(row.left() - 2 + static_cast<int>(index) * step);
    const int right = lefts.empty() ? row.left() : lefts.back() + size + 4;
    // Black pieces would vanish on a dark palette.
    if (!lefts.empty() && side_ == Color::White && look::shade() != look::Shade::Light)
        look::paintRounded(painter, QRect(lefts.front(), row.top(), right - 4 - lefts.front(), size), 4,
                           theme::board().onDark);
    for (std::size_t index = 0; index < captured_.size(); ++index)
        art_.draw(painter, {!side_, captured_[index]}, QRect(lefts[index], row.top(), size, size));
    if (lead_ > 0) {
        row.setLeft(right);
        painter.setPen(theme::mutedText(palette()));
        painter.drawText(row.translated(0, 1), Qt::AlignVCenter, QStringLiteral("+%1").arg(lead_));
    }
}

} // namespace sightline
