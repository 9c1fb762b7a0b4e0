#include "ui/art/WorksheetPrinter.h"

#include "data/text/QtText.h"

#include <QObject>
#include <QPainter>

#include <algorithm>
#include <cassert>
#include <span>

namespace sightline {
namespace {

constexpr int taskColumns = 2;
constexpr int taskRows = 3;
constexpr int worksheetHeadHeight = 44;
constexpr int taskCaptionHeight = 20;
/// The diagrams give way to a question up to this high. A longer one goes on a page after the tasks.
constexpr int highestQuestion = 76;
constexpr int questionMargin = 14;

class WorksheetPages {
public:
    WorksheetPages(QPainter& painter, QSize page, std::function<void()> newPage, const Worksheet& worksheet)
        : painter_(painter), page_(page), newPage_(std::move(newPage)),
          title_(worksheet.title.empty() ? QObject::tr("Find the best move") : qt(worksheet.title)) {}

    void paintTaskHead() {
        const int nameAt = page_.width() * 11 / 20;
        paintTitle(title_, nameAt - 16);
        const QString name = QObject::tr("Name:");
        painter_.setFont(paper::font(13));
        painter_.drawText(nameAt, 22, name);
        paintWritingLine(nameAt + painter_.fontMetrics().horizontalAdvance(name) + 8, page_.width(), 24);
    }

    /// Those of one page, of which the first has this number. Their diagrams are all of one size.
    void paintTasks(std::size_t first, std::span<const WorksheetTask> tasks) {
        QStringList questions;
        int questionHeight = 0;
        for (const WorksheetTask& task : tasks) {
            questions << questionOf(task, qt(task.question));
            if (heightOfQuestion(questions.back()) > highestQuestion) {
                longQuestions_.emplace_back(first + static_cast<std::size_t>(questions.size()) - 1,
                                            qt(task.question));
                questions.back() = questionOf(task, QObject::tr("The question is on a later page."));
            }
            questionHeight = std::max(questionHeight, heightOfQuestion(questions.back()));
        }
        for (std::size_t place = 0; place < tasks.size(); ++place)
            paintTask(first + place, tasks[place], questions[static_cast<qsizetype>(place)], questionHeight);
    }

    void paintLongQuestions() { paintList(QObject::tr("Questions: %1").arg(title_), longQuestions_); }

    void paintAnswers(const std::vector<WorksheetTask>& tasks) {
        NumberedTexts answers;
        for (const WorksheetTask& task : tasks)
            answers.emplace_back(answers.size(), task.answer.empty() ? QStringLiteral("–") : qt(task.answer));
        paintList(QObject::tr("Answers: %1").arg(title_), answers);
    }

private:
    using NumberedTexts = std::vector<std::pair<std::size_t, QString>>;

    int cellWidth() const { return page_.width() / taskColumns; }

    static QString questionOf(const WorksheetTask& task, const QString& words) {
        if (task.lastMove.empty())
            return words;
        return (QObject::tr("Last move: %1.").arg(qt(task.lastMove)) + u' ' + words).trimmed();
    }

    int heightOfQuestion(const QString& question) {
        constexpr qsizetype surelyTooLong = 2000;
        painter_.setFont(paper::font(12));
        const QRect room(0, 0, cellWidth() - 2 * questionMargin, page_.height());
        return question.isEmpty()
                   ? 0
                   : painter_.boundingRect(room, Qt::TextWordWrap, question.left(surelyTooLong)).height();
    }

    void paintTask(std::size_t index, const WorksheetTask& task, const QString& question,
                   int questionHeight) {
        constexpr int writingHeight = 38;
        const int height = (page_.height() - worksheetHeadHeight) / taskRows;
        const auto place = static_cast<int>(index % tasksPerPage);
        const QRect cell(place % taskColumns * cellWidth() + questionMargin,
                         worksheetHeadHeight + place / taskColumns * height, cellWidth() - 2 * questionMargin,
                         height);
        const Color mover = task.position.sideToMove();
        QString caption = QStringLiteral("%1.  ").arg(index + 1);
        caption += mover == Color::White ? QObject::tr("White to move") : QObject::tr("Black to move");
        painter_.setFont(paper::font(13, true));
        painter_.drawText(cell.left(), cell.top() + 14, caption);
        const int used = painter_.fontMetrics().horizontalAdvance(caption) + 10;
        painter_.setFont(paper::font(12));
        painter_.drawText(
            cell.left() + used, cell.top() + 14,
            painter_.fontMetrics().elidedText(qt(task.name), Qt::ElideRight, cell.width() - used));
        painter_.drawText(cell.adjusted(0, taskCaptionHeight, 0, 0), Qt::TextWordWrap, question);

        const int top = cell.top() + taskCaptionHeight + questionHeight;
        const int side = std::min(cell.width(), cell.bottom() - top - writingHeight);
        const QRectF diagram(cell.left() - questionMargin / 2.0, top, side, side);
        paper::paintDiagram(painter_, diagram, task.position, mover);
        paper::paintMarks(painter_, diagram, task.marks, mover);
        paintWritingLine(cell.left(), cell.right() - questionMargin, cell.bottom() - 14);
    }

    /// On pages of its own. A text that is longer than a page goes on over the next.
    void paintList(const QString& title, const NumberedTexts& texts) {
        constexpr int numberWidth = 44;
        constexpr int flags = Qt::TextWordWrap | Qt::AlignTop;
        constexpr qsizetype lettersToAPage = 3600;
        const QRect room(numberWidth, 0, page_.width() - numberWidth, page_.height() - worksheetHeadHeight);
        int y = page_.height();
        for (const auto& [index, text] : texts) {
            for (qsizetype from = 0; from < text.size(); from += lettersToAPage) {
                const QString part = text.mid(from, lettersToAPage);
                painter_.setFont(paper::font(14));
                const int height = painter_.boundingRect(room, flags, part).height();
                if (y + height > page_.height()) {
                    newPage_();
                    paintTitle(title, page_.width());
                    y = worksheetHeadHeight;
                }
                painter_.setFont(paper::font(14, true));
                painter_.drawText(QRect(0, y, numberWidth, height), flags,
                                  QStringLiteral("(%1)").arg(index + 1));
                painter_.setFont(paper::font(14));
                painter_.drawText(room.translated(0, y), flags, part);
                y += height + 10;
            }
        }
    }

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
    std::function<void()> newPage_;
    QString title_;
    NumberedTexts longQuestions_;
};

} // namespace

paper::Pages pagesOf(const Worksheet& worksheet, Progress& progress) {
    static_assert(taskColumns * taskRows == tasksPerPage);
    assert(!worksheet.tasks.empty());
    return [&worksheet, &progress](QPainter& painter, QSize page, const std::function<void()>& newPage) {
        const std::vector<WorksheetTask>& tasks = worksheet.tasks;
        WorksheetPages pages(painter, page, newPage, worksheet);
        for (std::size_t first = 0; first < tasks.size() && !progress.cancelled(); first += tasksPerPage) {
            if (first > 0)
                newPage();
            pages.paintTaskHead();
            pages.paintTasks(first,
                             std::span(tasks).subspan(first, std::min(tasksPerPage, tasks.size() - first)));
            progress.report(first, tasks.size());
        }
        pages.paintLongQuestions();
        const bool hasAnswers =
            std::ranges::any_of(tasks, [](const WorksheetTask& task) { return !task.answer.empty(); });
        if (hasAnswers && !progress.cancelled())
            pages.paintAnswers(tasks);
    };
}

} // namespace sightline
