#include "ui/features/files/ShareActions.h"

#include "chess/pgn/ChapterTags.h"
#include "data/players/Players.h"
#include "data/text/QtText.h"
#include "play/document/Document.h"
#include "ui/features/files/HandoutDialog.h"
#include "ui/shell/Desk.h"

#include <QPointer>

namespace sightline {

ShareActions::ShareActions(Workspace& shared, GamePage& tab) : TabFeature(shared, tab) {
    bind("print", {[this] { previewHandout(); }});
    bind("exportPng", {[this] {
             exportAs("png", tr("PNG pictures (*.png)"),
                      [shown = diagram()](Progress&) { return shown.png(); });
         }});
    bind("exportSvg", {[this] {
             exportAs("svg", tr("SVG drawings (*.svg)"),
                      [shown = diagram()](Progress&) { return shown.svg(); });
         }});
    bind("exportGif", {[this] { exportGif(); }});
}

void ShareActions::exportGif() {
    exportAs("gif", tr("GIF animations (*.gif)"),
             [record = game().record(), last = game().endOfCurrentLine(), bottom = area().bottom()](
                 Progress& progress) { return gifOf(record, last, bottom, progress); });
}

/// Exactly what is on the board, with its colours and arrows.
Diagram ShareActions::diagram() const {
    return {area().view().board().state(),
            Diagram::of(game().record(), game().cursor(), Color::White).caption};
}

/// Notes that were added to a famous game are not its annotator's.
GameRecord ShareActions::creditedRecord() const {
    GameRecord record = game().record();
    const std::string annotator(record.tags.value("Annotator"));
    if (document().origin().kind == Origin::Kind::Reference && document().isModified() && !annotator.empty())
        record.tags.set("Annotator", workspace().players.current().label().toStdString() + ", " + annotator);
    return record;
}

HandoutOptions ShareActions::handoutOptions() const {
    const QJsonValue last = page().desk().recall("handout");
    const int diagrams =
        std::clamp(last["diagrams"].toInt(), 0, static_cast<int>(HandoutOptions::Diagrams::None));
    // Leaving out notes or variations is a choice for one printout.
    return {.format = workspace().settings->sheet,
            .diagrams = static_cast<HandoutOptions::Diagrams>(diagrams),
            .runsOn = last["runsOn"].toBool(true),
            .largeType = last["largeType"].toBool(),
            .bottom = area().bottom()};
}

void ShareActions::previewHandout() {
    const QPointer alive(this);
    HandoutDialog dialog(creditedRecord(), handoutOptions(), &workspace().window);
    if (!workspace().prompts.run(dialog) || !alive)
        return;
    const HandoutOptions chosen = dialog.options();
    page().desk().remember("handout", QJsonObject{{"diagrams", static_cast<int>(chosen.diagrams)},
                                                  {"runsOn", chosen.runsOn},
                                                  {"largeType", chosen.largeType}});
    dialog.deliverPages(workspace(), nameForFiles());
}

QString ShareActions::nameForFiles() const {
    const bool isNamedAfterItsFile = document().origin().amongOthers && hasPlayers(game().record().tags);
    return isNamedAfterItsFile ? qt(playersOf(game().record())) : document().title();
}

void ShareActions::exportAs(const QString& suffix, const QString& filter, const Renderer& render) {
    deliver(workspace(), {nameForFiles(), suffix, filter, render});
}

} // namespace sightline
