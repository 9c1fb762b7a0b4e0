#pragma once

#include <QObject>

namespace sightline::test {

using SuiteFactory = QObject* (*)();

/// Always true, so that a variable can hold the result.
bool addSuite(const char* name, SuiteFactory make);
/// Runs the suite that the first argument names, and hands Qt Test the other arguments. Without any,
/// it leaves out the tests in the file that SIGHTLINE_LEFT_OUT names.
int runSuite(QStringList arguments);

} // namespace sightline::test

/// Ends a test file. Suites share a program because Qt's headers take longer to compile than the tests do.
#define SIGHTLINE_SUITE(Class)                                                                               \
    static const bool added##Class =                                                                         \
        sightline::test::addSuite(#Class, []() -> QObject* { return new (Class); });
