#pragma once

#include "data/players/Player.h"

#include <QObject>

#include <functional>
#include <memory>
#include <vector>

namespace sightline {

struct PlayerList;

/// The people who play on this computer, and which of them this window is for. A change applies at once, and
/// is written off the GUI thread. Each player has a folder, in which their games, deck and progress are kept.
class Players : public QObject {
    Q_OBJECT

public:
    /// With an empty path nothing is kept, and every player's folder is empty too. `first` is who the first
    /// player is until something has been stored: what release 1.0.0 knew of its one user.
    explicit Players(const QString& dataFolder = {}, const Player& first = {});
    ~Players() override;

    /// Those who are not removed, in the order in which they came. There is at least one.
    std::vector<Player> all() const;
    std::vector<Player> removed() const;
    Player current() const;
    /// These two also find removed players.
    std::optional<Player> find(PlayerId id) const;
    std::optional<Player> named(const QString& name) const;

    /// It may not exist yet.
    QString folderOf(PlayerId id) const;
    QString currentFolder() const { return folderOf(current().id); }
    /// What is wrong with the stored list, as a sentence; mostly empty. The players are then those of the
    /// folders.
    QString problem() const;

    /// Nothing happens if the player has been removed.
    void switchTo(PlayerId id);
    /// Without a picture they get one that nobody has.
    Expected<PlayerId, NameError> add(const QString& name, std::optional<Picture> picture = std::nullopt);
    /// The player of that name, who is made or brought back if need be.
    Expected<PlayerId, NameError> findOrAdd(const QString& name);
    std::optional<NameError> rename(PlayerId id, const QString& name);
    void setPicture(PlayerId id, Picture picture);
    void setHelp(PlayerId id, Help help);
    void setExperience(PlayerId id, Experience experience);
    /// They are not the only player.
    void remove(PlayerId id);
    void bringBack(PlayerId id);
    /// Adds someone from another computer as they are, under another id if theirs is taken.
    PlayerId admit(Player player);
    /// The one with that id.
    void replace(const Player& player);
    /// Forgets a removed player, whose folder has been deleted.
    void erase(PlayerId id);

    /// The name as it would be kept, unless it is no name or is that of a player other than `owner`.
    Expected<QString, NameError> checkName(const QString& typed, std::optional<PlayerId> owner) const;
    Picture freePicture() const;
    /// Reads the list again, and takes in whoever has a folder and is missing from it.
    void reload();
    /// Waits for what is being written.
    void flush();

signals:
    /// Anything about any player.
    void changed();
    /// Another player is the current one. changed() follows.
    void currentChanged();

private:
    struct Files;

    const PlayerList& list() const;
    void followList();
    void changePlayer(PlayerId id, const std::function<void(Player&)>& edit);

    std::unique_ptr<Files> files_;
    PlayerId current_;
};

} // namespace sightline
