#pragma once

#include "chess/pgn/Sheet.h"
#include "data/famous/FamousGames.h"
#include "ui/art/PieceSet.h"

#include <QStyledItemDelegate>

class QListWidgetItem;

namespace sightline {

struct ReadingLog;
template <class T>
class Stored;

/// Paints a famous game: its key position, title, players and year, and a tick once it has been read.
class FamousCard final : public QStyledItemDelegate {
public:
    FamousCard(PieceSet& art, const Stored<ReadingLog>& log, QObject* parent)
        : QStyledItemDelegate(parent), art_(art), log_(log) {}

    /// The game is one of famousGames().
    static QListWidgetItem* itemFor(const FamousGame& game);
    static const FamousGame& gameAt(const QModelIndex& index);

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;

private:
    PieceSet& art_;
    const Stored<ReadingLog>& log_;
};

} // namespace sightline
