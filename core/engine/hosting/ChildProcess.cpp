#include "engine/hosting/ChildProcess.h"

#include "chess/notation/Text.h"
#include "data/platform/Folders.h"

#include <QAbstractEventDispatcher>
#include <QDir>
#include <QPointer>
#include <QTimer>

namespace sightline {
namespace {

constexpr std::size_t longestLine = 8192;
constexpr qsizetype keptLines = 12;
constexpr std::size_t keptLineLength = 200;

// An engine that has found a mate writes some 200 kB in a burst.
constexpr qsizetype largestBurst = 4 << 20;
constexpr qsizetype costOfLine = 64;
constexpr qint64 burstMilliseconds = 5000;

QString workingDirectoryOf(const EngineSpec& spec) {
    if (!spec.workingDirectory.isEmpty())
        return spec.workingDirectory;
    const QString spare = dataFolder() + "/engines";
    return QDir().mkpath(spare) ? spare : QDir::tempPath();
}

QString whyNotStarted(const QProcess& process) {
    const QFileInfo program(process.program());
    if (!program.exists())
        return ChildProcess::tr("there is no file %1").arg(program.filePath());
    if (!program.isFile() || !program.isExecutable())
        return ChildProcess::tr("%1 is not a program").arg(program.filePath());
    if (!QFileInfo(process.workingDirectory()).isDir())
        return ChildProcess::tr("there is no folder %1").arg(process.workingDirectory());
    return process.errorString();
}

} // namespace

ChildProcess::Handle ChildProcess::start(const EngineSpec& spec, Deadlines::Time exitTime) {
    return Handle(new ChildProcess(spec, exitTime));
}

ChildProcess::ChildProcess(const EngineSpec& spec, Deadlines::Time exitTime) : exitTime_(exitTime) {
    // Queued, so that a listener may run an event loop of its own: QProcess is silent inside its own signals.
    connect(
        &process_, &QProcess::readyReadStandardOutput, this, [this] { drain(QProcess::StandardOutput); },
        Qt::QueuedConnection);
    connect(
        &process_, &QProcess::readyReadStandardError, this, [this] { drain(QProcess::StandardError); },
        Qt::QueuedConnection);
    connect(&process_, &QProcess::finished, this, [this] { reportLater(EngineFailure::Kind::Crashed); });
    connect(&process_, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart)
            reportLater(EngineFailure::Kind::CannotStart, whyNotStarted(process_));
    });
    burstTime_.start();
    group_.tie(process_);
    process_.setWorkingDirectory(workingDirectoryOf(spec));
    process_.start(QFileInfo(spec.program).absoluteFilePath(), spec.arguments);
}

ChildProcess::~ChildProcess() {
    process_.disconnect(this);
    process_.kill();
    process_.waitForFinished();
}

void ChildProcess::send(std::string_view line) {
    burstSize_ = 0;
    if (process_.state() != QProcess::NotRunning)
        process_.write(QByteArray(line.data(), std::ssize(line)) + '\n');
}

void ChildProcess::dismiss() {
    blockSignals(true);
    // If the thread ends first, its dispatcher takes this along.
    setParent(QAbstractEventDispatcher::instance());
    if (process_.state() == QProcess::NotRunning) {
        deleteLater();
        return;
    }
    send("quit");
    process_.closeWriteChannel();
    connect(&process_, &QProcess::finished, this, &QObject::deleteLater);
    QTimer::singleShot(exitTime_, this, [this] { group_.terminate(); });
    QTimer::singleShot(2 * exitTime_, this, &QObject::deleteLater);
}

void ChildProcess::drain(QProcess::ProcessChannel channel) {
    const bool isOutput = channel == QProcess::StandardOutput;
    const QByteArray bytes = isOutput ? process_.readAllStandardOutput() : process_.readAllStandardError();
    if (isFlooding(bytes)) {
        group_.kill();
        emit failed(EngineFailure::Kind::Flooded, {});
        return;
    }
    const QPointer alive(this);
    std::string& partial = isOutput ? partialOutput_ : partialError_;
    std::string_view rest(bytes.data(), static_cast<std::size_t>(bytes.size()));
    while (alive && !signalsBlocked() && !rest.empty()) {
        const std::size_t end = rest.find('\n');
        partial += rest.substr(0, std::min(end, longestLine - partial.size()));
        if (end == std::string_view::npos)
            return;
        rest.remove_prefix(end + 1);
        const std::string line(trimmed(partial));
        partial.clear();
        if (line.empty())
            continue;
        lastLines_ << QString::fromStdString(line.substr(0, keptLineLength));
        if (lastLines_.size() > keptLines)
            lastLines_.removeFirst();
        if (isOutput)
            emit lineRead(line);
    }
}

bool ChildProcess::isFlooding(const QByteArray& output) {
    if (burstTime_.hasExpired(burstMilliseconds)) {
        burstTime_.start();
        burstSize_ = 0;
    }
    burstSize_ += output.size() + costOfLine * output.count('\n');
    return burstSize_ > largestBurst;
}

void ChildProcess::reportLater(EngineFailure::Kind kind, const QString& detail) {
    QMetaObject::invokeMethod(
        this, [this, kind, detail] { emit failed(kind, detail); }, Qt::QueuedConnection);
}

} // namespace sightline
