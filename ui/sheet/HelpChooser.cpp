#include "ui/sheet/HelpChooser.h"

namespace sightline {

HelpChooser::HelpChooser(QWidget* parent) : QComboBox(parent) {
    setObjectName("help");
    setAccessibleName(tr("Help"));
    addItems(names());
}

QStringList HelpChooser::names() {
    return {tr("Full help"), tr("King safety only"), tr("Legal moves only"), tr("No help")};
}

} // namespace sightline
