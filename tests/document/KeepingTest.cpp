#include "tests/document/Desk.h"

#include "data/storage/FileLock.h"
#include "data/storage/GameFile.h"
#include "play/document/AutosaveFolder.h"
#include "tests/support/System.h"

#include <QDirIterator>
#include <QJsonDocument>

class KeepingTest : public QObject {
    Q_OBJECT

    static constexpr const char* foolsMate = "f3 e5 g4 Qh4";

    std::unique_ptr<QTemporaryDir> folder_;
    QString data_, myGames_, club_;
    std::unique_ptr<Desk> desk_;

    void restart() {
        desk_.reset();
        desk_ = std::make_unique<Desk>(data_);
    }
    /// What has reached the disk stays, and nothing more does.
    void killAndRestart() {
        {
            const FailingWrites dead;
            desk_.reset();
        }
        restart();
    }
    QStringList files(const char* pattern) const {
        QStringList paths;
        for (QDirIterator walk(data_, {pattern}, QDir::Files, QDirIterator::Subdirectories); walk.hasNext();)
            paths << walk.next();
        return paths;
    }
    QByteArray allAutosaves() const {
        QByteArray all;
        for (const QString& path : files("*.json"))
            all += readBytes(path);
        return all;
    }
    qsizetype gamesKept() {
        desk_->flush();
        return QFile::exists(myGames_) ? readBytes(myGames_).count("[Event ") : 0;
    }
    static QString released(const char* name) {
        return qEnvironmentVariable("SIGHTLINE_TESTS") + "/document/data/1.0.0/" + name;
    }
    /// The released autosave, with other fields.
    void leaveReleasedAutosave(const QJsonObject& changes) {
        QJsonObject json =
            QJsonDocument::fromJson(readBytes(released("autosave/920b7061ecf3.json"))).object();
        for (const QString& key : changes.keys())
            json[key] = changes[key];
        json["checksum"] = QString::fromLatin1(hashOfGameText(json["pgn"].toString().toStdString()));
        QDir().mkpath(data_ + "/autosave");
        writeBytes(data_ + "/autosave/old.json", QJsonDocument(json).toJson());
    }

private slots:
    void init() {
        desk_.reset();
        folder_ = std::make_unique<QTemporaryDir>();
        data_ = folder_->filePath("data");
        myGames_ = data_ + "/my-games.pgn";
        club_ = folder_->filePath("club.pgn");
        QDir().mkpath(data_);
        restart();
    }
    void cleanupTestCase() { desk_.reset(); }

    void tabsComeBackAfterAKill() {
        writeBytes(club_, "1. a4 *\n");
        desk_->add({});
        desk_->play("e4 e5");
        desk_->current()->match().undo();
        desk_->current()->setView("bottom", "black");
        desk_->add(Content::list(club_));
        desk_->openGame(club_);
        desk_->play("a5");
        desk_->move(0, 1);
        desk_->setCurrent(desk_->at(1));
        QTRY_VERIFY(desk_->isSettled());
        killAndRestart();
        QCOMPARE(desk_->count(), 3);
        QCOMPARE(desk_->current(), &desk_->at(1));
        QVERIFY(desk_->at(0).isList() && desk_->at(2).isModified() && !desk_->at(1).isModified());
        QCOMPARE(desk_->current()->view()["bottom"], "black");
        QVERIFY(desk_->current()->match().game().position() == position("", "e4"));
        QVERIFY(desk_->current()->match().canRedo());
    }

    void aSecondWindowLeavesTheFirstOnesTabsAlone() {
        desk_->add({});
        desk_->play("e4");
        desk_->flush();
        {
            Desk second(data_);
            QCOMPARE(second.count(), 0);
            second.add({});
            second.play("d4");
            Desk untouched(data_);
            untouched.add({});
        }
        restart();
        QCOMPARE(desk_->count(), 2);
    }

    void closingLosesNothing() {
        writeBytes(club_, "1. a4 *\n");
        desk_->openGame(club_);
        desk_->play("a5");
        desk_->add({.machines = {{std::nullopt, Machine{"", 3}}}});
        desk_->play("e4");
        desk_->add(Content::reference(record("1. d4 *")));
        desk_->play("d5");
        QVERIFY(!desk_->current()->isModified());
        while (desk_->current() != nullptr)
            desk_->close(*desk_->current());
        desk_->flush();
        desk_->reopenLast();
        QCOMPARE(desk_->moves(), "1. a4 a5 *");
        desk_->close(*desk_->current());
        restart();
        QCOMPARE(desk_->count(), 0);

        const auto closed = desk_->closedGames();
        QCOMPARE(closed.size(), 3U);
        const auto inProgress = std::ranges::find(closed, ClosedGame::Kind::InProgress, &ClosedGame::kind);
        QVERIFY(readBytes(files("*.pgn").at(0)).endsWith("1. e4 *\n"));
        QCOMPARE(desk_->reopen(inProgress->id)->match().state().machines[Color::Black]->level, 3);
        QCOMPARE(Desk(data_).reopen(inProgress->id), nullptr);
        desk_->current()->match().resign(Color::White);
        QCOMPARE(gamesKept(), 1);
        QCOMPARE(files("*.pgn"), QStringList{myGames_});
        for (const ClosedGame& game : desk_->closedGames())
            desk_->discard(game);
        QVERIFY(desk_->closedGames().empty());
    }

    void steppingThroughAListReusesATabUntilItIsChanged() {
        Document& tab = desk_->open(Content::ofFile({club_, {}, "1. a4 *"}, 0));
        QCOMPARE(&desk_->open(Content::ofFile({club_, {}, "1. b4 *"}, 1), &tab), &tab);
        desk_->play("b5");
        QVERIFY(&desk_->open(Content::ofFile({club_, {}, "1. c4 *"}, 2), &tab) != &tab);
        QCOMPARE(&desk_->open(Content::ofFile({club_, {}, "1. b4 *"}, 1), desk_->current()), &tab);
    }

    void lookingPushesNothingOut() {
        const Position setUp = position("4k3/8/8/8/8/8/3R4/4K3 w - - 0 1");
        desk_->add({.record = {GameTree(setUp)}});
        desk_->add(Content::reference(record("1. d4 *")));
        desk_->play("f5");
        desk_->add({});
        desk_->play(foolsMate);
        while (desk_->current() != nullptr)
            desk_->close(*desk_->current());
        for (std::size_t index = 0; index < 30; ++index) {
            desk_->open(Content::ofFile({club_, {}, "1. a4 {" + std::to_string(index) + "} *"}, index),
                        desk_->current());
            desk_->flush();
        }
        const QByteArray kept = allAutosaves();
        QVERIFY(kept.contains("3R4") && kept.contains("f5") && kept.contains("Qh4#"));
        QCOMPARE(desk_->closedGames().size(), 2U);
        QCOMPARE(kept.count("1. a4"), mostRecentlyClosed + 1);
    }

    void anOlderCopyOfTheFolderDoesNotBeatTheOpenGame_data() {
        QTest::addColumn<QString>("how");
        for (const char* how : {"quit", "killed", "from another window", "from when it was closed"})
            QTest::newRow(how) << how;
    }
    void anOlderCopyOfTheFolderDoesNotBeatTheOpenGame() {
        QFETCH(QString, how);
        desk_->add({});
        desk_->play("f3 e5");
        desk_->flush();
        QString path = files("????????????.json").at(0);
        const QByteArray older = readBytes(path);
        desk_->play("g4");
        desk_->flush();
        if (how.startsWith("from")) {
            const QString shelf = how.endsWith("closed") ? "closed/" : "windows/former/";
            path = data_ + "/autosave/" + shelf + QFileInfo(path).fileName();
        }
        QTest::qSleep(20); // so that the copy's time is the later
        makeFolderFor(path);
        writeBytes(path, older);
        if (how == "killed") {
            QTRY_VERIFY(readBytes(path).contains("g4"));
            killAndRestart();
        } else if (how.endsWith("closed")) {
            QTest::qSleep(20);
            desk_->close(*desk_->current());
            restart();
            desk_->reopenLast();
        } else {
            restart();
        }
        QCOMPARE(desk_->moves(), "1. f3 e5 2. g4 *");
        QCOMPARE(desk_->count(), 1);
    }

    void aGameThatEndedBeforeAKillIsKeptOnce_data() {
        QTest::addColumn<int>("writes");
        for (const int writes : {1, 2, 3})
            QTest::addRow("after %d writes", writes) << writes;
    }
    void aGameThatEndedBeforeAKillIsKeptOnce() {
        QFETCH(int, writes);
        for (const int games : {1, 2}) { // the second is just like the first
            desk_->add({});
            desk_->flush();
            setWriteGate([left = writes](const QString& /*path*/) mutable {
                return left-- > 0 ? std::nullopt
                                  : std::optional(FileError{FileError::Kind::Unwritable, "dead"});
            });
            desk_->play(foolsMate);
            desk_.reset();
            setWriteGate({});
            restart();
            desk_->replace(*desk_->current(), {});
            QCOMPARE(gamesKept(), games);
        }
    }

    void aNoteOnAListedGameReachesMyGamesOnceDespiteAKill_data() {
        QTest::addColumn<QString>("failing");
        QTest::newRow("before My games is written") << "my-games";
        QTest::newRow("before the autosave knows of it") << "autosave";
    }
    void aNoteOnAListedGameReachesMyGamesOnceDespiteAKill() {
        QFETCH(QString, failing);
        writeBytes(myGames_, "[Event \"A\"]\n\n1. e4 1-0\n\n[Event \"B\"]\n\n1. d4 0-1\n");
        desk_->openGame(myGames_, 0);
        {
            const FailingWrites unwritable("my-games");
            desk_->note("Bold");
            desk_->flush();
        }
        {
            const FailingWrites dead(failing);
            desk_.reset();
        }
        restart();
        QCOMPARE(gamesKept(), 2);
        QCOMPARE(readBytes(myGames_).count("{Bold}"), 1);
        QVERIFY(!desk_->current()->isModified());
    }

    void aGameThatWasDeletedFromMyGamesIsNotPutBackUnasked() {
        const QByteArray other = "[Event \"B\"]\n\n1. d4 0-1\n";
        writeBytes(myGames_, "[Event \"A\"]\n\n1. e4 1-0\n\n" + other);
        Document& open = desk_->openGame(myGames_, 0);
        writeBytes(myGames_, other);
        open.findInFile();
        desk_->flush();
        desk_->note("Bold");
        QCOMPARE(gamesKept(), 1);
        QVERIFY(open.isModified());
    }

    void aGameThatCouldNotBeKeptIsKeptLater() {
        {
            const FailingWrites failing("my-games");
            desk_->add({});
            desk_->play(foolsMate);
            desk_->replace(*desk_->current(), {});
            QVERIFY(desk_->flush());
            QCOMPARE(troubleText().count("No space left"), 1);
            desk_.reset();
        }
        restart();
        QCOMPARE(gamesKept(), 1);
    }

    void myGamesHasEachGameOnce_data() {
        QTest::addColumn<QByteArray>("before");
        const QByteArray game = "[Event \"?\"]\n\n1. a4 {a note} 1-0\n";
        QTest::newRow("new") << QByteArray();
        QTest::newRow("CRLF") << QByteArray(game).replace("\n", "\r\n");
        QTest::newRow("zeros at the end") << game + QByteArray(100'000, '\0');
        QTest::newRow("only zeros") << QByteArray(4096, '\0');
        QTest::newRow("DOS") << game + "\x1A";
    }
    void myGamesHasEachGameOnce() {
        QFETCH(QByteArray, before);
        writeBytes(myGames_, before);
        const qsizetype wanted = before.count("[Event ") + 1;
        desk_->add({});
        desk_->play(foolsMate);
        QCOMPARE(gamesKept(), wanted);
        desk_->note("Oh dear");
        QCOMPARE(gamesKept(), wanted);
        desk_->current()->match().undo();
        restart();
        desk_->current()->match().resign(Color::Black);
        QCOMPARE(gamesKept(), wanted);
        QVERIFY(readBytes(myGames_).contains("resignation"));
        Progress unwatched;
        QCOMPARE(*countGames(myGames_, unwatched), static_cast<std::size_t>(wanted));
    }

    void aGameCutShortAnywhereBlocksNoLaterOne() {
        const std::string torn = pgnOf(record("[White \"Ann\"] 1. e4 {a note} (1. d4) e5 1-0"));
        Progress unwatched;
        for (std::size_t length = 0; length < torn.size(); ++length) {
            writeBytes(myGames_, QByteArray::fromStdString(torn + '\n' + torn.substr(0, length)));
            const auto put =
                putGame({.place = {myGames_}, .pgn = pgnOf(record("1. h4 1-0")), .own = true}, unwatched);
            QVERIFY2(put, torn.substr(0, length).c_str());
            const auto last = openFile({myGames_, *countGames(myGames_, unwatched) - 1}, {}, unwatched);
            QCOMPARE(moveText(last->content.record), "1. h4 1-0");
        }
    }

    void typingANoteDoesNotCopyALargeMyGames() {
        writeBytes(myGames_, QByteArray("[Event \"?\"]\n\n1. a4 1-0\n\n").repeated(50'000));
        Document& first = desk_->add({});
        desk_->play(foolsMate);
        desk_->flush();
        desk_->add({});
        desk_->play("e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7");
        desk_->flush();
        QFile original(myGames_);
        QVERIFY(original.open(QIODevice::ReadOnly));
        desk_->setCurrent(first);
        desk_->note("Earlier");
        desk_->setCurrent(desk_->at(1));
        desk_->note("Latest");
        QTRY_VERIFY_WITH_TIMEOUT(readBytes(myGames_).contains("Latest"), 20'000);
        QTRY_VERIFY(desk_->isSettled());
        QVERIFY(original.readAll().contains("Latest")); // it is still the same file
        QVERIFY(!readBytes(myGames_).contains("Earlier"));
        QCOMPARE(gamesKept(), 50'002);
        QVERIFY(readBytes(myGames_).contains("Earlier"));
    }

    void aSuspendedWindowHoldsUpNoAutosave() {
        writeBytes(myGames_, "");
        auto suspended = lockFile(myGames_, Progress());
        desk_->add({});
        desk_->play(foolsMate);
        QTRY_VERIFY_WITH_TIMEOUT(troubleText().contains("Another window"), 20'000);
        const QStringList autosaves = files("*.json");
        QVERIFY(std::ranges::any_of(autosaves,
                                    [](const QString& path) { return readBytes(path).contains("Qh4#"); }));
        suspended->reset();
        QCOMPARE(gamesKept(), 1);
    }

    void everySeatedPlayerKeepsTheGame() {
        Desk desk(data_, [this](PlayerId id) { return id == PlayerId::First ? data_ : data_ + "/other"; });
        desk.add({.lineup = {.players = {{PlayerId::First, PlayerId{2}}}}});
        desk.play(foolsMate);
        desk.flush();
        QVERIFY(readBytes(myGames_).contains("Qh4#") &&
                readBytes(data_ + "/other/my-games.pgn").contains("Qh4#"));
    }

    void theReleasedAutosaveOpensEvenOnAFullDisk() {
        leaveReleasedAutosave({});
        auto full = std::make_unique<FullDisk>();
        restart();
        const QString moves = desk_->moves();
        desk_->play("Bd5");
        const bool safe = desk_->flush();
        const QString trouble = troubleText();
        desk_.reset();
        full.reset();
        QCOMPARE(moves, "1. e4 e5 2. f4 exf4 3. Bc4 Qh4+ 4. Kf1 b5 5. Bb3 (5. Bxb5 Nf6 6. Nf3 Qh6) *");
        QVERIFY(!safe && trouble.startsWith("Autosave is not working"));
        restart();
        QCOMPARE(desk_->moves(), moves);
        QCOMPARE(desk_->current()->match().game().cursor(), NodeId{8});
        QVERIFY(desk_->current()->isInProgress());
    }

    void aReleasedFinishedGameIsNotKeptTwice() {
        const QByteArray games = readBytes(released("my-games.pgn"));
        writeBytes(myGames_, games);
        const QString first = games.left(games.indexOf("\n[Event"));
        leaveReleasedAutosave({{"pgn", first}, {"cursor", 0}, {"lineEnd", 0}, {"head", 0}});
        restart();
        QVERIFY(desk_->moves().contains("[%coach motif=mate"));
        desk_->flush();
        QCOMPARE(readBytes(myGames_), games);
    }

    void aReleasedGameFindsItsFile() {
        writeBytes(club_, "1. c4 *\n\n1. e4 *\n\n1. b4 *\n");
        const QJsonObject origin{
            {"path", club_}, {"index", 0}, {"fingerprint", QString(hashOfGameText("1. e4 *"))}};
        leaveReleasedAutosave({{"origin", origin}, {"mode", "study"}});
        restart();
        desk_->current()->setView("rewritten", true);
        restart();
        QVERIFY(!desk_->save().error);
        QVERIFY(readBytes(club_).startsWith("1. c4 *\n\n[Event") &&
                readBytes(club_).endsWith("Qh6) *\n\n1. b4 *\n"));
    }

    void releasedPastedGamesAreAllThere() {
        const QJsonObject origin{{"path", ""}, {"index", 1}, {"pasted", "1. c4 *\n\n1. e4 *\n"}};
        leaveReleasedAutosave({{"origin", origin}, {"mode", "study"}});
        restart();
        QVERIFY(!desk_->save({SaveOrder::Way::Replace, club_}).error);
        QVERIFY(readBytes(club_).startsWith("1. c4 *\n\n[Event") && readBytes(club_).endsWith("Qh6) *\n"));
    }

    void anAutosaveThatCannotBeUsedIsKept_data() {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::addColumn<QString>("says");
        QTest::newRow("not JSON") << QByteArray("{") << QByteArray("") << "damaged";
        QTest::newRow("another move") << QByteArray("1. e4") << QByteArray("1. e3") << "damaged";
        QTest::newRow("no such move")
            << QByteArray("\"cursor\": 8") << QByteArray("\"cursor\": 77") << "damaged";
        QTest::newRow("newer") << QByteArray("\"version\": 1") << QByteArray("\"version\": 99") << "newer";
    }
    void anAutosaveThatCannotBeUsedIsKept() {
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        QFETCH(QString, says);
        leaveReleasedAutosave({});
        const QByteArray bytes = readBytes(files("old.json").at(0)).replace(from, to);
        writeBytes(files("old.json").at(0), bytes);
        restart();
        QVERIFY(desk_->count() == 0 && desk_->notices.at(0).contains(says));
        QCOMPARE(readBytes(files("old.*").at(0)), bytes);
    }
};

SIGHTLINE_SUITE(KeepingTest)
#include "KeepingTest.moc"
