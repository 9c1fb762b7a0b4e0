#pragma once

#include "hosting/Thinking.h"
#include "notation/MoveWriter.h"

#include <QAbstractButton>

namespace sightline {

/// One of an engine's lines, as a button: its score for White, then its moves.
class AnalysisLine : public QAbstractButton {
    Q_OBJECT

public:
    explicit AnalysisLine(QWidget* parent);

    void showLine(const Position& position, const EngineLine& line, Notation notation);
    /// An empty row, or one with a remark in place of a line.
    void showRemark(const QString& remark = {});

    /// The move that a click would play.
    std::optional<Move> firstMove() const { return firstMove_; }
    QSize sizeHint() const override;

signals:
    void hoverChanged();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    std::optional<Move> firstMove_;
    Color leader_ = Color::White;
    QString score_;
    QString opening_;
    QString rest_;
};

} // namespace sightline
