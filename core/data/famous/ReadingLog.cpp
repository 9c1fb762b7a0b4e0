#include "data/famous/ReadingLog.h"

#include "data/storage/JsonStore.h"

#include <QDir>
#include <QJsonArray>

namespace sightline {
namespace {

constexpr int readingLogVersion = 1;

Expected<QStringList, FileError> titlesIn(const JsonStore& store) {
    const auto json = store.read();
    if (!json)
        return json.error();
    return json->value("read").toVariant().toStringList();
}

std::optional<FileError> addTitle(const JsonStore& store, const QString& title) {
    return store.update([&title](QJsonObject& json) -> std::optional<FileError> {
        if (json.contains("read") && !json.value("read").isArray())
            return JsonStore::damaged();
        QJsonArray read = json.value("read").toArray();
        if (!read.contains(title))
            read.append(title);
        json["read"] = read;
        return std::nullopt;
    });
}

} // namespace

ReadingLog::ReadingLog(const QString& folder)
    : path_(folder.isEmpty() ? QString() : QDir(folder).filePath("famous.json")) {
    merge({});
}

void ReadingLog::add(const QString& title) {
    if (titles_.contains(title))
        return;
    titles_ << title;
    emit changed();
    merge(title);
}

void ReadingLog::merge(const QString& title) {
    if (path_.isEmpty())
        return;
    const JsonStore store(path_, readingLogVersion);
    const auto work = [store, title]() -> Expected<QStringList, FileError> {
        if (const auto error = title.isEmpty() ? std::nullopt : addTitle(store, title))
            return *error;
        return titlesIn(store);
    };
    queue_.run(work, this, [this, store](const Expected<QStringList, FileError>& stored) {
        if (!stored) {
            emit failed(store.explain(stored.error()));
            return;
        }
        titles_ += *stored;
        titles_.removeDuplicates();
        emit changed();
    });
}

} // namespace sightline
