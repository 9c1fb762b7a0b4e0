#include "teach/progress/Season.h"

#include "chess/notation/Fen.h"
#include "chess/notation/MoveWriter.h"
#include "chess/notation/Phrase.h"
#include "data/collection/Collection.h"
#include "data/collection/PgnScan.h"
#include "data/famous/Openings.h"
#include "data/players/MyGames.h"
#include "data/text/QtText.h"
#include "data/text/SearchText.h"
#include "play/document/PlayerFiles.h"
#include "play/match/Lineup.h"
#include "teach/progress/SeasonCache.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QFileInfo>

#include <algorithm>
#include <map>
#include <unordered_map>

namespace sightline {
namespace {

/// Case, accents and spacing differ from one export to the next.
QString formOfName(const QString& name) {
    return searchForm(name).simplified();
}

/// Up to release 1.1.0 it was named by its level.
bool isOurEngine(std::string_view name) {
    return name.ends_with(" (Sightline)") || name.starts_with("Sightline (");
}

/// Whoever played our engine without giving a name is the player.
QString nameIn(const ListedGame& game, Color side) {
    return qt(game.player(side).empty() && isOurEngine(game.player(!side)) ? phrase("Me")
                                                                           : std::string(game.player(side)));
}

/// The forms of the names in a file, each worked out once.
class NameForms {
public:
    const QString& of(const ListedGame& game, Color side) {
        const std::string_view name = game.player(side);
        if (name.empty())
            return isOurEngine(game.player(!side)) ? me_ : none_;
        const auto [entry, isNew] = forms_.try_emplace(name);
        if (isNew && !isOurEngine(name))
            entry->second = formOfName(qt(name));
        return entry->second;
    }

private:
    QString none_;
    QString me_ = formOfName(qt(phrase("Me")));
    std::unordered_map<std::string_view, QString> forms_;
};

/// The commonest first, but for `chosen`, which leads.
std::vector<Season::Name> namesIn(const GameSet& file, NameForms& forms, const QString& chosen) {
    std::map<QString, Season::Name> byForm;
    for (GameNumber number = 0; number < file.size(); ++number) {
        for (const Color side : bothColors) {
            const QString& form = forms.of(file[number], side);
            if (!form.isEmpty() && byForm[form].games++ == 0)
                byForm[form].text = nameIn(file[number], side);
        }
    }
    const auto first = byForm.extract(formOfName(chosen));
    std::vector<Season::Name> names;
    names.reserve(byForm.size() + 1);
    for (const auto& entry : byForm)
        names.push_back(entry.second);
    std::ranges::stable_sort(names, std::greater(), &Season::Name::games);
    if (first)
        names.insert(names.begin(), first.mapped());
    names.resize(std::min(names.size(), Season::mostNamesOffered));
    return names;
}

QString idOf(const GameTree& tree, Color side) {
    std::string text = (side == Color::White ? "w " : "b ") + fenOf(tree.start());
    for (const NodeId id : tree.mainLine())
        text += ' ' + uciOf(tree[id].move, Variant::Chess960);
    const QByteArray hash =
        QCryptographicHash::hash(QByteArray::fromStdString(text), QCryptographicHash::Sha256);
    return QString::fromLatin1(hash.left(12).toHex());
}

QString openingOf(const GameTree& tree) {
    const Opening* opening = Openings::installed().of(tree, tree.endOfLine(NodeId::Root));
    return opening == nullptr ? QString() : opening->name.section(u':', 0, 0);
}

/// One run of Season::read.
class SeasonReader {
    Q_DECLARE_TR_FUNCTIONS(SeasonReader)

public:
    SeasonReader(const SeasonOrder& order, Progress& progress)
        : order_(order), progress_(progress), reports_(order.playerFolder), reviewed_(reports_.ids()),
          cache_(order.playerFolder, order.cacheFolder) {}

    std::optional<Season> run() {
        if (!order_.playerFolder.isEmpty())
            addOwnFile(myGamesPath(order_.playerFolder), order_.playerName, true);
        for (const OnlineAccount& account : order_.choice.accounts)
            addOwnFile(fetchedGamesPath(order_.playerFolder, account), account.name(), false);
        if (!order_.choice.path.isEmpty())
            addChosenFile();
        if (progress_.cancelled())
            return std::nullopt;
        if (isCacheOutdated_ || cache_.size() != season_.games.size())
            cache_.write(season_);
        dropGamesThatDoNotCount();
        sortGames();
        return std::move(season_);
    }

private:
    void addOwnFile(const QString& path, const QString& name, bool isMyGames) {
        if (QFileInfo(path).size() > 0 && addSource(path))
            addGames(name, isMyGames);
    }

    void addChosenFile() {
        if (!addSource(order_.choice.path))
            return;
        season_.names = namesIn(season_.sources.back().file, forms_, order_.choice.name);
        if (season_.names.empty())
            complain(order_.choice.path, tr("None of its games names its players"));
        else
            addGames(season_.names.front().text, false);
    }

    bool addSource(const QString& path) {
        Collection collection(path, order_.cacheFolder, rememberedEncoding(path, order_.playerFolder));
        const auto error = collection.load(progress_, usualThreads());
        const GameSet file = collection.games();
        if (error)
            return complain(path, error->message);
        if (file.size() == 0 && collection.fileProblem())
            return complain(path, qt(collection.fileProblem()->message));
        if (file.size() > Season::mostGames)
            return complain(
                path, qt(phrase("A season may have at most %1 games. Filter the file, and export your own",
                                std::to_string(Season::mostGames))));
        season_.sources.push_back({path, file});
        return true;
    }

    /// Always false.
    bool complain(const QString& path, const QString& cause) {
        season_.problems << tr("Cannot open %1: %2.").arg(QFileInfo(path).fileName(), cause);
        return false;
    }

    /// In My games, whoever played our engine is the player, whatever they were called then.
    std::optional<Color> sideIn(const ListedGame& game, const QString& form, bool isMyGames) {
        // Most games spell it as the one before, and the opponent's name then needs no form.
        const bool isWhite = game.player(Color::White) == spelling_;
        if (!spelling_.empty() && isWhite != (game.player(Color::Black) == spelling_))
            return isWhite ? Color::White : Color::Black;
        const auto isTheirs = [&](Color side) {
            return (!form.isEmpty() && forms_.of(game, side) == form) ||
                   (isMyGames && isOurEngine(game.player(!side)));
        };
        if (isTheirs(Color::White) == isTheirs(Color::Black))
            return std::nullopt;
        const Color side = isTheirs(Color::White) ? Color::White : Color::Black;
        if (forms_.of(game, side) == form && !form.isEmpty())
            spelling_ = game.player(side);
        return side;
    }

    void addGames(const QString& name, bool isMyGames) {
        const auto& [path, file] = season_.sources.back();
        const QString form = formOfName(name);
        spelling_ = {};
        season_.games.reserve(season_.games.size() + file.size());
        for (GameNumber number = 0; number < file.size() && !progress_.cancelled(); ++number) {
            progress_.report(number, file.size());
            const ListedGame listed = file[number];
            const auto side = sideIn(listed, form, isMyGames);
            if (!side)
                continue;
            if (listed.row.error != NameId::None) {
                ++season_.faulty;
                continue;
            }
            const int rating = listed.row.ratings[*side];
            SeasonGame game{season_.sources.size() - 1, number,          *side,
                            listed.row.result,          listed.row.date, rating > 0 ? rating : order_.rating,
                            qt(listed.player(!*side))};
            if (!complete(game, listed.row)) {
                complain(path, changedWhileOpen().message);
                return;
            }
            season_.games.push_back(std::move(game));
        }
    }

    /// With its facts and its report. False if the file has changed.
    bool complete(SeasonGame& game, const GameRow& row) {
        if (!cache_.recall(row, game)) {
            const auto record = season_.recordOf(game);
            if (!record)
                return false;
            game.facts = GameFacts::of(*record, game.side);
            isCacheOutdated_ = true;
        }
        // A report without swings is made again by the next review.
        if (game.report.has_value() != reviewed_.contains(game.facts.id) ||
            (game.report && !game.report->swings)) {
            const auto stored = reports_.report(game.facts.id);
            game.report = stored ? std::optional(stored->report) : std::nullopt;
            isCacheOutdated_ = true;
        }
        return true;
    }

    /// The chosen file may be an export of games that were also fetched.
    void dropGamesThatDoNotCount() {
        QHash<std::pair<QString, QString>, std::size_t> firstSources;
        std::erase_if(season_.games, [&](const SeasonGame& game) {
            const std::pair identity(game.facts.id, game.opponent);
            if (game.source + 1 < season_.sources.size() && !firstSources.contains(identity))
                firstSources.insert(identity, game.source);
            return game.facts.swapped || firstSources.value(identity, game.source) != game.source;
        });
    }

    /// Of one day's games, the later in their file come first.
    void sortGames() {
        std::ranges::reverse(season_.games);
        if (!std::ranges::is_sorted(season_.games, std::greater(), &SeasonGame::date))
            std::ranges::stable_sort(season_.games, std::greater(), &SeasonGame::date);
    }

    const SeasonOrder& order_;
    Progress& progress_;
    ReportStore reports_;
    QSet<QString> reviewed_;
    SeasonCache cache_;
    bool isCacheOutdated_ = false;
    NameForms forms_;
    /// Of the player's name, in the last game that had it.
    std::string_view spelling_;
    Season season_;
};

} // namespace

GameFacts GameFacts::of(const GameRecord& record, Color side) {
    return {idOf(record.tree, side), openingOf(record.tree), levelOfMachine(record.tags, !side).value_or(0),
            !record.tags.value(swappedSidesTag).empty(), ClockUse::of(record, side)};
}

std::optional<Color> sideNamed(const GameRecord& record, const QStringList& names) {
    const auto isNamed = [&](Color side) {
        const QString form = formOfName(qt(record.playerName(side)));
        return !form.isEmpty() && std::ranges::count(names, form, formOfName) > 0;
    };
    if (isNamed(Color::White) == isNamed(Color::Black))
        return std::nullopt;
    return isNamed(Color::White) ? Color::White : Color::Black;
}

std::size_t Season::reviewed() const {
    return static_cast<std::size_t>(
        std::ranges::count_if(games, [](const SeasonGame& game) { return game.report.has_value(); }));
}

std::optional<GameRecord> Season::recordOf(const SeasonGame& game) const {
    const GameSet& file = sources.at(game.source).file;
    return file.recordOf(file[game.number].row);
}

std::optional<Season> Season::read(const SeasonOrder& order, Progress& progress) {
    return SeasonReader(order, progress).run();
}

} // namespace sightline
