#include "tests/support/Suites.h"
#include "ui/kit/Appearance.h"
#include "ui/kit/Style.h"

#include <QApplication>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QApplication::setAttribute(Qt::AA_Use96Dpi);
    QApplication::setStyle(new sightline::Style);
    sightline::Settings english;
    english.change([](sightline::Preferences& preferences) { preferences.looks.language = "en"; });
    const sightline::Appearance appearance(english);
    return sightline::test::runSuite(QApplication::arguments());
}
