#include "ui/features/rewards/TreasurePage.h"

#include "engine/search/Levels.h"
#include "teach/training/Logbook.h"
#include "teach/training/Treasures.h"
#include "ui/art/Portraits.h"
#include "ui/kit/PictureButton.h"
#include "ui/kit/Sections.h"
#include "ui/kit/Widgets.h"

#include <QGridLayout>
#include <QLabel>

namespace sightline {

TreasurePage::TreasurePage(QWidget* parent) : ListPage(tr("Treasures"), parent), count_(mutedLabel(this)) {
    count_->setWordWrap(false);
    count_->setMinimumWidth(0);
    header().addWidget(count_);
    std::vector<Treasure> ofStages;
    for (const Stage& stage : stages())
        ofStages.push_back(treasureFor(stage));
    std::vector<Treasure> ofFirsts;
    ofFirsts.reserve(firstCount);
    for (int first = 0; first < firstCount; ++first)
        ofFirsts.push_back(treasureFor(static_cast<First>(first)));
    std::vector<Treasure> ofLevels;
    for (int level = 1; level <= levelCount; ++level)
        ofLevels.push_back(treasureForLevel(level));

    QVBoxLayout& column = *addScrollingColumn(body());
    firsts_ = addShelf(column, tr("From your games"), ofFirsts);
    stages_ = addShelf(column, tr("From your lessons"), ofStages);
    levels_ = addShelf(column, tr("From the ladder"), ofLevels);
    column.addStretch();
    setAccessibleDescription(tr("These are your treasures. Point at a shadow to hear how to win it."));
}

QList<PictureButton*> TreasurePage::addShelf(QVBoxLayout& column, const QString& heading,
                                             const std::vector<Treasure>& treasures) {
    constexpr int perRow = 9;
    auto* grid = new QGridLayout;
    grid->setSpacing(look::tight);
    addSection(column, heading)->addLayout(grid);
    QList<PictureButton*> buttons;
    for (const Treasure& treasure : treasures) {
        auto* button = new PictureButton(PictureButton::Shape::WordsUnder, pictureAt(treasure.picture),
                                         treasure.name, this);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button->setAccessibleDescription(treasure.deed);
        button->setToolTip(treasure.deed);
        connect(button, &PictureButton::clicked, this,
                [this, words = treasure.name + QStringLiteral(". ") + treasure.deed] { emit asked(words); });
        const auto place = static_cast<int>(buttons.size());
        grid->addWidget(button, place / perRow, place % perRow);
        grid->setColumnStretch(place % perRow, 1);
        buttons << button;
    }
    return buttons;
}

void TreasurePage::showCollected(const TreasureChest& chest, const Logbook& logbook) {
    int collected = 0;
    const auto reveal = [&collected](PictureButton* button, bool earned) {
        button->setShadowOnly(!earned);
        button->setAccessibleName(earned ? button->text() : tr("Still to win: %1").arg(button->text()));
        collected += earned ? 1 : 0;
    };
    for (int first = 0; first < firstCount; ++first)
        reveal(firsts_[first], chest.has(static_cast<First>(first)));
    for (int index = 0; index < stages_.size(); ++index)
        reveal(stages_[index], logbook.hasFinished(stages()[static_cast<std::size_t>(index)]));
    for (int level = 1; level <= levelCount; ++level)
        reveal(levels_[level - 1], chest.hasBeaten(level));
    count_->setText(tr("%1 of %2").arg(collected).arg(firsts_.size() + stages_.size() + levels_.size()));
}

} // namespace sightline
