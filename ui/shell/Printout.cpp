#include "ui/shell/Printout.h"

#include "data/storage/Files.h"
#include "ui/art/Paper.h"
#include "ui/kit/TaskBar.h"
#include "ui/shell/Workspace.h"

#include <QFileInfo>
#include <QPrinter>

namespace sightline {

void deliver(const Workspace& workspace, const Printout& printout, Printout::Target target) {
    if (target == Printout::Target::Pdf) {
        const auto bytes = [paint = printout.paint](Progress& progress) {
            return paper::pdfOf([&](QPagedPaintDevice& pdf) { return paint(pdf, progress); });
        };
        return deliver(workspace, {printout.title, QStringLiteral("pdf"),
                                   QObject::tr("PDF documents (*.pdf)"), bytes, printout.remark});
    }
    const auto printer = workspace.choosePrinter(printout.title);
    if (!printer)
        return;
    workspace.tasks.run(
        &workspace.pages, QObject::tr("Printing"),
        [printer, paint = printout.paint](Progress& progress) { return paint(*printer, progress); },
        [&workspace, remark = printout.remark](bool printed) {
            if (!printed)
                workspace.report(QObject::tr("The printer did not take the pages."));
            else if (!remark.isEmpty())
                workspace.report(remark);
        });
}

void deliver(const Workspace& workspace, const Export& file) {
    const QString path = workspace.fileToSave(file.name, file.suffix, file.filter);
    if (path.isEmpty())
        return;
    const QString name = QFileInfo(path).fileName();
    const auto write = [path, render = file.bytes](Progress& progress) -> std::optional<FileError> {
        const QByteArray bytes = render(progress);
        if (progress.cancelled())
            return FileError{FileError::Kind::Cancelled, QObject::tr("It was cancelled")};
        if (bytes.isEmpty())
            return FileError{FileError::Kind::Unwritable, QObject::tr("It could not be drawn")};
        return writeFile(path, bytes.toStdString());
    };
    const auto tell = [&workspace, name, remark = file.remark](const std::optional<FileError>& error) {
        const QString saved = QObject::tr("Saved %1.").arg(name);
        if (error)
            workspace.report(QObject::tr("Cannot export %1: %2.").arg(name, error->message));
        else if (!remark.isEmpty())
            workspace.report(saved + u' ' + remark);
        else
            workspace.say({saved, Message::Tone::Good});
    };
    workspace.tasks.run(&workspace.pages, QObject::tr("Exporting %1").arg(name), write, tell);
}

} // namespace sightline
