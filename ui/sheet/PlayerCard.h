#pragma once

#include "play/match/Match.h"
#include "ui/art/PieceSet.h"

#include <QWidget>

namespace sightline {

class ClockFace;
class Players;

/// One player: the name, whether it is their turn, what they have captured and their lead in material.
class PlayerCard : public QWidget {
    Q_OBJECT

public:
    PlayerCard(const Match& match, const Players& players, PieceSet& art, QWidget* parent);

    void setSide(Color side);
    /// For a beginner: a larger face, and no rating or level.
    void makeSimple();
    /// Shows the turn and the lead of this position in place of the game's, until it is given none.
    void imagine(const std::optional<Position>& position);

    const QString& name() const { return name_; }
    /// The cheapest first.
    const std::vector<PieceType>& captured() const { return captured_; }
    Points lead() const { return lead_; }

    QSize sizeHint() const override;

signals:
    void clicked();

protected:
    void mouseReleaseEvent(QMouseEvent* /*event*/) override { emit clicked(); }
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();
    void paintBadge(QPainter& painter, QRect room);
    void paintCaptured(QPainter& painter, QRect row);

    const Match& match_;
    const Players& players_;
    PieceSet& art_;
    ClockFace* clock_;
    Color side_ = Color::White;
    QString name_;
    /// Without the level or the rating, for where there is no room for them.
    QString shortName_;
    /// Over the rematches so far.
    QString score_;
    std::vector<PieceType> captured_;
    Points lead_ = 0;
    bool toMove_ = false;
    std::optional<Position> imagined_;
    bool simple_ = false;
};

} // namespace sightline
