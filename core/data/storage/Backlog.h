#pragma once

#include "data/storage/Files.h"
#include "data/storage/Troubles.h"
#include "data/storage/WriteQueue.h"

#include <QTimer>

namespace sightline {

inline constexpr std::chrono::milliseconds pauseBeforeRetry{5000};

/// The changes to one file that are not on disk yet. It writes them off this thread, tries again after a
/// failure, and tells Troubles. A program has one for each path, which outlives its users for as long as
/// changes wait.
class Backlog : public QObject {
    Q_OBJECT

public:
    /// With an empty path nothing is kept, and it is the user's alone.
    template <class Kind>
    static Kind& of(const QString& path, QObject& user) {
        Kind* backlog = path.isEmpty() ? new Kind(path, &user) : Troubles::ofProgram().findChild<Kind*>(path);
        if (backlog == nullptr)
            backlog = new Kind(path, &Troubles::ofProgram());
        ++backlog->users_;
        return *backlog;
    }
    /// A user goes. The last one waits for the disk.
    void release();

    /// Writes what is waiting, and waits for that.
    void flush();
    /// What is wrong with the file, as a sentence; mostly empty.
    const QString& problem() const { return problem_; }

signals:
    void changed();

protected:
    Backlog(const QString& path, QObject* parent);

    QString path() const { return objectName(); }
    WriteQueue& queue() { return queue_; }
    bool isUsed() const { return users_ > 0; }

    /// Calls start() now, or as soon as the last one has ended.
    void sync();
    /// Puts what is waiting into the queue. The answer calls end().
    virtual void start() = 0;
    void end(const std::optional<FileError>& error);
    void noteOutcome(const std::optional<FileError>& error);

    virtual bool isWaiting() const = 0;
    /// Whether the file has lost what was written to it. It waits for the disk.
    virtual bool isOutdated() const { return false; }
    /// Drops what is waiting, and what is known of the file.
    virtual void forget() = 0;

private:
    void setAside();

    int users_ = 0;
    bool busy_ = false;
    bool due_ = false;
    QString problem_;
    QTimer retry_;
    WriteQueue queue_;
};

} // namespace sightline
