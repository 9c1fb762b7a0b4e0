#include "ui/shell/Printout.h"

#include "data/platform/Desktop.h"
#include "data/storage/Files.h"
#include "ui/art/Paper.h"
#include "ui/kit/TaskBar.h"
#include "ui/shell/Workspace.h"

#include <QFileInfo>
#include <QPrintDialog>
#include <QPrinter>

namespace sightline {
namespace {

void saveAsPdf(const Workspace& workspace, const Printout& printout) {
    const auto bytes = [paint = printout.paint](Progress& progress) {
        return paper::pdfOf([&](QPagedPaintDevice& pdf) { return paint(pdf, progress); });
    };
    deliver(workspace, {printout.title, QStringLiteral("pdf"), QObject::tr("PDF documents (*.pdf)"), bytes,
                        printout.remark});
}

void sendToPrinter(const Workspace& workspace, const Printout& printout) {
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    if (printer->outputFormat() != QPrinter::NativeFormat && !printDialogWorksWithoutPrinter()) {
        const QString question = QObject::tr("This computer has no printer. Save the pages as a PDF?");
        if (workspace.ask(question, {QObject::tr("Save as PDF…")}))
            saveAsPdf(workspace, printout);
        return;
    }
    printer->setDocName(printout.title);
    printer->setPageMargins(paper::margins, QPageLayout::Millimeter);
    QPrintDialog dialog(printer.get(), &workspace.window);
    dialog.setOption(QAbstractPrintDialog::PrintPageRange, false);
    if (!workspace.prompts.run(dialog))
        return;
    workspace.tasks.run(
        &workspace.pages, QObject::tr("Printing"),
        [printer, paint = printout.paint](Progress& progress) { return paint(*printer, progress); },
        [&workspace, remark = printout.remark, file = printer->outputFileName()](bool printed) {
            if (!printed)
                workspace.report(QObject::tr("The printer did not take the pages."));
            else if (!remark.isEmpty())
                workspace.report(remark);
            else if (!file.isEmpty())
                workspace.say(
                    {QObject::tr("Saved %1.").arg(QFileInfo(file).fileName()), Message::Tone::Good});
        });
}

} // namespace

void deliver(const Workspace& workspace, const Printout& printout, Printout::Target target) {
    if (target == Printout::Target::Pdf)
        saveAsPdf(workspace, printout);
    else
        sendToPrinter(workspace, printout);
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
