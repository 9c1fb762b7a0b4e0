#include "ui/shell/ActionGroup.h"

#include "ui/art/Icons.h"
#include "ui/kit/Widgets.h"

#include <QActionGroup>
#include <QToolButton>

namespace sightline {

ActionGroup::ActionGroup(Workspace& shared) : QObject(&shared.window), workspace_(shared) {}

QAction* ActionGroup::add(QMenu& menu, const Spec& spec, const std::function<void()>& run) {
    auto* action = new QAction(spec.text, this);
    action->setObjectName(spec.name);
    action->setShortcuts(spec.keys);
    if (spec.icon != nullptr)
        action->setIcon(icon(spec.icon));
    action->setIconVisibleInMenu(false);
    if (!spec.shortText.isEmpty()) {
        action->setToolTip(action->iconText());
        action->setIconText(spec.shortText);
    }
    connect(action, &QAction::triggered, this, run);
    menu.addAction(action);
    return action;
}

QAction* ActionGroup::addForGame(QMenu& menu, const Spec& spec, const std::function<void()>& run,
                                 std::function<bool()> possible) {
    QAction* action = add(menu, spec, run);
    const auto enable = [this, action, possible = std::move(possible)] {
        action->setEnabled(workspace_.pages.showsGame() && (!possible || possible()));
    };
    connect(&match(), &Match::changed, action, enable);
    connect(&workspace_.pages, &Pages::currentChanged, action, enable);
    enable();
    return action;
}

void ActionGroup::barInSharedGames(QAction* action) {
    const auto bar = [this, action] {
        if (!match().isRefereed())
            return;
        if (action->isChecked()) {
            action->setEnabled(true);
            action->trigger();
        }
        action->setEnabled(false);
    };
    connect(&match(), &Match::changed, action, bar);
    connect(&workspace_.pages, &Pages::currentChanged, action, bar);
}

void ActionGroup::addButton(QAction* action, Qt::ToolButtonStyle style, std::function<bool()> wanted) {
    QToolButton* button = flatButton(&workspace_.gamePage, action);
    button->setToolButtonStyle(style);
    workspace_.gamePage.addPanel(button, GamePage::Place::BesideMoveField);
    button->setVisible(wanted());
    connect(&match(), &Match::changed, button,
            [button, wanted = std::move(wanted)] { button->setVisible(wanted()); });
}

QAction* ActionGroup::addSwitch(QMenu& menu, const Spec& spec, bool Preferences::*preference) {
    Settings& settings = workspace_.settings;
    QAction* action = add(menu, spec, [&settings, preference] {
        settings.change(
            [preference](Preferences& preferences) { preferences.*preference = !(preferences.*preference); });
    });
    action->setCheckable(true);
    const auto show = [&settings, action, preference] { action->setChecked((*settings).*preference); };
    connect(&settings, &Settings::changed, action, show);
    show();
    return action;
}

void ActionGroup::addChoices(QMenu& menu, const char* name, const QStringList& texts,
                             const std::function<int(const Preferences&)>& get,
                             const std::function<void(Preferences&, int)>& set) {
    Settings& settings = workspace_.settings;
    auto* group = new QActionGroup(this);
    group->setObjectName(name);
    for (int index = 0; index < texts.size(); ++index) {
        QAction* action = group->addAction(texts[index]);
        action->setCheckable(true);
        connect(action, &QAction::triggered, this, [&settings, set, index] {
            settings.change([&](Preferences& preferences) { set(preferences, index); });
        });
    }
    menu.addActions(group->actions());
    const auto show = [&settings, group, get] { group->actions().at(get(*settings))->setChecked(true); };
    connect(&settings, &Settings::changed, group, show);
    show();
}

} // namespace sightline
