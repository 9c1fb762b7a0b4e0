#include "ui/board/Legend.h"

#include "ui/art/MarkPainter.h"
#include "ui/kit/Widgets.h"

#include <QPainter>

namespace sightline {
namespace {

std::vector<Legend::Entry> entriesFor(const BoardViewState& board) {
    using enum Legend::Entry;
    std::vector<Legend::Entry> entries;
    const auto addIf = [&entries](auto shown, Legend::Entry entry) {
        if (shown)
            entries.push_back(entry);
    };
    if (const auto& probes = board.probes) {
        entries.push_back(Asked);
        addIf(probes->clear, NoThreat);
        addIf(probes->hostile, Attacker);
    }
    const Sight& sight = board.sight;
    addIf(sight.legal, Legal);
    addIf(sight.safe, sight.leastLoss ? LeastLoss : Safe);
    addIf((sight.threatened & sight.legal) - sight.losing, Threatened);
    const Legend::Entry withMate = sight.allowsMate == sight.losing ? AllowsMate : LosesOrAllowsMate;
    addIf(sight.losing, sight.allowsMate ? withMate : Losing);
    addIf(sight.threatened - sight.legal, Forbidden);
    addIf(sight.mates, Mates);
    addIf(sight.stalemates, Stalemates);
    if (const auto& threats = board.threats) {
        addIf(threats->shadow, threats->waiting == Color::White ? WhiteCovers : BlackCovers);
        addIf(!threats->contests.empty(), Contested);
        addIf(threats->hanging, Hanging);
        addIf(!threats->pins.empty(), Pinned);
    }
    if (const auto& end = board.end) {
        addIf(end->covered, Covered);
        addIf(end->blocked, Blocked);
        addIf(end->pinned, Pinned);
    }
    return entries;
}

void paintSwatch(QPainter& painter, const QRectF& square, Legend::Entry entry) {
    using enum Legend::Entry;
    if (entry != Mates && entry != Stalemates && entry != Contested && entry != Blocked)
        painter.fillRect(square, entry == Safe || entry == LeastLoss ? theme::safe().onLight
                                                                     : theme::board().onLight);
    switch (entry) {
    case Legal: return marks::paintLegalDot(painter, square);
    case Safe:
    case LeastLoss: return;
    case Threatened:
        return marks::paintThreatened(painter, square, theme::traded().onLight, marks::Danger::Mild);
    case AllowsMate:
    case LosesOrAllowsMate:
    case Losing: return marks::paintThreatened(painter, square, theme::lost().onLight, marks::Danger::Grave);
    case Forbidden:
        marks::paintThreatened(painter, square, theme::traded().onLight, marks::Danger::Mild);
        return marks::paintForbiddenCross(painter, square);
    case Covered:
        painter.fillRect(square, theme::traded().onLight);
        return marks::paintForbiddenCross(painter, square);
    case Mates: return marks::paintBadge(painter, square, theme::mateSign, theme::ink(Ink::Green));
    case Stalemates: return marks::paintBadge(painter, square, theme::stalemateSign, theme::warning);
    case WhiteCovers:
    case BlackCovers: return painter.fillRect(square, theme::shadow);
    case Contested: return marks::paintContest(painter, square, 2, 1);
    case Hanging: return marks::paintHanging(painter, square);
    case Pinned: return marks::paintPinned(painter, square);
    case Blocked: return marks::paintBlocked(painter, square);
    case Asked: return marks::paintProbeOrigin(painter, square);
    case NoThreat: return marks::paintFootprint(painter, square);
    case Attacker: return marks::paintAttacker(painter, square);
    }
}

} // namespace

void Legend::explain(const BoardViewState& board) {
    std::vector<Entry> entries = entriesFor(board);
    if (entries == entries_)
        return;
    entries_ = std::move(entries);
    update();
}

QStringList Legend::names() const {
    QStringList names;
    for (const Entry entry : entries_)
        names << nameOf(entry);
    return names;
}

QString Legend::nameOf(Entry entry) {
    switch (entry) {
    case Entry::Legal: return tr("Legal");
    case Entry::Safe: return tr("Safe");
    case Entry::Threatened: return tr("Threatened");
    case Entry::Losing: return tr("Loses material");
    case Entry::LeastLoss: return tr("No move is safe");
    case Entry::AllowsMate: return tr("Allows checkmate");
    case Entry::LosesOrAllowsMate: return tr("Loses material or the game");
    case Entry::Mates: return tr("Checkmate");
    case Entry::Stalemates: return tr("Stalemate");
    case Entry::WhiteCovers: return tr("White reaches in");
    case Entry::BlackCovers: return tr("Black reaches in");
    case Entry::Contested: return tr("Attackers and defenders");
    case Entry::Hanging: return tr("Hanging");
    case Entry::Pinned: return tr("Pinned");
    case Entry::Covered: return tr("The king would be attacked");
    case Entry::Blocked: return tr("In the way, or stuck");
    case Entry::Asked: return tr("Asked about");
    case Entry::NoThreat: return tr("Checked: no threat");
    case Entry::Attacker: return tr("Attacker");
    case Entry::Forbidden: break;
    }
    return tr("Not allowed");
}

void Legend::paintEvent(QPaintEvent* /*event*/) {
    constexpr int labelGap = 5;
    constexpr int entryGap = 14;
    QPainter painter(this);
    const int side = std::min(height(), fontMetrics().height());
    const auto swatchWidth = [side](Entry entry) { return entry == Entry::Contested ? 2 * side : side; };
    int textWidth = 1;
    int room = width();
    for (const Entry entry : entries_) {
        textWidth += fontMetrics().horizontalAdvance(nameOf(entry));
        room -= swatchWidth(entry) + labelGap + entryGap;
    }
    painter.setFont(scaledFont(font(), std::clamp(static_cast<qreal>(room) / textWidth, 0.65, 0.9)));
    painter.setPen(theme::mutedText(palette()));
    int x = 0;
    for (const Entry entry : entries_) {
        const QString name = nameOf(entry);
        const QRect swatch(x, (height() - side) / 2, swatchWidth(entry), side);
        const QRect text(swatch.right() + labelGap, 0, painter.fontMetrics().horizontalAdvance(name),
                         height());
        if (text.right() > width())
            break;
        paintSwatch(painter, swatch, entry);
        painter.drawText(text, Qt::AlignVCenter | Qt::TextDontClip, name);
        x = text.right() + entryGap;
    }
}

} // namespace sightline
