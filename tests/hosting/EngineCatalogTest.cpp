#include "tests/hosting/Engines.h"

#include "data/storage/Stored.h"
#include "data/storage/Troubles.h"
#include "engine/hosting/EngineCatalog.h"
#include "tests/support/System.h"

namespace {

/// A computer's folder of programs, each of which leaves a trace if it is run.
struct EngineHome {
    void install(const QString& name) const {
        const QString path = folder.filePath(programFileName(name));
        writeBytes(path, "#!/bin/sh\ntouch \"$0.ran\"\n");
        QFile::setPermissions(path, QFile::WriteOwner | QFile::ReadOwner | QFile::ExeOwner);
    }
    QString file() const { return folder.filePath("engines.json"); }
    EngineCatalog catalog() const {
        return EngineCatalog({file(), folder.path(), QStringList{folder.path()}});
    }

    QTemporaryDir folder;
};

QString namesIn(EngineCatalog& catalog) {
    QStringList names;
    for (const EngineEntry& entry : catalog.engines())
        names << entry.spec.name;
    return names.join(", ");
}

} // namespace

class EngineCatalogTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { Troubles::ofProgram().giveUp(); }

    void findsKnownNamesWhenFirstAskedAndRunsNothing() {
        const EngineHome computer;
        EngineCatalog catalog = computer.catalog();
        for (const char* name : {"fairymax", "mystery", "gnuchess", "sightline-engine"})
            computer.install(name);
        writeBytes(computer.folder.filePath("stockfish"), "not executable");
        QCOMPARE(namesIn(catalog), "Sightline, GNU Chess, Fairy-Max");
        QCOMPARE(catalog.builtIn()->runnable().protocol, EngineProtocol::Uci);
        QCOMPARE(catalog.find("GNU Chess")->spec.arguments, QStringList{"--uci"});
        QTest::qWait(50);
        QCOMPARE(QDir(computer.folder.path()).entryList({"*.ran", "*.json"}), QStringList());
    }

    void mayBeEmpty() {
        const EngineHome computer;
        EngineCatalog catalog = computer.catalog();
        QVERIFY(catalog.engines().empty() && !catalog.builtIn() && !catalog.createProcess("Sightline", this));
    }

    void remembersEnginesChoicesAndProtocols() {
        const EngineHome computer;
        const FakeEngine fake;
        computer.install("stockfish");
        EngineCatalog catalog = computer.catalog();
        QCOMPARE(catalog.add(fake.spec("xboard")), "Fake");
        QCOMPARE(catalog.add(fake.spec("uci")), "Fake (2)");
        EngineSpec stockfish = catalog.find("Stockfish")->spec;
        stockfish.options = {{"Hash", "32"}};
        stockfish.protocol = EngineProtocol::XBoard;
        catalog.configure(stockfish);
        catalog.remove("Fake (2)");
        catalog.remove("Stockfish");
        catalog.setAnalyst("Fake");
        catalog.createProcess("Fake", &catalog)->start();
        QTRY_COMPARE(catalog.find("Fake")->detected, EngineProtocol::XBoard);

        catalog.flush();
        EngineCatalog later = computer.catalog();
        QCOMPARE(namesIn(later), "Stockfish, Fake");
        QCOMPARE(later.analyst()->spec.name, "Fake");
        QVERIFY(later.engines() == catalog.engines());

        // Choices outlast a time in which the engine is not installed.
        QFile::remove(stockfish.program);
        computer.catalog().remove("Fake");
        computer.install("stockfish");
        QVERIFY(computer.catalog().find("Stockfish")->spec == stockfish);
    }

    void aFileThatCannotBeUnderstoodIsLeftAlone_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        QTest::newRow("cut short") << QByteArray("{\"version\": 1, \"engi") << "damaged";
        QTest::newRow("bad entry") << QByteArray(R"({"version": 1, "engines": [{"name": 3}]})") << "damaged";
        QTest::newRow("newer") << QByteArray(R"({"version": 2, "engines": []})") << "newer";
    }
    void aFileThatCannotBeUnderstoodIsLeftAlone() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        const EngineHome computer;
        EngineCatalog earlier = computer.catalog();
        QCOMPARE(earlier.problem(), "");
        writeBytes(computer.file(), bytes);
        earlier.add({.program = "/opt/mine"});
        QTRY_VERIFY(earlier.problem().contains(cause));
        EngineCatalog catalog = computer.catalog();
        QCOMPARE(namesIn(catalog), "mine");
        catalog.flush();
        QVERIFY(catalog.problem().contains(cause));
        QCOMPARE(readBytes(computer.file()), bytes);
    }

    void aFullDiskDoesNotEmptyTheFile() {
        const EngineHome computer;
        computer.install("stockfish");
        const QByteArray released =
            readBytes(qEnvironmentVariable("SIGHTLINE_TESTS") + "/document/data/1.0.0/engines.json");
        writeBytes(computer.file(), released);
        EngineCatalog catalog = computer.catalog();
        QCOMPARE(catalog.analyst()->spec.name, "Stockfish");
        {
            const FullDisk full;
            catalog.add({.program = "/opt/mine"});
            catalog.flush();
        }
        QVERIFY(catalog.problem().contains("File too large"));
        QCOMPARE(readBytes(computer.file()), released);
        catalog.add({.program = "/opt/other"});
        catalog.flush();
        QCOMPARE(catalog.problem(), "");
        QCOMPARE(Stored<EngineFile>::read(QFileInfo(computer.file()).path())->entries.size(), 12U);
    }

    void aFileThatWasEmptiedIsUsedAgain() {
        const EngineHome computer;
        writeBytes(computer.file(), "");
        computer.catalog().add({.program = "/opt/mine"});
        QVERIFY(computer.catalog().find("mine"));
    }

    void aFailureToSaveIsTold() {
        const EngineHome computer;
        writeBytes(computer.folder.filePath("file"), "");
        EngineCatalog catalog({.file = computer.folder.filePath("file/engines.json")});
        QCOMPARE(catalog.problem(), "");
        catalog.add({.program = "/opt/mine"});
        QTRY_VERIFY(catalog.problem().contains("cannot be written"));
    }
};

SIGHTLINE_SUITE(EngineCatalogTest)
#include "EngineCatalogTest.moc"
