#include "data/players/UsedNames.h"

#include <QJsonArray>

namespace sightline {

std::optional<UsedNames> UsedNames::fromJson(const QJsonObject& json) {
    const auto list = [&json](const char* key) { return json[key].toVariant().toStringList(); };
    return UsedNames{list("people"), list("events"), list("places")};
}

QJsonObject UsedNames::toJson() const {
    return {{"people", QJsonArray::fromStringList(people)},
            {"events", QJsonArray::fromStringList(events)},
            {"places", QJsonArray::fromStringList(places)}};
}

void UsedNames::putInFront(const UsedNames& latest) {
    constexpr qsizetype mostOffered = 200;
    for (const auto list : {&UsedNames::people, &UsedNames::events, &UsedNames::places}) {
        QStringList names = latest.*list + this->*list;
        names.removeAll(QString());
        names.removeDuplicates();
        this->*list = names.mid(0, mostOffered);
    }
}

} // namespace sightline
