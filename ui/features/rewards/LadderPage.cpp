#include "ui/features/rewards/LadderPage.h"

#include "data/players/Player.h"
#include "engine/search/Levels.h"
#include "play/match/Characters.h"
#include "teach/training/Treasures.h"
#include "ui/art/MarkPainter.h"
#include "ui/art/Portraits.h"
#include "ui/art/Theme.h"
#include "ui/kit/PictureButton.h"
#include "ui/kit/Widgets.h"

#include <QBoxLayout>
#include <QPainter>
#include <QPushButton>

namespace sightline {

/// A character on each step, a star on each that was beaten, and the player's own picture on the next.
class Staircase final : public QWidget {
public:
    Staircase(const std::function<void(int level)>& choose, QWidget* parent)
        : QWidget(parent), next_(new PictureButton(PictureButton::Shape::WordsBeside, {}, {}, this)) {
        setPrimary(next_, true);
        setFocusProxy(next_);
        connect(next_, &PictureButton::clicked, this, [this, choose] { choose(nextLevel_); });
        for (int level = 1; level <= levelCount; ++level) {
            const Character character = characterOf(level);
            auto* face = new PictureButton(PictureButton::Shape::WordsUnder, levelPortrait(level),
                                           character.name, this);
            face->setAccessibleDescription(character.line);
            face->setToolTip(character.line);
            connect(face, &PictureButton::clicked, this, [level, choose] { choose(level); });
            faces_ << face;
        }
    }

    void showClimb(const TreasureChest& chest, const Player& player) {
        chest_ = chest;
        climber_ = portraitOf(player.picture);
        nextLevel_ = chest.nextLevel(beginningFor(player.experience).level);
        const Character character = characterOf(nextLevel_);
        next_->setIcon(levelPortrait(nextLevel_));
        next_->setText(LadderPage::tr("Play %1").arg(character.name));
        next_->setAccessibleDescription(character.line);
        for (int level = 1; level <= levelCount; ++level)
            setPrimary(faces_[level - 1], level == nextLevel_);
        update();
    }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override {
        for (int level = 1; level <= levelCount; ++level) {
            const QRect step = stepOf(level);
            faces_[level - 1]->setGeometry(step.left(), step.top() - faceHeight() - 2, step.width(),
                                           faceHeight());
        }
        const QRect reached = faces_[levelCount / 2 - 2]->geometry();
        next_->setGeometry(0, 0, reached.right(),
                           std::min(reached.top() - look::margin, reached.right() / 2));
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        const look::Colours& colours = look::colours();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setFont(look::font(look::Type::Heading));
        for (int level = 1; level <= levelCount; ++level) {
            const QRect step = stepOf(level);
            const bool isReached = level <= nextLevel_;
            look::paintRounded(painter, step, look::controlRadius,
                               isReached ? theme::faded(colours.accent, 0.3F) : colours.card, colours.line);
            const int side = step.width() * 2 / 3;
            const QRect sign(step.center().x() - side / 2, step.top() + look::tight, side, side);
            painter.setPen(colours.muted());
            if (chest_.hasBeaten(level))
                marks::paintStar(painter, sign);
            else if (level == nextLevel_)
                climber_.paint(&painter, sign);
            else
                painter.drawText(sign, Qt::AlignCenter, QString::number(level));
        }
    }

private:
    int pitch() const { return width() / levelCount; }
    int faceHeight() const { return pitch() + fontMetrics().height(); }
    QRect stepOf(int level) const {
        const int lowest = pitch() * 2 / 3 + look::gap;
        const int rise = (height() - lowest - faceHeight() - 2) / (levelCount - 1);
        const int tall = lowest + (level - 1) * rise;
        return {(level - 1) * pitch(), height() - tall, pitch() - look::tight, tall};
    }

    PictureButton* next_;
    QList<PictureButton*> faces_;
    TreasureChest chest_;
    QIcon climber_;
    int nextLevel_ = 1;
};

LadderPage::LadderPage(QWidget* parent)
    : ListPage(tr("The ladder"), parent),
      stairs_(new Staircase([this](int level) { emit levelChosen(level); }, this)) {
    header().addWidget(pushButton(this, tr("With a friend"), "friend", [this] { emit friendChosen(); }));
    body().addWidget(stairs_, 1);
    setFocusProxy(stairs_);
    setAccessibleDescription(tr("Click the big picture to play. Win, and you climb one step."));
}

void LadderPage::showClimb(const TreasureChest& chest, const Player& player) {
    stairs_->showClimb(chest, player);
}

} // namespace sightline
