#include "tests/support/Chess.h"

#include <QDirIterator>
#include <QRegularExpression>

using namespace sightline::test;

namespace {

/// From the bottom up.
const QStringList wings{"chess", "data", "engine", "play", "teach"};
const QStringList rooms{"art", "kit", "board", "sheet", "shell", "features", "window"};

/// Why one file may not include another, or nothing. Core's headers are named without "core/".
QString objection(const QString& file, const QString& included) {
    const QStringList from = file.split('/');
    const QStringList to = included.split('/');
    if (from[0] == "core") {
        static const QRegularExpression widgetHeader(
            "^Q(\\w*Widget|Application|\\w*Dialog|Label|\\w*Button|\\w*Layout|Menu\\w*)$");
        const bool outside = to[0] == "ui" || to[0] == "app" || widgetHeader.match(included).hasMatch();
        if (outside)
            return "core knows nothing of the window";
        if (!wings.contains(from[1]) || from.size() < 4)
            return "it is in no folder of a wing";
        if (included == "data/platform/Processor.h") // it needs no library
            return {};
        return wings.indexOf(to[0]) > wings.indexOf(from[1]) ? "a wing uses only those below it" : "";
    }
    if (!rooms.contains(from[1]))
        return "it is in no room";
    if (to[0] == "app")
        return "the programs are above the window";
    if (to[0] != "ui")
        return {};
    if (rooms.indexOf(to[1]) > rooms.indexOf(from[1]))
        return "includes point down";
    return from[1] == "features" && to[1] == "features" && from[2] != to[2] ? "no feature includes another"
                                                                            : "";
}

} // namespace

class IncludesTest : public QObject {
    Q_OBJECT

private slots:
    void theRules_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("included");
        QTest::addColumn<bool>("allowed");
        QTest::newRow("down") << "ui/shell/A.h"
                              << "ui/kit/B.h" << true;
        QTest::newRow("up") << "ui/kit/A.h"
                            << "ui/shell/B.h" << false;
        QTest::newRow("own feature") << "ui/features/play/A.h"
                                     << "ui/features/play/B.h" << true;
        QTest::newRow("another feature") << "ui/features/play/A.h"
                                         << "ui/features/coach/B.h" << false;
        QTest::newRow("a lower wing") << "core/play/match/A.h"
                                      << "chess/rules/B.h" << true;
        QTest::newRow("a higher wing") << "core/play/document/A.h"
                                       << "teach/coach/B.h" << false;
        QTest::newRow("outside the wings") << "core/library/A.h"
                                           << "chess/rules/B.h" << false;
        QTest::newRow("core to ui") << "core/play/match/A.h"
                                    << "ui/art/B.h" << false;
        QTest::newRow("core to a widget") << "core/play/match/A.h"
                                          << "QWidget" << false;
    }
    void theRules() {
        QFETCH(QString, file);
        QFETCH(QString, included);
        QTEST(objection(file, included).isEmpty(), "allowed");
    }

    void everyIncludeKeepsToThem() {
        static const QRegularExpression include("^#include [\"<]([^\">]+)",
                                                QRegularExpression::MultilineOption);
        const QDir root(QDir::cleanPath(qEnvironmentVariable("SIGHTLINE_TESTS") + "/.."));
        QStringList faults;
        int includes = 0;
        for (const char* top : {"core", "ui"}) {
            QDirIterator files(root.filePath(top), {"*.h", "*.cpp"}, QDir::Files,
                               QDirIterator::Subdirectories);
            while (files.hasNext()) {
                const QString file = root.relativeFilePath(files.next());
                const QString text = readBytes(root.filePath(file));
                for (const QRegularExpressionMatch& found : include.globalMatch(text)) {
                    ++includes;
                    if (const QString why = objection(file, found.captured(1)); !why.isEmpty())
                        faults << QString("%1 includes %2: %3").arg(file, found.captured(1), why);
                }
                if (text.contains(QRegularExpression("findChild(ren)?<[^>]*>[(]\\s*\"")))
                    faults << file + " finds a child by its name";
            }
        }
        QVERIFY(includes > 1000);
        QCOMPARE(faults.join('\n'), "");
    }
};

SIGHTLINE_SUITE(IncludesTest)
#include "IncludesTest.moc"
