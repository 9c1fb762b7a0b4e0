#include "tests/support/Chess.h"

#include "data/players/Players.h"
#include "data/storage/Files.h"
#include "tests/support/System.h"

#include <QSignalSpy>
#include <QTemporaryDir>

class PlayersTest : public QObject {
    Q_OBJECT

private slots:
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
            const QSignalSpy failures(&cutShort, &Players::failed);
            const FullDisk full;
            QVERIFY(cutShort.add("Ada"));
            cutShort.flush();
            QCOMPARE(failures.size(), 1);
        }
        QVERIFY(Players(data.path(), released).add("Ada"));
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

    void twoWindowsLoseNothingOfEachOther() {
        const QTemporaryDir data;
        {
            Players one(data.path());
            Players other(data.path());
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
