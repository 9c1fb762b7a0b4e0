#include "tests/support/Suites.h"

#include <QTest>

#include <map>
#include <memory>

namespace sightline::test {
namespace {

std::map<QString, SuiteFactory>& suites() {
    static std::map<QString, SuiteFactory> known;
    return known;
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
    return QTest::qExec(std::unique_ptr<QObject>(found->second()).get(), arguments);
}

} // namespace sightline::test
