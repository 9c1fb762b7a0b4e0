#include "tests/document/Desk.h"

#include "data/famous/ReadingLog.h"
#include "data/players/PlayerList.h"
#include "data/players/Players.h"
#include "data/players/UsedNames.h"
#include "data/storage/ReplacedFiles.h"
#include "data/storage/Stored.h"
#include "engine/hosting/EngineFile.h"
#include "play/document/AutosaveFolder.h"
#include "play/match/RatedResult.h"
#include "teach/coach/Deck.h"
#include "teach/puzzles/PuzzleLibrary.h"
#include "teach/puzzles/PuzzleProgress.h"
#include "teach/repertoire/Repertoire.h"
#include "teach/repertoire/RepertoireChoices.h"
#include "teach/training/Logbook.h"
#include "tests/support/Released.h"

#include <QJsonArray>
#include <QJsonDocument>

/// All that release 1.1.0 stored. Its preferences and its season are opened where those are tested.
class ReleasedAccountsTest : public QObject {
    Q_OBJECT

    /// Where `now` lacks something that `before` had; empty if nowhere.
    static QString lossIn(const QJsonValue& before, const QJsonValue& now, const QString& place) {
        QString loss;
        for (const QString& key : before.toObject().keys())
            if (key != "version")
                loss += lossIn(before[key], now[key], place + u'/' + key);
        for (qsizetype index = 0; index < before.toArray().size(); ++index)
            loss += lossIn(before[index], now[index], place + u'/' + QString::number(index));
        return before.isObject() || before.isArray() || before == now ? loss : place + u' ';
    }

    /// What the value lacks of its file, by what it would write.
    template <class T>
    static QString lossOnReading(const QString& folder) {
        const auto value = Stored<T>::read(folder);
        const QJsonObject before = QJsonDocument::fromJson(readBytes(folder + u'/' + T::fileName)).object();
        return value ? lossIn(before, value->toJson(), T::fileName) : value.error();
    }

    static QString wholeText(const QString& path) {
        const std::string text = readBytes(path).toStdString();
        PgnReader reader(text);
        QStringList games;
        while (const auto game = readRecord(reader))
            games << q(pgnOf(game->record));
        return games.join(u'\n');
    }

private slots:
    void everyStoreIsWhole() {
        const std::map<QString, QString (*)(const QString&)> readers{
            {"course.json", lossOnReading<Logbook>},
            {"engines.json", lossOnReading<EngineFile>},
            {"famous.json", lossOnReading<ReadingLog>},
            {"names.json", lossOnReading<UsedNames>},
            {"players.json", lossOnReading<PlayerList>},
            {"practice.json", lossOnReading<Deck>},
            {"puzzles.json", lossOnReading<PuzzleProgress>},
            {"rating.json", lossOnReading<RatedGames>},
            {"repertoire.json", lossOnReading<RepertoireChoices>}};
        int stores = 0;
        for (const char* name : {"family", "club"}) {
            const ReleasedAccount account(name);
            for (QDirIterator walk(account.path({}), QDir::Files, QDirIterator::Subdirectories);
                 walk.hasNext();) {
                const QFileInfo file(walk.next());
                if (file.fileName() == "my-games.pgn")
                    QCOMPARE(wholeText(file.filePath()).simplified(),
                             QString(readBytes(file.filePath())).simplified());
                if (!readers.contains(file.fileName()))
                    continue;
                QCOMPARE(readers.at(file.fileName())(file.path()), "");
                ++stores;
            }
        }
        QCOMPARE(stores, 14);
    }

    void everyAutosaveIsWhole() {
        const ReleasedAccount family("family");
        int autosaves = 0;
        for (QDirIterator walk(family.data(), {"????????????.json"}, QDir::Files,
                               QDirIterator::Subdirectories);
             walk.hasNext(); ++autosaves) {
            const QString path = walk.next();
            const auto stored = readAutosave(path, family.data());
            QVERIFY2(stored, qPrintable(path));
            QCOMPARE(
                lossIn(QJsonDocument::fromJson(readBytes(path)).object(), jsonOf(stored->snapshot), path),
                "");
        }
        QCOMPARE(autosaves, 8);
    }

    void eachChildHasTheirTabs_data() {
        QTest::addColumn<bool>("listIsLost");
        QTest::newRow("as it was left") << false;
        QTest::newRow("with an empty list of players") << true;
    }
    void eachChildHasTheirTabs() {
        QFETCH(bool, listIsLost);
        const ReleasedAccount family("family");
        QCOMPARE(Players(family.data()).current().name, "Tom");
        if (listIsLost)
            writeBytes(family.data() + "/players.json", "");
        const Players players(family.data());
        Desk tom(players.folderOf(players.named("Tom").value().id));
        QVERIFY(tom.count() == 2 && tom.current() == &tom.at(1) && tom.notices.empty());
        while (tom.reopenLast() != nullptr) {
        }
        QCOMPARE(tom.count(), 6);
        Desk mia(players.folderOf(players.named("Mia").value().id));
        QCOMPARE(mia.moves(), "1. e4 d5 2. Nc3 Bh3 3. Qf3 *");
        QVERIFY(tom.flush() && mia.flush() && troubleText().isEmpty());
        for (const char* kept : {"my-games.pgn", "players/532529846/my-games.pgn",
                                 "players/532529846/unfinished/7f1f5602d0e0.pgn"})
            QCOMPARE(readBytes(family.data() + u'/' + kept),
                     family.original(QString("data/sightline/") + kept));
    }

    void theClubsFilesOpen() {
        const ReleasedAccount club("club");
        Progress unwatched;
        const QString white = Stored<RepertoireChoices>::read(club.data())->paths[Color::White];
        QVERIFY(!Repertoire::read(white, {}, Color::White, unwatched)->lines().empty());
        QCOMPARE(*countGames(club.path("home/homework.pgn"), unwatched), 6U);

        const PuzzleLibrary library(club.data() + "/puzzles");
        QCOMPARE(library.problems(), QStringList());
        Random random;
        const std::size_t puzzles = library.count({}, "homework");
        QCOMPARE_GT(puzzles, 0U);
        QCOMPARE(library.pickSeveral({}, "homework", 20, random).size(), puzzles);

        const ReplacedFile replaced = replacedFiles(club.data()).at(0);
        QVERIFY(replaced.when.isValid() && !restoreReplacedFile(replaced, club.data(), unwatched));
        QCOMPARE(readBytes(club.path("home/dups2.pgn")),
                 club.original("data/sightline/replaced/da41f1702d19.pgn"));
    }
};

SIGHTLINE_SUITE(ReleasedAccountsTest)
#include "ReleasedAccountsTest.moc"
