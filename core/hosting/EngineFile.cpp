#include "hosting/EngineFile.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSaveFile>

namespace sightline {
namespace {

constexpr int version = 1;
constexpr qint64 largestEngineFile = 4 << 20;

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
    std::vector<EngineEntry> entries;
    QFile file(path);
    if (!file.exists())
        return entries;
    if (!file.open(QIODevice::ReadOnly))
        return QCoreApplication::translate("EngineFile", "%1 cannot be read: %2.")
            .arg(path, file.errorString());
    const QJsonObject json = QJsonDocument::fromJson(file.read(largestEngineFile)).object();
    if (json["version"].toInt() > version)
        return QCoreApplication::translate("EngineFile", "%1 is from a newer Sightline.").arg(path);
    const QJsonArray engines = json["engines"].toArray();
    for (const auto& engine : engines)
        if (const auto entry = fromJson(engine.toObject()))
            entries.push_back(*entry);
    if (json["version"].toInt() != version || !json["engines"].isArray() ||
        std::ssize(entries) != engines.size())
        return QCoreApplication::translate("EngineFile", "%1 is damaged.").arg(path);
    return entries;
}

std::optional<QString> writeEngineFile(const QString& path, const std::vector<EngineEntry>& entries) {
    QJsonArray engines;
    for (const EngineEntry& entry : entries)
        engines.append(toJson(entry));
    const QByteArray bytes = QJsonDocument(QJsonObject{{"version", version}, {"engines", engines}}).toJson();
    QDir().mkpath(QFileInfo(path).absolutePath());
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.commit())
        return std::nullopt;
    return QCoreApplication::translate("EngineFile", "%1 cannot be written: %2.")
        .arg(path, file.errorString());
}

} // namespace sightline
