#include "ui/features/progress/SeasonBar.h"

#include "chess/notation/Phrase.h"
#include "data/text/Counts.h"
#include "data/text/QtText.h"
#include "ui/art/Icons.h"
#include "ui/features/progress/SeasonKeeper.h"
#include "ui/kit/Widgets.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace sightline {

SeasonBar::SeasonBar(SeasonKeeper& keeper, QWidget* parent)
    : Surface(parent), keeper_(keeper), question_(plainLabel(this, tr("Your name"))),
      names_(new QComboBox(this)), count_(mutedLabel(this)), progress_(new QProgressBar(this)),
      fetch_(pushButton(this, tr("Fetch new games"), "network", [this] { keeper_.fetchAll(); })),
      review_(pushButton(this, {}, "review", [this] { keeper_.setReviewing(!keeper_.isReviewing()); })) {
    question_->setWordWrap(false);
    names_->setAccessibleName(question_->text());
    names_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    names_->setMinimumContentsLength(14);
    progress_->setAccessibleName(tr("Reviewing…"));
    progress_->setTextVisible(false);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(look::margin + look::tight, look::gap, look::gap, look::gap);
    row->addWidget(question_);
    row->addWidget(names_);
    row->addWidget(count_, 3);
    row->addWidget(progress_, 1);
    row->addWidget(review_);
    row->addWidget(fetch_); // last, so that Pause never turns up under the pointer that has pressed it
    connect(names_, &QComboBox::activated, this,
            [this] { keeper_.chooseFile(keeper_.choice().path, names_->currentData().toString()); });
    connect(&keeper, &SeasonKeeper::changed, this, &SeasonBar::refresh);
    refresh();
}

void SeasonBar::refresh() {
    const Season* season = keeper_.season();
    const bool hasAccounts = !keeper_.choice().accounts.empty();
    setVisible(season != nullptr &&
               (hasAccounts || !season->games.empty() || !season->problems.empty() || season->faulty > 0));
    if (season == nullptr)
        return;
    const auto all = static_cast<int>(season->games.size());
    const auto reviewed = static_cast<int>(season->reviewed());
    QStringList sentences = season->problems;
    sentences << (all == 0 ? tr("No finished games yet")
                           : tr("%1 reviewed for this page.").arg(gamesAmong(reviewed, all)));
    if (season->faulty > 0)
        sentences << qt(counted("%1 more has an error, and is left out.",
                                "%1 more have errors, and are left out.", season->faulty));
    count_->setText(sentences.join(u' '));
    showNames();

    const bool reviewing = keeper_.isReviewing();
    const auto reach = static_cast<int>(keeper_.reviewReach());
    progress_->setRange(0, std::max(1, reach));
    progress_->setValue(std::min(reviewed, reach));
    progress_->setVisible(reviewing);
    fetch_->setVisible(hasAccounts);
    fetch_->setEnabled(!keeper_.isFetching());
    review_->setVisible(reviewed < all);
    review_->setIcon(icon(reviewing ? "pause" : "review"));
    if (reviewing)
        review_->setText(tr("Pause"));
    else if (reach < all)
        review_->setText(tr("Review the latest %1").arg(reach));
    else
        review_->setText(reviewed == 0 ? tr("Review the games") : tr("Review the rest"));
}

/// The list may be open, and is left alone unless it has changed.
void SeasonBar::showNames() {
    const std::vector<Season::Name>& names = keeper_.season()->names;
    question_->setVisible(!names.empty());
    names_->setVisible(!names.empty());
    const auto entryOf = [](const Season::Name& name) {
        return QStringLiteral("%1 (%2)").arg(name.text, QLocale().toString(name.games));
    };
    if (names.empty() ||
        (names_->count() == std::ssize(names) && names_->itemText(0) == entryOf(names.front())))
        return;
    names_->clear();
    for (const Season::Name& name : names)
        names_->addItem(entryOf(name), name.text);
}

} // namespace sightline
