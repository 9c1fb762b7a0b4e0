#include "teach/backup/Backup.h"
#include "data/platform/Folders.h"
#include "data/players/Deeds.h"
#include "data/players/SavedFiles.h"
#include "data/storage/Stored.h"
#include "teach/backup/Zip.h"
#include "tests/support/Released.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>

namespace {

QByteArray backedUpGame(const char* black, const char* moves) {
    return QByteArray("[White \"Tom\"]\n[Black \"") + black + "\"]\n\n" + moves + "\n\n";
}

/// An account on one computer.
struct Computer {
    QString pathOf(const QString& name, const QString& file) const {
        return players.folderOf(players.named(name)->id) + u'/' + file;
    }
    void put(const QString& name, const QString& file, const QByteArray& bytes) const {
        makeFolderFor(pathOf(name, file));
        writeBytes(pathOf(name, file), bytes);
    }
    QJsonObject json(const QString& name, const QString& file) const {
        return QJsonDocument::fromJson(readBytes(pathOf(name, file))).object();
    }
    /// All that is in the account, and not only its data folder.
    std::map<QString, QByteArray> files() {
        players.flush();
        std::map<QString, QByteArray> all;
        for (QDirIterator each(home.path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             each.hasNext();)
            if (const QString path = each.next(); path != zip)
                all[path] = readBytes(path);
        return all;
    }
    void save(const QString& name, const QString& file, const QByteArray& bytes) const {
        const QString path = home.filePath(file);
        writeBytes(path, bytes);
        Stored<SavedFiles>::write(pathOf(name, {}), [path](SavedFiles& saved) { saved.add(path); });
    }
    QString backUp() const {
        Progress progress;
        if (const auto done = sightline::backUp(data, everyoneOf(players), zip, progress); !done)
            throw std::runtime_error(done.error().message.toStdString());
        return zip;
    }
    Expected<Restored, FileError> restore(const QString& path) {
        Progress progress;
        const auto contents = inspectBackup(path, progress);
        if (!contents)
            return contents.error();
        return restoreWork(path, data, welcomePlayers(players, *contents), progress);
    }

    QTemporaryDir home;
    QString data = home.filePath("share/sightline");
    QString zip = home.filePath("backup.zip");
    Players players{data};
};

struct FamilyComputer : Computer {
    FamilyComputer() {
        if (players.rename(PlayerId::First, "Tom") || !players.add("Mía"))
            throw std::runtime_error("no family");
        put("Tom", "my-games.pgn", backedUpGame("Sam", "1. e4 e5 1-0"));
        put("Tom", "puzzles/Züge: 1.puzzles", "set");
        put("Mía", "course.json", R"({"version":1,"stars":{"a":1,"b":3}})");
    }
};

/// A backup of one player, with these files.
QString craftedBackup(const Computer& at, std::vector<ZipMember> members) {
    const QJsonObject manifest{{"version", 1},
                               {"files", qint64{std::ssize(members)}},
                               {"players", QJsonArray{QJsonObject{{"id", 1}, {"name", "Tom"}}}}};
    members.push_back({"sightline-backup.json", QJsonDocument(manifest).toJson()});
    Progress progress;
    writeZip(
        at.zip, members.size(), [&members](std::size_t index) { return members[index]; }, progress);
    return at.zip;
}

} // namespace

class BackupTest : public QObject {
    Q_OBJECT

private slots:
    void everyoneArrivesOnAFreshComputerAndOnlyOnce() {
        const FamilyComputer old;
        Computer fresh;
        QVERIFY(fresh.restore(old.backUp()));
        QCOMPARE(fresh.players.all(), old.players.all());
        QCOMPARE(readBytes(fresh.pathOf("Tom", "my-games.pgn")),
                 readBytes(old.pathOf("Tom", "my-games.pgn")));
        QCOMPARE(fresh.json("Mía", "course.json"), old.json("Mía", "course.json"));
        QCOMPARE(readBytes(fresh.data + "/puzzles/Züge_ 1.puzzles"), "set");
        const auto before = fresh.files();
        QCOMPARE(fresh.restore(old.zip)->changed, 0);
        QVERIFY(fresh.files() == before);
    }

    void whatIsHereAlreadyIsNotRestoredAgain_data() {
        QTest::addColumn<QByteArray>("since");
        QTest::addColumn<bool>("lacksSome");
        const QByteArray other = backedUpGame("Ann", "1. c4 *");
        QTest::newRow("as it was") << backedUpGame("Sam", "{Look.} 1. e4 {Good.} e5 *") << false;
        QTest::newRow("a chapter more") << other + backedUpGame("Sam", "{Look.} 1. e4 {Good.} e5 *") << false;
        QTest::newRow("more moves") << backedUpGame("Sam", "{Look.} 1. e4 {Good.} e5 (1... c5) 2. Nf3 *")
                                    << false;
        QTest::newRow("a note less") << backedUpGame("Sam", "{Look.} 1. e4 e5 *") << true;
        QTest::newRow("no first note") << backedUpGame("Sam", "1. e4 {Good.} e5 *") << true;
        QTest::newRow("another study") << other << true;
    }
    void whatIsHereAlreadyIsNotRestoredAgain() {
        QFETCH(QByteArray, since);
        QFETCH(bool, lacksSome);
        FamilyComputer here;
        const QByteArray study = backedUpGame("Sam", "{Look.} 1. e4 {Good.} e5 *");
        here.save("Mía", "Week 1.pgn", study);
        here.put("Mía", "autosave/windows/w/tabs.json", R"({"version":1})");
        here.put("Mía", "autosave/windows/w/a.json", R"({"version":2})");
        here.put("Mía", "unfinished/a.pgn", "1. d4 *");
        here.backUp();
        here.save("Mía", "Week 1.pgn", since);
        here.put("Mía", "autosave/recent/a.json", R"({"version":2})");
        QDir(here.pathOf("Mía", "autosave/windows")).removeRecursively();
        QDir(here.pathOf("Mía", "unfinished")).removeRecursively();

        auto before = here.files();
        const Restored restored = *here.restore(here.zip);
        QCOMPARE(restored.keptApart.size(), lacksSome ? 1 : 0);
        if (lacksSome) {
            QCOMPARE(readBytes(restored.keptApart.front()), study);
            QCOMPARE(Stored<SavedFiles>::read(here.pathOf("Mía", {}))->paths.size(), 2);
            QCOMPARE(readBytes(here.home.filePath("Week 1.pgn")), since);
            before = here.files();
        }
        QCOMPARE(lacksSome ? here.restore(here.zip)->changed : restored.changed, 0);
        QVERIFY(here.files() == before);
    }

    void aRestoredChapterThatHasGrownDoesNotComeAgain() {
        const FamilyComputer old;
        old.save("Mía", "Week 1.pgn", backedUpGame("Sam", "1. e4 *"));
        Computer fresh;
        QVERIFY(fresh.restore(old.backUp()));
        fresh.put("Mía", "files/Week 1.pgn", backedUpGame("Sam", "1. e4 e5 *"));
        QCOMPARE(fresh.restore(old.zip)->changed, 0);
    }

    void aRepertoireThatWasDeletedIsInUseAgain() {
        FamilyComputer here;
        const QString path = here.home.filePath("White.pgn");
        writeBytes(path, "1. e4 *\n");
        const QJsonObject chosen{{"version", 1}, {"white", path}, {"schedule", QJsonObject()}};
        here.put("Mía", "repertoire.json", QJsonDocument(chosen).toJson());
        here.backUp();
        QFile::remove(path);
        QVERIFY(here.restore(here.zip));
        QCOMPARE(readBytes(here.json("Mía", "repertoire.json").value("white").toString()), "1. e4 *\n");
    }

    void everyFileThatRelease110NamedComesAlong() {
        const ReleasedAccount club("club");
        writeBytes(club.path("home/dups2.pgn"), "1. d4 *\n");
        const auto putBack =
            qScopeGuard([usual = qgetenv("XDG_CONFIG_HOME")] { qputenv("XDG_CONFIG_HOME", usual); });
        qputenv("XDG_CONFIG_HOME", club.path("settings").toUtf8());
        const auto namesHeld = [&club] {
            Progress progress;
            const auto held =
                backUp(club.data(), everyoneOf(Players(club.data())), club.path("all.zip"), progress);
            return held->fromElsewhere.join(u' ').remove(club.path("home/"));
        };
        QCOMPARE(namesHeld(), "White repertoire.pgn dups2.pgn");
        QDir().mkpath(settingsFolder());
        writeBytes(settingsFolder() + "/settings.ini", club.original("config/sightline/settings.ini"));
        QCOMPARE(namesHeld(), "White repertoire.pgn dups2.pgn homework.pgn");
        QFile::remove(settingsFolder() + "/settings.ini");
        Computer fresh;
        QVERIFY(fresh.restore(club.path("all.zip")));
        QCOMPARE(Stored<SavedFiles>::read(fresh.data)->paths.size(), 3);
    }

    void someoneElsesComputerKeepsItsOwnPlayer() {
        const FamilyComputer old;
        Computer used;
        used.put("Player 1", "my-games.pgn", "1. d4 1-0\n");
        for (int turn = 0; turn < 2; ++turn) {
            QVERIFY(used.restore(old.backUp()));
            QCOMPARE(used.players.all().size(), 3U);
            QCOMPARE(readBytes(used.data + "/my-games.pgn"), "1. d4 1-0\n");
            QCOMPARE(readBytes(used.pathOf("Tom", "my-games.pgn")).count("1. e4"), 1);
        }
    }

    void workDoneOnBothComputersIsJoined() {
        FamilyComputer here;
        const FamilyComputer there;
        here.put("Tom", "my-games.pgn",
                 backedUpGame("Sam", "1. e4 {Mine.} e5 1-0") + backedUpGame("Ann", "1. c4 1-0"));
        there.put("Tom", "my-games.pgn",
                  backedUpGame("Sam", "1. e4 e5 {Theirs.} 1-0") +
                      backedUpGame("Ann", "1. c4 1-0").repeated(2));
        here.put("Mía", "course.json", R"({"version":1,"stars":{"a":2,"b":1,"c":1}})");
        const auto rated = [](const char* id, const char* day) {
            return QByteArray(R"({"version":1,"games":[{"deviation":100,"opponent":900,"score":1,"id":")") +
                   id + R"(","day":")" + day + "\"}]}";
        };
        here.put("Tom", "rating.json", rated("late", "2026-05-02"));
        there.put("Tom", "rating.json", rated("early", "2026-05-01"));
        DeedLog log;
        log.add(here.data, {Deed::Kind::Puzzle});
        log.add(there.data, {Deed::Kind::Lesson});
        log.flush();

        QVERIFY(here.restore(there.backUp())->keptApart.empty());
        const QByteArray games = readBytes(here.pathOf("Tom", "my-games.pgn"));
        QVERIFY2(games.contains("{Mine.}") && games.contains("{Theirs.}"), games);
        QCOMPARE(std::pair(games.count("1. e4"), games.count("1. c4")),
                 (std::pair<qsizetype, qsizetype>(1, 2)));
        QCOMPARE(here.json("Mía", "course.json").value("stars"),
                 QJsonValue(QJsonObject{{"a", 2}, {"b", 3}, {"c", 1}}));
        QCOMPARE(here.json("Tom", "rating.json").value("games")[0]["id"], "early");
        QCOMPARE(readDeeds(here.data, QDate::currentDate().addDays(-1), QDate::currentDate())->size(), 2U);
        QCOMPARE(here.restore(there.zip)->changed, 0);
    }

    void aDamagedStoreInABackupSpoilsNoSoundOne() {
        FamilyComputer here;
        const FamilyComputer there;
        there.put("Mía", "course.json", R"({"version":1,"stars":{"z":"many"}})");
        const QJsonObject before = here.json("Mía", "course.json");
        QVERIFY(readBytes(here.restore(there.backUp())->keptApart.value(0)).contains("many"));
        QCOMPARE(here.json("Mía", "course.json"), before);
    }

    void aRepertoireComesAlongFromWhereverItLies() {
        const FamilyComputer old;
        writeBytes(old.home.filePath("White.pgn"), "1. e4 *\n");
        const QJsonObject chosen{
            {"version", 1}, {"white", old.home.filePath("White.pgn")}, {"schedule", QJsonObject()}};
        old.put("Mía", "repertoire.json", QJsonDocument(chosen).toJson());
        Computer fresh;
        QVERIFY(fresh.restore(old.backUp()));
        const QString path = fresh.json("Mía", "repertoire.json").value("white").toString();
        QVERIFY(path.startsWith(fresh.data));
        QCOMPARE(readBytes(path), "1. e4 *\n");
    }

    void theFileOfATabComesAlong() {
        const FamilyComputer old;
        writeBytes(old.home.filePath("Week 1.pgn"), "1. d4 *\n");
        const QJsonObject origin{{"kind", "file"}, {"path", old.home.filePath("Week 1.pgn")}};
        old.put("Tom", "autosave/recent/a.json", QJsonDocument(QJsonObject{{"origin", origin}}).toJson());
        Computer fresh;
        QVERIFY(fresh.restore(old.backUp()));
        QCOMPARE(fresh.json("Tom", "autosave/recent/a.json").value("origin")["path"].toString(),
                 fresh.data + "/files/Week 1.pgn");
        QCOMPARE(readBytes(fresh.data + "/files/Week 1.pgn"), "1. d4 *\n");
    }

    void whatWasSavedComesAlongWhateverItsSizeOrIsNamed() {
        const FamilyComputer old;
        const QByteArray large = "1. d4 *\n" + QByteArray(9 << 20, '\n');
        const QStringList paths{old.home.filePath("Club.pgn"), old.home.filePath("Gone.pgn")};
        writeBytes(paths[0], large);
        QVERIFY(!Stored<SavedFiles>::write(old.pathOf("Mía", {}),
                                           [paths](SavedFiles& saved) { saved.paths = paths; }));
        Progress progress;
        QCOMPARE(backUp(old.data, everyoneOf(old.players), old.zip, progress)->leftOut, paths.mid(1));
        Computer fresh;
        QVERIFY(fresh.restore(old.zip));
        const QString arrived = fresh.pathOf("Mía", "files/Club.pgn");
        QCOMPARE(Stored<SavedFiles>::read(fresh.pathOf("Mía", {}))->paths, QStringList{arrived});
        QVERIFY(readBytes(arrived) == large);
    }

    void aHostileNameChangesNothing_data() {
        QTest::addColumn<QString>("hostile");
        for (const char* name :
             {"../out.pgn", "/nowhere/out.pgn", "players/1/../../out.pgn", "players/1/a/../../../out.json",
              "players/1/C:out.pgn", "players/1/..\\..\\out.pgn", "players/1//out.pgn", "players/1/nul.pgn",
              "players/1/Players.json", "players/1/players/5/my-games.pgn", "players/1/replaced/a.json",
              "players/1/run.desktop", "shared/players.json"})
            QTest::newRow(name) << name;
    }
    void aHostileNameChangesNothing() {
        QFETCH(QString, hostile);
        Computer victim;
        const auto restored =
            victim.restore(craftedBackup(victim, {{"players/1/my-games.pgn", "*"}, {hostile, "{}"}}));
        QVERIFY(!restored && restored.error().kind == FileError::Kind::Damaged);
        QVERIFY(victim.files().empty());
    }

    void anAutosaveKeepsNoPathThatLeadsOutside() {
        Computer victim;
        const QByteArray autosave =
            R"({"version":2,"sharedGame":"../../x","origin":{"kind":"file","path":"/home/me/a.pgn"},)"
            R"("myGames":[{"path":"../../b.pgn"},{"path":"players/1/my-games.pgn"}]})";
        QVERIFY(victim.restore(craftedBackup(victim, {{"players/1/autosave/closed/a.json", autosave}})));
        QCOMPARE(
            victim.json("Tom", "autosave/closed/a.json"),
            (QJsonObject{{"version", 2},
                         {"origin", QJsonObject{{"kind", "none"}, {"path", ""}}},
                         {"myGames", QJsonArray{QJsonObject{{"path", victim.data + "/my-games.pgn"}}}}}));
    }

    void aCutOrAlteredArchiveChangesNothingOrLosesNothing() {
        const FamilyComputer old;
        const QByteArray whole = readBytes(old.backUp());
        int refused = 0;
        for (qsizetype at = 0; at < whole.size(); at += 23) {
            QByteArray altered = whole;
            altered[at] = static_cast<char>(~altered[at]);
            for (const QByteArray& bytes : {whole.left(at), altered}) {
                Computer fresh;
                writeBytes(fresh.zip, bytes);
                if (fresh.restore(fresh.zip))
                    QCOMPARE(fresh.json("Mía", "course.json"), old.json("Mía", "course.json"));
                else
                    QVERIFY(++refused > 0 && fresh.files().empty());
            }
        }
        QVERIFY(refused > whole.size() / 23);
    }

    void deletingLeavesNothingOfOnePlayerAndAllOfTheOther_data() {
        QTest::addColumn<QString>("other");
        QTest::newRow("Tom") << "Mía";
        QTest::newRow("Mía") << "Tom";
    }
    void deletingLeavesNothingOfOnePlayerAndAllOfTheOther() {
        QFETCH(QString, other);
        const QString name = QTest::currentDataTag();
        FamilyComputer family;
        family.put(name, "online/a.pgn", "1. e4 {Secret.} *");
        family.put(other, "online/a.pgn", "1. e4 {Stays.} *");
        const PlayerId id = family.players.named(name)->id;
        family.players.remove(id);
        family.players.flush();
        QCOMPARE(eraseWork(family.data, id, family.home.filePath("cache")).has_value(), false);
        family.players.erase(id);
        QByteArray left;
        for (const auto& [path, bytes] : family.files())
            left += bytes;
        QVERIFY2(!left.contains("Secret") && left.contains("Stays") && left.contains("set"), left);
        QVERIFY(!readBytes(family.data + "/players.json").contains(name.toUtf8()));
        QCOMPARE(everyoneOf(Players(family.data)).size(), 1U);
    }
};

SIGHTLINE_SUITE(BackupTest)
#include "BackupTest.moc"
