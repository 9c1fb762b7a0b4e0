#pragma once

#include "library/Files.h"
#include "ui/art/Diagram.h"
#include "ui/features/files/Document.h"
#include "ui/shell/ActionGroup.h"

namespace sightline {

/// The game on paper and in pictures.
class ShareActions : public ActionGroup {
    Q_OBJECT

public:
    ShareActions(Workspace& shared, const Document& document, QMenu& menu);

private:
    using Renderer = std::function<QByteArray(Progress&)>;

    Diagram diagram() const;
    void print();
    void exportPdf();
    /// Asks for a file, then renders and writes it off the GUI thread.
    void exportAs(const QString& suffix, const QString& filter, const Renderer& render);

    const Document& document_;
};

} // namespace sightline
