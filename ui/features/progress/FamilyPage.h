#pragma once

#include "data/players/Player.h"
#include "teach/progress/Week.h"
#include "ui/shell/ListPage.h"

class QPagedPaintDevice;

namespace sightline {

class WeekChooser;

using FamilyWeeks = std::vector<std::pair<Player, Week>>;

/// Every player's week, and the buttons that print it and keep everyone's work safe.
class FamilyPage : public ListPage {
    Q_OBJECT

public:
    FamilyPage(const Actions& actions, QWidget* parent);

    QDate lastDayOfWeek() const;
    void showWeeks(const FamilyWeeks& weeks);
    const FamilyWeeks& weeks() const { return weeks_; }
    WayBack wayBack() override { return byTriggering("family"); }

signals:
    void weekChosen();
    void printRequested();

private:
    WeekChooser* weekChooser_;
    QVBoxLayout* column_ = nullptr;
    FamilyWeeks weeks_;
};

/// As many to a page as fit. False if the device would not begin. Any thread may do it.
bool printWeeks(QPagedPaintDevice& device, const FamilyWeeks& weeks);

} // namespace sightline
