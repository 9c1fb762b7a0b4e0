#pragma once

#include "ui/shell/Workspace.h"

namespace sightline {

/// What a feature does for the whole window: the actions that work on every page, and the pages of its
/// places.
class Feature : public QObject {
    Q_OBJECT

public:
    explicit Feature(Workspace& workspace) : workspace_(workspace) {}

protected:
    void bind(ActionId id, Handler handler) { workspace_.actions.ofWindow().bind(id, std::move(handler)); }
    /// A button on the rail. It is lit while a page of that place is in front.
    void bindPlace(ActionId place, std::function<void()> show);
    /// A tick that shows and sets a preference.
    void bindSwitch(ActionId id, bool Preferences::*preference, std::function<bool()> possible = {});
    /// Fills a submenu with one entry for each value of an enumerated preference, in the enum's order.
    template <class Field>
    void addChoices(ActionId menu, const QStringList& texts, Field field) {
        using Choice = std::remove_cvref_t<std::invoke_result_t<Field, Preferences&>>;
        addChoices(
            menu, texts, [field](Preferences preferences) { return static_cast<int>(field(preferences)); },
            [field](Preferences& preferences, int index) {
                field(preferences) = static_cast<Choice>(index);
            });
    }

    Workspace& workspace() const { return workspace_; }

private:
    void addChoices(ActionId menu, const QStringList& texts,
                    const std::function<int(const Preferences&)>& get,
                    const std::function<void(Preferences&, int)>& set);

    Workspace& workspace_;
};

} // namespace sightline
