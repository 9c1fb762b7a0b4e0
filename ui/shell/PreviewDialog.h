#pragma once

#include "ui/art/Paper.h"
#include "ui/kit/LatestJob.h"
#include "ui/shell/Printout.h"

#include <QDialog>

class QLabel;
class QVBoxLayout;

namespace sightline {

struct Worksheet;

/// Shows pages as they will be printed, and asks whether they go to a printer or into a PDF file.
class PreviewDialog : public QDialog {
    Q_OBJECT

public:
    /// Runs off the GUI thread, so it owns all that the pages read.
    using Source = std::function<paper::Pages(Progress&)>;

    PreviewDialog(const QString& title, QWidget* parent);

    void showPages(Source source);
    /// Once it is accepted: sends the pages that were shown last where they were wanted.
    void deliverPages(const Workspace& workspace, const QString& name, const QString& remark = {}) const;

protected:
    /// Beside the pages, for whatever changes them.
    QVBoxLayout& choices() { return *choices_; }

private:
    Source source_;
    Printout::Target target_ = Printout::Target::Printer;
    LatestJob job_;
    QVBoxLayout* pictures_;
    QVBoxLayout* choices_;
    QLabel* count_;
};

/// Shows it, and then prints or saves it. It has a task. `remark` is a problem to be told once that is done.
void offerWorksheet(const Workspace& workspace, const Worksheet& worksheet, const QString& remark = {});

} // namespace sightline
