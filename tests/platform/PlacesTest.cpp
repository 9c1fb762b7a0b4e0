#include "data/platform/Folders.h"
#include "data/platform/Parts.h"
#include "tests/support/Chess.h"

#include <QDir>
#include <QStandardPaths>

class PlacesTest : public QObject {
    Q_OBJECT

private slots:
    void partsAreFoundFromTheProgram() {
        QCOMPARE(q(programFolder()), QCoreApplication::applicationDirPath());
        QVERIFY(QDir::isAbsolutePath(q(modulePath("speech"))));
        QVERIFY(QFileInfo(q(usualBookPath())).isFile());
        QVERIFY(QDir(q(tablebaseFolder())).exists("kpk.gtb.cp4"));
    }

    void theVariablesNameTheFoldersOnEverySystem() {
        const QTemporaryDir home;
        qputenv("XDG_CONFIG_HOME", home.filePath("Zoë Таль").toUtf8());
        QCOMPARE(settingsFolder(), home.filePath("Zoë Таль/" + QCoreApplication::applicationName()));
        qputenv("XDG_CONFIG_HOME", "relative");
        QCOMPARE(settingsFolder(), QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation));
    }

    void fileNamesSuitEverySystem_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("portable");
        const auto row = [](const char* name, const char* portable) {
            QTest::newRow(name) << name << portable;
        };
        row("Hübner – Таль.pgn", "Hübner – Таль.pgn");
        row("../Who? A: B*.pgn", "Who A B.pgn");
        row("CON.pgn", "CON_.pgn");
        row("nul", "nul_");
        row("Com1 .tar.gz", "Com1_ .tar.gz");
        row("Connie.pgn", "Connie.pgn");
        row("CON – Ada.pgn", "CON – Ada.pgn");
    }
    void fileNamesSuitEverySystem() {
        QFETCH(QString, name);
        QTEST(portableFileName(name), "portable");
    }
};

SIGHTLINE_SUITE(PlacesTest)
#include "PlacesTest.moc"
