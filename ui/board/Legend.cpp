#include "ui/board/Legend.h"

#include "ui/art/MarkPainter.h"
#include "ui/kit/Widgets.h"

#include <QPainter>

namespace sightline {
namespace {

void paintSwatch(QPainter& painter, const QRectF& square, Legend::Entry entry) {
    using enum Legend::Entry;
    painter.fillRect(square, theme::board().onLight);
    switch (entry) {
    case Legal: return marks::paintLegalDot(painter, square);
    case WhiteCovers: return marks::paintControl(painter, square, Color::White, 2);
    case BlackCovers: return marks::paintControl(painter, square, Color::Black, 2);
    case Hanging: return marks::paintHanging(painter, square);
    case Pinned: return marks::paintPinned(painter, square);
    case Asked:
        painter.fillRect(square, theme::selected.onLight);
        return marks::paintAskedFrame(painter, square);
    case NoThreat:
    case Safe: return marks::paintSafe(painter, square, theme::safe().onLight);
    case Threatened:
        return marks::paintThreatened(painter, square, theme::traded().onLight, marks::Danger::Mild);
    case Attacker:
    case Losing: return marks::paintThreatened(painter, square, theme::lost().onLight, marks::Danger::Grave);
    case Forbidden:
        marks::paintThreatened(painter, square, theme::traded().onLight, marks::Danger::Mild);
        return marks::paintForbiddenCross(painter, square);
    }
}

} // namespace

void Legend::setEntries(std::vector<Entry> entries) {
    if (entries != entries_) {
        entries_ = std::move(entries);
        update();
    }
}

QString Legend::nameOf(Entry entry) {
    switch (entry) {
    case Entry::Legal: return tr("Legal");
    case Entry::Safe: return tr("Safe");
    case Entry::Threatened: return tr("Threatened");
    case Entry::Losing: return tr("Loses material");
    case Entry::WhiteCovers: return tr("White covers");
    case Entry::BlackCovers: return tr("Black covers");
    case Entry::Hanging: return tr("Hanging");
    case Entry::Pinned: return tr("Pinned");
    case Entry::Asked: return tr("Asked about");
    case Entry::NoThreat: return tr("Checked: no threat");
    case Entry::Attacker: return tr("Attacker");
    case Entry::Forbidden: break;
    }
    return tr("Not allowed");
}

void Legend::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const int swatch = std::min(height(), fontMetrics().height());
    int textWidth = 1;
    for (const Entry entry : entries_)
        textWidth += fontMetrics().horizontalAdvance(nameOf(entry));
    const qreal room = width() - (swatch + 15) * static_cast<int>(entries_.size());
    painter.setFont(scaledFont(font(), std::clamp(room / textWidth, 0.55, 0.9)));
    painter.setPen(theme::mutedText(palette()));
    int x = 0;
    for (const Entry entry : entries_) {
        const QString name = nameOf(entry);
        const QRect text(x + swatch + 4, 0, painter.fontMetrics().horizontalAdvance(name), height());
        if (text.right() > width())
            break;
        paintSwatch(painter, QRect(x, (height() - swatch) / 2, swatch, swatch), entry);
        painter.drawText(text, Qt::AlignVCenter | Qt::TextDontClip, name);
        x = text.right() + 11;
    }
}

} // namespace sightline
