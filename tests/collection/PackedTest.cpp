#include "data/collection/Collection.h"
#include "tests/support/Chess.h"

#include <QProcess>

namespace {

constexpr GameNumber packedGames = 3000;

/// Runs a shell command beside games.pgn, and loads what it prints.
struct Packed {
    explicit Packed(const QString& command) {
        QByteArray text;
        for (GameNumber number = 0; number < packedGames; ++number)
            text += "[White \"Šarić " + QByteArray::number(number * 7919) + "\"]\n\n1. e4 c5 2. Nf3 1-0\n\n";
        writeBytes(folder.filePath("games.pgn"), text);
        QProcess packer;
        packer.setWorkingDirectory(folder.path());
        packer.start("sh", {"-c", "export LC_ALL=C.UTF-8; " + command});
        packer.waitForFinished();
        bytes = packer.readAllStandardOutput();
        writeBytes(path, bytes);
    }

    GameSet load() {
        Progress progress;
        Collection collection(path, folder.filePath("cache"));
        error = collection.load(progress, 2).value_or(FileError()).message;
        return collection.games();
    }

    QTemporaryDir folder;
    QString path = folder.filePath("packed");
    QByteArray bytes;
    QString error;
};

} // namespace

class PackedTest : public QObject {
    Q_OBJECT

private slots:
    void everyGameIsRead_data() {
        QTest::addColumn<QString>("command");
        for (
            const char* command :
            {"gzip -c games.pgn", "xz -0c games.pgn", "zstd -c games.pgn", "bzip2 -1c games.pgn",
             "zip - games.pgn", "tar cz games.pgn", "iconv -f UTF-8 -t UTF-16 games.pgn",
             "iconv -f UTF-8 -t UTF-32 games.pgn | gzip",
             "head -c 999 games.pgn | gzip; head -c 99 /dev/zero; tail -c +1000 games.pgn | gzip",
             "head -n 400 games.pgn >a.pgn; tail -n +401 games.pgn >b.pgn; tar cz a.pgn; tar cz b.pgn",
             "head -c 999 games.pgn | gzip; tail -c +1000 games.pgn | gzip",
             "mv games.pgn Züge.PGN; head -c 99 /dev/zero | tee ._a.pgn >Übung.png; zip -q a Übung.png ._a.pgn Züge.PGN; cat a.zip"})
            QTest::newRow(command) << command;
    }
    void everyGameIsRead() {
        QFETCH(QString, command);
        Packed file(command);
        for (int time = 0; time < 2; ++time) {
            const GameSet games = file.load();
            QCOMPARE(file.error, "");
            QCOMPARE(games.size(), packedGames);
            QCOMPARE(q(games.recordOf(games[1].row)->playerName(Color::White)), "Šarić 7919");
        }
        std::string text;
        const auto limited = *PgnText::open(file.path, file.folder.path(), {.limit = 100});
        limited->read(0, 1000, text);
        QCOMPARE(limited->error().value().kind, FileError::Kind::TooLarge);
    }

    void aFaultIsNamed_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("words");
        QTest::addColumn<GameNumber>("leastKept");
        const auto row = [](const char* command, const char* words, GameNumber leastKept) {
            QTest::newRow(command) << command << words << leastKept;
        };
        row("gzip -c games.pgn | head -c -4", "cut short", packedGames);
        row("tar cz games.pgn | head -c -4", "cut short", packedGames);
        row("gzip -c games.pgn | head -c -99", "cut short", packedGames - 40);
        row("zip -q a games.pgn; head -c -199 a.zip", "cut short", packedGames - 40);
        row("xz -0c games.pgn | head -c -4", "cut short", packedGames);
        row("xz -0c games.pgn | head -c -99", "cut short", packedGames - 60);
        row("zstd -c games.pgn | head -c -2", "cut short", packedGames);
        row("bzip2 -1c games.pgn | head -c -4", "cut short", packedGames);
        row("gzip -c games.pgn; head -c 9 /dev/zero; cat games.pgn", "other data", packedGames);
        row("bzip2 -c games.pgn; cat games.pgn", "other data", packedGames);
        row("head -c 140000000 /dev/zero | tr '\\0' ' ' | zstd -1", "200 times", 0);
        row("gzip -c games.pgn | head -c -8; sed s/c5/e5/ games.pgn | gzip | tail -c 8", "damaged",
            packedGames);
        row("zip -qP secret a games.pgn; cat a.zip", "password", 0);
        row("zstd --long=31 <games.pgn", "long window", 0);
        row("mv games.pgn games.txt; zip - games.txt", "holds no .pgn", 0);
    }
    void aFaultIsNamed() {
        QFETCH(QString, command);
        QFETCH(QString, words);
        QFETCH(GameNumber, leastKept);
        Packed file(command);
        const GameNumber kept = file.load().size();
        QVERIFY2(file.error.contains(words), qPrintable(file.error));
        QVERIFY2(kept >= leastKept, qPrintable(QString::number(kept)));
    }

    void millionsOfEmptyGamesEndAtALimit() {
        Packed file("yes '[Event \"\"] *' | head -n 1200000 | gzip");
        QVERIFY(file.load().size() < 1'000'000);
        QVERIFY2(file.error.contains("limit of 500000 games"), qPrintable(file.error));
    }

    void plainTextAndZerosAreNotPacked() {
        QVERIFY(!isPacked(Packed("cat games.pgn").path));
        QVERIFY(!isPacked(Packed("head -c 2000 /dev/zero").path));
        QVERIFY(isPacked(Packed("tar c games.pgn").path));
    }
};

SIGHTLINE_SUITE(PackedTest)
#include "PackedTest.moc"
