#include "tests/support/Chess.h"

#include "data/collection/Collection.h"
#include "data/collection/Removal.h"
#include "data/storage/GameFile.h"
#include "tests/support/System.h"

#include <QDir>

#include <filesystem>

/// A save changes a file's text, and nothing else about it.
class RewritingTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> folder_;
    QString path_;
    Progress progress_;

    static constexpr const char* firstGame = "1. a4 {A long note.} a5 *";
    static constexpr const char* laterGames = "\n\n1. b4 *\n";

    std::optional<FileError> changeFirstGame(const std::string& to) {
        const auto put = putGame({{path_, {}, firstGame}, to}, progress_);
        return put ? std::nullopt : std::optional(put.error());
    }
    QString addOtherName() const {
        const QString other = folder_->filePath("other.pgn");
        std::filesystem::create_hard_link(path_.toStdString(), other.toStdString());
        return other;
    }
    static void addLengths() {
        QTest::addColumn<QByteArray>("game");
        QTest::newRow("longer") << QByteArray("1. a4 {A long note.} a5 2. h4 h5 *");
        QTest::newRow("shorter") << QByteArray("1. a4 *");
        QTest::newRow("as long") << QByteArray("1. a4 {A good note.} a5 *");
    }

private slots:
    void init() {
        folder_ = std::make_unique<QTemporaryDir>();
        path_ = folder_->filePath("club.pgn");
        writeBytes(path_, QByteArray(firstGame) + laterGames);
    }

    void everyNameOfTheFileSeesTheChange_data() { addLengths(); }
    void everyNameOfTheFileSeesTheChange() {
        QFETCH(QByteArray, game);
        const QString other = addOtherName();
        QVERIFY(!changeFirstGame(game.toStdString()));
        QCOMPARE(readBytes(other), game + laterGames);
        QVERIFY(!writeFile(path_, "1. h4 *\n"));
        QCOMPARE(readBytes(other), "1. h4 *\n");
        QCOMPARE(QDir(folder_->path()).entryList(QDir::Files), QStringList({"club.pgn", "other.pgn"}));
    }

    void aFullDiskLeavesAFileOfTwoNamesAsItWas() {
        addOtherName();
        const QByteArray old = readBytes(path_);
        auto full = std::make_unique<FullDisk>(old.size() + 2);
        const auto error = changeFirstGame("1. a4 {A long note.} a5 2. h4 h5 *");
        full.reset();
        QVERIFY(error);
        QCOMPARE(readBytes(path_), old);
        QCOMPARE(QDir(folder_->path()).entryList(QDir::Files).size(), 2);
    }

    void aProgramGoesOnAppendingThroughItsHandle_data() { addLengths(); }
    void aProgramGoesOnAppendingThroughItsHandle() {
        QFETCH(QByteArray, game);
        QFile held(path_);
        QVERIFY(held.open(QIODevice::Append | QIODevice::Unbuffered));
        // The gate is passed once the copy is complete.
        setWriteGate([&held](const QString& /*written*/) {
            held.write("\n1. c4 *\n");
            return std::nullopt;
        });
        const auto error = changeFirstGame(game.toStdString());
        setWriteGate({});
        held.write("\n1. d4 *\n");
        QVERIFY(!error);
        QCOMPARE(readBytes(path_), game + laterGames + "\n1. c4 *\n\n1. d4 *\n");
    }

    void aChangeToALargeFileDuringASaveIsKept() {
        const QByteArray filler = "\n1. h4 {" + QByteArray(2 << 20, 'x') + "} *\n";
        writeBytes(path_, firstGame + (laterGames + filler));
        QTest::qSleep(100); // so that its time is trusted
        setWriteGate([&, done = false](const QString& /*written*/) mutable {
            if (!std::exchange(done, true))
                writeBytes(path_, firstGame + ("\n\n1. c4 *\n" + filler));
            return std::nullopt;
        });
        const auto error = changeFirstGame("1. a3 *");
        setWriteGate({});
        QVERIFY(!error && readBytes(path_) == "1. a3 *\n\n1. c4 *\n" + filler);
    }

    void itAlsoGoesOnAfterADeletion() {
        Collection collection(path_, folder_->filePath("cache"));
        collection.load(progress_, 1);
        QFile held(path_);
        QVERIFY(held.open(QIODevice::Append | QIODevice::Unbuffered));
        QVERIFY(removeGames(collection.games(), {0}, path_, folder_->path(), progress_));
        held.write("\n1. d4 *\n");
        QCOMPARE(readBytes(path_), "1. b4 *\n\n1. d4 *\n");
    }

    void aProgramThatWritesAtItsOwnPlaceStopsTheSave() {
        QFile held(path_);
        QVERIFY(held.open(QIODevice::ReadWrite));
        const QByteArray old = held.readAll();
        QVERIFY(changeFirstGame("1. h4 *").value_or(FileError()).message.contains("Another program"));
        QCOMPARE(readBytes(path_), old);
    }
};

SIGHTLINE_SUITE(RewritingTest)
#include "RewritingTest.moc"
