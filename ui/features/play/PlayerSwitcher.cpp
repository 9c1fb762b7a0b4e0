#include "ui/features/play/PlayerSwitcher.h"

#include "data/players/Players.h"
#include "ui/art/Portraits.h"
#include "ui/art/Theme.h"
#include "ui/kit/Widgets.h"

#include <QGridLayout>
#include <QMenu>
#include <QPainter>
#include <QToolButton>

namespace sightline {

namespace {

/// A round picture on the rail, with its name under it if it is the large one. Without a picture it is a
/// plus.
class PortraitButton final : public QToolButton {
public:
    enum class Size : std::uint8_t { Small, Large };

    PortraitButton(Size size, QWidget* parent) : QToolButton(parent), large_(size == Size::Large) {
        setFocusPolicy(Qt::TabFocus);
        setFont(look::font(look::Type::Caption));
        setCursor(Qt::PointingHandCursor);
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    }

    QSize sizeHint() const override {
        return large_ ? QSize(60, side() + fontMetrics().height() + look::margin) : QSize(30, 30);
    }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const QColor ink = look::colours().onRail;
        const QRect round((width() - side()) / 2, large_ ? look::tight : 2, side(), side());
        QPainter painter(this);
        look::paintRounded(painter, rect(), look::cardRadius, theme::faded(ink, underMouse() ? 0.14F : 0),
                           hasFocus() ? ink : QColor());
        painter.setPen(ink);
        if (icon().isNull()) {
            look::paintRounded(painter, round, side() / 2.0, Qt::transparent, theme::faded(ink, 0.5F));
            painter.drawText(round, Qt::AlignCenter, QStringLiteral("+"));
        }
        icon().paint(&painter, round);
        if (large_)
            painter.drawText(rect().adjusted(0, 0, 0, -look::tight), Qt::AlignHCenter | Qt::AlignBottom,
                             fontMetrics().elidedText(text(), Qt::ElideRight, width()));
    }

private:
    int side() const { return large_ ? 44 : 26; }

    bool large_;
};

} // namespace

PlayerSwitcher::PlayerSwitcher(Players& players, QMenu& menu, QWidget* parent)
    : QWidget(parent), players_(players), grid_(new QGridLayout),
      current_(new PortraitButton(PortraitButton::Size::Large, this)) {
    grid_->setSpacing(0);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(look::tight);
    column->addLayout(grid_);
    column->addWidget(current_);
    current_->setObjectName("currentPlayer");
    current_->setToolTip(tr("Who is playing?"));
    connect(current_, &QToolButton::clicked, &menu,
            [this, &menu] { menu.popup(mapToGlobal(current_->geometry().topRight())); });
    connect(&players, &Players::changed, this, &PlayerSwitcher::refresh);
    refresh();
}

QToolButton* PlayerSwitcher::addButton(const QIcon& picture, const QString& text) {
    auto* button = new PortraitButton(PortraitButton::Size::Small, this);
    button->setIcon(picture);
    button->setText(text);
    button->setToolTip(plainToolTip(text));
    const auto place = static_cast<int>(others_.size());
    grid_->addWidget(button, place / 2, place % 2);
    others_ << button;
    button->show();
    return button;
}

void PlayerSwitcher::refresh() {
    constexpr qsizetype mostShown = 6;
    const Player current = players_.current();
    current_->setIcon(portraitOf(current.picture));
    current_->setText(current.label());
    // One of them may be in the middle of its click.
    for (QToolButton* button : std::exchange(others_, {})) {
        button->hide();
        grid_->removeWidget(button);
        button->deleteLater();
    }
    for (const Player& player : players_.all()) {
        if (player.id == current.id || others_.size() == mostShown)
            continue;
        connect(addButton(portraitOf(player.picture), tr("Switch to %1").arg(player.label())),
                &QToolButton::clicked, this, [this, id = player.id] { players_.switchTo(id); });
    }
    if (others_.size() < mostShown)
        connect(addButton({}, tr("Add a player")), &QToolButton::clicked, this,
                &PlayerSwitcher::newPlayerRequested);
}

} // namespace sightline
