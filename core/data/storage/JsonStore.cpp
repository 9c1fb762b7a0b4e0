#include "data/storage/JsonStore.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonDocument>

namespace sightline {

Expected<QJsonObject, FileError> JsonStore::read() const {
    if (!QFileInfo::exists(path_))
        return QJsonObject();
    Progress unwatched;
    const auto bytes = readFile(path_, unwatched);
    if (!bytes)
        return bytes.error();
    if (bytes->find_first_not_of('\0') == std::string::npos)
        return QJsonObject();
    const QJsonObject json =
        QJsonDocument::fromJson(QByteArray::fromRawData(bytes->data(), std::ssize(*bytes))).object();
    const int version = json["version"].toInt();
    if (version > version_)
        return FileError{FileError::Kind::TooNew,
                         QCoreApplication::translate("Files", "It is from a newer Sightline")};
    if (version < 1)
        return damaged();
    return json;
}

std::optional<FileError> JsonStore::write(QJsonObject json) const {
    makeFolderFor(path_);
    json["version"] = version_;
    const QByteArray bytes = QJsonDocument(json).toJson();
    return writeFile(path_, {bytes.constData(), static_cast<std::size_t>(bytes.size())});
}

FileError JsonStore::damaged() {
    return {FileError::Kind::Damaged, QCoreApplication::translate("Files", "It is damaged")};
}

QString explain(const QString& path, const FileError& error) {
    const bool writing = error.kind == FileError::Kind::Unwritable || error.kind == FileError::Kind::Busy;
    const QString sentence =
        writing ? QCoreApplication::translate("Files", "%1 cannot be written: %2.")
                : QCoreApplication::translate("Files", "%1 cannot be used, and is left as it is: %2.");
    return sentence.arg(QDir::toNativeSeparators(path), error.message);
}

QString damagedNameFor(const QString& path) {
    return path + u'.' + uniqueFileName().left(4) + ".damaged";
}

} // namespace sightline
