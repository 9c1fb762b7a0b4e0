#include "tests/support/Suites.h"

#include <QFile>
#include <QMap>
#include <QMetaMethod>
#include <QRegularExpression>
#include <QTest>

#include <map>
#include <memory>

namespace sightline::test {
namespace {

std::map<QString, SuiteFactory>& suites() {
    static std::map<QString, SuiteFactory> known;
    return known;
}

/// The suite's tests that no line of the file names, and the rows that follow a name there.
QStringList testsNotLeftOut(const QMetaObject& suite, const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("cannot read %s", qPrintable(path));
    QMap<QString, QStringList> leftOut;
    for (const QString& line : QString(file.readAll()).split('\n'))
        leftOut[line.section(' ', 0, 0)] = line.split(' ').mid(1);
    static const QRegularExpression noTest("_data$|^(init|cleanup)(TestCase)?$");
    QStringList tests;
    for (int index = suite.methodOffset(); index < suite.methodCount(); ++index) {
        const QString name = suite.method(index).name();
        const QString fullName = suite.className() + ("::" + name);
        if (!name.contains(noTest) && !leftOut.contains(fullName))
            tests << name;
        for (const QString& row : leftOut.value(fullName))
            tests << name + ':' + row;
    }
    return tests;
}

} // namespace

bool addSuite(const char* name, SuiteFactory make) {
    suites()[name] = make;
    return true;
}

int runSuite(QStringList arguments) {
    const auto found = suites().find(arguments.value(1));
    if (found == suites().end()) {
        std::fputs("Name a suite, then any of Qt Test's arguments. The suites are:\n", stderr);
        for (const auto& [name, make] : suites())
            std::fprintf(stderr, "  %s\n", qPrintable(name));
        return 2;
    }
    arguments.removeAt(1);
    const std::unique_ptr<QObject> suite(found->second());
    if (const QString leftOut = qEnvironmentVariable("SIGHTLINE_LEFT_OUT");
        !leftOut.isEmpty() && arguments.size() == 1) {
        arguments << testsNotLeftOut(*suite->metaObject(), leftOut);
        if (arguments.size() == 1)
            return 0;
    }
    return QTest::qExec(suite.get(), arguments);
}

} // namespace sightline::test
