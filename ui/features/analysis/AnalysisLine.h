#pragma once

#include "chess/notation/MoveWriter.h"
#include "engine/hosting/Thinking.h"

#include <QAbstractButton>

namespace sightline {

/// One of an engine's lines, as a button: its score for White, then its moves.
class AnalysisLine : public QAbstractButton {
    Q_OBJECT

public:
    explicit AnalysisLine(QWidget* parent);

    /// While it is pressed, and from when a move is pointed at until the pointer leaves its parent, it keeps
    /// the line that it has.
    void showLine(const Position& position, const EngineLine& line, Notation notation);
    /// An empty row, or one with a remark in place of a line.
    void showRemark(const QString& remark = {});

    const std::optional<EngineLine>& line() const { return line_; }
    /// The move that a click would play.
    std::optional<Move> firstMove() const;
    /// The place in the line of the move under the pointer.
    std::optional<std::size_t> pointed() const { return pointed_; }
    /// Where each of the moves that fit is written.
    std::vector<QRect> movePlaces() const;
    QSize sizeHint() const override;

signals:
    void hoverChanged();

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* parent, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    struct Update {
        Position position;
        EngineLine line;
        Notation notation;
    };

    void pointAt(std::optional<std::size_t> move);
    QFont fontOfMove(std::size_t move) const;
    QRectF chipRect() const;

    std::optional<EngineLine> line_;
    std::optional<Update> heldBack_;
    std::optional<std::size_t> pointed_;
    bool held_ = false;
    Color leader_ = Color::White;
    QString score_;
    QStringList moves_;
};

} // namespace sightline
