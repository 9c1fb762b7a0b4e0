#pragma once

#include "data/storage/Files.h"
#include "ui/art/Diagram.h"
#include "ui/sheet/SheetPrinter.h"
#include "ui/shell/Printout.h"
#include "ui/shell/TabFeature.h"

namespace sightline {

/// The game on paper and in pictures.
class ShareActions : public TabFeature {
    Q_OBJECT

public:
    ShareActions(Workspace& shared, GamePage& tab);

private:
    using Renderer = std::function<QByteArray(Progress&)>;

    Diagram diagram() const;
    GameRecord creditedRecord() const;
    HandoutOptions handoutOptions() const;
    void previewHandout();
    QString nameForFiles() const;
    void exportGif();
    /// Asks for a file, then renders and writes it off the GUI thread.
    void exportAs(const QString& suffix, const QString& filter, const Renderer& render);
};

} // namespace sightline
