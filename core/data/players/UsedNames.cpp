#include "data/players/UsedNames.h"

#include "data/storage/JsonStore.h"

#include <QJsonArray>

namespace sightline {
namespace {

JsonStore usedNamesStore(const QString& playerFolder) {
    return {playerFolder + "/names.json", 1};
}

QStringList usedNamesIn(const QJsonObject& json, const char* key) {
    return json[key].toVariant().toStringList();
}

void putInFront(QJsonObject& json, const char* key, const QStringList& latest) {
    constexpr qsizetype mostKept = 200;
    QStringList names = latest + usedNamesIn(json, key);
    names.removeAll(QString());
    names.removeDuplicates();
    json[key] = QJsonArray::fromStringList(names.mid(0, mostKept));
}

} // namespace

UsedNames UsedNames::read(const QString& playerFolder) {
    if (playerFolder.isEmpty())
        return {};
    const auto json = usedNamesStore(playerFolder).read();
    if (!json)
        return {};
    return {usedNamesIn(*json, "people"), usedNamesIn(*json, "events"), usedNamesIn(*json, "places")};
}

std::optional<FileError> UsedNames::keepIn(const QString& playerFolder) const {
    if (playerFolder.isEmpty())
        return std::nullopt;
    return usedNamesStore(playerFolder).update([this](QJsonObject& json) -> std::optional<FileError> {
        putInFront(json, "people", people);
        putInFront(json, "events", events);
        putInFront(json, "places", places);
        return std::nullopt;
    });
}

} // namespace sightline
