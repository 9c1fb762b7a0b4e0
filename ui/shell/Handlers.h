#pragma once

#include "ui/shell/ActionId.h"

#include <QObject>

#include <functional>
#include <map>

namespace sightline {

/// What an action does, and how it looks now. Only `run` is needed.
struct Handler {
    std::function<void()> run;
    std::function<bool()> possible;
    std::function<bool()> checked;
    std::function<QString()> toolTip;
};

/// The actions that one page, or the window, answers to.
class Handlers : public QObject {
    Q_OBJECT

public:
    /// It replaces an earlier one for the same action.
    void bind(ActionId id, Handler handler) {
        handlers_.insert_or_assign(id, std::move(handler));
        emit bound(id);
    }
    const Handler* find(ActionId id) const {
        const auto found = handlers_.find(id);
        return found == handlers_.end() ? nullptr : &found->second;
    }
    /// Has the actions ask their handlers again.
    void refresh() { emit changed(); }

signals:
    void bound(sightline::ActionId id);
    void changed();

private:
    std::map<ActionId, Handler> handlers_;
};

} // namespace sightline
