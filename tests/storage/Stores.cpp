#include "tests/storage/Stores.h"

#include "data/famous/ReadingLog.h"
#include "data/players/Deeds.h"
#include "data/players/Players.h"
#include "data/players/SavedFiles.h"
#include "data/players/UsedNames.h"
#include "data/storage/Stored.h"
#include "engine/hosting/EngineCatalog.h"
#include "play/document/PlayerFiles.h"
#include "play/match/Ratings.h"
#include "teach/progress/SeasonStore.h"
#include "teach/puzzles/PuzzleTrainer.h"
#include "teach/repertoire/RepertoireChoices.h"
#include "teach/study/HandIn.h"
#include "teach/training/Learner.h"
#include "teach/training/Treasures.h"
#include "tests/support/Chess.h"
#include "ui/kit/PreferenceFile.h"
#include "ui/shell/Desk.h"

#include <QDir>

namespace sightline::test {
namespace {

using Enter = StoreKind::Enter;

template <class T>
Enter entering(const QString& folder, void (*edit)(T&, const QString&)) {
    return [store = std::make_shared<Stored<T>>(folder), edit](const QString& word) {
        store->change([edit, word](T& value) { edit(value, word); });
        return true;
    };
}

Enter openReading(const QString& folder) {
    return entering<ReadingLog>(folder, [](ReadingLog& log, const QString& word) { log.add(word); });
}

Enter openNames(const QString& folder) {
    return entering<UsedNames>(folder,
                               [](UsedNames& used, const QString& word) { used.putInFront({{word}}); });
}

Enter openSavedFiles(const QString& folder) {
    return entering<SavedFiles>(folder, [](SavedFiles& files, const QString& word) { files.add(word); });
}

Enter openRepertoire(const QString& folder) {
    return entering<RepertoireChoices>(folder, [](RepertoireChoices& choices, const QString& word) {
        choices.schedule.record(word, true, QDate(2027, 1, 2));
    });
}

Enter openHomework(const QString& folder) {
    return entering<HomeworkBook>(folder,
                                  [](HomeworkBook& book, const QString& word) { book.receive({word}); });
}

Enter openRating(const QString& folder) {
    return entering<RatedGames>(folder, [](RatedGames& games, const QString& word) {
        games.results.push_back({word, QDate(2027, 1, 2), {500}, 1});
    });
}

Enter openCourse(const QString& folder) {
    return [learner = std::make_shared<Learner>(folder)](const QString& word) {
        learner->recordLesson({.id = word, .solved = true, .stars = 2});
        return true;
    };
}

Card cardSaying(const QString& word) {
    Random random(static_cast<unsigned>(qHash(word)));
    Card card{.sentence = word};
    for (int ply = 0; ply < 12; ++ply)
        if (const Position next = card.position.after(randomMove(card.position, random)); !next.inCheck())
            card.position = next;
    card.played = card.better = randomMove(card.position, random);
    return card;
}

Enter openDeck(const QString& folder) {
    return [learner = std::make_shared<Learner>(folder), folder](const QString& word) {
        learner->collect({folder, {cardSaying(word)}});
        return true;
    };
}

Enter openPuzzles(const QString& folder) {
    static EngineCatalog noEngines({});
    return [trainer = std::make_shared<PuzzleTrainer>(folder, nullptr, noEngines)](const QString& word) {
        trainer->change([word](PuzzleProgress& progress) { progress.endgameStars[word] = 1; });
        return true;
    };
}

Enter openPlayers(const QString& folder) {
    return [players = std::make_shared<Players>(folder)](const QString& word) {
        return static_cast<bool>(players->add(word));
    };
}

Enter openEngines(const QString& folder) {
    const EngineCatalog::Places places{folder + "/engines.json", folder, QStringList()};
    return [catalog = std::make_shared<EngineCatalog>(places)](const QString& word) {
        catalog->add({.name = word, .program = word});
        return true;
    };
}

Enter openTreasures(const QString& folder) {
    return entering<TreasureChest>(
        folder, [](TreasureChest& chest, const QString& word) { chest.earned[word] = QDate(2027, 1, 2); });
}

Enter openSeason(const QString& folder) {
    return entering<SeasonChoice>(folder, [](SeasonChoice& choice, const QString& word) {
        choice.accounts.push_back(OnlineAccount::typed(*siteNamed("lichess"), word).value());
    });
}

Enter openPreferences(const QString& folder) {
    return entering<PreferenceFile>(
        folder, [](PreferenceFile& file, const QString& word) { file.values[word] = true; });
}

Enter openDesk(const QString& folder) {
    return [desk = std::make_shared<StoredDesk>(folder)](const QString& word) {
        desk->remember(word, true);
        return true;
    };
}

Enter openEncodings(const QString& folder) {
    return [folder](const QString& word) {
        return !rememberEncoding(word, Encoding::named("windows-1251").value(), folder);
    };
}

Enter openLog(const QString& folder) {
    return [log = std::make_shared<DeedLog>(), folder](const QString& word) {
        log->add(folder, {.kind = Deed::Kind::Lesson, .what = word});
        return true;
    };
}

Enter openReports(const QString& folder) {
    return [folder](const QString& word) {
        return !ReportStore(folder).keep(word, {.report = {.mistakes = {{}}}, .cards = {cardSaying(word)}});
    };
}

} // namespace

const std::vector<StoreKind>& storeKinds() {
    static const std::vector<StoreKind> kinds{{"famous.json", "read", openReading},
                                              {"rating.json", "games", openRating},
                                              {"names.json", "people", openNames},
                                              {"repertoire.json", "schedule", openRepertoire},
                                              {"course.json", "stars", openCourse},
                                              {"practice.json", "cards", openDeck},
                                              {"puzzles.json", "endgames", openPuzzles},
                                              {"players.json", "players", openPlayers},
                                              {"homework.json", "received", openHomework},
                                              {"engines.json", "engines", openEngines},
                                              {"treasures.json", "earned", openTreasures},
                                              {"season.json", "accounts", openSeason},
                                              {"settings.json", nullptr, openPreferences},
                                              {"saved.json", "files", openSavedFiles},
                                              {"desk.json", "tools", openDesk},
                                              {"encodings.json", "files", openEncodings, false},
                                              {"log", nullptr, openLog, false},
                                              {"season", nullptr, openReports, false}};
    return kinds;
}

QByteArray storedBytes(const QString& path) {
    if (!QFileInfo(path).isDir())
        return QFile::exists(path) ? readBytes(path) : QByteArray();
    QByteArray bytes;
    for (const QFileInfo& file : QDir(path).entryInfoList({"*.json", "*.jsonl"}, QDir::Files))
        bytes += readBytes(file.filePath());
    return bytes;
}

} // namespace sightline::test
