#include "engine/hosting/EngineFile.h"

#include <QFileInfo>
#include <QJsonArray>

#include <algorithm>

namespace sightline {
namespace {

// In the order of the enumerations.
const QStringList& protocolWords() {
    static const QStringList words{"", "uci", "xboard"};
    return words;
}
const QStringList& originWords() {
    static const QStringList words{"built-in", "installed", "added"};
    return words;
}

QJsonObject jsonOfEngine(const EngineEntry& entry) {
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

std::optional<EngineEntry> engineIn(const QJsonObject& json) {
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

/// Two windows may each have added another program under one name.
bool isSameEngine(const EngineEntry& one, const EngineEntry& other) {
    return one.spec.name == other.spec.name && one.origin == other.origin &&
           (one.origin != EngineEntry::Origin::Added || one.spec.program == other.spec.program);
}

} // namespace

void EngineFile::apply(const std::vector<EngineEntry>& before, const std::vector<EngineEntry>& after) {
    const auto findIn = [](auto& list, const EngineEntry& wanted) {
        return std::ranges::find_if(
            list, [&wanted](const EngineEntry& each) { return isSameEngine(each, wanted); });
    };
    std::erase_if(entries, [&](const EngineEntry& entry) {
        return findIn(before, entry) != before.end() && findIn(after, entry) == after.end();
    });
    for (const EngineEntry& entry : after) {
        if (std::ranges::count(before, entry) > 0)
            continue;
        if (entry.chosenForAnalysis)
            for (EngineEntry& other : entries)
                other.chosenForAnalysis = false;
        if (const auto found = findIn(entries, entry); found != entries.end())
            *found = entry;
        else
            entries.push_back(entry);
    }
}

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

std::optional<EngineFile> EngineFile::fromJson(const QJsonObject& json) {
    EngineFile file;
    for (const auto& engine : json["engines"].toArray()) {
        const auto entry = engineIn(engine.toObject());
        if (!entry)
            return std::nullopt;
        file.entries.push_back(*entry);
    }
    return file;
}

QJsonObject EngineFile::toJson() const {
    QJsonArray engines;
    for (const EngineEntry& entry : entries)
        engines.append(jsonOfEngine(entry));
    return {{"engines", engines}};
}

} // namespace sightline
