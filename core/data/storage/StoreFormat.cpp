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
    const QJsonObject& json = stored->isEmpty() ? known : *stored;
    if (json.isEmpty())
        return Contents{initial};
    auto value = decode(json);
    if (!value)
        return value.error();
    if (json["version"] == version && !hasShapeOf(json, encode(*value)))
        return JsonStore::damaged();
    return Contents{std::move(*value), *stored, json != known};
}

Expected<StoreFormat::Contents, FileError>
StoreFormat::update(const QString& path, const std::vector<Edit>& edits, const QJsonObject& known) const {
    if (edits.empty() || path.isEmpty())
        return read(path, known);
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

    if (auto error = json == contents->json ? std::nullopt : JsonStore(path, version).write(json))
        return *error;
    contents->json = json;
    return contents;
}

} // namespace sightline
