#pragma once

#include "ui/sheet/SheetPrinter.h"
#include "ui/shell/PreviewDialog.h"

class QCheckBox;
class QComboBox;

namespace sightline {

/// Shows a game as it will be printed, with the few choices that change that.
class HandoutDialog : public PreviewDialog {
    Q_OBJECT

public:
    HandoutDialog(GameRecord record, const HandoutOptions& options, QWidget* parent);

    HandoutOptions options() const;

private:
    QCheckBox* addSwitch(const QString& text, bool checked);
    void preview();

    std::shared_ptr<const GameRecord> record_;
    SheetFormat format_;
    QComboBox* diagrams_;
    QCheckBox* runsOn_ = nullptr;
    QCheckBox* notes_ = nullptr;
    QCheckBox* variations_ = nullptr;
    QCheckBox* largeType_ = nullptr;
    QCheckBox* fromBlack_ = nullptr;
};

} // namespace sightline
