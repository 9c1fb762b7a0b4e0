#pragma once

#include "ui/kit/Prompts.h"

#include <QFileDialog>

class QLineEdit;

namespace sightline {

/// A path to type, or to choose with a button.
class EnginesPathField : public QWidget {
    Q_OBJECT

public:
    EnginesPathField(QFileDialog::FileMode mode, Prompts& prompts, QWidget* parent);

    QLineEdit& line() const { return *line_; }

signals:
    void edited(const QString& path);

private:
    QLineEdit* line_;
};

} // namespace sightline
