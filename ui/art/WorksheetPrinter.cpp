#include "ui/art/WorksheetPrinter.h"

#include "data/text/QtText.h"
#include "ui/art/Paper.h"

#include <QObject>
#include <QPagedPaintDevice>
#include <QPainter>

#include <algorithm>
#include <cassert>

namespace sightline {
namespace {

constexpr int taskColumns = 2;
constexpr int taskRows = 3;
constexpr int worksheetHeadHeight = 44;

class WorksheetPages {
public:
    WorksheetPages(QPainter& painter, const Worksheet& worksheet)
        : painter_(painter), page_(paper::usePaperUnits(painter)),
          title_(worksheet.title.empty() ? QObject::tr("Find the best move") : qt(worksheet.title)) {}

    void paintTaskHead() {
        const int nameAt = page_.width() * 11 / 20;
        paintTitle(title_, nameAt - 16);
        const QString name = QObject::tr("Name:");
        painter_.setFont(paper::font(13));
        painter_.drawText(nameAt, 22, name);
        paintWritingLine(nameAt + painter_.fontMetrics().horizontalAdvance(name) + 8, page_.width(), 24);
    }

    void paintTask(std::size_t index, const WorksheetTask& task) {
        constexpr qreal captionHeight = 20;
        constexpr qreal writingHeight = 52;
        const qreal width = qreal(page_.width()) / taskColumns;
        const qreal height = qreal(page_.height() - worksheetHeadHeight) / taskRows;
        const auto place = static_cast<int>(index % tasksPerPage);
        const int row = place / taskColumns;
        const qreal side = std::min(width, height - captionHeight - writingHeight + 12);
        const qreal top = worksheetHeadHeight + row * height;
        const qreal left = place % taskColumns * width + (width - side) / 2;
        const qreal inset = side / 18.4; // the coordinates' margin

        const Color mover = task.position.sideToMove();
        QString caption = QStringLiteral("%1.  ").arg(index + 1);
        caption += mover == Color::White ? QObject::tr("White to move") : QObject::tr("Black to move");
        painter_.setFont(paper::font(13, true));
        painter_.drawText(QPointF(left + inset, top + 14), caption);
        if (!task.prompt.empty()) {
            const int used = painter_.fontMetrics().horizontalAdvance(caption);
            painter_.setFont(paper::font(11));
            const auto room = static_cast<int>((width + side) / 2 - inset - used - 12);
            painter_.drawText(QPointF(left + inset + used + 10, top + 14),
                              painter_.fontMetrics().elidedText(qt(task.prompt), Qt::ElideRight, room));
        }
        paper::paintDiagram(painter_, {left, top + captionHeight - 4, side, side}, task.position, mover);
        paintWritingLine(left + inset, left + side - inset, top + height - 16);
    }

    void paintAnswers(QPagedPaintDevice& device, const std::vector<WorksheetTask>& tasks) {
        constexpr int numberWidth = 44;
        constexpr int flags = Qt::TextWordWrap | Qt::AlignTop;
        const QRect room(numberWidth, 0, page_.width() - numberWidth, page_.height() - worksheetHeadHeight);
        int y = page_.height();
        for (std::size_t index = 0; index < tasks.size(); ++index) {
            const QString answer =
                tasks[index].answer.empty() ? QStringLiteral("–") : qt(tasks[index].answer);
            painter_.setFont(paper::font(14));
            const int height = painter_.boundingRect(room, flags, answer).height();
            if (y + height > page_.height()) {
                device.newPage();
                paintTitle(QObject::tr("Answers: %1").arg(title_), page_.width());
                y = worksheetHeadHeight;
            }
            painter_.setFont(paper::font(14, true));
            painter_.drawText(QRect(0, y, numberWidth, height), flags, QStringLiteral("(%1)").arg(index + 1));
            painter_.setFont(paper::font(14));
            painter_.drawText(room.translated(0, y), flags, answer);
            y += height + 10;
        }
    }

private:
    void paintTitle(const QString& title, int width) {
        painter_.setFont(paper::font(20, true));
        painter_.drawText(0, 22,
                          painter_.fontMetrics().elidedText(title.simplified(), Qt::ElideRight, width));
    }

    void paintWritingLine(qreal from, qreal to, qreal y) {
        painter_.save();
        painter_.setPen(QPen(Qt::darkGray, 0.7));
        painter_.drawLine(QPointF(from, y), QPointF(to, y));
        painter_.restore();
    }

    QPainter& painter_;
    QSize page_;
    QString title_;
};

} // namespace

bool printWorksheet(QPagedPaintDevice& device, const Worksheet& worksheet, Progress& progress) {
    static_assert(taskColumns * taskRows == tasksPerPage);
    const std::vector<WorksheetTask>& tasks = worksheet.tasks;
    assert(!tasks.empty());
    QPainter painter;
    if (!painter.begin(&device))
        return false;
    WorksheetPages pages(painter, worksheet);
    for (std::size_t index = 0; index < tasks.size() && !progress.cancelled(); ++index) {
        if (index % tasksPerPage == 0) {
            if (index > 0)
                device.newPage();
            pages.paintTaskHead();
        }
        pages.paintTask(index, tasks[index]);
        progress.report(index, tasks.size());
    }
    const bool hasAnswers =
        std::ranges::any_of(tasks, [](const WorksheetTask& task) { return !task.answer.empty(); });
    if (hasAnswers && !progress.cancelled())
        pages.paintAnswers(device, tasks);
    return painter.end();
}

} // namespace sightline
