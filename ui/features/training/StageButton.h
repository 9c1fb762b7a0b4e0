#pragma once

#include "teach/training/Logbook.h"

#include <QAbstractButton>

namespace sightline {

class PieceSet;

/// A stop on the course's map: its piece in a ring that fills as it is solved, its name and its stars.
class StageButton : public QAbstractButton {
    Q_OBJECT

public:
    /// The path runs on to whichever joinedEdges it has.
    StageButton(const Stage& stage, PieceSet& art, Qt::Edges joinedEdges, QWidget* parent);

    void showProgress(const Logbook& logbook);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintDisc(QPainter& painter, const QRectF& disc) const;

    const Stage& stage_;
    PieceSet& art_;
    Qt::Edges joinedEdges_;
    qreal solvedShare_ = 0;
    int stars_ = 0;
    bool isNext_ = false;
};

} // namespace sightline
