#pragma once

#include "data/players/PlayerFolders.h"
#include "data/players/Players.h"
#include "tests/storage/Stores.h"
#include "tests/support/Chess.h"

#include <QDir>

#include <map>

namespace sightline::test {

/// One window's list of players and all its other stores, for the model test.
class Progressing {
public:
    /// What must be kept: words in the files of these paths, and players.
    struct Entered {
        std::multimap<QString, QString> words;
        std::vector<PlayerId> players;

        void takeFrom(Entered& other) {
            words.merge(other.words);
            players.insert(players.end(), other.players.begin(), other.players.end());
            other.players.clear();
        }
    };

    /// Two windows spell the folder differently, so that they share only the disk.
    explicit Progressing(const QString& dataFolder) : players_(dataFolder) {}

    /// Adds the player if this window does not know the name.
    PlayerId switchTo(const QString& name, Entered& entered) {
        const PlayerId id = *players_.findOrAdd(name);
        players_.switchTo(id);
        entered.players.push_back(id);
        open_.clear();
        return id;
    }
    PlayerId current() const { return players_.current().id; }

    void enter(const StoreKind& kind, const QString& word, Entered& entered) {
        if (kind.fileName == std::string(PlayerList::fileName)) {
            entered.players.push_back(*players_.add(word));
            return;
        }
        const QString folder = players_.currentFolder();
        const QString path = folder + u'/' + kind.fileName;
        if (!open_.contains(path))
            open_[path] = kind.open(folder);
        if (open_[path](word))
            entered.words.emplace(QDir::cleanPath(path), word);
    }

    /// These two name something that is wrong, if anything is. This one is for a window that has just
    /// started.
    QString problemWithPlayers(const Entered& promised) const {
        for (const PlayerId id : promised.players)
            if (!players_.find(id))
                return "a player is lost";
        for (const Player& player : players_.all())
            if (players_.named(player.label())->id != player.id)
                return "two players are called " + player.label();
        return {};
    }
    static QString problemWithWords(const Entered& promised) {
        QString read;
        QByteArray bytes;
        for (const auto& [path, word] : promised.words) {
            if (std::exchange(read, path) != path)
                bytes = storedBytes(path);
            const qsizetype times = bytes.count('"' + word.toUtf8() + '"');
            if (times == 0 || (times > 1 && (path.endsWith("rating.json") || path.endsWith("/log"))))
                return QString("%1 is %2 times in %3").arg(word).arg(times).arg(path);
        }
        return {};
    }

private:
    Players players_;
    std::map<QString, StoreKind::Enter> open_;
};

} // namespace sightline::test
