#include "ui/sheet/SheetPrinter.h"

#include "chess/pgn/ChapterTags.h"
#include "chess/pgn/Comment.h"
#include "data/famous/KeyMoments.h"
#include "data/text/QtText.h"
#include "ui/sheet/SheetLayout.h"

#include <QDate>
#include <QLocale>
#include <QPainter>
#include <QPalette>

namespace sightline {
namespace {

constexpr int gutter = 24;
constexpr int diagramCaptionHeight = 22;
/// The first is usual. The others are tried where that would leave a page nearly empty.
constexpr int diagramSides[] = {250, 220, 190, 160};
constexpr int largeDiagramSide = 310;
constexpr int handoutFootHeight = 20;

QString playerWithRating(const GameRecord& record, Color side) {
    const QString rating = qt(record.tags.value(side == Color::White ? "WhiteElo" : "BlackElo"));
    const QString name = qt(displayName(record, side));
    return rating.toInt() > 0 ? QStringLiteral("%1 (%2)").arg(name, rating) : name;
}

QString occasionWithRound(const GameRecord& record) {
    QString occasion = qt(occasionOf(record));
    const QString dateTag = qt(record.tags.value("Date"));
    if (const QDate day = QDate::fromString(dateTag, "yyyy.MM.dd");
        day.isValid() && (occasion == dateTag.left(4) || occasion.endsWith(", " + dateTag.left(4))))
        occasion = occasion.chopped(4) + QLocale().toString(day, QObject::tr("d MMMM yyyy"));
    QStringList parts{occasion};
    if (const QString round = qt(record.tags.value("Round")); !round.isEmpty() && round != u'-')
        parts << QObject::tr("Round %1").arg(round);
    parts << creditForNotes(record);
    parts.removeAll(QString());
    return parts.join(QStringLiteral(" · "));
}

/// Returns its height.
int paintSheetHeading(QPainter& painter, const GameRecord& record, int width) {
    int y = 0;
    const auto line = [&](const QString& text, const QFont& font) {
        if (text.isEmpty())
            return;
        QRect used;
        painter.setFont(font);
        painter.drawText(QRect(0, y, width, 120), Qt::TextWordWrap, text.left(200), &used);
        y += std::min(120, used.height()) + 2;
    };
    const bool named = hasPlayers(record.tags);
    QString title = qt(record.tags.value("Title"));
    if (title.isEmpty() && !named)
        title = qt(playersOf(record));
    line(title, paper::font(22, true));
    if (named)
        line(playerWithRating(record, Color::White) + " – " + playerWithRating(record, Color::Black),
             paper::font(title.isEmpty() ? 22 : 16, true));
    line(occasionWithRound(record), paper::font(13));
    painter.drawLine(0, y + 6, width, y + 6);
    return y + 16;
}

/// The game without what is not to be printed.
GameRecord asPrinted(GameRecord record, const HandoutOptions& options) {
    GameTree& tree = record.tree;
    for (std::size_t index = 0; index < tree.size(); ++index) {
        const auto id = static_cast<NodeId>(index);
        Annotation& annotation = tree.annotation(id);
        if (asksForDiagram(annotation)) {
            annotation.comment = tidyComment(qt(annotation.comment).remove("[#]").toStdString());
            annotation.nags.push_back(Nag::Diagram);
        }
        if (!options.notes) {
            annotation.before.clear();
            annotation.comment = withProse(annotation.comment, {});
        }
        while (!options.variations && tree[id].children.size() > 1)
            tree.detach(tree[id].children.back());
    }
    return record;
}

/// A game in rows and diagrams, each with its place on a page.
class Handout {
public:
    /// The first page has room from `top` down.
    Handout(const GameRecord& record, const HandoutOptions& options, QSize page, int top)
        : record_(asPrinted(record, options)), options_(options), page_(page - QSize(0, handoutFootHeight)),
          top_(top), layout_(record_) {
        SheetLayout::Options set{options.format, paper::font(options.largeType ? 17 : 13), columnWidth()};
        set.isOnPaper = true;
        set.runsOn = options.runsOn && options.format.style != SheetStyle::Words;
        set.rowsEndAt = chooseDiagrams();
        layout_.layOut(set);
        cutIntoBlocks(set.rowsEndAt);
        fit();
    }

    int pageCount() const { return blocks_.empty() ? 1 : blocks_.back().page + 1; }

    void paintPage(QPainter& painter, int page) const {
        const QPalette ink(Qt::black, Qt::white, Qt::white, Qt::black, Qt::gray, Qt::black, Qt::white);
        const auto first = std::ranges::lower_bound(blocks_, page, {}, &Block::page);
        const auto end = std::ranges::upper_bound(blocks_, page, {}, &Block::page);
        for (const Block& block : std::span(first, end)) {
            painter.save();
            painter.translate(block.corner);
            if (block.row.empty()) {
                paintDiagramOf(painter, block.diagram);
            } else {
                painter.translate(0, -block.row.front().rect.top());
                layout_.paint(painter, block.row, ink, NodeId::Root);
            }
            painter.restore();
        }
        if (pageCount() > 1)
            paintFoot(painter, page);
    }

private:
    /// A row of the sheet, or else a diagram.
    struct Block {
        std::span<const SheetCell> row;
        NodeId diagram = NodeId::Root;
        /// Above it, unless it begins a column.
        int gap = 0;
        int page = 0;
        QPoint corner;
    };

    int columnWidth() const { return (page_.width() - gutter) / 2; }
    int usualSide() const {
        return options_.largeType ? std::min(largeDiagramSide, columnWidth()) : diagramSides[0];
    }
    int heightOf(const Block& block) const {
        return block.row.empty() ? side_ + diagramCaptionHeight : block.row.front().rect.height();
    }

    QSet<NodeId> chooseDiagrams() const {
        QSet<NodeId> chosen;
        if (options_.diagrams == HandoutOptions::Diagrams::None)
            return chosen;
        for (std::size_t index = 1; index < record_.tree.size(); ++index)
            if (const auto id = static_cast<NodeId>(index); asksForDiagram(record_.tree[id].annotation))
                chosen << id;
        if (options_.diagrams == HandoutOptions::Diagrams::KeyMoments)
            for (const NodeId moment : keyMomentsOf(record_))
                chosen << moment;
        return chosen;
    }

    void cutIntoBlocks(const QSet<NodeId>& diagrams) {
        constexpr int aboveDiagram = 6;
        if (record_.tree.start() != Position::initial())
            blocks_.push_back({});
        int reached = 0;
        for (std::span<const SheetCell> rest = layout_.cells(); !rest.empty();) {
            const QRect first = rest.front().rect;
            const auto end = std::ranges::find_if(
                rest, [&](const SheetCell& cell) { return cell.rect.top() > first.top(); });
            const std::span row(rest.begin(), end);
            blocks_.push_back({.row = row, .gap = first.top() - reached});
            reached = first.top() + first.height();
            for (const SheetCell& cell : row)
                if (cell.isMove() && diagrams.contains(cell.node))
                    blocks_.push_back({.diagram = cell.node, .gap = aboveDiagram});
            rest = {end, rest.end()};
        }
    }

    /// Fills two columns to a page.
    void flow() {
        int column = 0;
        int top = top_;
        int y = top;
        for (Block& block : blocks_) {
            if (y > top && y + block.gap + heightOf(block) > page_.height()) {
                ++column;
                top = column < 2 ? top_ : 0;
                y = top;
            }
            block.page = column / 2;
            block.corner = {column % 2 * (columnWidth() + gutter), y > top ? y + block.gap : y};
            y = block.corner.y() + heightOf(block);
        }
    }

    /// Whether the last page holds no more than a diagram and a few rows.
    bool endsInScrap() const {
        if (pageCount() == 1)
            return false;
        const Block& last = blocks_.back();
        return last.corner.x() == 0 && last.corner.y() + heightOf(last) < page_.height() * 2 / 5;
    }

    void fit() {
        flow();
        if (!endsInScrap())
            return;
        const int pages = pageCount();
        for (const int side : diagramSides) {
            side_ = side;
            flow();
            if (pageCount() < pages)
                return;
        }
        side_ = usualSide();
        flow();
        // The final position was not asked for, and is not worth a page.
        const auto diagram = std::ranges::find_if(
            blocks_, [pages](const Block& block) { return block.page == pages - 1 && block.row.empty(); });
        if (diagram != blocks_.end() && !asksForDiagram(record_.tree[diagram->diagram].annotation)) {
            blocks_.erase(diagram);
            fit();
        }
    }

    void paintFoot(QPainter& painter, int page) const {
        const QRect foot(0, page_.height(), page_.width(), handoutFootHeight);
        painter.setPen(Qt::black);
        painter.setFont(paper::font(11));
        if (page > 0)
            painter.drawText(
                foot, Qt::AlignBottom,
                painter.fontMetrics().elidedText(qt(playersOf(record_)), Qt::ElideRight, columnWidth()));
        painter.drawText(foot, Qt::AlignBottom | Qt::AlignRight,
                         QStringLiteral("%1 / %2").arg(page + 1).arg(pageCount()));
    }

    void paintDiagramOf(QPainter& painter, NodeId id) const {
        const Node& node = record_.tree[id];
        QString caption = node.position.sideToMove() == Color::White ? QObject::tr("White to move")
                                                                     : QObject::tr("Black to move");
        if (id != NodeId::Root)
            caption =
                QObject::tr("After %1").arg(qt(numberedLabelOf(record_.tree, id, options_.format.notation)));
        const QRectF area((columnWidth() - side_) / 2.0, 0, side_, side_);
        paper::paintDiagram(painter, area, node.position, options_.bottom);
        paper::paintMarks(painter, area, marksOf(node.annotation.comment), options_.bottom);
        painter.setPen(Qt::black);
        painter.setFont(paper::font(12));
        painter.drawText(QRect(0, side_ - 4, columnWidth(), diagramCaptionHeight),
                         Qt::AlignHCenter | Qt::AlignTop, caption);
    }

    GameRecord record_;
    HandoutOptions options_;
    QSize page_;
    int top_;
    SheetLayout layout_;
    std::vector<Block> blocks_;
    int side_ = usualSide();
};

} // namespace

QString creditForNotes(const GameRecord& record) {
    QString annotator = qt(record.tags.value("Annotator"));
    annotator.replace("Sightline (model-written)", QObject::tr("Sightline (model-written)"));
    return annotator.isEmpty() ? QString() : QObject::tr("Notes: %1").arg(annotator);
}

paper::Pages pagesOf(const GameRecord& record, const HandoutOptions& options, Progress& progress) {
    return [&record, &options, &progress](QPainter& painter, QSize page,
                                          const std::function<void()>& newPage) {
        const Handout handout(record, options, page, paintSheetHeading(painter, record, page.width()));
        for (int number = 0; number < handout.pageCount() && !progress.cancelled(); ++number) {
            if (number > 0)
                newPage();
            handout.paintPage(painter, number);
            progress.report(static_cast<std::size_t>(number), static_cast<std::size_t>(handout.pageCount()));
        }
    };
}

} // namespace sightline
