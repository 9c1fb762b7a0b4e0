#include "ui/features/progress/WeekChart.h"

#include "data/text/QtText.h"
#include "ui/kit/Widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace sightline {
namespace {

// In lines of text.
constexpr qreal weekRowLines = 1.35;
constexpr qreal weekBarLines = 3.6;
/// So that five minutes do not look like a day's work.
constexpr int leastMinutesAtFullHeight = 20;

/// The minutes always come first.
std::vector<Deed::Kind> rowsOf(const Week& week) {
    std::vector<Deed::Kind> kinds = week.kindsDone();
    if (week.total(Deed::Kind::Time) == 0)
        kinds.insert(kinds.begin(), Deed::Kind::Time);
    return kinds;
}

void paintMinutes(QPainter& painter, const QRectF& cell, int minutes, int most, const QColor& ink) {
    const qreal line = painter.fontMetrics().height();
    const qreal height = std::max(3.0, (cell.height() - weekRowLines * line) * minutes / most);
    const qreal width = std::min(0.6 * cell.width(), 2.4 * line);
    const QRectF bar(cell.center().x() - width / 2, cell.bottom() - height - 2, width, height);
    look::paintRounded(painter, bar, 3, ink);
    painter.drawText(QRectF(cell.left(), bar.top() - line, cell.width(), line), Qt::AlignCenter,
                     QString::number(minutes));
}

} // namespace

WeekChart::WeekChart(const Week& week) : week_(week) {
    setFixedHeight(qCeil(linesFor(week) * fontMetrics().height()));
    QStringList totals;
    QStringList days;
    for (const Deed::Kind kind : rowsOf(week))
        totals << tr("%1: %2").arg(qt(headingOf(kind))).arg(week.total(kind));
    for (int day = 0; day < Week::length; ++day)
        for (const Deed::Kind kind : week.kindsDone())
            if (const int count = week.done[kind].at(static_cast<std::size_t>(day)); count > 0)
                days << locale().toString(week.first.addDays(day), "dddd") + u' ' +
                            tr("%1: %2").arg(qt(headingOf(kind))).arg(count);
    setAccessibleName(totals.join(", "));
    setAccessibleDescription(days.join(", "));
}

qreal WeekChart::linesFor(const Week& week) {
    return weekBarLines + weekRowLines * static_cast<qreal>(rowsOf(week).size());
}

void WeekChart::paintEvent(QPaintEvent* /*event*/) {
    const look::Colours& colours = look::colours();
    QPainter painter(this);
    paint(painter, rect(), week_, {colours.text, colours.muted(), colours.line, colours.accent});
}

void WeekChart::paint(QPainter& painter, const QRectF& area, const Week& week, const Inks& inks) {
    const QFont plain = painter.font();
    QFont strong = plain;
    strong.setWeight(QFont::DemiBold);
    const qreal line = painter.fontMetrics().height();
    const qreal names = std::min(12 * line, 0.3 * area.width());
    const qreal column = (area.width() - names) / (Week::length + 1);
    QRectF row(area.topLeft(), QSizeF(area.width(), weekRowLines * line));
    const auto cell = [&](int day) {
        return QRectF(row.left() + names + day * column, row.top(), column, row.height());
    };

    painter.setPen(inks.muted);
    for (int day = 0; day < Week::length; ++day)
        painter.drawText(cell(day), Qt::AlignCenter, QLocale().toString(week.first.addDays(day), "ddd d"));
    painter.drawText(cell(Week::length), Qt::AlignCenter, tr("In all"));

    const int most = std::max(leastMinutesAtFullHeight, std::ranges::max(week.done[Deed::Kind::Time]));
    for (const Deed::Kind kind : rowsOf(week)) {
        const bool isTime = kind == Deed::Kind::Time;
        row = {row.bottomLeft(), QSizeF(row.width(), (isTime ? weekBarLines : weekRowLines) * line)};
        const auto lastLine = [&](const QRectF& box) {
            return box.adjusted(0, box.height() - weekRowLines * line, 0, 0);
        };
        painter.setPen(inks.line);
        if (!isTime)
            painter.drawLine(row.topLeft(), row.topRight());
        for (int day = 0; day < Week::length; ++day) {
            const int count = week.done[kind].at(static_cast<std::size_t>(day));
            painter.setPen(count > 0 ? inks.text : inks.muted);
            if (isTime && count > 0)
                paintMinutes(painter, cell(day), count, most, inks.bar);
            else
                painter.drawText(lastLine(cell(day)), Qt::AlignCenter,
                                 count > 0 ? QString::number(count) : QStringLiteral("·"));
        }
        painter.setPen(inks.text);
        painter.drawText(
            lastLine(row), Qt::AlignVCenter,
            painter.fontMetrics().elidedText(qt(headingOf(kind)), Qt::ElideRight, qRound(names)));
        painter.setFont(strong);
        painter.drawText(lastLine(cell(Week::length)), Qt::AlignCenter, QString::number(week.total(kind)));
        painter.setFont(plain);
    }
}

QString datesOfWeek(QDate lastDay) {
    const auto text = [](QDate day) { return QLocale().toString(day, "d MMM yyyy"); };
    return text(lastDay.addDays(1 - Week::length)) + QStringLiteral(" – ") + text(lastDay);
}

WeekChooser::WeekChooser(QWidget* parent)
    : QWidget(parent), title_(styledLabel(this, {}, look::Type::Heading)),
      before_(pushButton(this, {}, "previous", [this] { goBack(weeksBack_ + 1); })),
      after_(pushButton(this, {}, "next", [this] { goBack(weeksBack_ - 1); })) {
    before_->setToolTip(tr("The week before"));
    after_->setToolTip(tr("The week after"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(title_, 1);
    for (QPushButton* step : {before_, after_}) {
        step->setAccessibleName(step->toolTip());
        row->addWidget(step);
    }
    goBack(0);
}

QDate WeekChooser::lastDay() const {
    return QDate::currentDate().addDays(-qint64{Week::length} * weeksBack_);
}

void WeekChooser::goBack(int weeks) {
    weeksBack_ = weeks;
    title_->setText(weeks == 0 ? tr("The last seven days") : datesOfWeek(lastDay()));
    after_->setEnabled(weeks > 0);
    emit chosen();
}

} // namespace sightline
