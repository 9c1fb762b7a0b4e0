#include "ui/sheet/OpeningLabel.h"

#include "data/famous/Openings.h"
#include "ui/kit/Widgets.h"

namespace sightline {

OpeningLabel::OpeningLabel(const Game& game, QWidget* parent) : QLabel(parent), game_(game) {
    setTextFormat(Qt::PlainText);
    setForegroundRole(QPalette::PlaceholderText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setIndent(4);
    hide();
    connect(&game, &Game::cursorMoved, this, &OpeningLabel::refresh);
    refresh();
}

void OpeningLabel::refresh() {
    // A new game has no name, so the first screen need not wait for the table.
    if (game_.tree().size() == 1)
        return hide();
    const Openings& openings = Openings::installed();
    const Opening* opening = openings.of(game_.tree(), game_.cursor());
    const QString name = opening != nullptr ? opening->name : QString();
    setText(fontMetrics().elidedText(name, Qt::ElideRight, width() - 2 * indent()));
    setToolTip(opening != nullptr ? plainToolTip(name + QStringLiteral(" (%1)").arg(opening->code))
                                  : QString());
    // It keeps its place while a game that has a name is stepped back to its start.
    setVisible(opening != nullptr || openings.of(game_.tree(), game_.endOfCurrentLine()) != nullptr);
}

} // namespace sightline
