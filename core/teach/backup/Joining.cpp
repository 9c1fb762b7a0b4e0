#include "teach/backup/Joining.h"

#include "chess/notation/Text.h"
#include "chess/pgn/Merge.h"
#include "chess/pgn/PgnWriter.h"
#include "data/players/SavedFiles.h"
#include "data/storage/FileLock.h"
#include "data/storage/GameFile.h"
#include "data/storage/PgnFile.h"
#include "data/storage/StoreFormat.h"
#include "data/storage/StoredLog.h"
#include "play/match/RatedResult.h"
#include "teach/coach/Deck.h"
#include "teach/progress/SeasonStore.h"
#include "teach/puzzles/PuzzleProgress.h"
#include "teach/repertoire/RepertoireChoices.h"
#include "teach/study/HandIn.h"
#include "teach/training/Logbook.h"
#include "teach/training/Treasures.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>

#include <set>

namespace sightline {
namespace {

/// Who played it, when and from where, with no moves.
GameRecord headOfGame(const GameRecord& record) {
    GameRecord head{GameTree(record.tree.start())};
    for (const char* name : {"White", "Black", "Date", "Site", "Link", "Round"})
        head.tags.set(name, record.tags.value(name));
    return head;
}

/// The same for a game with and without its notes.
std::string identityOfGame(const GameRecord& record) {
    GameRecord bare = headOfGame(record);
    bare.result = record.result;
    NodeId end = NodeId::Root;
    for (const NodeId id : record.tree.mainLine())
        end = bare.tree.add(end, record.tree[id].move);
    return pgnOf(bare);
}

GameTree withNotesOf(const GameRecord& other, GameTree own) {
    mergeInto(own, NodeId::Root, other.tree, NodeId::Root, MainLineMay::NotGrow);
    return own;
}

/// The games of two files that the other does not have letter for letter. A game played twice counts twice.
std::pair<std::vector<std::size_t>, std::vector<std::size_t>> gamesNotShared(const PgnFile& ours,
                                                                             const PgnFile& theirs) {
    std::multimap<std::string_view, std::size_t> unmatched;
    for (std::size_t index = 0; index < ours.games().size(); ++index)
        unmatched.emplace(trimmed(ours.textOf(index)), index);
    std::pair<std::vector<std::size_t>, std::vector<std::size_t>> left;
    for (std::size_t index = 0; index < theirs.games().size(); ++index)
        if (!unmatched.extract(trimmed(theirs.textOf(index))))
            left.second.push_back(index);
    for (const auto& entry : unmatched)
        left.first.push_back(entry.second);
    return left;
}

/// What joining two files of games comes to.
struct GamesToJoin {
    /// New texts for some of ours.
    std::map<std::size_t, std::string> enriched;
    std::string added;
    bool hasDamaged = false;

    GamesToJoin(const PgnFile& ours, const PgnFile& theirs) {
        const auto [onlyOurs, onlyTheirs] = gamesNotShared(ours, theirs);
        std::multimap<std::string, std::size_t> byIdentity;
        for (const std::size_t index : onlyOurs)
            if (ours.games()[index].whole)
                byIdentity.emplace(identityOfGame(ours.record(index)), index);
        for (const std::size_t index : onlyTheirs) {
            if (!theirs.games()[index].error.empty()) {
                hasDamaged = true;
                continue;
            }
            const GameRecord other = theirs.record(index);
            const auto twin = byIdentity.extract(identityOfGame(other));
            if (!twin) {
                added.append(trimmed(theirs.textOf(index))).append("\n\n");
                continue;
            }
            const GameRecord own = ours.record(twin.mapped());
            GameRecord both = own;
            both.tree = withNotesOf(other, own.tree);
            if (both.tree != own.tree)
                enriched[twin.mapped()] = trimmed(pgnOf(both));
        }
    }

    std::string enrichedText(const PgnFile& ours) const {
        std::string text;
        std::size_t copied = 0;
        for (const auto& [index, game] : enriched) {
            const TextSpan span = ours.games()[index].span;
            text.append(ours.bytes(), copied, span.begin - copied).append(game);
            copied = span.end;
        }
        return text.append(ours.bytes(), copied);
    }
};

/// A card is known by its position, a rated game by its id, and anything else by all that it holds.
QByteArray identityOfEntry(const QJsonValue& entry) {
    for (const char* key : {"id", "fen"})
        if (entry[key].isString())
            return entry[key].toString().toUtf8();
    return QJsonDocument(QJsonArray{entry}).toJson(QJsonDocument::Compact);
}

QJsonArray joinedEntries(const QJsonArray& first, const QJsonArray& second) {
    std::vector<QJsonValue> entries(first.begin(), first.end());
    std::map<QByteArray, std::size_t> places;
    for (std::size_t place = 0; place < entries.size(); ++place)
        places.emplace(identityOfEntry(entries[place]), place);
    for (const QJsonValue entry : second) {
        const auto known = places.find(identityOfEntry(entry));
        if (known == places.end())
            entries.push_back(entry);
        else if (entry["serial"].toInt() > entries[known->second]["serial"].toInt())
            entries[known->second] = entry; // homework that has got further
    }
    // A rating is worked out from its games in order.
    std::ranges::stable_sort(entries, {}, [](const QJsonValue& entry) { return entry["day"].toString(); });
    QJsonArray joined;
    std::ranges::copy(entries, std::back_inserter(joined));
    return joined;
}

/// Whether it names a file that is gone, and the other names one too.
bool isLostFor(const QJsonValue& own, const QJsonValue& other) {
    const QFileInfo file(own.toString());
    return file.isAbsolute() && !file.exists() && QFileInfo(other.toString()).isAbsolute();
}

QJsonObject joinedFields(QJsonObject first, const QJsonObject& second, const QString& parent = {}) {
    for (auto field = second.begin(); field != second.end(); ++field) {
        const QString key = field.key();
        const QJsonValue own = first.value(key);
        const QJsonValue other = *field;
        const bool isBestSoFar = parent == "stars" || parent == "endgames" || key == "bestStreak";
        const bool isTally = key == "total" || parent == "themes";
        if (own.isUndefined() || own == "" || isLostFor(own, other) ||
            (isBestSoFar && other.toDouble() > own.toDouble()))
            first[key] = other;
        else if (own.isObject() && other.isObject())
            first[key] = joinedFields(own.toObject(), other.toObject(), key);
        else if (own.isArray() && other.isArray() && !isTally)
            first[key] = joinedEntries(own.toArray(), other.toArray());
    }
    return first;
}

/// Whether it would still be read, if it is one of these stores.
template <class... Stores>
bool isSoundAs(const QString& name, const QJsonObject& json) {
    return ((name != Stores::fileName || Stores::fromJson(json)) && ...);
}

} // namespace

bool holdsAllOf(const QString& path, const QByteArray& theirs) {
    Progress unwatched;
    auto bytes = readFile(path, unwatched);
    if (!bytes)
        return false;
    if (*bytes == theirs.toStdString())
        return true;
    const PgnFile own(std::move(*bytes), unwatched);
    const PgnFile other(theirs.toStdString(), unwatched);
    const auto [onlyOurs, onlyTheirs] = gamesNotShared(own, other);
    std::multimap<std::string, std::size_t> byHead;
    for (const std::size_t index : onlyOurs)
        byHead.emplace(pgnOf(headOfGame(own.record(index))), index);
    for (const std::size_t index : onlyTheirs) {
        const GameRecord game = other.record(index);
        const auto [first, last] = byHead.equal_range(pgnOf(headOfGame(game)));
        const auto grown = std::find_if(first, last, [&](const auto& entry) {
            const GameRecord later = own.record(entry.second);
            const bool endsAlike = game.result == Result::Unknown || game.result == later.result;
            return endsAlike && withNotesOf(game, later.tree) == later.tree;
        });
        if (grown == last || !other.games()[index].error.empty())
            return false;
        byHead.erase(grown);
    }
    return !other.games().empty();
}

Expected<Joined, FileError> joinGames(const QString& path, const QByteArray& theirs) {
    Progress unwatched;
    auto lock = lockFile(path, unwatched);
    auto bytes = lock ? readFile(path, unwatched) : lock.error();
    if (!bytes)
        return bytes.error();
    const PgnFile own(std::move(*bytes), unwatched);
    const PgnFile other(theirs.toStdString(), unwatched);
    if (own.encoding().isWide() || other.encoding().isWide() || other.games().empty())
        return Joined::Apart;
    const GamesToJoin games(own, other);
    if (const auto error = games.enriched.empty() ? std::nullopt : writeFile(path, games.enrichedText(own)))
        return *error;
    lock->reset();
    if (!games.added.empty())
        if (const auto put = putGame({.place = {path}, .pgn = games.added, .own = true}, unwatched); !put)
            return put.error();
    if (games.hasDamaged)
        return Joined::Apart;
    return games.enriched.empty() && games.added.empty() ? Joined::Unchanged : Joined::Added;
}

Expected<Joined, FileError> joinLog(const QString& path, const QByteArray& theirs) {
    const auto own = StoredLog::read(path);
    if (!own)
        return FileError{FileError::Kind::Unreadable, own.error()};
    std::multiset<QByteArray> known;
    for (const QJsonObject& entry : *own)
        known.insert(QJsonDocument(entry).toJson(QJsonDocument::Compact));
    StoredLog::Entries lacking;
    for (const QByteArray& line : theirs.split('\n'))
        if (const auto entry = QJsonDocument::fromJson(line);
            entry.isObject() && !known.extract(entry.toJson(QJsonDocument::Compact)))
            lacking.push_back(entry.object());
    if (const auto problem = StoredLog::append(path, lacking))
        return FileError{FileError::Kind::Unwritable, *problem};
    return lacking.empty() ? Joined::Unchanged : Joined::Added;
}

Expected<Joined, FileError> joinStore(const QString& path, const QByteArray& theirs, Prefer prefer) {
    Progress unwatched;
    const auto lock = lockFile(path, unwatched);
    const auto bytes = lock ? readFile(path, unwatched) : lock.error();
    if (!bytes)
        return bytes.error();
    const QJsonObject own = QJsonDocument::fromJson(QByteArray::fromStdString(*bytes)).object();
    const QJsonObject other = QJsonDocument::fromJson(theirs).object();
    if (own.isEmpty() || own["version"] != other["version"])
        return Joined::Apart;
    // Two puzzle ratings cannot be added up. The one that rests on more puzzles stays.
    const bool theirsLeads = prefer == Prefer::Theirs || other["total"][0].toInt() > own["total"][0].toInt();
    QJsonObject both = theirsLeads ? joinedFields(other, own) : joinedFields(own, other);
    both.insert(writesKey, own[writesKey]); // a lower count would make it look like an older copy
    if (both == own)
        return Joined::Unchanged;
    if (!isSoundAs<Deck, HomeworkBook, TreasureChest, Logbook, PuzzleProgress, RatedGames, RepertoireChoices,
                   SavedFiles, SeasonChoice>(QFileInfo(path).fileName(), both))
        return Joined::Apart;
    if (const auto error = writeFile(path, QJsonDocument(both).toJson().toStdString()))
        return *error;
    return Joined::Added;
}

} // namespace sightline
