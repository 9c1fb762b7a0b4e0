#include "ui/sheet/SheetLayout.h"

#include "library/QtText.h"
#include "record/Comment.h"
#include "record/TreeWalk.h"
#include "ui/art/Theme.h"

#include <QPainter>
#include <QTextLayout>

namespace sightline {
namespace {

constexpr int cellPadding = 5;

QStringList wrapLines(QString text, const QFont& font, int width) {
    text.replace(QStringLiteral("\n\n"), QString(QChar::LineSeparator));
    QTextLayout layout(text, font);
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    layout.beginLayout();
    QStringList lines;
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width - 2 * cellPadding);
        lines << text.mid(line.textStart(), line.textLength()).trimmed();
    }
    layout.endLayout();
    return lines;
}

} // namespace

class SheetLayout::Builder {
public:
    explicit Builder(SheetLayout& sheet)
        : sheet_(sheet), tree_(sheet.record_.tree), options_(sheet.options_), metrics_(options_.font),
          lineHeight_(metrics_.height()), rowHeight_(lineHeight_ + 8) {
        const int lastNumber = tree_[tree_.endOfLine(NodeId::Root)].position.moveNumber();
        const QString widest = QString(std::max<qsizetype>(2, QString::number(lastNumber).size()), u'0');
        numberWidth_ = metrics_.horizontalAdvance(widest + (twoColumns() ? "." : "...")) + 3 * cellPadding;
    }

    int build() {
        comment(NodeId::Root, tree_[NodeId::Root].annotation.comment);
        walkInReadingOrder(tree_, *this);
        closeRow();
        if (sheet_.record_.result != Result::Unknown) {
            const QString result = qt(pgnOf(sheet_.record_.result)).replace("1/2", "½").replace(u'-', u'–');
            add({Kind::Result, {0, y_, options_.width, rowHeight_}, NodeId::Root, result});
            y_ += rowHeight_;
        }
        return y_;
    }

    void move(NodeId id) {
        comment(id, tree_[id].annotation.before);
        if (depth_ > 0)
            variationMove(id);
        else if (options_.format.style == SheetStyle::Words)
            sentence(id);
        else
            mainMove(id);
        comment(id, tree_[id].annotation.comment);
    }

    void beginVariation() {
        closeRow();
        y_ += 2;
        ++depth_;
    }

    void endVariation() {
        closeRow();
        y_ += 2;
        --depth_;
    }

private:
    using Kind = SheetCell::Kind;

    bool twoColumns() const { return options_.format.style == SheetStyle::Columns; }
    int indent() const { return std::min(depth_, 6) * 12 + (depth_ > 0 ? cellPadding : 0); }
    void add(SheetCell cell) { sheet_.cells_.push_back(std::move(cell)); }

    void closeRow() { y_ += std::exchange(openRowHeight_, 0); }

    void rule(int height) {
        if (depth_ > 0)
            add({Kind::VariationRule, {indent() - 4, y_, 2, height}});
    }

    void mainMove(NodeId id) {
        const bool second = twoColumns() && tree_.positionBefore(id).sideToMove() == Color::Black;
        const int width = (options_.width - numberWidth_ - cellPadding) / (twoColumns() ? 2 : 1);
        if (!second || openRowHeight_ == 0) {
            closeRow();
            openRowHeight_ = rowHeight_;
            add({Kind::Number, {0, y_, numberWidth_, rowHeight_}, id});
            if (second)
                add({Kind::Ellipsis, {numberWidth_, y_, width, rowHeight_}, id, QStringLiteral("…")});
        }
        add({Kind::Move, {numberWidth_ + (second ? width : 0), y_, width, rowHeight_}, id});
    }

    void sentence(NodeId id) {
        const int width = options_.width - numberWidth_ - cellPadding;
        QStringList& lines = sheet_.sentences_[id];
        if (lines.empty())
            lines =
                wrapLines(qt(moveInWords(tree_.positionBefore(id), tree_[id].move)), options_.font, width);
        closeRow();
        openRowHeight_ = rowHeight_ + static_cast<int>(lines.size() - 1) * lineHeight_;
        add({Kind::Number, {0, y_, numberWidth_, openRowHeight_}, id});
        add({Kind::Sentence, {numberWidth_, y_, width, openRowHeight_}, id, lines.join(u'\n')});
    }

    void variationMove(NodeId id) {
        const bool numbered = openRowHeight_ == 0 || tree_.positionBefore(id).sideToMove() == Color::White;
        const QString text = qt((numbered ? numberedLabelOf : labelOf)(tree_, id, options_.format.notation));
        int& width = sheet_.widths_[text];
        if (width == 0)
            width = metrics_.horizontalAdvance(text) + 2 * cellPadding - 3;
        if (openRowHeight_ == 0 || x_ + width > options_.width) {
            closeRow();
            openRowHeight_ = lineHeight_ + 4;
            x_ = indent();
            rule(openRowHeight_);
        }
        add({Kind::VariationMove, {x_, y_, width, openRowHeight_}, id, text});
        x_ += width;
    }

    void comment(NodeId id, std::string_view stored) {
        if (stored.empty())
            return;
        const QString text = qt(proseOf(stored.substr(0, options_.longestComment))) +
                             (stored.size() > options_.longestComment ? QStringLiteral("…") : QString());
        if (text.isEmpty())
            return;
        const int left = depth_ > 0 ? indent() : cellPadding;
        const int width = options_.width - left - cellPadding;
        QStringList& lines = sheet_.wrapped_[{text, width}];
        if (lines.empty())
            lines = wrapLines(text, options_.font, width);
        closeRow();
        const int space = depth_ > 0 ? 0 : 4;
        y_ += space;
        for (const QString& line : std::as_const(lines)) {
            rule(lineHeight_);
            add({Kind::Comment, {left, y_, width, lineHeight_}, id, line});
            y_ += lineHeight_;
        }
        y_ += space;
    }

    SheetLayout& sheet_;
    const GameTree& tree_;
    const Options& options_;
    QFontMetrics metrics_;
    int lineHeight_, rowHeight_, numberWidth_ = 0;
    int x_ = 0, y_ = 2, depth_ = 0;
    int openRowHeight_ = 0; // of the row at y_, while more may still go into it
};

void SheetLayout::layOut(const Options& options) {
    constexpr qsizetype mostKept = 50'000;
    if (std::exchange(options_, options) != options || widths_.size() + wrapped_.size() > mostKept) {
        widths_.clear();
        wrapped_.clear();
        sentences_.clear();
    }
    cells_.clear();
    height_ = Builder(*this).build();
}

std::span<const SheetCell> SheetLayout::cellsBetween(int top, int bottom) const {
    const auto first = std::partition_point(
        cells_.begin(), cells_.end(), [top](const SheetCell& cell) { return cell.rect.bottom() < top; });
    return {first, std::partition_point(first, cells_.end(), [bottom](const SheetCell& cell) {
                return cell.rect.top() <= bottom;
            })};
}

QRect SheetLayout::rectOf(NodeId move) const {
    for (const SheetCell& cell : cells_)
        if (cell.node == move && cell.isMove())
            return cell.rect;
    return {};
}

QString SheetLayout::textOf(const SheetCell& cell) const {
    const GameTree& tree = record_.tree;
    if (cell.kind == SheetCell::Kind::Move)
        return qt(labelOf(tree, cell.node, options_.format.notation));
    if (cell.kind != SheetCell::Kind::Number)
        return cell.text;
    const Position& before = tree.positionBefore(cell.node);
    return options_.format.style == SheetStyle::Columns ? QString::number(before.moveNumber()) + u'.'
                                                        : qt(moveNumberOf(before));
}

void SheetLayout::paint(QPainter& painter, std::span<const SheetCell> cells, const QPalette& palette,
                        NodeId current) const {
    using enum SheetCell::Kind;
    QFont bold = options_.font;
    bold.setBold(true);
    const QColor text = palette.color(QPalette::Text);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const SheetCell& cell : cells) {
        QRect room = cell.rect.adjusted(cell.kind == VariationMove ? 3 : cellPadding, 0, 0, 0);
        if (cell.kind == VariationRule) {
            painter.fillRect(cell.rect, theme::faded(text, 0.22F));
            continue;
        }
        if (cell.kind == Number) {
            if (record_.tree.positionBefore(cell.node).moveNumber() % 2 == 0)
                painter.fillRect(0, room.top(), options_.width, room.height(), theme::faded(text, 0.04F));
            room = cell.rect.adjusted(2 * cellPadding, 4, 0, 0);
        }
        painter.setPen(cell.kind == Number || cell.kind == Ellipsis || cell.kind == Comment
                           ? theme::faded(text, 0.72F)
                           : text);
        if (cell.isMove() && cell.node == current) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(palette.color(QPalette::Active, QPalette::Highlight));
            painter.drawRoundedRect(cell.rect.adjusted(0, 1, 0, -1), 4, 4);
            painter.setPen(palette.color(QPalette::Active, QPalette::HighlightedText));
        }
        painter.setFont(cell.kind == Move || cell.kind == Result ? bold : options_.font);
        const Qt::Alignment alignment = cell.kind == Result   ? Qt::AlignCenter
                                        : cell.kind == Number ? Qt::AlignTop
                                                              : Qt::AlignVCenter;
        painter.drawText(room, static_cast<int>(alignment), textOf(cell));
    }
}

} // namespace sightline
