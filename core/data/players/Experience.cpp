#include "data/players/Experience.h"

#include <QStringList>

namespace sightline {
namespace {

QStringList experienceKeys() {
    return {"", "unasked", "new", "knows-moves", "plays"};
}

} // namespace

QString keyOf(Experience experience) {
    return experienceKeys().at(static_cast<qsizetype>(experience));
}

std::optional<Experience> experienceWithKey(const QString& key) {
    const qsizetype index = experienceKeys().indexOf(key);
    return index < 0 ? std::nullopt : std::optional(static_cast<Experience>(index));
}

} // namespace sightline
