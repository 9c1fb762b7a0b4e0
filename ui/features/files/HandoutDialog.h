#pragma once

#include "ui/kit/LatestJob.h"
#include "ui/sheet/SheetPrinter.h"
#include "ui/shell/Printout.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QVBoxLayout;

namespace sightline {

/// Shows a game as it will be printed, with the few choices that change that.
class HandoutDialog : public QDialog {
    Q_OBJECT

public:
    HandoutDialog(GameRecord record, const HandoutOptions& options, QWidget* parent);

    HandoutOptions options() const;
    /// Once it is accepted.
    Printout::Target target() const { return target_; }

private:
    QCheckBox* addSwitch(QVBoxLayout& column, const QString& text, bool checked);
    void preview();

    std::shared_ptr<const GameRecord> record_;
    SheetFormat format_;
    Printout::Target target_ = Printout::Target::Printer;
    LatestJob job_;
    QVBoxLayout* pages_;
    QComboBox* diagrams_;
    QLabel* count_;
    QCheckBox* runsOn_ = nullptr;
    QCheckBox* notes_ = nullptr;
    QCheckBox* variations_ = nullptr;
    QCheckBox* largeType_ = nullptr;
    QCheckBox* fromBlack_ = nullptr;
};

} // namespace sightline
