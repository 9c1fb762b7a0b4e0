#include "tests/support/Chess.h"

#include "library/FamousGames.h"
#include "library/Saving.h"
#include "record/Comment.h"

#include <QDir>

#include <csignal>
#include <sys/resource.h>

class LibraryTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    QString path_ = folder_.filePath("games.pgn");
    Progress progress_;

    SaveRequest requestFor(const QByteArray& bytes, std::optional<std::size_t> index) {
        writeBytes(path_, bytes);
        return {path_, SaveRequest::Way::Update, record("[White \"Zoë\"] 1. h4 *"),
                std::make_shared<const PgnFile>(bytes.toStdString(), progress_), index};
    }

private slots:
    void savingOneGameLeavesTheOthers_data() {
        QTest::addColumn<Encoding>("encoding");
        QTest::addColumn<QByteArray>("before");
        QTest::newRow("Windows-1252")
            << Encoding() << QByteArray("Title\r\n[White \"Ren\xE9\"]\r\n1.e4   e5 1-0\r\n\r\n");
        QTest::newRow("UTF-16") << *Encoding::named("UTF-16BE")
                                << QByteArray("\uFEFF[White \"象𝄞\"]\r\n1.e4   e5 1-0\r\n\r\n");
    }
    void savingOneGameLeavesTheOthers() {
        QFETCH(Encoding, encoding);
        QFETCH(QByteArray, before);
        const auto encoded = [encoding](const QByteArray& text) {
            return QByteArray::fromStdString(*encoding.encode(text.toStdString()));
        };
        const QByteArray after = "\r\n\r\n[White \"Bad\"]\r\n1. Ke9 {never closed\r\n";
        const SaveRequest request =
            requestFor(encoded(before + "[White \"Old\"]\r\n1. a4 * {gone}" + after), 1);
        QVERIFY(saveGame(request, progress_));
        const QByteArray game =
            QByteArray::fromStdString(pgnOf(request.record)).trimmed().replace("\n", "\r\n");
        QCOMPARE(readBytes(path_), encoded(before + game + after));
    }

    void aDamagedGameIsNeverOverwritten() {
        const QByteArray damaged = "1. a4 a5 2. Ke9 b5 3. c4";
        const auto saved = saveGame(requestFor(damaged, 0), progress_);
        QVERIFY(saved->keptDamagedOriginal);
        QVERIFY(readBytes(path_).startsWith(damaged));
        QCOMPARE(moveText(saved->file->record(saved->index)), "1. h4 *");
    }

    void aFileChangedOnDiskIsNoticedAndCanBeMerged() {
        SaveRequest request = requestFor("1. a4 *\n", 0);
        writeBytes(path_, "1. b4 *\n\n1. a4 *\n");
        QCOMPARE(saveGame(request, progress_).error().kind, FileError::Kind::ChangedOnDisk);
        request.way = SaveRequest::Way::Merge;
        QCOMPARE(saveGame(request, progress_)->file->games().size(), 2U);
        QVERIFY(readBytes(path_).startsWith("1. b4 *\n\n[Event"));
    }

    void aLooseCommentAtTheEndIsNotTakenOver() {
        const QByteArray old = "1. a4 *\n\n{the end}\n";
        QCOMPARE(saveGame(requestFor(old, std::nullopt), progress_).error().kind,
                 FileError::Kind::Unwritable);
        QCOMPARE(readBytes(path_), old);
    }

    void aFullDiskLeavesTheOldFile() {
        const SaveRequest request = requestFor("1. a4 *\n", 0);
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit full{20, usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &full);
        const auto saved = saveGame(request, progress_);
        setrlimit(RLIMIT_FSIZE, &usual);
        QCOMPARE(saved.error().kind, FileError::Kind::Unwritable);
        QVERIFY(!saved.error().message.isEmpty());
        QCOMPARE(readBytes(path_), "1. a4 *\n");
        QCOMPARE(QDir(folder_.path()).entryList(QDir::Files), QStringList{"games.pgn"});
    }

    void famousGamesAreWhole() {
        const std::string text = readBytes(":/famous/games.pgn").toStdString();
        QVERIFY(PgnFile(text, progress_).problems().empty());
        QCOMPARE(famousGames().size(), 102U);
        QCOMPARE(famousGames().front().title, "The Immortal Game");
        int commented = 0;
        for (const FamousGame& game : famousGames()) {
            const GameTree& tree = game.record.tree;
            QCOMPARE(famousGamesTitled(game.title.toUpper()), std::vector{&game});
            QVERIFY(game.keyNode != NodeId::Root && game.year > 1600 && !game.themes.empty());
            QVERIFY(!proseOf(tree[NodeId::Root].annotation.comment).empty());
            QVERIFY(!proseOf(tree[game.keyNode].annotation.comment).empty());
            QVERIFY(q(game.record.tags.value("Annotator")).contains("model-written"));
            commented += game.fullCommentary ? 1 : 0;
        }
        QCOMPARE(commented, 25);
        QCOMPARE(famousGamesTitled("réti mate").size(), 1U);
    }
};

SIGHTLINE_SUITE(LibraryTest)
#include "LibraryTest.moc"
