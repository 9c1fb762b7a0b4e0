#include "data/famous/ReadingLog.h"

#include <QJsonArray>

namespace sightline {

std::optional<ReadingLog> ReadingLog::fromJson(const QJsonObject& json) {
    return ReadingLog{json["read"].toVariant().toStringList()};
}

QJsonObject ReadingLog::toJson() const {
    return {{"read", QJsonArray::fromStringList(titles)}};
}

void ReadingLog::add(const QString& title) {
    if (!titles.contains(title))
        titles << title;
}

} // namespace sightline
