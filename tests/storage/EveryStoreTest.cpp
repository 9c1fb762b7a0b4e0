#include "tests/document/Desk.h"

#include "data/storage/Troubles.h"
#include "tests/storage/Stores.h"

#include <QDir>
#include <QJsonDocument>

class EveryStoreTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> folder_;

    static const StoreKind& kind() {
        QFETCH_GLOBAL(int, index);
        return storeKinds().at(static_cast<std::size_t>(index));
    }
    QString path() const { return folder_->filePath(kind().fileName); }
    bool enter(const QString& word) const { return kind().open(folder_->path())(word); }
    bool holds(const char* word) const { return storedBytes(path()).contains(word); }

private slots:
    void initTestCase_data() {
        QTest::addColumn<int>("index");
        for (int index = 0; const StoreKind& each : storeKinds())
            QTest::newRow(each.fileName) << index++;
    }
    void init() { folder_ = std::make_unique<QTemporaryDir>(); }
    void cleanup() { Troubles::ofProgram().giveUp(); }

    void aFailedWriteIsMadeUpForOrToldAtOnce() {
        QVERIFY(enter("early"));
        bool waits = false;
        {
            const FailingWrites full;
            waits = enter("late");
            QCOMPARE(Troubles::ofProgram().settle(), !waits);
        }
        QVERIFY(Troubles::ofProgram().settle() && Troubles::ofProgram().all().empty());
        QVERIFY(holds("early") && holds("late") == waits && (waits || !kind().remembers));
    }

    void theWrongShapeIsNotWrittenOver() {
        enter("early");
        if (QFileInfo(path()).isDir())
            return; // these are only added to
        QJsonObject json = QJsonDocument::fromJson(readBytes(path())).object();
        json[kind().key != nullptr ? kind().key : "version"] = "precious";
        const QByteArray wrong = QJsonDocument(json).toJson();
        writeBytes(path(), wrong);
        const bool waits = enter("late");
        QCOMPARE(readBytes(path()), wrong);
        QCOMPARE(Troubles::ofProgram().settle(), !waits);
    }

    void anOlderCopyDoesNotBeatAnOpenStore_data() {
        QTest::addColumn<QString>("then");
        for (const char* then : {"change", "settle", "close"})
            QTest::newRow(then) << then;
    }
    void anOlderCopyDoesNotBeatAnOpenStore() {
        QFETCH(QString, then);
        if (!kind().remembers)
            return;
        auto store = kind().open(folder_->path());
        QVERIFY(store("early") && Troubles::ofProgram().settle());
        const QByteArray older = readBytes(path());
        QVERIFY(store("late") && Troubles::ofProgram().settle());
        writeBytes(path(), older);
        if (then == "change")
            store("last");
        if (then == "close")
            store = {};
        QVERIFY(Troubles::ofProgram().settle());
        QVERIFY(holds("early") && holds("late") && holds("last") == (then == "change"));
        QCOMPARE(readBytes(QDir(folder_->path()).entryInfoList({"*.older"}).at(0).filePath()), older);
    }

    void twoWindowsLoseNothingOfEachOthers() {
        {
            const auto one = kind().open(folder_->path());
            const auto other = kind().open(folder_->filePath(".")); // as if it were another program's
            for (const QString round : {"1", "2"}) {
                one("mine" + round);
                other("theirs" + round);
            }
        }
        for (const char* word : {"mine1", "mine2", "theirs1", "theirs2"})
            QVERIFY2(holds(word), word);
    }
};

SIGHTLINE_SUITE(EveryStoreTest)
#include "EveryStoreTest.moc"
