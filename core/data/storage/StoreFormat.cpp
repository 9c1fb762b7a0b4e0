#include "data/storage/StoreFormat.h"

#include "data/storage/FileLock.h"

#include <QJsonArray>

#include <algorithm>

namespace sightline {
namespace {

/// The file's own keys, and the entries of its lists and tables. What lies deeper is for fromJson to judge.
constexpr int levelsOfShape = 2;

/// Whether writing `ours` in the place of `stored` keeps the kind of each value, and the length of each list.
bool keepsShape(const QJsonValue& stored, const QJsonValue& ours, int levels) {
    if (stored.isNull() || ours.isNull() || ours.isUndefined())
        return true;
    if (stored.type() != ours.type())
        return false;
    if (levels == 0)
        return true;
    const auto fits = [levels](const QJsonValue& one, const QJsonValue& other) {
        return keepsShape(one, other, levels - 1);
    };
    const QJsonArray storedList = stored.toArray();
    const QJsonArray ourList = ours.toArray();
    return std::equal(storedList.begin(), storedList.end(), ourList.begin(), ourList.end(), fits) &&
           std::ranges::all_of(stored.toObject().keys(),
                               [&](const QString& key) { return fits(stored[key], ours[key]); });
}

qint64 writesOf(const QJsonObject& json) {
    return json[writesKey].toInteger();
}

bool hasShapeOf(const QJsonObject& stored, const QJsonObject& ours) {
    const auto isOurs = [&ours](const QString& key) { return ours.contains(key); };
    const bool isForeign =
        stored.size() > 1 && !ours.isEmpty() && std::ranges::none_of(stored.keys(), isOurs);
    return !isForeign && keepsShape(stored, ours, levelsOfShape);
}

} // namespace

QString pathIn(const QString& folder, const QString& name) {
    return folder.isEmpty() ? QString() : folder + u'/' + name;
}

Expected<StoreFormat::Contents, FileError> StoreFormat::read(const QString& path,
                                                             const QJsonObject& known) const {
    const auto stored = JsonStore(path, version).read();
    if (!stored)
        return stored.error();
    const bool isOutdated = stored->contains(writesKey) && writesOf(*stored) < writesOf(known);
    const QJsonObject& json = stored->isEmpty() || isOutdated ? known : *stored;
    if (json.isEmpty())
        return Contents{initial};
    auto value = decode(json);
    if (!value)
        return value.error();
    if (json["version"] == version && !hasShapeOf(json, encode(*value)))
        return JsonStore::damaged();
    return Contents{std::move(*value), isOutdated ? QJsonObject() : *stored, json != known, isOutdated};
}

Expected<StoreFormat::Contents, FileError>
StoreFormat::update(const QString& path, const std::vector<Edit>& edits, const QJsonObject& known) const {
    if (edits.empty() || path.isEmpty())
        if (auto found = read(path, known); !found || !found->isOutdated)
            return found;
    makeFolderFor(path);
    const auto lock = lockFile(path, Progress());
    if (!lock)
        return lock.error();
    auto contents = read(path, known);
    if (!contents)
        return contents;

    QJsonObject json = contents->json.value("version") == version ? contents->json : QJsonObject();
    for (const QString& key : encode(contents->value).keys())
        json.remove(key);
    for (const Edit& edit : edits)
        edit(contents->value);
    const QJsonObject ours = encode(contents->value);
    for (const QString& key : ours.keys())
        json[key] = ours[key];
    json["version"] = version;

    if (json == contents->json)
        return contents;
    // Another computer may have added to the older copy.
    Progress unwatched;
    if (contents->isOutdated)
        if (auto error = copyFile(path, path + u'.' + uniqueFileName().left(4) + ".older", unwatched))
            return *error;
    json[writesKey] = std::max(writesOf(contents->json), writesOf(known)) + 1;
    if (auto error = JsonStore(path, version).write(json))
        return *error;
    contents->json = json;
    return contents;
}

} // namespace sightline
