#include "ui/shell/Actions.h"

#include "data/platform/Desktop.h"
#include "ui/art/Icons.h"

#include <QAction>
#include <QScopedValueRollback>
#include <QWidget>

namespace sightline {

Actions::Actions(QWidget& window) : window_(window) {
    connect(&ofWindow_, &Handlers::bound, this, &Actions::refreshOne);
    connect(&ofWindow_, &Handlers::changed, this, &Actions::refresh);
}

QAction* Actions::declare(const ActionSpec& spec) {
    assert(!entries_.contains(spec.id));
    auto* action = new QAction(spec.text, &window_);
    action->setObjectName(spec.id.name());
    QList<QKeySequence> keys;
    for (const QKeySequence& key : spec.keys)
        keys << freeOfSystemKeys(key);
    action->setShortcuts(keys);
    action->setEnabled(false);
    action->setIconVisibleInMenu(false);
    if (spec.icon != nullptr)
        action->setIcon(icon(spec.icon));
    const QString toolTip = action->iconText().section(u'\t', 0, 0).remove(u'…');
    action->setIconText(spec.shortText.isEmpty() ? toolTip : spec.shortText);
    action->setToolTip(toolTip);
    if (spec.scope == ActionSpec::Scope::MoveField) {
        action->setShortcutContext(Qt::WidgetShortcut);
        fieldActions_ << action;
    } else if (!spec.keys.empty()) {
        window_.addAction(action); // so that its keys work while the menus are hidden
    }
    connect(action, &QAction::triggered, this, [this, id = spec.id] { run(id); });
    connect(action, &QAction::toggled, this, [this, id = spec.id] { runUnlessTriggered(id); });
    entries_.emplace(spec.id, Entry{action, toolTip});
    return action;
}

QAction* Actions::operator[](ActionId id) const {
    assert(entries_.contains(id));
    return entries_.at(id).action;
}

QMenu& Actions::menu(ActionId id) const {
    assert(menus_.contains(id));
    return *menus_.at(id);
}

void Actions::setFront(Handlers* handlers) {
    if (front_)
        front_->disconnect(this);
    front_ = handlers;
    if (front_) {
        connect(front_, &Handlers::bound, this, &Actions::refreshOne);
        connect(front_, &Handlers::changed, this, &Actions::refresh);
    }
    refresh();
}

void Actions::trigger(ActionId id) const {
    (*this)[id]->trigger();
}

WayBack byTriggering(ActionId id) {
    return [id](const Actions& actions) { actions.trigger(id); };
}

const Handler* Actions::handlerOf(ActionId id) const {
    const Handler* ofPage = front_ ? front_->find(id) : nullptr;
    return ofPage != nullptr ? ofPage : ofWindow_.find(id);
}

/// A screen reader toggles a button without triggering its action.
void Actions::runUnlessTriggered(ActionId id) {
    if (refreshing_)
        return;
    toggled_ = id;
    const auto runIfStillWaiting = [this] {
        if (toggled_)
            run(*toggled_);
    };
    QMetaObject::invokeMethod(this, runIfStillWaiting, Qt::QueuedConnection);
}

void Actions::run(ActionId id) {
    toggled_.reset();
    if (const Handler* handler = handlerOf(id)) {
        const auto runIt = handler->run; // a copy, because it may close the page that holds it
        runIt();
    }
    refresh();
}

void Actions::refresh() {
    for (const auto& entry : entries_)
        refreshOne(entry.first);
}

void Actions::refreshOne(ActionId id) {
    assert(entries_.contains(id));
    const auto& [action, usualToolTip] = entries_.at(id);
    const QScopedValueRollback refreshing(refreshing_, true);
    const Handler none;
    const Handler* found = handlerOf(id);
    const Handler& handler = found != nullptr ? *found : none;
    action->setEnabled(handler.run && (!handler.possible || handler.possible()));
    action->setCheckable(static_cast<bool>(handler.checked));
    action->setChecked(handler.checked && handler.checked());
    action->setToolTip(handler.toolTip ? handler.toolTip() : usualToolTip);
}

} // namespace sightline
