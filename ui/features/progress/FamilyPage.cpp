#include "ui/features/progress/FamilyPage.h"

#include "ui/art/Paper.h"
#include "ui/art/Portraits.h"
#include "ui/features/progress/WeekChart.h"
#include "ui/kit/Sections.h"
#include "ui/kit/Surface.h"
#include "ui/kit/Widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPagedPaintDevice>
#include <QPainter>
#include <QPushButton>

namespace sightline {
namespace {

QWidget* cardOfWeek(const Player& player, const Week& week) {
    constexpr int portraitSize = 64;
    auto* card = new Surface;
    auto* portrait = new QLabel(card);
    portrait->setPixmap(
        portraitOf(player.picture).pixmap({portraitSize, portraitSize}, card->devicePixelRatio()));
    QLabel* name = styledLabel(card, player.label(), look::Type::Heading);
    name->setAlignment(Qt::AlignHCenter);
    name->setFixedWidth(5 * name->fontMetrics().height());
    auto* who = new QVBoxLayout;
    who->addStretch();
    who->addWidget(portrait, 0, Qt::AlignHCenter);
    who->addWidget(name);
    who->addStretch();
    auto* row = new QHBoxLayout(card);
    row->setContentsMargins(look::margin, look::margin, look::margin, look::margin);
    row->setSpacing(look::margin);
    row->addLayout(who);
    if (week.kindsDone().empty())
        row->addWidget(mutedLabel(card, FamilyPage::tr("Nothing is recorded for these days.")), 1);
    else
        row->addWidget(new WeekChart(week), 1);
    return card;
}

} // namespace

FamilyPage::FamilyPage(const Actions& actions, QWidget* parent)
    : ListPage(tr("The family"), parent), weekChooser_(new WeekChooser(this)) {
    QPushButton* players = pushButton(this, tr("Players"), "friend", [] {});
    connect(players, &QPushButton::clicked, this, [&actions, players] {
        actions.menu("players").popup(players->mapToGlobal(players->rect().bottomLeft()));
    });
    header().insertWidget(
        0, pushButton(this, tr("Back"), "previous", [&actions] { actions.trigger("progress"); }));
    header().addWidget(players);
    header().addWidget(pushButton(this, tr("Print…"), nullptr, [this] { emit printRequested(); }));
    header().addWidget(pushButton(this, tr("Back up…"), "save", [&actions] { actions.trigger("backUp"); }));
    header().addWidget(
        pushButton(this, tr("Restore…"), "open", [&actions] { actions.trigger("restoreBackup"); }));
    body().addWidget(weekChooser_);
    column_ = addScrollingColumn(body());
    connect(weekChooser_, &WeekChooser::chosen, this, &FamilyPage::weekChosen);
    handlers().bind("print", {[this] { emit printRequested(); }});
}

QDate FamilyPage::lastDayOfWeek() const {
    return weekChooser_->lastDay();
}

void FamilyPage::showWeeks(const FamilyWeeks& weeks) {
    weeks_ = weeks;
    clearLayout(*column_);
    for (const auto& [player, week] : weeks)
        column_->addWidget(cardOfWeek(player, week));
    column_->addStretch(1);
}

bool printWeeks(QPagedPaintDevice& device, const FamilyWeeks& weeks) {
    constexpr int titleSize = 22;
    constexpr int nameSize = 17;
    constexpr int textSize = 13;
    assert(!weeks.empty());
    QPainter painter;
    if (!painter.begin(&device))
        return false;
    const QSize page = paper::usePaperUnits(painter);
    qreal top = 0;
    const auto writeLine = [&](const QString& text, int size) {
        painter.setPen(Qt::black);
        painter.setFont(paper::font(size, true));
        painter.drawText(QRectF(0, top, page.width(), 2 * size), Qt::AlignVCenter, text);
        top += 2 * size;
    };
    writeLine(FamilyPage::tr("Chess, %1").arg(datesOfWeek(weeks.front().second.last())), titleSize);
    for (const auto& [player, week] : weeks) {
        const qreal height = WeekChart::linesFor(week) * QFontMetrics(paper::font(textSize)).height();
        top += nameSize;
        if (top + 2 * nameSize + height > page.height()) {
            device.newPage();
            top = 0;
        }
        writeLine(player.label(), nameSize);
        painter.setFont(paper::font(textSize));
        WeekChart::paint(painter, {0, top, qreal{1} * page.width(), height}, week,
                         {Qt::black, Qt::darkGray, Qt::lightGray, Qt::gray});
        top += height;
    }
    return painter.end();
}

} // namespace sightline
