#pragma once

#include "ui/shell/Handlers.h"

#include <QKeySequence>
#include <QPointer>
#include <QWidget>

#include <any>
#include <cassert>
#include <optional>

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

/// An action with an argument, kept for later.
struct Request {
    ActionId id;
    std::any argument;
};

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

    /// For an action with an argument, such as the cards to practise. It needs no row in the table.
    template <class Argument>
    void serve(ActionId id, std::function<void(const Argument&)> run) {
        servers_.insert_or_assign(id, [run = std::move(run)](const std::any& argument) {
            assert(argument.type() == typeid(Argument));
            run(std::any_cast<const Argument&>(argument));
        });
    }
    /// Without an argument this triggers the action.
    void request(const Request& request) const;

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
    std::map<ActionId, std::function<void(const std::any&)>> servers_;
    QList<QAction*> fieldActions_;
    Handlers ofWindow_;
    QPointer<Handlers> front_;
    std::optional<ActionId> toggled_;
    bool refreshing_ = false;
};

} // namespace sightline
