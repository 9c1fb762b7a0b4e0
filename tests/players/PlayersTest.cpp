#include "tests/support/Chess.h"

#include "data/players/Players.h"
#include "data/storage/Files.h"
#include "data/storage/Troubles.h"
#include "tests/document/Desk.h"
#include "tests/support/System.h"

#include <QDir>
#include <QSignalSpy>
#include <QTemporaryDir>

class PlayersTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { Troubles::ofProgram().giveUp(); }

    void aNameIsTextAndNeverAPath() {
        const QTemporaryDir data;
        const QString name = "Zoë/../<b>";
        PlayerId id{};
        {
            Players players(data.path());
            id = *players.add("  Zoe\u0308/../<b>\n");
            players.switchTo(id);
        }
        const Players again(data.path());
        QCOMPARE(again.current().name, name);
        QCOMPARE(again.named(name.toUpper())->id, id);
        QVERIFY(again.current().picture != again.all().front().picture);
        QCOMPARE(again.currentFolder(), data.filePath("players/" + QString::number(static_cast<int>(id))));
    }

    void badNamesAreRefused_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("message");
        QTest::newRow("blank") << " \t\u202E"
                               << "Type a name.";
        QTest::newRow("unknown in PGN") << "?"
                                        << "Type a name.";
        QTest::newRow("long") << QString(41, u'a') << "A name can have at most 40 letters.";
        QTest::newRow("taken") << "ADA "
                               << "There is already a player called Ada.";
    }

    void badNamesAreRefused() {
        QFETCH(QString, name);
        QFETCH(QString, message);
        Players players;
        QVERIFY(players.add("Ada"));
        QCOMPARE(players.add(name).error().message, message);
        QCOMPARE(players.rename(PlayerId::First, name)->message, message);
        QCOMPARE(players.all().size(), 2U);
    }

    void aRemovedPlayerComesBack() {
        const QTemporaryDir data;
        Players players(data.path());
        const PlayerId ada = *players.add("Ada");
        players.switchTo(ada);
        players.setHelp(ada, Help::Off);
        const QSignalSpy switches(&players, &Players::currentChanged);
        players.remove(ada);
        players.switchTo(ada);
        QCOMPARE(switches.size(), 1);
        QCOMPARE(players.current().id, PlayerId::First);
        players.flush();

        Players again(data.path());
        QCOMPARE(again.all().size(), 1U);
        QCOMPARE(*again.findOrAdd("ada"), ada);
        QCOMPARE(again.all().back().help, Help::Off);
    }

    void whatTheFirstReleaseStoredIsTheFirstPlayersEvenIfNothingCanBeWritten() {
        const QTemporaryDir data;
        const Player released{.name = "Mum", .help = Help::LegalMoves};
        const QString games = data.filePath("my-games.pgn");
        QVERIFY(!writeFile(games, "1. e4 1-0\n"));
        {
            Players cutShort(data.path(), released);
            const FullDisk full;
            QVERIFY(cutShort.add("Ada"));
            cutShort.flush();
        }
        QVERIFY(Troubles::ofProgram().settle());
        const Players later(data.path());
        QVERIFY(later.all().size() == 2 && later.current() == released);
        QCOMPARE(later.currentFolder() + "/my-games.pgn", games);
        QCOMPARE(readExcerpt(games, 0, 100), "1. e4 1-0\n");
    }

    void aDamagedListIsReportedAndLeftAlone() {
        const QTemporaryDir data;
        const QString path = data.filePath("players.json");
        QVERIFY(!writeFile(path, "{\"players\": ["));
        Players players(data.path());
        QVERIFY(players.problem().contains(path));
        QVERIFY(players.add("Ada"));
        players.flush();
        QCOMPARE(readExcerpt(path, 0, 100), "{\"players\": [");
    }

    void theListIsMadeAgainFromTheFolders_data() {
        QTest::addColumn<int>("bytesLeft");
        QTest::newRow("empty") << 0;
        QTest::newRow("cut short") << 60;
    }
    void theListIsMadeAgainFromTheFolders() {
        QFETCH(int, bytesLeft);
        const QTemporaryDir data;
        std::vector<Player> before;
        {
            Players players(data.path());
            QVERIFY(!players.rename(PlayerId::First, "Mum"));
            players.setHelp(*players.add("Ada"), Help::Off);
            before = players.all();
        }
        QVERIFY(QFile::resize(data.filePath("players.json"), bytesLeft));
        QCOMPARE(Players(data.path()).all(), before);
    }

    void aFolderThatNoListNamesIsItsUsualPlayers() {
        const QTemporaryDir data;
        QVERIFY(Players(data.path()).add("Ada"));
        QVERIFY(QDir(data.path()).mkpath("players/77") && QDir(data.path()).mkpath("players/78"));
        writeBytes(data.filePath("players/77/my-games.pgn"),
                   "[White \"Ben\"][Black \"Sightline\"][BlackLevel \"1\"] 1. e4 1-0\n");
        writeBytes(data.filePath("players/78/puzzles.json"), "");
        QVERIFY(QDir(data.path()).mkpath("players/79/autosave"));
        const Players players(data.path());
        QCOMPARE(players.named("Player 2").value().id, PlayerId{78});
        QCOMPARE(players.named("Ben").value().id, PlayerId{77});
        QCOMPARE(players.all().size(), 4U);
    }

    void aNameThatWasGivenUpMakesAnotherPlayer() {
        const QTemporaryDir data;
        Players one(data.path());
        Players other(data.filePath("."));
        const PlayerId first = *one.add("Ada");
        QVERIFY(!one.rename(first, "Ben"));
        one.flush();
        QVERIFY(*other.add("Ada") != first);
    }

    void theDataFolderIsPrivate() {
        const QTemporaryDir home;
        constexpr auto others = QFile::ReadGroup | QFile::ExeGroup | QFile::ReadOther | QFile::ExeOther;
        const QString old = home.filePath("old");
        QVERIFY(QDir().mkdir(old, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner | others));
        for (const QString& data : {old, home.filePath("new")}) {
            QVERIFY(Players(data).add("Ada"));
            QCOMPARE(QFile::permissions(data) & others, QFile::Permissions());
        }
    }

    void twoWindowsAddOneNameOnce() {
        const QTemporaryDir data;
        {
            Players one(data.path());
            Players other(data.filePath("."));
            const FailingWrites slow; // so that neither sees the other's
            QCOMPARE(*one.findOrAdd("Ada"), *other.findOrAdd("ada"));
            QVERIFY(one.add("Ben") && !other.rename(PlayerId::First, "Ben"));
        }
        QVERIFY(Troubles::ofProgram().settle());
        QStringList names;
        for (const Player& player : Players(data.path()).all())
            names << player.name.toLower();
        names.sort();
        QCOMPARE(names, (QStringList{"ada", "ben", "ben 2"}));
    }

    void twoWindowsLoseNothingOfEachOther() {
        const QTemporaryDir data;
        {
            Players one(data.path());
            Players other(data.filePath("."));
            QVERIFY(one.add("Ada") && other.add("Ben"));
            QVERIFY(!one.rename(PlayerId::First, "Mum"));
            other.setPicture(PlayerId::First, Picture::Pig);
        }
        const Players players(data.path());
        QCOMPARE(players.all().size(), 3U);
        QVERIFY(players.current() == (Player{PlayerId::First, "Mum", Picture::Pig}));
    }
};

SIGHTLINE_SUITE(PlayersTest)
#include "PlayersTest.moc"
