#include "tests/support/Chess.h"

#include "data/storage/FileLock.h"
#include "data/storage/Stored.h"
#include "data/storage/WriteQueue.h"
#include "tests/support/System.h"

#include <QDir>

#include <array>

namespace {

struct Turns {
    static constexpr auto fileName = "store.json";
    static constexpr int version = 1;
    static std::optional<Turns> fromJson(const QJsonObject& json) { return Turns{json["count"].toInt()}; }
    QJsonObject toJson() const { return {{"count", count}}; }

    int count = 0;
};

} // namespace

class StorageTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> folder_;
    QString path_;

private slots:
    void init() {
        folder_ = std::make_unique<QTemporaryDir>();
        path_ = folder_->filePath("store.json");
    }

    void aFullDiskIsNamedAndHarmsNothing() {
        const QByteArray before = "{\"version\": 1}";
        writeBytes(path_, before);
        std::vector<std::optional<FileError>> errors;
        {
            const FullDisk full(20);
            errors.push_back(JsonStore(path_, 1).write({{"count", 1}}));
            errors.emplace_back(appendToFile(path_, "more than there is room for").error());
            errors.push_back(replaceEnding(path_, "1}", "2, and more than there is room for"));
        }
        for (const auto& error : errors)
            QCOMPARE(error->message, "File too large");
        QCOMPARE(readBytes(path_), before);
        QCOMPARE(QDir(folder_->path()).entryList(QDir::Files), QStringList{"store.json"});
    }

    void writersLoseNothingOfEachOthers() {
        std::array<WriteQueue, 3> windows;
        int failures = 0;
        for (int round = 0; round < 10; ++round)
            for (WriteQueue& window : windows)
                window.run(
                    [folder = folder_->path()] {
                        return Stored<Turns>::write(folder, [](Turns& turns) { ++turns.count; });
                    },
                    this, [&failures](const auto& error) { failures += error ? 1 : 0; });
        for (WriteQueue& window : windows)
            window.finish();
        QCOMPARE(failures, 0);
        QCOMPARE(JsonStore(path_, 1).read()->value("count"), 30);
    }

    void aLockIsNotAwaitedForEver() {
        writeBytes(path_, "");
        const Progress unwatched;
        auto held = lockFile(path_, unwatched);
        QCOMPARE(lockFile(path_, unwatched, std::chrono::milliseconds(20)).error().kind,
                 FileError::Kind::Busy);
        held->reset();
        QVERIFY(lockFile(path_, unwatched, {}));
    }

    void aDeadProgramsLockIsTakenEvenOnAFullDisk() {
        auto living = tryToLock(path_);
        const QByteArray left = readBytes(path_);
        auto full = std::make_unique<FullDisk>();
        const bool takenFromTheLiving = tryToLock(path_) != nullptr;
        full.reset();
        living.reset();
        writeBytes(path_, left);
        full = std::make_unique<FullDisk>();
        const bool takenFromTheDead = tryToLock(path_) != nullptr;
        full.reset();
        QVERIFY(!takenFromTheLiving && takenFromTheDead);
    }

    void answersComeInOrderAndOnlyToTheLiving() {
        WriteQueue queue;
        QList<int> answers;
        auto gone = std::make_unique<QObject>();
        for (int job = 0; job < 4; ++job)
            queue.run([job] { return job; }, job == 1 ? gone.get() : this,
                      [&answers](int answer) { answers << answer; });
        gone.reset();
        QTRY_VERIFY(queue.isIdle());
        QCOMPARE(answers, (QList{0, 2, 3}));
    }
};

SIGHTLINE_SUITE(StorageTest)
#include "StorageTest.moc"
