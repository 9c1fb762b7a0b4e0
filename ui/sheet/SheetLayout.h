#pragma once

#include "chess/pgn/Sheet.h"

#include <QCache>
#include <QFontMetrics>
#include <QHash>
#include <QSet>
#include <QStaticText>

#include <limits>
#include <span>

class QPainter;
class QPalette;

namespace sightline {

struct SheetCell {
    enum class Kind : std::uint8_t {
        Number,
        Move,
        Ellipsis,
        Sentence,
        VariationMove,
        /// Of a main line that runs on.
        RunningMove,
        VariationRule,
        Comment,
        /// Behind a line of the coach's.
        RemarkRule,
        Result,
        /// On a move that has abandoned tries beside it. Its text is their number.
        Fold,
    };

    Kind kind;
    QRect rect;
    NodeId node = NodeId::Root;
    /// Empty for a main-line move or number: those are worked out when painted, so a long game lays out fast.
    QString text;
    /// Part of a try that was abandoned.
    bool abandoned = false;

    bool isMove() const {
        return kind == Kind::Move || kind == Kind::Sentence || kind == Kind::VariationMove ||
               kind == Kind::RunningMove;
    }
};

/// Places a game's moves, variations and comments in a column, for the screen or for paper.
class SheetLayout {
public:
    struct Options {
        SheetFormat format;
        QFont font;
        int width = 0;
        /// On screen a very long comment is cut short; the notes panel has all of it.
        std::size_t longestComment = std::string::npos;
        /// Leaves out a review's sentences and better lines, but for those from an open fold.
        bool hidesReview = false;
        /// Leaves out the notes, and gives each move that has one a dot.
        bool hidesNotes = false;
        /// Leaves out the note before the first move.
        bool hidesIntroduction = false;
        /// Notes are in black, and glyphs are plain signs.
        bool isOnPaper = false;
        /// The main line fills its rows, as a variation does.
        bool runsOn = false;
        /// Moves after which a row that runs on is broken, for a diagram.
        QSet<NodeId> rowsEndAt;

        bool operator==(const Options&) const = default;
    };

    /// For a game that is being played: tries are folded away, but for those from these positions.
    using OpenFolds = QSet<NodeId>;

    explicit SheetLayout(const GameRecord& record) : record_(record) {}

    void layOut(const Options& options, const std::optional<OpenFolds>& folds = std::nullopt);
    /// Call when the record is another game's.
    void forgetGame() { sentences_.clear(); }

    int height() const { return height_; }
    /// In reading order, and so from top to bottom.
    const std::vector<SheetCell>& cells() const { return cells_; }
    std::span<const SheetCell> cellsBetween(int top, int bottom) const;
    QRect rectOf(NodeId move) const;
    QString textOf(const SheetCell& cell) const;

    /// Main-line moves after `lastPly` have been taken back.
    void paint(QPainter& painter, std::span<const SheetCell> cells, const QPalette& palette, NodeId current,
               int lastPly = std::numeric_limits<int>::max()) const;

private:
    class Builder;

    void paintLine(QPainter& painter, QRect room, const QString& text) const;
    void paintMove(QPainter& painter, const SheetCell& cell, QRect room) const;

    const GameRecord& record_;
    Options options_;
    std::vector<SheetCell> cells_;
    int height_ = 0;
    // Measuring text is the slow part, so its results are kept until the options change.
    QHash<QString, int> widths_;
    QHash<std::pair<QString, int>, QStringList> wrapped_;
    QHash<NodeId, QStringList> sentences_;
    mutable QCache<std::pair<QString, bool>, QStaticText> shaped_{500};
};

} // namespace sightline
