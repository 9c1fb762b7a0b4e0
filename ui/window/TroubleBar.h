#pragma once

#include "ui/board/MessageLine.h"

namespace sightline {

/// Shows what is wrong with the program's own files, on every page, until it is over.
class TroubleBar : public MessageLine {
    Q_OBJECT

public:
    explicit TroubleBar(QWidget* parent);

private:
    void showTroubles();
};

} // namespace sightline
