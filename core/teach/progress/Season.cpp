#include "teach/progress/Season.h"

#include "chess/notation/Fen.h"
#include "chess/notation/MoveWriter.h"
#include "chess/notation/Phrase.h"
#include "data/collection/Collection.h"
#include "data/collection/PgnScan.h"
#include "data/famous/Openings.h"
#include "data/text/QtText.h"
#include "data/text/SearchText.h"
#include "teach/coach/ReviewNotes.h"

#include <QCryptographicHash>

#include <algorithm>
#include <map>

namespace sightline {
namespace {

/// Case, accents and spacing differ from one export to the next.
QString formOfName(const QString& name) {
    return searchForm(name).simplified();
}

bool isOurEngine(std::string_view name) {
    return name.starts_with("Sightline (");
}

/// Whoever played our engine without giving a name is the player.
QString nameIn(const ListedGame& game, Color side) {
    return qt(game.player(side).empty() && isOurEngine(game.player(!side)) ? phrase("Me")
                                                                           : std::string(game.player(side)));
}

std::vector<Season::Name> namesIn(const GameSet& file) {
    std::map<QString, Season::Name> byForm;
    for (GameNumber number = 0; number < file.size(); ++number) {
        for (const Color side : bothColors) {
            const QString name = nameIn(file[number], side);
            if (!name.isEmpty() && !isOurEngine(file[number].player(side)))
                ++byForm.try_emplace(formOfName(name), Season::Name{name}).first->second.games;
        }
    }
    std::vector<Season::Name> names;
    names.reserve(byForm.size());
    for (const auto& entry : byForm)
        names.push_back(entry.second);
    std::ranges::stable_sort(names, std::greater(), &Season::Name::games);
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

std::optional<Color> sideOf(const ListedGame& game, const QString& form) {
    const bool white = formOfName(nameIn(game, Color::White)) == form;
    const bool black = formOfName(nameIn(game, Color::Black)) == form;
    if (white == black)
        return std::nullopt;
    return white ? Color::White : Color::Black;
}

std::optional<FileError> addGames(Season& season, const SeasonStore& store, Progress& progress) {
    const QString form = formOfName(season.choice.name);
    for (GameNumber number = 0; number < season.file.size(); ++number) {
        if (progress.cancelled())
            return FileError{FileError::Kind::Cancelled, {}};
        progress.report(number, season.file.size());
        const ListedGame game = season.file[number];
        const auto side = sideOf(game, form);
        if (!side)
            continue;
        if (game.row.error != NameId::None) {
            ++season.faulty;
            continue;
        }
        const auto record = season.file.recordOf(game.row);
        if (!record)
            return changedWhileOpen();
        const QString id = idOf(record->tree, *side);
        season.games.push_back({number, id, *side, game.row.result, game.row.date, qt(game.player(!*side)),
                                openingOf(record->tree), store.report(id)});
    }
    std::ranges::stable_sort(season.games, std::greater(), &SeasonGame::date);
    return std::nullopt;
}

} // namespace

std::size_t Season::reviewed() const {
    return static_cast<std::size_t>(
        std::ranges::count_if(games, [](const SeasonGame& game) { return game.report.has_value(); }));
}

Expected<Season, FileError> readSeason(const SeasonChoice& choice, const Encoding& encoding,
                                       const SeasonStore& store, Progress& progress) {
    Collection collection(choice.path, indexFolder(), encoding);
    if (const auto error = collection.load(progress, usualThreads()))
        return *error;
    Season season{choice, collection.games()};
    if (season.file.size() > Season::mostGames)
        return FileError{FileError::Kind::TooLarge,
                         qt(phrase("A season may have at most %1 games. Filter the file, and export your own",
                                   std::to_string(Season::mostGames)))};
    season.names = namesIn(season.file);
    if (season.names.empty()) {
        const auto& problem = collection.fileProblem();
        return FileError{FileError::Kind::Damaged,
                         qt(problem ? problem->message : phrase("None of its games names its players"))};
    }

    const auto chosen = std::ranges::find(season.names, formOfName(choice.name),
                                          [](const Season::Name& name) { return formOfName(name.text); });
    if (chosen != season.names.end())
        std::rotate(season.names.begin(), chosen, chosen + 1);
    season.names.resize(std::min(season.names.size(), Season::mostNamesOffered));
    season.choice.name = season.names.front().text;
    if (const auto error = addGames(season, store, progress))
        return *error;
    return season;
}

std::optional<GameRecord> annotatedRecord(const GameSet& file, const SeasonGame& game) {
    auto record = file.recordOf(file[game.number].row);
    if (!record || !game.report)
        return record;
    std::vector<MoveReview> verdicts;
    std::ranges::transform(game.report->mistakes, std::back_inserter(verdicts), &OwnMistake::verdict);
    writeReview(record->tree, verdicts);
    return record;
}

} // namespace sightline
