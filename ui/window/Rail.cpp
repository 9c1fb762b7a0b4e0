#include "ui/window/Rail.h"

#include "ui/art/Theme.h"
#include "ui/kit/Widgets.h"

#include <QAction>
#include <QPainter>
#include <QToolButton>
#include <QVBoxLayout>

namespace sightline {

namespace {

constexpr int placeIconSize = 24;

class PlaceButton final : public QToolButton {
public:
    PlaceButton(QAction* place, QWidget* parent) : QToolButton(parent) {
        setDefaultAction(place);
        setFocusPolicy(Qt::TabFocus);
        setFont(look::font(look::Type::Caption));
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    }

    QSize sizeHint() const override {
        const int words = fontMetrics().horizontalAdvance(text()) + look::gap;
        return {std::max(60, words), placeIconSize + fontMetrics().height() + 2 * look::gap + look::tight};
    }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const look::Colours& colours = look::colours();
        QPainter painter(this);
        QColor fill = theme::faded(colours.onRail, underMouse() ? 0.1F : 0);
        QColor ink = theme::faded(colours.onRail, 0.85F);
        if (isChecked()) {
            fill = colours.accent;
            ink = colours.onAccent;
        }
        look::paintRounded(painter, rect(), look::cardRadius, fill, hasFocus() ? colours.onRail : QColor());
        paintIcon(painter, icon(), {(width() - placeIconSize) / 2, look::gap, placeIconSize, placeIconSize},
                  ink);
        painter.setPen(ink);
        painter.drawText(rect().adjusted(0, 0, 0, -look::gap), Qt::AlignHCenter | Qt::AlignBottom, text());
        if (const int waiting = defaultAction()->data().toInt(); waiting > 0)
            paintCount(painter, waiting);
    }

private:
    void paintCount(QPainter& painter, int count) const {
        const look::Colours& colours = look::colours();
        const int side = fontMetrics().height() + 2;
        const QRect disc((width() + placeIconSize - side) / 2 + look::tight, 2, side, side);
        look::paintRounded(painter, disc, side / 2.0, isChecked() ? colours.onAccent : colours.accent);
        painter.setPen(isChecked() ? colours.accent : colours.onAccent);
        painter.drawText(disc, Qt::AlignCenter, QString::number(std::min(count, 99)));
    }
};

} // namespace

Rail::Rail(QWidget* parent) : QWidget(parent), column_(new QVBoxLayout(this)) {
    setAccessibleName(tr("Places"));
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    column_->setContentsMargins(6, look::gap, 6, look::gap);
    column_->setSpacing(look::tight);
    column_->addStretch();
}

void Rail::addPlace(QAction* place) {
    column_->insertWidget(places_++, new PlaceButton(place, this));
}

void Rail::setFoot(QWidget* foot) {
    column_->addWidget(foot);
}

void Rail::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).fillRect(rect(), look::colours().rail);
}

} // namespace sightline
