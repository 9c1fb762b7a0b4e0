#pragma once

#include "ui/shell/Handlers.h"

#include <QKeySequence>
#include <QPointer>
#include <QWidget>

#include <cassert>
#include <optional>
#include <typeindex>

class QAction;
class QMenu;

namespace sightline {

struct ActionSpec {
    /// As window-wide shortcuts, keys such as Left would be lost to every list and text field.
    enum class Scope : std::uint8_t { Window, MoveField };

    ActionId id;
    QString text;
    QList<QKeySequence> keys;
    const char* icon = nullptr;
    /// For a button, where it differs from `text`.
    QString shortText;
    Scope scope = Scope::Window;
};

class Actions;

/// Brings a page back after the window's contents have been made anew.
using WayBack = std::function<void(const Actions&)>;

/// The window's actions, by id. Each is handled by the page in front, or else by the window, or is disabled.
class Actions : public QObject {
    Q_OBJECT

public:
    explicit Actions(QWidget& window);

    QAction* declare(const ActionSpec& spec);
    /// A submenu that a feature fills, or pops up.
    void declare(ActionId id, QMenu* menu) { menus_.insert_or_assign(id, menu); }
    /// These have been declared.
    QAction* operator[](ActionId id) const;
    QMenu& menu(ActionId id) const;

    Handlers& ofWindow() { return ofWindow_; }
    void setFront(Handlers* handlers);
    void giveKeysTo(QWidget& moveField) const { moveField.addActions(fieldActions_); }

    void trigger(ActionId id) const;

    /// A request is a type of its own, such as those in Requests.h. It needs no row in the table.
    template <class Request>
    void serve(std::function<void(const Request&)> run) {
        servers_.insert_or_assign(typeid(Request), [run = std::move(run)](const void* request) {
            run(*static_cast<const Request*>(request));
        });
    }
    /// Some feature serves this type.
    template <class Request>
    void request(const Request& request) const {
        assert(servers_.contains(typeid(Request)));
        servers_.at(typeid(Request))(&request);
    }

private:
    const Handler* handlerOf(ActionId id) const;
    void run(ActionId id);
    void runUnlessTriggered(ActionId id);
    void refresh();
    void refreshOne(ActionId id);

    struct Entry {
        QAction* action;
        QString toolTip;
    };

    QWidget& window_;
    std::map<ActionId, Entry> entries_;
    std::map<ActionId, QMenu*> menus_;
    std::map<std::type_index, std::function<void(const void*)>> servers_;
    QList<QAction*> fieldActions_;
    Handlers ofWindow_;
    QPointer<Handlers> front_;
    std::optional<ActionId> toggled_;
    bool refreshing_ = false;
};

WayBack byTriggering(ActionId id);

template <class Request>
WayBack byRequesting(Request request) {
    return [request = std::move(request)](const Actions& actions) { actions.request(request); };
}

} // namespace sightline
