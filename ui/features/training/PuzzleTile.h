#pragma once

#include "ui/art/BoardViewState.h"

#include <QAbstractButton>

class QGridLayout;

namespace sightline {

class PieceSet;

/// A card that is a button: a small board, a title, a sentence, and a line on how it has gone so far.
class PuzzleTile : public QAbstractButton {
    Q_OBJECT

public:
    PuzzleTile(const QString& title, QString sentence, BoardViewState picture, PieceSet& art,
               QWidget* parent);

    void setStanding(const QString& standing, bool earned);
    /// In place of a standing.
    void setStars(int stars);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString sentence_;
    QString standing_;
    bool earned_ = false;
    std::optional<int> stars_;
    BoardViewState picture_;
    PieceSet& art_;
};

/// Lays tiles out in as many equal columns as fit.
class PuzzleTileGrid : public QWidget {
    Q_OBJECT

public:
    explicit PuzzleTileGrid(QWidget* parent);

    void add(PuzzleTile* tile);
    void clear();
    QSize minimumSizeHint() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange();

    QGridLayout* grid_;
    std::vector<PuzzleTile*> tiles_;
};

} // namespace sightline
