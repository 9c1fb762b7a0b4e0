#include "tests/document/Desk.h"

#include "data/storage/Stored.h"
#include "data/storage/StoredLog.h"
#include "data/storage/Troubles.h"

#include <QDir>
#include <QSignalSpy>

namespace {

struct Counter {
    static constexpr auto fileName = "counter.json";
    static constexpr int version = 2;

    static std::optional<Counter> fromJson(const QJsonObject& json) {
        return Counter{json[json["version"] == 1 ? "old" : "count"].toInt()};
    }
    QJsonObject toJson() const { return {{"count", count}}; }
    static void add(Counter& counter) { ++counter.count; }

    int count = 0;
};

} // namespace

class StoredTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> folder_;
    QString data_, path_;

    int onDisk() const { return Stored<Counter>::read(data_)->count; }
    static Troubles& troubles() { return Troubles::ofProgram(); }

private slots:
    void init() {
        folder_ = std::make_unique<QTemporaryDir>();
        data_ = folder_->path();
        path_ = folder_->filePath(Counter::fileName);
    }
    void cleanup() { troubles().giveUp(); }

    void withoutAFolderEachIsItsOwn() {
        Stored<Counter> one({});
        one.change(Counter::add);
        QCOMPARE(one->count, 1);
        QCOMPARE(Stored<Counter>({})->count, 0);
    }

    void anotherWindowsChangesAreMergedAndShown() {
        Stored<Counter> counter(data_);
        const Counter& value = *counter;
        QVERIFY(!Stored<Counter>::write(data_, Counter::add));
        const QSignalSpy changes(&counter, &Store::changed);
        for (int time = 0; time < 3; ++time)
            counter.change(Counter::add);
        QCOMPARE(value.count, 3);
        counter.flush();
        QVERIFY(value.count == 4 && onDisk() == 4 && changes.size() == 4);

        QVERIFY(!Stored<Counter>::write(data_, Counter::add));
        int seen = 0;
        counter.reload([&] { seen = counter->count; });
        QTRY_COMPARE(seen, 5);
    }

    void aChangeOutlivesItsStoreAndIsTriedAgainUnasked() {
        {
            const FailingWrites full;
            Stored<Counter>(data_).change(Counter::add);
            QVERIFY(!troubles().settle());
            QVERIFY(troubles().all().at(0).text.contains("No space"));
            QCOMPARE(Stored<Counter>(data_)->count, 1);
        }
        QTRY_VERIFY_WITH_TIMEOUT(troubles().all().empty(), 30'000);
        QCOMPARE(onDisk(), 1);
    }

    void whatCannotBeUsedIsNeverWrittenOver_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("says");
        QTest::newRow("cut short") << QByteArray("{\"version\": 2, \"cou") << "damaged";
        QTest::newRow("no version") << QByteArray("{}") << "damaged";
        QTest::newRow("a list") << QByteArray("[1]") << "damaged";
        QTest::newRow("another type") << QByteArray("{\"version\": 2, \"count\": [7]}") << "damaged";
        QTest::newRow("another store") << QByteArray("{\"version\": 2, \"cards\": []}") << "damaged";
        QTest::newRow("newer") << QByteArray("{\"version\": 3}") << "newer";
    }
    void whatCannotBeUsedIsNeverWrittenOver() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, says);
        writeBytes(path_, bytes);
        Stored<Counter> counter(data_);
        QVERIFY(counter.problem().contains(says) && troubles().settle());
        counter.change(Counter::add);
        QVERIFY(!troubles().settle());
        QCOMPARE(readBytes(path_), bytes);

        const auto setAside = troubles().all().at(0).setAside;
        QCOMPARE(setAside != nullptr, says == "damaged");
        if (!setAside)
            return;
        setAside();
        QTRY_VERIFY(troubles().all().empty());
        QCOMPARE(onDisk(), 1);
        QCOMPARE(readBytes(QDir(data_).entryInfoList({"*.damaged"}).at(0).filePath()), bytes);
    }

    void aBlankFileIsMissing_data() {
        QTest::addColumn<QByteArray>("blank");
        QTest::newRow("empty") << QByteArray();
        QTest::newRow("zeros") << QByteArray(40, '\0');
    }
    void aBlankFileIsMissing() {
        QFETCH(QByteArray, blank);
        Stored<Counter> counter(data_, Counter::fileName, {10});
        for (const int wanted : {11, 12}) { // the second time, from what it last saw there
            writeBytes(path_, blank);
            counter.change(Counter::add);
            counter.flush();
            QCOMPARE(onDisk(), wanted);
        }
    }

    void anOlderVersionIsMigratedAndUnknownKeysStay() {
        writeBytes(path_, "{\"version\": 1, \"old\": 5}");
        QVERIFY(!Stored<Counter>::write(data_, Counter::add));
        QVERIFY(onDisk() == 6 && !readBytes(path_).contains("old"));
        writeBytes(path_, readBytes(path_).replace("{", "{\"mine\": true,"));
        QVERIFY(!Stored<Counter>::write(data_, Counter::add));
        QVERIFY(onDisk() == 7 && readBytes(path_).contains("mine"));
    }

    void aLogKeepsEachEntryOnce() {
        const QString path = folder_->filePath("log.jsonl");
        writeBytes(path, "{\"n\":1}\n{\"n\":");
        const StoredLog::Entries all{{{"n", 1}}, {{"n", 2}}, {{"n", 3}}};
        StoredLog log(data_, "log.jsonl");
        StoredLog::Entries loaded;
        {
            const FailingWrites full;
            log.add(all[1]);
            log.add(all[2]);
            log.load(this, [&loaded](const StoredLog::Entries& entries) { loaded = entries; });
            QVERIFY(!troubles().settle());
        }
        QCOMPARE(loaded, all);
        QVERIFY(troubles().settle());
        QCOMPARE(*StoredLog::read(path), all);
    }
};

SIGHTLINE_SUITE(StoredTest)
#include "StoredTest.moc"
