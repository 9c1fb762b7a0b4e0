#include "ui/sheet/HelpChooser.h"

namespace sightline {

HelpChooser::HelpChooser(QWidget* parent) : QComboBox(parent) {
    setObjectName("help");
    setAccessibleName(tr("Help"));
    for (const Help help : {Help::Full, Help::KingSafety, Help::LegalMoves, Help::Off})
        addItem(nameOf(help));
}

QString HelpChooser::nameOf(Help help) {
    const QStringList names{tr("Full help"), tr("King safety only"), tr("Legal moves only"), tr("No help")};
    return names.at(static_cast<int>(help));
}

} // namespace sightline
