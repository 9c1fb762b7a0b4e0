#include "tests/support/Chess.h"

#include "data/storage/GameFile.h"

#include <QDir>

#include <share.h>
#include <thread>

/// Windows lets a program that holds a file open keep others from changing it.
class HeldFilesTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> folder_;
    QString path_;

    std::FILE* hold(int sharing) const { return _wfsopen(path_.toStdWString().c_str(), L"rb", sharing); }
    std::optional<FileError> save() const {
        QFETCH(bool, whole);
        if (whole)
            return writeFile(path_, "1. h4 *\n");
        Progress unwatched;
        const auto put = putGame({{path_, {}, "1. a4 a5 *"}, "1. h4 *"}, unwatched);
        return put ? std::nullopt : std::optional(put.error());
    }
    static void addWays() {
        QTest::addColumn<bool>("whole");
        QTest::newRow("the whole file") << true;
        QTest::newRow("one game") << false;
    }

private slots:
    void init() {
        folder_ = std::make_unique<QTemporaryDir>();
        path_ = folder_->filePath("Hübner – Таль.pgn");
        writeBytes(path_, "1. a4 a5 *\n");
    }
    void cleanup() { QCOMPARE(QDir(folder_->path()).entryList(QDir::Files | QDir::Hidden).size(), 1); }

    void aReaderStopsNothing_data() { addWays(); }
    void aReaderStopsNothing() {
        std::FILE* reader = hold(_SH_DENYNO);
        const auto error = save();
        std::fclose(reader);
        QVERIFY2(!error, qPrintable(error.value_or(FileError()).message));
        QCOMPARE(readBytes(path_), "1. h4 *\n");
    }

    void aScannerIsWaitedFor_data() { addWays(); }
    void aScannerIsWaitedFor() {
        const std::jthread scanner([file = hold(_SH_DENYWR)] {
            std::this_thread::sleep_for(std::chrono::milliseconds(300));
            std::fclose(file);
        });
        const auto error = save();
        QVERIFY2(!error, qPrintable(error.value_or(FileError()).message));
        QCOMPARE(readBytes(path_), "1. h4 *\n");
    }

    void aSpreadsheetIsNamedAsTheCause_data() { addWays(); }
    void aSpreadsheetIsNamedAsTheCause() {
        std::FILE* spreadsheet = hold(_SH_DENYWR);
        const auto error = save();
        std::fclose(spreadsheet);
        QVERIFY(error.value_or(FileError()).message.startsWith("Another program has it open"));
        QCOMPARE(readBytes(path_), "1. a4 a5 *\n");
    }
};

SIGHTLINE_SUITE(HeldFilesTest)
#include "HeldFilesTest.moc"
