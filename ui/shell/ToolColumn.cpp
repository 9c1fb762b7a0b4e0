#include "ui/shell/ToolColumn.h"

#include "ui/kit/Look.h"
#include "ui/shell/ToolCard.h"

#include <QEvent>
#include <QSplitter>
#include <QTabBar>
#include <QVBoxLayout>

#include <algorithm>

namespace sightline {

ToolColumn::ToolColumn(QWidget* parent)
    : QWidget(parent), tabs_(new QTabBar(this)), splitter_(new QSplitter(Qt::Vertical, this)) {
    tabs_->setAccessibleName(tr("Tools"));
    tabs_->setUsesScrollButtons(false);
    tabs_->setIconSize({18, 18});
    tabs_->hide();
    splitter_->setChildrenCollapsible(false);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(look::tight);
    column->setSizeConstraint(QLayout::SetNoConstraint);
    column->addWidget(tabs_);
    column->addWidget(splitter_, 1);
    connect(tabs_, &QTabBar::currentChanged, this, [this](int index) {
        front_ = openCards().at(static_cast<std::size_t>(index));
        fit();
    });
}

ToolColumn::~ToolColumn() {
    for (ToolCard* card : cards_) {
        card->removeEventFilter(this);
        card->panel()->removeEventFilter(this);
        card->panel()->disconnect(this);
    }
}

void ToolColumn::add(QWidget* panel, Tool tool) {
    const auto place =
        std::ranges::find_if(cards_, [&tool](const ToolCard* card) { return card->tool().rank > tool.rank; });
    auto* card = new ToolCard(panel, std::move(tool), nullptr);
    panel->hide();
    card->hide();
    splitter_->insertWidget(place == cards_.end() ? -1 : splitter_->indexOf(*place), card);
    cards_.insert(place, card);
    panel->installEventFilter(this);
    card->installEventFilter(this);
    connect(panel, &QObject::destroyed, this, [this, card] { remove(card); });
}

void ToolColumn::remove(ToolCard* card) {
    std::erase(cards_, card);
    card->hide();
    card->deleteLater();
    fit();
    emit changed();
}

void ToolColumn::bringForward(QWidget* panel) {
    const auto found = std::ranges::find(cards_, panel, &ToolCard::panel);
    if (found != cards_.end())
        front_ = *found;
    fit();
}

void ToolColumn::setOneAtATime(bool one) {
    oneAtATime_ = one;
    fit();
}

int ToolColumn::leastHeight() const {
    const int forTabs = openCards().size() > 1 ? tabs_->sizeHint().height() + look::tight : 0;
    return front_ == nullptr ? 0 : front_->leastHeightAt(width()) + forTabs;
}

std::vector<ToolCard*> ToolColumn::openCards() const {
    std::vector<ToolCard*> open;
    std::ranges::copy_if(cards_, std::back_inserter(open), &ToolCard::isOpen);
    return open;
}

bool ToolColumn::eventFilter(QObject* watched, QEvent* event) {
    const bool isCard = qobject_cast<ToolCard*>(watched) != nullptr;
    if (isCard && event->type() == QEvent::LayoutRequest) {
        fit();
    } else if (!isCard && event->type() == QEvent::ShowToParent) {
        bringForward(static_cast<QWidget*>(watched));
        emit changed();
    } else if (!isCard && event->type() == QEvent::HideToParent) {
        fit();
        emit changed();
    }
    return false;
}

void ToolColumn::resizeEvent(QResizeEvent* /*event*/) {
    fit();
}

void ToolColumn::fit() {
    const std::vector<ToolCard*> open = openCards();
    if (std::ranges::find(open, front_) == open.end())
        front_ = open.empty() ? nullptr : open.front();
    int needed = -splitter_->handleWidth();
    for (const ToolCard* card : open)
        needed += card->leastHeightAt(width()) + splitter_->handleWidth();
    const bool asTabs = open.size() > 1 && (oneAtATime_ || needed > height());

    listTabs(asTabs ? open : std::vector<ToolCard*>());
    const std::vector<ToolCard*> shown = asTabs ? std::vector{front_} : open;
    for (ToolCard* card : cards_) {
        const bool isShown = std::ranges::find(shown, card) != shown.end();
        // A splitter takes no account of text that wraps.
        if (isShown)
            card->setMinimumHeight(card->leastHeightAt(width()));
        card->setVisible(isShown);
    }
    if (shown != shown_) {
        shown_ = shown;
        shareHeight();
    }
}

void ToolColumn::listTabs(const std::vector<ToolCard*>& cards) {
    const QSignalBlocker quiet(tabs_);
    const auto count = static_cast<int>(cards.size());
    while (tabs_->count() > count)
        tabs_->removeTab(0);
    while (tabs_->count() < count)
        tabs_->addTab({});
    int wordsWidth = 0;
    for (const ToolCard* card : cards)
        wordsWidth += fontMetrics().horizontalAdvance(card->tool().title) + 3 * look::roomy;
    for (int index = 0; const ToolCard* card : cards) {
        const bool hasWords = wordsWidth <= width();
        tabs_->setTabIcon(index, card->tool().icon);
        tabs_->setTabText(index, hasWords ? card->tool().title : QString());
        tabs_->setTabToolTip(index, card->tool().title);
        tabs_->setAccessibleTabName(index, card->tool().title);
        if (card == front_)
            tabs_->setCurrentIndex(index);
        ++index;
    }
    tabs_->setVisible(count > 0);
}

/// Each gets what it needs. The rest goes to those that can use it, or else to the last.
void ToolColumn::shareHeight() {
    const auto growing = static_cast<int>(std::ranges::count_if(shown_, &ToolCard::grows));
    int spare = height();
    for (const ToolCard* card : shown_)
        spare -= card->minimumHeight() + splitter_->handleWidth();
    QList<int> sizes(splitter_->count(), 0);
    for (ToolCard* card : shown_) {
        const bool takesSpare = growing > 0 ? card->grows() : card == shown_.back();
        const int index = splitter_->indexOf(card);
        sizes[index] = card->minimumHeight() + (takesSpare ? std::max(0, spare) / std::max(1, growing) : 0);
        splitter_->setStretchFactor(index, takesSpare ? 1 : 0);
    }
    splitter_->setSizes(sizes);
}

} // namespace sightline
