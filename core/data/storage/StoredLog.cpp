#include "data/storage/StoredLog.h"

#include "data/storage/Backlog.h"
#include "data/storage/FileLock.h"
#include "data/storage/StoreFormat.h"

#include <QFileInfo>
#include <QJsonDocument>

namespace sightline {
namespace {

Expected<StoredLog::Entries, FileError> readLogLines(const QString& path) {
    Progress unwatched;
    const auto bytes = QFileInfo::exists(path) ? readFile(path, unwatched) : std::string();
    if (!bytes)
        return bytes.error();
    StoredLog::Entries entries;
    for (const QByteArray& line : QByteArray::fromStdString(*bytes).split('\n'))
        if (const auto json = QJsonDocument::fromJson(line); json.isObject())
            entries.push_back(json.object());
    return entries;
}

std::optional<FileError> appendLogLines(const QString& path, const StoredLog::Entries& entries) {
    if (entries.empty()) { // then it is only to be seen whether the file can be read
        const auto stored = readLogLines(path);
        return stored ? std::nullopt : std::optional(stored.error());
    }
    makeFolderFor(path);
    const auto lock = lockFile(path, Progress());
    if (!lock)
        return lock.error();
    const qint64 size = QFileInfo(path).size();
    const bool isCutShort = size > 0 && readExcerpt(path, size - 1, 1) != "\n";
    std::string lines = isCutShort ? "\n" : "";
    for (const QJsonObject& entry : entries)
        lines += QJsonDocument(entry).toJson(QJsonDocument::Compact).toStdString() + '\n';
    const auto added = appendToFile(path, lines);
    return added ? std::nullopt : std::optional(added.error());
}

} // namespace

class LogFile final : public Backlog {
    Q_OBJECT

public:
    LogFile(const QString& file, QObject* parent) : Backlog(file, parent) {}

    void add(const QJsonObject& entry) {
        waiting_.push_back(entry);
        if (!path().isEmpty())
            sync();
        emit changed();
    }

    /// Answers come in order, so what waits at this one's turn is just what the file lacked.
    void load(QObject* context, const std::function<void(const StoredLog::Entries&)>& done) {
        queue().run([file = path()] { return readLogLines(file); }, context,
                    [this, done](const auto& stored) {
                        if (!stored)
                            noteOutcome(stored.error());
                        StoredLog::Entries entries = stored ? *stored : StoredLog::Entries();
                        entries.insert(entries.end(), waiting_.begin(), waiting_.end());
                        if (isUsed())
                            done(entries);
                    });
    }

private:
    void start() override {
        queue().run([file = path(), entries = waiting_] { return appendLogLines(file, entries); }, this,
                    [this, count = std::ssize(waiting_)](const std::optional<FileError>& error) {
                        if (!error)
                            waiting_.erase(waiting_.begin(), waiting_.begin() + count);
                        end(error);
                    });
    }
    bool isWaiting() const override { return !waiting_.empty(); }
    void forget() override { waiting_.clear(); }

    StoredLog::Entries waiting_;
};

StoredLog::StoredLog(const QString& folder, const QString& name)
    : file_(Backlog::of<LogFile>(pathIn(folder, name), *this)) {
    connect(&file_, &Backlog::changed, this, &StoredLog::changed);
}

StoredLog::~StoredLog() {
    file_.release();
}

void StoredLog::add(const QJsonObject& entry) {
    file_.add(entry);
}

void StoredLog::load(QObject* context, const std::function<void(const Entries&)>& done) {
    file_.load(context, done);
}

void StoredLog::flush() {
    file_.flush();
}

Expected<StoredLog::Entries, QString> StoredLog::read(const QString& path) {
    auto entries = readLogLines(path);
    if (!entries)
        return explain(path, entries.error());
    return std::move(*entries);
}

std::optional<QString> StoredLog::append(const QString& path, const Entries& entries) {
    const auto error = appendLogLines(path, entries);
    return error ? std::optional(explain(path, *error)) : std::nullopt;
}

} // namespace sightline

#include "StoredLog.moc"
