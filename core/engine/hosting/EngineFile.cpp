#include "engine/hosting/EngineFile.h"

#include "data/storage/JsonStore.h"

#include <QFileInfo>
#include <QJsonArray>

#include <algorithm>

namespace sightline {
namespace {

constexpr int engineFileVersion = 1;

// In the order of the enumerations.
const QStringList& protocolWords() {
    static const QStringList words{"", "uci", "xboard"};
    return words;
}
const QStringList& originWords() {
    static const QStringList words{"built-in", "installed", "added"};
    return words;
}

QJsonObject toJson(const EngineEntry& entry) {
    QJsonObject options;
    for (const auto& [name, value] : entry.spec.options.asKeyValueRange())
        options[name] = value;
    return {{"name", entry.spec.name},
            {"origin", originWords()[static_cast<int>(entry.origin)]},
            {"program", entry.spec.program},
            {"arguments", QJsonArray::fromStringList(entry.spec.arguments)},
            {"protocol", protocolWords()[static_cast<int>(entry.spec.protocol)]},
            {"detected", protocolWords()[static_cast<int>(entry.detected)]},
            {"folder", entry.spec.workingDirectory},
            {"analysis", entry.chosenForAnalysis},
            {"options", options}};
}

std::optional<EngineEntry> fromJson(const QJsonObject& json) {
    const qsizetype origin = originWords().indexOf(json["origin"].toString());
    const qsizetype protocol = protocolWords().indexOf(json["protocol"].toString());
    const qsizetype detected = protocolWords().indexOf(json["detected"].toString());
    EngineSpec spec{.name = json["name"].toString(),
                    .program = json["program"].toString(),
                    .arguments = json["arguments"].toVariant().toStringList(),
                    .workingDirectory = json["folder"].toString()};
    if (origin < 0 || protocol < 0 || detected < 0 || spec.name.isEmpty() || spec.program.isEmpty())
        return std::nullopt;
    spec.protocol = static_cast<EngineProtocol>(protocol);
    const QJsonObject options = json["options"].toObject();
    for (const QString& name : options.keys())
        spec.options[name] = options[name].toVariant().toString();
    return EngineEntry{spec, static_cast<EngineEntry::Origin>(origin), static_cast<EngineProtocol>(detected),
                       json["analysis"].toBool()};
}

Expected<std::vector<EngineEntry>, FileError> entriesIn(const QJsonObject& json) {
    if (!json.isEmpty() && !json["engines"].isArray())
        return JsonStore::damaged();
    std::vector<EngineEntry> entries;
    for (const auto& engine : json["engines"].toArray()) {
        const auto entry = fromJson(engine.toObject());
        if (!entry)
            return JsonStore::damaged();
        entries.push_back(*entry);
    }
    return entries;
}

/// Two windows may each have added another program under one name.
bool isSameEngine(const EngineEntry& one, const EngineEntry& other) {
    return one.spec.name == other.spec.name && one.origin == other.origin &&
           (one.origin != EngineEntry::Origin::Added || one.spec.program == other.spec.program);
}

void applyChanges(std::vector<EngineEntry>& stored, const std::vector<EngineEntry>& before,
                  const std::vector<EngineEntry>& after) {
    const auto findIn = [](auto& list, const EngineEntry& wanted) {
        return std::ranges::find_if(
            list, [&wanted](const EngineEntry& each) { return isSameEngine(each, wanted); });
    };
    std::erase_if(stored, [&](const EngineEntry& entry) {
        return findIn(before, entry) != before.end() && findIn(after, entry) == after.end();
    });
    for (const EngineEntry& entry : after) {
        if (std::ranges::count(before, entry) > 0)
            continue;
        if (entry.chosenForAnalysis)
            for (EngineEntry& other : stored)
                other.chosenForAnalysis = false;
        if (const auto found = findIn(stored, entry); found != stored.end())
            *found = entry;
        else
            stored.push_back(entry);
    }
}

} // namespace

EngineSpec EngineEntry::runnable() const {
    EngineSpec result = spec;
    if (result.protocol == EngineProtocol::Unknown)
        result.protocol = detected;
    // An engine that was unpacked by hand looks for its books and networks beside itself.
    if (const QFileInfo home(QFileInfo(spec.program).absolutePath());
        origin == Origin::Added && spec.workingDirectory.isEmpty() && home.isWritable())
        result.workingDirectory = home.filePath();
    return result;
}

Expected<std::vector<EngineEntry>, QString> readEngineFile(const QString& path) {
    const JsonStore store(path, engineFileVersion);
    const auto json = store.read();
    const auto entries = json ? entriesIn(*json) : json.error();
    if (!entries)
        return store.explain(entries.error());
    return *entries;
}

std::optional<QString> updateEngineFile(const QString& path, const std::vector<EngineEntry>& before,
                                        const std::vector<EngineEntry>& after) {
    const JsonStore store(path, engineFileVersion);
    const auto error = store.update([&](QJsonObject& json) -> std::optional<FileError> {
        auto stored = entriesIn(json);
        if (!stored)
            return stored.error();
        applyChanges(*stored, before, after);
        QJsonArray engines;
        for (const EngineEntry& entry : *stored)
            engines.append(toJson(entry));
        json["engines"] = engines;
        return std::nullopt;
    });
    return error ? std::optional(store.explain(*error)) : std::nullopt;
}

} // namespace sightline
