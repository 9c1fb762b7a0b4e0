#include "teach/progress/Norm.h"

#include <QFile>

#include <cmath>
#include <map>
#include <numeric>

namespace sightline {
namespace {

std::map<QString, Norm> readNorms() {
    std::map<QString, Norm> norms;
    QFile table(":/progress/norms.tsv");
    if (!table.open(QIODevice::ReadOnly))
        return norms;
    for (const QString& line : QString::fromUtf8(table.readAll()).split(u'\n', Qt::SkipEmptyParts)) {
        const QStringList cells = line.split(u'\t');
        const auto termsAt = [&cells](int first) {
            return Norm::Terms{cells.at(first).toDouble(), cells.at(first + 1).toDouble(),
                               cells.at(first + 2).toDouble()};
        };
        if (!line.startsWith(u'#'))
            norms[cells.at(0)] = {
                termsAt(1), termsAt(4), cells.at(7).toDouble(), {cells.at(8).toInt(), cells.at(9).toInt()}};
    }
    return norms;
}

} // namespace

Norm::Terms Norm::termsOf(const SeasonGame& game) {
    constexpr int middle = 1500;
    constexpr double step = 400;
    return {1, (std::clamp(game.rating, leastRating, mostRating) - middle) / step, game.facts.clock.slowness};
}

double Norm::shareAt(const Terms& terms) const {
    return 1 / (1 + std::exp(-std::inner_product(weights.begin(), weights.end(), terms.begin(), 0.0)));
}

std::optional<Norm> Norm::of(const Topic& topic) {
    static const std::map<QString, Norm> norms = readNorms();
    const auto found = norms.find(topic.key());
    return found == norms.end() ? std::nullopt : std::optional(found->second);
}

} // namespace sightline
