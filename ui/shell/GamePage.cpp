#include "ui/shell/GamePage.h"

#include "library/QtText.h"
#include "ui/kit/Widgets.h"
#include "ui/sheet/GameStatus.h"
#include "ui/sheet/MoveSheet.h"
#include "ui/sheet/OpeningLabel.h"
#include "ui/sheet/PlayerCard.h"

#include <QVBoxLayout>

namespace sightline {

GamePage::GamePage(const Settings& settings, PieceSet& art, QWidget* parent)
    : MatchPage(settings, art, parent), title_(headingLabel(this)), subtitle_(mutedLabel(this)),
      farPlayer_(new PlayerCard(match(), art, this)), nearPlayer_(new PlayerCard(match(), art, this)),
      sheet_(new MoveSheet(match().game(), settings, this)), controls_(new QHBoxLayout),
      bottomRow_(new QHBoxLayout) {
    sheet_->setFocusProxy(&moveField());
    scrollByTouch(sheet_);
    controls_->setSpacing(0);
    auto* heading = new QVBoxLayout;
    heading->setSpacing(0);
    heading->addWidget(title_);
    heading->addWidget(subtitle_);

    column().addLayout(heading);
    column().addWidget(farPlayer_);
    column().addWidget(new OpeningLabel(match().game(), this));
    column().addWidget(sheet_, 1);
    column().addWidget(new GameStatus(match(), this));
    column().addLayout(controls_);
    column().addWidget(nearPlayer_);
    column().addLayout(bottomRow_);
    bottomRow_->addWidget(&moveField());

    connect(&area(), &BoardArea::moveChosen, &match(), &Match::play);
    connect(&area(), &BoardArea::flipped, this, &GamePage::showSides);
    connect(&match(), &Match::changed, this, &GamePage::showHeading);
    showSides();
    showHeading();
}

void GamePage::addPanel(QWidget* panel, Place place) {
    if (place == Place::Controls)
        controls_->addWidget(panel, 1);
    else if (place == Place::BesideMoveField)
        bottomRow_->addWidget(panel);
    else
        column().insertWidget(place == Place::Top ? 0 : column().indexOf(sheet_) + 1, panel,
                              place == Place::SharingWithSheet ? 2 : 0);
}

void GamePage::showSides() {
    nearPlayer_->setSide(area().bottom());
    farPlayer_->setSide(!area().bottom());
}

void GamePage::showHeading() {
    constexpr qsizetype longest = 120;
    const GameRecord& record = match().game().record();
    title_->setText(qt(record.tags.value("Title")).left(longest));
    QStringList details{qt(occasionOf(record)).left(longest)};
    if (const std::string_view annotator = record.tags.value("Annotator"); !annotator.empty())
        details << tr("Notes: %1").arg(qt(annotator).left(longest / 2));
    details.removeAll(QString());
    subtitle_->setText(match().state().mode == Match::Mode::Study ? details.join(QStringLiteral(" · "))
                                                                  : QString());
    for (QLabel* label : {title_, subtitle_})
        label->setVisible(!label->text().isEmpty());
}

} // namespace sightline
