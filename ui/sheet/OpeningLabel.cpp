#include "ui/sheet/OpeningLabel.h"

#include "library/Openings.h"
#include "ui/kit/Widgets.h"

namespace sightline {

OpeningLabel::OpeningLabel(const Game& game, QWidget* parent) : QLabel(parent), game_(game) {
    setTextFormat(Qt::PlainText);
    setForegroundRole(QPalette::PlaceholderText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setIndent(4);
    hide();
    connect(&game, &Game::cursorMoved, this, &OpeningLabel::refresh);
}

void OpeningLabel::refresh() {
    if (!loading_.valid() && game_.tree().size() > 1) {
        loading_ = std::async(std::launch::async, [this] {
            QMetaObject::invokeMethod(
                this,
                [this, loaded = &Openings::installed()] {
                    openings_ = loaded;
                    refresh();
                },
                Qt::QueuedConnection);
        });
    }
    const Opening* opening = openings_ != nullptr ? openings_->of(game_.tree(), game_.cursor()) : nullptr;
    const QString name = opening != nullptr ? opening->code + u' ' + opening->name : QString();
    setText(fontMetrics().elidedText(name, Qt::ElideRight, width() - 2 * indent()));
    setToolTip(plainToolTip(name + u'\n' + tr("Opening names are from pgn-extract, by David J. Barnes.")));
    // It keeps its place while a game that has a name is stepped back to its start.
    setVisible(opening != nullptr ||
               (openings_ != nullptr && openings_->of(game_.tree(), game_.endOfCurrentLine()) != nullptr));
}

} // namespace sightline
