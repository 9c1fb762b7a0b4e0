#include "ui/shell/Feature.h"

#include <QActionGroup>
#include <QMenu>

namespace sightline {

void Feature::bindPlace(ActionId place, std::function<void()> show) {
    bind(place,
         {.run = std::move(show), .checked = [this, place] { return workspace_.pages.place() == place; }});
}

void Feature::bindSwitch(ActionId id, bool Preferences::*preference, std::function<bool()> possible) {
    Settings& settings = workspace_.settings;
    const auto toggle = [preference](Preferences& preferences) {
        preferences.*preference = !(preferences.*preference);
    };
    bind(id, {.run = [&settings, toggle] { settings.change(toggle); },
              .possible = std::move(possible),
              .checked = [&settings, preference] { return (*settings).*preference; }});
}

void Feature::addChoices(ActionId menu, const QStringList& texts,
                         const std::function<int(const Preferences&)>& get,
                         const std::function<void(Preferences&, int)>& set) {
    Settings& settings = workspace_.settings;
    auto* group = new QActionGroup(this);
    group->setObjectName(menu.name());
    for (int index = 0; index < texts.size(); ++index) {
        QAction* action = group->addAction(texts[index]);
        action->setCheckable(true);
        connect(action, &QAction::triggered, this, [&settings, set, index] {
            settings.change([&](Preferences& preferences) { set(preferences, index); });
        });
    }
    workspace_.actions.menu(menu).addActions(group->actions());
    const auto show = [&settings, group, get] { group->actions().at(get(*settings))->setChecked(true); };
    connect(&settings, &Settings::changed, group, show);
    show();
}

} // namespace sightline
