#include "ui/sheet/GameStatus.h"

#include "library/QtText.h"
#include "notation/Names.h"
#include "ui/art/Theme.h"

#include <QPainter>

namespace sightline {

GameStatus::GameStatus(const Match& match, QWidget* parent) : QLabel(parent), match_(match) {
    setTextFormat(Qt::PlainText);
    setAlignment(Qt::AlignCenter);
    setMargin(5);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QFont bold = font();
    bold.setBold(true);
    setFont(bold);
    connect(&match, &Match::changed, this, &GameStatus::refresh);
    refresh();
}

QString GameStatus::describeTurn() const {
    const Position& position = match_.game().position();
    const QString side = qt(nameOf(position.sideToMove()));
    if (position.inCheck())
        return tr("%1 is in check").arg(side);
    return (match_.isLookingBack() ? tr("Looking back: %1 to move") : tr("%1 to move")).arg(side);
}

void GameStatus::refresh() {
    const auto outcome = match_.outcome();
    setText(outcome ? qt(describe(*outcome)) : describeTurn());
}

void GameStatus::paintEvent(QPaintEvent* event) {
    if (match_.outcome()) {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme::faded(theme::ink(Ink::Yellow), 0.38F));
        painter.drawRoundedRect(rect(), 6, 6);
    }
    QLabel::paintEvent(event);
}

} // namespace sightline
