#pragma once

#include "ui/shell/Actions.h"

#include <QWidget>

#include <optional>

namespace sightline {

class MessageLine;

/// Whatever fills the window beside the rail. While it is in front, its handlers answer the actions.
class Page : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    Handlers& handlers() { return handlers_; }
    /// Where the page speaks, if it has a place for that.
    virtual MessageLine* messageLine() const { return nullptr; }
    /// What opens this page again, as it is now, in the window that a new language or text size makes.
    /// Without it, the page's place is opened.
    virtual WayBack wayBack() { return {}; }

signals:
    /// The user is done with it, and goes back to the tabs.
    void closed();

private:
    Handlers handlers_;
};

} // namespace sightline
