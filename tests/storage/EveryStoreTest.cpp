#include "tests/document/Desk.h"

#include "data/storage/Troubles.h"
#include "tests/storage/Stores.h"

#include <QJsonDocument>

class EveryStoreTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> folder_;

    static const StoreKind& kind() {
        QFETCH_GLOBAL(int, index);
        return storeKinds().at(static_cast<std::size_t>(index));
    }
    QString path() const { return folder_->filePath(kind().fileName); }
    void enter(const QString& word) const { kind().open(folder_->path())(word); }

private slots:
    void initTestCase_data() {
        QTest::addColumn<int>("index");
        for (int index = 0; const StoreKind& each : storeKinds())
            QTest::newRow(each.fileName) << index++;
    }
    void init() { folder_ = std::make_unique<QTemporaryDir>(); }
    void cleanup() { Troubles::ofProgram().giveUp(); }

    void aFailedWriteIsMadeUpFor() {
        enter("early");
        {
            const FailingWrites full;
            enter("late");
            QVERIFY(!Troubles::ofProgram().settle());
        }
        QVERIFY(Troubles::ofProgram().settle() && Troubles::ofProgram().all().empty());
        QVERIFY(readBytes(path()).contains("early") && readBytes(path()).contains("late"));
    }

    void theWrongShapeIsNotWrittenOver() {
        enter("early");
        QJsonObject json = QJsonDocument::fromJson(readBytes(path())).object();
        json[kind().key] = "precious";
        const QByteArray wrong = QJsonDocument(json).toJson();
        writeBytes(path(), wrong);
        enter("late");
        QCOMPARE(readBytes(path()), wrong);
        QVERIFY(!Troubles::ofProgram().settle());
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
            QVERIFY2(readBytes(path()).contains(word), word);
    }
};

SIGHTLINE_SUITE(EveryStoreTest)
#include "EveryStoreTest.moc"
