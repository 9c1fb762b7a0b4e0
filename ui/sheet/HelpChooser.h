#pragma once

#include "chess/sight/Help.h"

#include <QComboBox>

namespace sightline {

/// How much the board shows of where a piece may go.
class HelpChooser : public QComboBox {
    Q_OBJECT

public:
    explicit HelpChooser(QWidget* parent);

    /// In the order of Help.
    static QStringList names();
    static QString nameOf(Help help) { return names().at(static_cast<int>(help)); }

    Help help() const { return static_cast<Help>(currentIndex()); }
    void setHelp(Help help) { setCurrentIndex(static_cast<int>(help)); }
};

} // namespace sightline
