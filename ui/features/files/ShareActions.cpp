#include "ui/features/files/ShareActions.h"

#include "play/document/Document.h"
#include "ui/art/Paper.h"
#include "ui/kit/TaskBar.h"
#include "ui/sheet/SheetPrinter.h"

#include <QFileInfo>
#include <QPrinter>

namespace sightline {

ShareActions::ShareActions(Workspace& shared, GamePage& tab) : TabFeature(shared, tab) {
    bind("print", {[this] { print(); }});
    bind("exportPdf", {[this] { exportPdf(); }});
    bind("exportPng", {[this] {
             exportAs("png", tr("PNG pictures (*.png)"),
                      [shown = diagram()](Progress&) { return shown.png(); });
         }});
    bind("exportSvg", {[this] {
             exportAs("svg", tr("SVG drawings (*.svg)"),
                      [shown = diagram()](Progress&) { return shown.svg(); });
         }});
    bind("exportGif", {[this] { exportGif(); }});
}

void ShareActions::exportGif() {
    exportAs("gif", tr("GIF animations (*.gif)"),
             [record = game().record(), last = game().endOfCurrentLine(), bottom = area().bottom()](
                 Progress& progress) { return gifOf(record, last, bottom, progress); });
}

/// Exactly what is on the board, with its colours and arrows.
Diagram ShareActions::diagram() const {
    return {area().view().board().state(),
            Diagram::of(game().record(), game().cursor(), Color::White).caption};
}

void ShareActions::print() {
    const auto printer = workspace().choosePrinter(document().title());
    if (!printer)
        return;
    workspace().tasks.run(
        this, tr("Printing"),
        [printer, record = game().record(), format = workspace().settings->sheet](Progress& progress) {
            return printSheet(*printer, record, format, progress);
        },
        [this](bool printed) {
            if (!printed)
                workspace().report(tr("The printer did not take the move sheet."));
        });
}

void ShareActions::exportPdf() {
    exportAs("pdf", tr("PDF documents (*.pdf)"),
             [record = game().record(), format = workspace().settings->sheet](Progress& progress) {
                 return paper::pdfOf(
                     [&](QPagedPaintDevice& pdf) { return printSheet(pdf, record, format, progress); });
             });
}

void ShareActions::exportAs(const QString& suffix, const QString& filter, const Renderer& render) {
    const QString path = workspace().fileToSave(document().title(), suffix, filter);
    if (path.isEmpty())
        return;
    const QString name = QFileInfo(path).fileName();
    workspace().tasks.run(
        this, tr("Exporting %1").arg(name),
        [path, render](Progress& progress) -> std::optional<FileError> {
            const QByteArray bytes = render(progress);
            if (progress.cancelled())
                return FileError{FileError::Kind::Cancelled, tr("It was cancelled")};
            if (bytes.isEmpty())
                return FileError{FileError::Kind::Unwritable, tr("It could not be drawn")};
            return writeFile(path, bytes.toStdString());
        },
        [this, name](const std::optional<FileError>& error) {
            if (error)
                workspace().report(tr("Cannot export %1: %2.").arg(name, error->message));
            else
                messages().say({tr("Saved %1.").arg(name), Message::Tone::Good});
        });
}

} // namespace sightline
