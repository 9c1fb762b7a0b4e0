#include "bench/window/Benchmarks.h"
#include "bench/window/Timing.h"
#include "ui/kit/Appearance.h"
#include "ui/kit/Settings.h"
#include "ui/kit/Style.h"

#include <iostream>
#include <map>

int main(int argc, char** argv) {
    using namespace sightline;
    struct Benchmark {
        int (*run)(Settings&, const QStringList&);
        qsizetype leastArguments;
    };
    const std::map<QString, Benchmark> benchmarks{
        {"browse", {benchBrowsing, 1}}, {"save", {benchSaving, 1}},       {"coach", {benchCoaching, 1}},
        {"keeping", {benchKeeping, 0}}, {"progress", {benchProgress, 0}}, {"fetch", {benchFetching, 0}},
        {"network", {benchRelay, 0}},   {"repaint", {benchRepaint, 2}}};
    const WatchedApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments().mid(2);
    const auto chosen = benchmarks.find(QApplication::arguments().value(1));
    if (chosen == benchmarks.end() || arguments.size() < chosen->second.leastArguments) {
        std::cerr
            << "usage: bench-window browse|save|coach|keeping|progress|fetch|network|repaint ...; see Benchmarks.h\n";
        return 2;
    }
    QApplication::setStyle(new Style);
    Settings settings;
    settings.change([](Preferences& preferences) { preferences.sounds = false; });
    const Appearance appearance(settings);
    return chosen->second.run(settings, arguments);
}
