#pragma once

#include "data/storage/Progress.h"

#include <QString>

#include <functional>

class QPagedPaintDevice;

namespace sightline {

struct Workspace;

/// Pages for a printer or a PDF file.
struct Printout {
    enum class Target : std::uint8_t { Printer, Pdf };

    /// It also suggests the file's name.
    QString title;
    /// Runs off the GUI thread, so it owns all that it reads. False if the device cannot be painted on.
    std::function<bool(QPagedPaintDevice&, Progress&)> paint;
    /// A problem to be told once it is done.
    QString remark;
};

/// These ask where it goes, work in the background, and say how it went.
void deliver(const Workspace& workspace, const Printout& printout, Printout::Target target);

struct Export {
    QString name;
    QString suffix;
    QString filter;
    /// Runs off the GUI thread. Empty if it has failed.
    std::function<QByteArray(Progress&)> bytes;
    QString remark;
};
void deliver(const Workspace& workspace, const Export& file);

} // namespace sightline
