#include "ui/features/study/MarkbookPrinter.h"

#include "chess/notation/Phrase.h"
#include "data/text/QtText.h"

#include <QPainter>

namespace sightline {
namespace {

constexpr qsizetype exercisesAcrossPage = 8;
constexpr int pupilColumnWidth = 150;
constexpr int markRowHeight = 46;
constexpr int markHeadHeight = 22;

class MarkbookPages {
public:
    MarkbookPages(QPainter& painter, QSize page, std::function<void()> newPage, const Markbook& marks)
        : painter_(painter), page_(page), newPage_(std::move(newPage)), marks_(marks) {}

    void paintTitle() {
        painter_.setFont(paper::font(20, true));
        paintElided({0, 0, page_.width(), 30}, QObject::tr("Results of %1").arg(marks_.title));
        y_ = 44;
    }

    /// For the exercises from this one on, as many as fit across.
    void paintTable(qsizetype first) {
        const qsizetype count = std::min(exercisesAcrossPage, marks_.exercises.size() - first);
        const int width =
            (page_.width() - pupilColumnWidth) / static_cast<int>(std::max<qsizetype>(count, 6));
        bool needsHead = true;
        for (const Markbook::Row& row : marks_.rows) {
            needsHead = makeRoom(markHeadHeight + markRowHeight) || needsHead;
            if (std::exchange(needsHead, false)) {
                painter_.setFont(paper::font(12, true));
                for (int column = 0; column < count; ++column)
                    paintCell({pupilColumnWidth + column * width, y_, width, markHeadHeight},
                              QString::number(first + column + 1));
                y_ += markHeadHeight;
            }
            paintPupil(row);
            painter_.setFont(paper::font(10));
            for (int column = 0; column < count; ++column)
                paintCell({pupilColumnWidth + column * width, y_, width, markRowHeight},
                          cellOfWork(row.works[static_cast<std::size_t>(first + column)]));
            y_ += markRowHeight;
        }
        y_ += markHeadHeight;
    }

    void paintExercise(std::size_t number) {
        constexpr int lineHeight = 18;
        QString summary =
            QObject::tr("Solved by %1 of %2.").arg(marks_.solvedBy(number)).arg(marks_.rows.size());
        if (const auto misses = marks_.missesIn(number); !misses.empty())
            summary += u' ' + QObject::tr("Commonest wrong move: %1 (%2).")
                                  .arg(misses.front().text(),
                                       qt(counted("%1 pupil", "%1 pupils", misses.front().pupils)));
        makeRoom(2 * lineHeight);
        painter_.setFont(paper::font(13, true));
        paintElided({0, y_, page_.width(), lineHeight},
                    QString::number(number + 1) + ". " + marks_.exercises[static_cast<qsizetype>(number)]);
        painter_.setFont(paper::font(12));
        paintElided({0, y_ + lineHeight, page_.width(), lineHeight}, summary);
        y_ += 2 * lineHeight + 6;
    }

private:
    /// True if that took a new page.
    bool makeRoom(int height) {
        if (y_ + height <= page_.height())
            return false;
        newPage_();
        paintTitle();
        return true;
    }

    void paintElided(const QRect& room, const QString& text) {
        painter_.drawText(room, Qt::AlignVCenter,
                          painter_.fontMetrics().elidedText(text.simplified(), Qt::ElideRight, room.width()));
    }

    void paintCell(const QRect& cell, const QString& text) {
        painter_.drawRect(cell);
        painter_.drawText(cell, Qt::AlignCenter, text);
    }

    void paintPupil(const Markbook::Row& row) {
        const QRect cell(0, y_, pupilColumnWidth, markRowHeight);
        const QRect line(6, y_ + 2, pupilColumnWidth - 12, markRowHeight / 2 - 2);
        painter_.drawRect(cell);
        painter_.setFont(paper::font(12, true));
        paintElided(line, row.pupil);
        painter_.setFont(paper::font(11));
        paintElided(line.translated(0, line.height()),
                    QObject::tr("%1 of %2").arg(row.solved()).arg(marks_.exercises.size()));
    }

    QPainter& painter_;
    QSize page_;
    std::function<void()> newPage_;
    const Markbook& marks_;
    int y_ = 0;
};

} // namespace

QString cellOfWork(const std::optional<Work>& work) {
    if (!work)
        return QStringLiteral("–");
    QString sign = QStringLiteral("✓");
    if (work->outcome != Work::Outcome::Solved)
        sign = work->outcome == Work::Outcome::Shown ? QObject::tr("shown") : QStringLiteral("✗");
    return (sign + u'\n' + effortInWords(work).replace(QStringLiteral(", "), QStringLiteral("\n"))).trimmed();
}

paper::Pages pagesOf(const Markbook& marks) {
    return [&marks](QPainter& painter, QSize page, const std::function<void()>& newPage) {
        MarkbookPages pages(painter, page, newPage, marks);
        painter.setPen(QPen(Qt::black, 0.6));
        pages.paintTitle();
        for (qsizetype first = 0; first < marks.exercises.size(); first += exercisesAcrossPage)
            pages.paintTable(first);
        for (qsizetype number = 0; number < marks.exercises.size(); ++number)
            pages.paintExercise(static_cast<std::size_t>(number));
    };
}

} // namespace sightline
