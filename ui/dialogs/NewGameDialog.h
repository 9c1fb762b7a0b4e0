#pragma once

#include "rules/Position.h"

#include <QDialog>

class QComboBox;

namespace sightline {

class NewGameDialog : public QDialog {
    Q_OBJECT

public:
    explicit NewGameDialog(QWidget* parent);

    Position startingPosition() const;

private:
    QComboBox* start_;
};

} // namespace sightline
