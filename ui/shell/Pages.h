#pragma once

#include "ui/shell/Page.h"

#include <QStackedWidget>

namespace sightline {

/// The window shows one page at a time: a tab's, or one that belongs to a place on the rail.
class Pages : public QStackedWidget {
    Q_OBJECT

public:
    Pages(Actions& actions, QWidget* parent);

    /// `place` is the action of the rail's button that should light up.
    void showPage(Page* page, ActionId place);
    void showTabs();
    /// Makes this the tabs' page, and shows it if the tabs are shown.
    void setTab(Page* page);

    /// None only while the window is being built or taken down.
    Page* front() const { return static_cast<Page*>(currentWidget()); }
    bool showsTabs() const { return showsTabs_; }
    ActionId place() const { return place_; }

signals:
    void frontChanged();

private:
    void bringForward(Page* page);

    Actions& actions_;
    QPointer<Page> tab_;
    ActionId place_ = "play";
    bool showsTabs_ = true;
};

} // namespace sightline
