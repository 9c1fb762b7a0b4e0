#pragma once

#include "chess/rules/Expected.h"

#include <QJsonObject>
#include <QObject>

#include <functional>
#include <optional>
#include <vector>

namespace sightline {

class LogFile;

/// A file that is only added to, with a JSON object on each line. As with Stored<T>, what cannot be written
/// waits and is tried again, and Troubles is told. It belongs to the application's thread.
class StoredLog : public QObject {
    Q_OBJECT

public:
    using Entries = std::vector<QJsonObject>;

    /// With an empty folder it is kept only in memory.
    StoredLog(const QString& folder, const QString& name);
    ~StoredLog() override;

    void add(const QJsonObject& entry);
    /// Reads off this thread, and calls back with all entries, the waiting ones too, unless `context` has
    /// gone.
    void load(QObject* context, const std::function<void(const Entries&)>& done);
    /// Writes what is waiting, and waits for that.
    void flush();

    // For any thread, and for the command line. These wait for the disk, and an error is a sentence.
    /// A line that is no object, as a power cut may leave one, is passed over.
    static Expected<Entries, QString> read(const QString& path);
    static std::optional<QString> append(const QString& path, const Entries& entries);

signals:
    /// This program has added an entry.
    void changed();

private:
    LogFile& file_;
};

} // namespace sightline
