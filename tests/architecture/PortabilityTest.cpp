#include "tests/support/Chess.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace {

/// What in this code is specific to a system or a compiler, or nothing.
QString specificPartOf(const QString& code) {
    static const QRegularExpression specific(QStringList{
        R"(\b(Q_OS_\w+|_WIN(32|64)|_MSC_VER|__(linux|unix|APPLE|GNUC|clang|MINGW\d+)__)\b)",
        R"(\b(__builtin_\w+|__attribute__|__declspec|__int128|asm ?[(]))",
        R"(auto\* \w+ = std::(ranges::)?(find|(min|max)_element|(lower|upper)_bound))", // an iterator
        R"([{]&Q[A-Z]\w+::)", // in a constant list, MinGW gives a signal of Qt's an address that Qt does not
                              // know
        R"(#include <(sys/\w+|unistd|fcntl|dlfcn|pthread|dirent|windows|io)\.h>)",
        R"x("(/(usr|bin|dev|proc|tmp|etc|home)\b|XDG_)|\.(so|dll|exe)")x",
        R"(QStandardPaths::(writableLocation|standardLocations)[(]QStandardPaths::(App|Generic|Cache|Config))",
    }
                                                 .join('|'));
    return specific.match(code).captured();
}

/// Each C++ file below these folders of the project, by its name in the project.
QMap<QString, QString> sourcesIn(const QStringList& folders) {
    const QDir root(QDir::cleanPath(qEnvironmentVariable("SIGHTLINE_TESTS") + "/.."));
    QMap<QString, QString> sources;
    for (const QString& folder : folders) {
        QDirIterator files(root.filePath(folder), {"*.h", "*.cpp"}, QDir::Files,
                           QDirIterator::Subdirectories);
        while (files.hasNext()) {
            const QString path = files.next();
            sources[root.relativeFilePath(path)] = readBytes(path);
        }
    }
    return sources;
}

} // namespace

class PortabilityTest : public QObject {
    Q_OBJECT

private slots:
    void whatIsSpecific_data() {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("part");
        const auto row = [](const char* code, const char* part) { QTest::newRow(code) << code << part; };
        row("#ifdef Q_OS_UNIX", "Q_OS_UNIX");
        row("#if defined(__linux__)", "__linux__");
        row("#include <sys/stat.h>", "#include <sys/stat.h>");
        row("__builtin_expect(a, 1)", "__builtin_expect");
        row("book = \"/usr/share/book.bin\"", "\"/usr");
        row("load(\"sound.so\")", ".so\"");
        row("auto* at = std::find(a, b, c)", "auto* at = std::find");
        row("for (auto signal : {&QListWidget::itemClicked})", "{&QListWidget::");
        row("folder + \"/binder.pgn\"", "");
        row("#include <zlib.h>", "");
    }
    void whatIsSpecific() {
        QFETCH(QString, code);
        QTEST(specificPartOf(code), "part");
    }

    void onlyPlatformKnowsTheSystem() {
        const QMap<QString, QString> sources = sourcesIn({"app", "core", "ui"});
        QStringList faults;
        for (const auto& [file, code] : sources.asKeyValueRange())
            if (const QString part = specificPartOf(code);
                !part.isEmpty() && !file.startsWith("core/data/platform/"))
                faults << file + " has " + part;
        QVERIFY(sources.size() > 100);
        QCOMPARE(faults.join('\n'), "");
    }

    void aTestThatLacksItsToolFails() {
        const QMap<QString, QString> sources = sourcesIn({"tests"});
        QStringList skipping;
        for (const auto& [file, code] : sources.asKeyValueRange())
            if (code.contains(QRegularExpression("QSKIP[(]")))
                skipping << file;
        QVERIFY(sources.size() > 50);
        QCOMPARE(skipping.join('\n'), "");
    }
};

SIGHTLINE_SUITE(PortabilityTest)
#include "PortabilityTest.moc"
