#pragma once

#include <QString>

// All that the tests know about the operating system.
namespace sightline::test {

/// While it lives, the system lets no file of this process grow past `room` bytes. Windows has no such limit,
/// so there it throws, which fails the test.
class FullDisk {
public:
    explicit FullDisk(quint64 room = 0);
    Q_DISABLE_COPY_MOVE(FullDisk)
    ~FullDisk();

private:
    quint64 usualRoom_ = 0;
};

bool isRunning(qint64 process);

/// The name of the file of a program that is called so.
QString programFileName(const QString& name);

} // namespace sightline::test
