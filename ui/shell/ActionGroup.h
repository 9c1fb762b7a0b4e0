#pragma once

#include "ui/shell/Workspace.h"

#include <QAction>
#include <QMenu>

namespace sightline {

/// The actions on one subject. Each has an object name, by which the toolbar and tests find it.
class ActionGroup : public QObject {
    Q_OBJECT

public:
    explicit ActionGroup(Workspace& shared);

protected:
    struct Spec {
        const char* name;
        QString text;
        QList<QKeySequence> keys;
        const char* icon = nullptr;
        /// For the toolbar, where it differs from `text`.
        QString shortText;
    };

    /// An action that works on every page.
    QAction* add(QMenu& menu, const Spec& spec, const std::function<void()>& run);
    /// An action on the game: enabled while the game's page is shown and `possible` holds.
    QAction* addForGame(QMenu& menu, const Spec& spec, const std::function<void()>& run,
                        std::function<bool()> possible = {});

    /// Switches an action off for as long as the game is shared with another computer.
    void barInSharedGames(QAction* action);
    /// A button for the action beside the move field, shown while `wanted` holds.
    void addButton(QAction* action, Qt::ToolButtonStyle style, std::function<bool()> wanted);

    /// A tick that shows and sets a preference.
    QAction* addSwitch(QMenu& menu, const Spec& spec, bool Preferences::*preference);

    /// One entry for each value of an enumerated preference, in the enum's order. `field` picks it out.
    template <class Field>
    void addChoices(QMenu& menu, const char* name, const QStringList& texts, Field field) {
        using Choice = std::remove_cvref_t<std::invoke_result_t<Field, Preferences&>>;
        addChoices(
            menu, name, texts,
            [field](Preferences preferences) { return static_cast<int>(field(preferences)); },
            [field](Preferences& preferences, int index) {
                field(preferences) = static_cast<Choice>(index);
            });
    }

    Workspace& workspace() const { return workspace_; }
    Match& match() const { return workspace_.match(); }
    Game& game() const { return workspace_.game(); }

private:
    void addChoices(QMenu& menu, const char* name, const QStringList& texts,
                    const std::function<int(const Preferences&)>& get,
                    const std::function<void(Preferences&, int)>& set);

    Workspace& workspace_;
};

} // namespace sightline
