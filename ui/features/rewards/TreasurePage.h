#pragma once

#include "ui/shell/ListPage.h"

namespace sightline {

class Logbook;
class PictureButton;
struct Treasure;
struct TreasureChest;

/// All that there is to collect: in colour once it is earned, and as a shadow until then.
class TreasurePage : public ListPage {
    Q_OBJECT

public:
    explicit TreasurePage(QWidget* parent);

    void showCollected(const TreasureChest& chest, const Logbook& logbook);

signals:
    /// One was clicked, and these words say what it is for.
    void asked(const QString& words);

private:
    QList<PictureButton*> addShelf(QVBoxLayout& column, const QString& heading,
                                   const std::vector<Treasure>& treasures);

    QLabel* count_;
    QList<PictureButton*> firsts_, stages_, levels_;
};

} // namespace sightline
