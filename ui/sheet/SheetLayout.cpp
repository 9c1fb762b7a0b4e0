#include "ui/sheet/SheetLayout.h"

#include "chess/pgn/ChapterTags.h"
#include "chess/pgn/Comment.h"
#include "chess/pgn/TreeWalk.h"
#include "data/famous/KeyMoments.h"
#include "data/text/QtText.h"
#include "play/game/SideLines.h"
#include "teach/coach/Badge.h"
#include "teach/coach/ReviewNotes.h"
#include "ui/art/Icons.h"
#include "ui/art/Theme.h"
#include "ui/kit/Widgets.h"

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

/// An Undo arrow, with the number of tries if there are several.
void paintFold(QPainter& painter, const SheetCell& cell, const QFont& font, const QColor& ink) {
    const int side = QFontMetrics(font).height() * 3 / 4;
    const QRect arrow(cell.rect.right() - side - cellPadding, cell.rect.center().y() - side / 2, side, side);
    paintIcon(painter, icon("undo"), arrow, ink);
    if (cell.text == u'1')
        return;
    painter.setFont(scaledFont(font, 0.8));
    painter.setPen(ink);
    painter.drawText(cell.rect.adjusted(0, 0, -side - cellPadding - 2, 0), Qt::AlignRight | Qt::AlignVCenter,
                     cell.text);
}

void paintDiagramSign(QPainter& painter, const SheetCell& cell, const QColor& ink) {
    constexpr int side = 12;
    const QRect place(cell.rect.right() - 2 * side - 1, cell.rect.center().y() - side / 2 + 1, side, side);
    const QRect quarter(place.topLeft(), place.size() / 2);
    painter.fillRect(quarter.translated(side / 2, 0), ink);
    painter.fillRect(quarter.translated(0, side / 2), ink);
    painter.drawRect(QRectF(place).adjusted(0.5, 0.5, -0.5, -0.5));
}

void paintNoteDot(QPainter& painter, const SheetCell& cell, const QColor& ink) {
    constexpr int side = 6;
    QRect dot(cell.rect.right() - side - cellPadding, cell.rect.center().y() - side / 2 + 1, side, side);
    if (cell.kind != SheetCell::Kind::Move) // it has no room beside it
        dot.moveTopRight(cell.rect.topRight() + QPoint(2, 1));
    look::paintRounded(painter, dot, side / 2.0, ink);
}

} // namespace

class SheetLayout::Builder {
public:
    Builder(SheetLayout& sheet, const std::optional<OpenFolds>& folds)
        : sheet_(sheet), folds_(folds), tree_(sheet.record_.tree), options_(sheet.options_),
          metrics_(options_.font), lineHeight_(metrics_.height()), rowHeight_(lineHeight_ + 8) {
        const int lastNumber = tree_[tree_.endOfLine(NodeId::Root)].position.moveNumber();
        const QString widest = QString(std::max<qsizetype>(2, QString::number(lastNumber).size()), u'0');
        numberWidth_ = metrics_.horizontalAdvance(widest + (twoColumns() ? "." : "...")) + 3 * cellPadding;
    }

    int build() {
        if (!options_.hidesIntroduction)
            comment(NodeId::Root, tree_[NodeId::Root].annotation.comment);
        walkInReadingOrder(tree_, *this);
        closeRow();
        if (sheet_.record_.result != Result::Unknown && !isGamebook(sheet_.record_.tags)) {
            const QString result = qt(pgnOf(sheet_.record_.result)).replace("1/2", "½").replace(u'-', u'–');
            add({Kind::Result, {0, y_, options_.width, rowHeight_}, tree_.endOfLine(NodeId::Root), result});
            y_ += rowHeight_;
        }
        return y_;
    }

    void move(NodeId id) {
        if (atFirstMove_)
            leaveMainLine(id);
        if (folded_)
            return;
        comment(id, tree_[id].annotation.before);
        if (depth_ > 0 || options_.runsOn)
            runningMove(id);
        else if (options_.format.style == SheetStyle::Words)
            sentence(id);
        else
            mainMove(id);
        if (depth_ == 0 && folds_)
            fold(id);
        const PartedComment notes = partedComment(tree_[id].annotation.comment);
        comment(id, notes.own);
        if (!options_.hidesReview)
            comment(id, notes.coach, true);
    }

    void beginVariation() {
        ++depth_;
        atFirstMove_ = depth_ == 1;
        if (!atFirstMove_)
            setApart();
    }

    void endVariation() {
        setApart();
        --depth_;
        if (depth_ == 0)
            folded_ = false;
    }

private:
    using Kind = SheetCell::Kind;

    bool twoColumns() const { return options_.format.style == SheetStyle::Columns; }
    int indent() const { return std::min(depth_, 6) * 12 + (depth_ > 0 ? cellPadding : 0); }
    void add(SheetCell cell) { sheet_.cells_.push_back(std::move(cell)); }

    void closeRow() { y_ += std::exchange(openRowHeight_, 0); }

    void setApart() {
        if (folded_)
            return;
        closeRow();
        y_ += 2;
    }

    void leaveMainLine(NodeId first) {
        atFirstMove_ = false;
        abandoned_ = folds_ && isAbandonedTry(tree_, first);
        const bool isAnswer = folds_ && options_.hidesReview && startsBetterLine(tree_[first].annotation);
        folded_ = (abandoned_ || isAnswer) && !folds_->contains(tree_[first].parent);
        setApart();
    }

    void rule(int height) {
        if (depth_ > 0)
            add({Kind::VariationRule, {indent() - 4, y_, 2, height}});
    }

    /// The mark lies in the corner of the move that was laid out last.
    void fold(NodeId id) {
        const std::vector<NodeId>& played = tree_[tree_[id].parent].children;
        const auto tries = std::count_if(played.begin() + 1, played.end(),
                                         [this](NodeId other) { return isAbandonedTry(tree_, other); });
        if (tries == 0)
            return;
        QRect rect = sheet_.cells_.back().rect;
        rect.setLeft(rect.right() - (tries == 1 ? 3 : 4) * lineHeight_ / 2);
        add({Kind::Fold, rect, id, QString::number(tries)});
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

    void runningMove(NodeId id) {
        const bool numbered = openRowHeight_ == 0 || tree_.positionBefore(id).sideToMove() == Color::White;
        const QString text = qt((numbered ? numberedLabelOf : labelOf)(tree_, id, options_.format.notation));
        const int width = depth_ > 0 ? widthOfPlain(text) : widthOfBold(text);
        if (openRowHeight_ == 0 || x_ + width > options_.width) {
            closeRow();
            openRowHeight_ = lineHeight_ + 4;
            x_ = indent();
            rule(openRowHeight_);
        }
        const Kind kind = depth_ > 0 ? Kind::VariationMove : Kind::RunningMove;
        add({kind, {x_, y_, width, openRowHeight_}, id, text, abandoned_});
        x_ += width;
        if (options_.rowsEndAt.contains(id))
            closeRow();
    }

    int widthOfPlain(const QString& text) {
        int& width = sheet_.widths_[text];
        if (width == 0)
            width = metrics_.horizontalAdvance(text) + 2 * cellPadding - 3;
        return width;
    }

    int widthOfBold(const QString& text) const {
        QFont bold = options_.font;
        bold.setBold(true);
        return QFontMetrics(bold).horizontalAdvance(text) + 2 * cellPadding - 3;
    }

    void comment(NodeId id, std::string_view stored, bool byCoach = false) {
        if (stored.empty() || options_.hidesNotes)
            return;
        const QString text = qt(proseOf(stored.substr(0, options_.longestComment))) +
                             (stored.size() > options_.longestComment ? QStringLiteral("…") : QString());
        if (text.isEmpty())
            return;
        const int left = (depth_ > 0 ? indent() : cellPadding) + (byCoach ? look::gap : 0);
        const int width = options_.width - left - cellPadding;
        QStringList& lines = sheet_.wrapped_[{text, width}];
        if (lines.empty())
            lines = wrapLines(text, options_.font, width);
        closeRow();
        const int space = depth_ > 0 ? 0 : 4;
        y_ += space;
        for (const QString& line : std::as_const(lines)) {
            rule(lineHeight_);
            if (byCoach)
                add({Kind::RemarkRule, {left - look::gap, y_, width + look::gap, lineHeight_}, id});
            add({Kind::Comment, {left, y_, width, lineHeight_}, id, line});
            y_ += lineHeight_;
        }
        y_ += space;
    }

    SheetLayout& sheet_;
    const std::optional<OpenFolds>& folds_;
    const GameTree& tree_;
    const Options& options_;
    QFontMetrics metrics_;
    int lineHeight_, rowHeight_, numberWidth_ = 0;
    int x_ = 0, y_ = 2, depth_ = 0;
    // Of the variation that has left the main line
    bool atFirstMove_ = false, abandoned_ = false, folded_ = false;
    int openRowHeight_ = 0; // of the row at y_, while more may still go into it
};

void SheetLayout::layOut(const Options& options, const std::optional<OpenFolds>& folds) {
    constexpr qsizetype mostKept = 50'000;
    if (std::exchange(options_, options) != options || widths_.size() + wrapped_.size() > mostKept) {
        widths_.clear();
        wrapped_.clear();
        sentences_.clear();
    }
    cells_.clear();
    height_ = Builder(*this, folds).build();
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

/// Shaping text is most of the cost of painting it, so on the screen each line is shaped once.
void SheetLayout::paintLine(QPainter& painter, QRect room, const QString& text) const {
    if (painter.device()->devType() != QInternal::Widget || painter.font().strikeOut())
        return painter.drawText(room, Qt::AlignVCenter, text);
    const std::pair key(text, painter.font().bold());
    QStaticText* shaped = shaped_.object(key);
    if (shaped == nullptr) {
        shaped = new QStaticText(text);
        shaped->setTextFormat(Qt::PlainText);
        shaped_.insert(key, shaped);
    }
    painter.drawStaticText(room.left(), room.top() + (room.height() - painter.fontMetrics().height()) / 2,
                           *shaped);
}

/// Its judgement is a small badge in the colour that the board gives it.
void SheetLayout::paintMove(QPainter& painter, const SheetCell& cell, QRect room) const {
    const GameTree& tree = record_.tree;
    const auto badge = badgeOf(tree[cell.node].annotation);
    if (!badge || options_.isOnPaper)
        return paintLine(painter, room, textOf(cell));
    const QString bare =
        qt(notate(tree.positionBefore(cell.node), tree[cell.node].move, options_.format.notation));
    const QString assessment = textOf(cell).mid(bare.size()).section(u' ', 1);
    QRect used;
    painter.drawText(room, Qt::AlignVCenter, bare, &used);

    painter.save();
    painter.setFont(scaledFont(painter.font(), 0.78));
    const QString sign = qt(signOf(*badge));
    const int height = painter.fontMetrics().height();
    const QRect pill(used.right() + cellPadding, room.center().y() - height / 2 + 1,
                     std::max(height, painter.fontMetrics().horizontalAdvance(sign) + cellPadding), height);
    look::paintRounded(painter, pill, height / 2.0, QColor(rgbOf(*badge)));
    painter.setPen(Qt::white);
    painter.drawText(pill, Qt::AlignCenter, sign);
    painter.restore();
    room.setLeft(pill.right() + cellPadding);
    painter.drawText(room, Qt::AlignVCenter, assessment);
}

void SheetLayout::paint(QPainter& painter, std::span<const SheetCell> cells, const QPalette& palette,
                        NodeId current, int lastPly) const {
    using enum SheetCell::Kind;
    const QColor text = palette.color(QPalette::Text);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const SheetCell& cell : cells) {
        const bool isCurrent = cell.node == current && (cell.isMove() || cell.kind == Fold);
        const bool inMainLine = cell.kind == Move || cell.kind == Sentence || cell.kind == Result;
        const bool takenBack = cell.abandoned || (inMainLine && record_.tree[cell.node].ply > lastPly);
        const bool quiet = takenBack || !(cell.isMove() || cell.kind == Result || options_.isOnPaper);
        QColor ink = quiet ? theme::faded(text, 0.66F) : text;
        if (isCurrent)
            ink = palette.color(QPalette::Active, QPalette::HighlightedText);
        if (isCurrent && cell.isMove())
            look::paintRounded(painter, cell.rect.adjusted(0, 1, 0, -1), look::tight + 1,
                               palette.color(QPalette::Active, QPalette::Highlight));
        QFont font = options_.font;
        font.setBold(!takenBack && (cell.kind == Move || cell.kind == RunningMove || cell.kind == Result));
        font.setStrikeOut(takenBack);
        painter.setFont(font);
        painter.setPen(ink);

        const QRect room = cell.rect.adjusted(cell.kind == VariationMove ? 3 : cellPadding, 0, 0, 0);
        switch (cell.kind) {
        case VariationRule: painter.fillRect(cell.rect, theme::faded(text, 0.22F)); break;
        case RemarkRule: {
            const QColor accent = palette.color(QPalette::Active, QPalette::Highlight);
            painter.fillRect(cell.rect, theme::faded(accent, 0.09F));
            painter.fillRect(QRect(cell.rect.topLeft(), QSize(3, cell.rect.height())), accent);
            break;
        }
        case Fold: paintFold(painter, cell, font, ink); break;
        case Move:
            paintMove(painter, cell, room);
            if (!options_.isOnPaper && asksForDiagram(record_.tree[cell.node].annotation))
                paintDiagramSign(painter, cell, ink);
            break;
        case Result: painter.drawText(room, Qt::AlignCenter, cell.text); break;
        case Number:
            if (record_.tree.positionBefore(cell.node).moveNumber() % 2 == 0)
                painter.fillRect(0, room.top(), options_.width, room.height(), theme::faded(text, 0.04F));
            paintLine(painter,
                      QRect(room.left() + cellPadding, room.top() + 4, room.width(),
                            painter.fontMetrics().height()),
                      textOf(cell));
            break;
        case Sentence: painter.drawText(room, Qt::AlignVCenter, cell.text); break;
        default: paintLine(painter, room, cell.text);
        }
        if (options_.hidesNotes && cell.isMove() &&
            !proseOf(record_.tree[cell.node].annotation.comment).empty())
            paintNoteDot(painter, cell, isCurrent ? ink : palette.color(QPalette::Highlight));
    }
}

} // namespace sightline
